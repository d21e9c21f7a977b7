// The binaries under test, a folder to run them in, and a browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const repository = fileURLToPath(new URL("../..", import.meta.url));
const binaries = resolve(repository, process.env.VKSCOPE_TEST_BINARIES ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug"));
const [vkscope, programs] = [join(binaries, "vkscope"), join(binaries, "examples/programs")];

export class Sandbox {
  folder = mkdtempSync(join(tmpdir(), "vkscope-page-"));
  #servers = [];
  #browser;

  #run(program, words) {
    return execFileSync(program, words, { cwd: this.folder, stdio: "pipe" });
  }

  /** `PROGRAMS` in the line stands for the test programs. */
  vkscope(line) {
    return this.#run(vkscope, line.split(" ").map((word) => (word === "PROGRAMS" ? programs : word)));
  }

  /** The colour image that a scene itself reads back after some of its draws. */
  readback(scene, draws) {
    this.#run(programs, [scene, "readback", "--stop-after", String(draws)]);
    return readFileSync(join(this.folder, "readback/color.raw"));
  }

  onDisk(dump) {
    return pathToFileURL(join(this.folder, dump, "index.html")).href;
  }

  async served(file) {
    const server = spawn(vkscope, ["view", file], { cwd: this.folder, stdio: ["ignore", "pipe", "inherit"] });
    this.#servers.push(server);
    for await (const line of createInterface(server.stdout)) return /http:\S+/.exec(line)[0];
    throw new Error(`vkscope view ${file} did not start`);
  }

  /** Runs `use` on the page, which must throw nothing and ask for nothing from elsewhere. */
  async visit(address, use) {
    this.#browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    const [page, faults] = [await this.#browser.newPage({ viewport: { width: 1500, height: 860 } }), []];
    const home = new URL(".", address).href;
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
    try {
      await page.goto(address);
      await use(page);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  }

  async close() {
    await this.#browser?.close();
    const running = this.#servers.filter((server) => server.exitCode === null);
    await Promise.all(running.map((server) => server.kill("SIGINT") && once(server, "exit")));
    rmSync(this.folder, { recursive: true });
  }
}

/** Waits until the element has this text. */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The text of each cell, by row. */
export const cellsOf = (rows) => rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** Puts the mouse on the centre of a texel. */
export async function pointAt(page, x, y) {
  const canvas = page.locator("#view canvas");
  await canvas.waitFor();
  const [box, width] = [await canvas.boundingBox(), await canvas.evaluate((it) => it.width)];
  await page.mouse.move(box.x + ((x + 0.5) * box.width) / width, box.y + ((y + 0.5) * box.width) / width);
}
