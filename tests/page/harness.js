// The binaries under test, a folder to run them in, and a browser.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const repository = fileURLToPath(new URL("../..", import.meta.url));
const binaries = resolve(repository, process.env.VKSCOPE_TEST_BINARIES ?? join(process.env.CARGO_TARGET_DIR ?? "target", "debug"));
const [vkscope, programs] = [join(binaries, "vkscope"), join(binaries, "examples/programs")];

const LAUNCHERS = {
  Chromium: () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" }),
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  Firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox" }),
};
export const BROWSERS = Object.keys(LAUNCHERS);

export class Sandbox {
  folder = mkdtempSync(join(tmpdir(), "vkscope-page-"));
  #servers = [];
  #browsers = {};

  #run(program, words) {
    return execFileSync(program, words, { cwd: this.folder, stdio: "pipe" });
  }

  /** `PROGRAMS` in the line stands for the test programs. */
  vkscope(line) {
    return this.#run(vkscope, line.split(" ").map((word) => (word === "PROGRAMS" ? programs : word)));
  }

  /** An image that a scene itself reads back after some of its draws. */
  readback(scene, draws, name = "color") {
    this.#run(programs, [scene, "readback", "--stop-after", String(draws)]);
    return readFileSync(join(this.folder, `readback/${name}.raw`));
  }

  /** Captures a scene, and serves that. */
  servedScene(scene) {
    this.vkscope(`capture -o ${scene}.vkcap -- PROGRAMS ${scene} out`);
    return this.served(`${scene}.vkcap`);
  }

  /** Dumps a scene that has been captured, and gives the address of its page. */
  dumped(scene, name, flags = "") {
    this.vkscope(`dump ${scene}.vkcap -o ${name} ${flags}`.trim());
    return this.onDisk(name);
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

  /** Runs `use` on an empty page, which must throw nothing. */
  async inPage(use, { browser = "Chromium", ...options } = {}) {
    this.#browsers[browser] ??= await LAUNCHERS[browser]();
    const [page, faults] = [await this.#browsers[browser].newPage({ viewport: { width: 1500, height: 860 }, ...options }), []];
    page.on("pageerror", (error) => faults.push(error.stack));
    try {
      await use(page, faults);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  }

  /** The same at an address. The page must ask for nothing from elsewhere. */
  visit(address, use, options) {
    const isOwn = (url) => url.startsWith(new URL(".", address).href) || url === "data:,";
    return this.inPage(async (page, faults) => {
      page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
      await page.goto(address);
      await use(page);
    }, options);
  }

  async close() {
    await Promise.all(Object.values(this.#browsers).map((browser) => browser.close()));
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

/** Waits until the page shows all that its address asks for. */
export const settled = (page) => page.waitForFunction(() => document.querySelector("main") && !document.querySelector('[aria-busy="true"]'));

/** The bytes of the image as the page has painted it. */
export async function painted(page, canvas = page.locator("#view canvas")) {
  await settled(page);
  return canvas.evaluate((it) => [...it.getContext("2d").getImageData(0, 0, it.width, it.height).data]);
}

export const opaque = (image) => [...image].map((byte, at) => (at % 4 === 3 ? 255 : byte));

/** Puts the mouse on a texel of an image that is shown whole. `within` is where in the texel. */
export async function pointAt(page, x, y, within = 0.5) {
  await settled(page);
  const canvas = page.locator("#view canvas").first();
  const [box, width] = [await canvas.boundingBox(), await canvas.evaluate((it) => it.width)];
  await page.mouse.move(box.x + ((x + within) * box.width) / width, box.y + ((y + within) * box.width) / width);
}

export async function clickAt(page, x, y, within) {
  await pointAt(page, x, y, within);
  await page.mouse.down();
  await page.mouse.up();
}

/** The rows of the open section of the Buffers panel that has this title, without their offsets. */
export async function valuesOf(page, title) {
  const section = page.locator("#panel details").filter({ has: page.locator("summary", { hasText: title }) });
  await section.locator("td").first().waitFor();
  await settled(page);
  return (await cellsOf(section.locator("tr:has(td)"))).map((cells) => cells.slice(1));
}
