// Moving through the page, and the values that are easy to show wrongly. The sources of the scenes have their numbers.

import assert from "node:assert/strict";
import { copyFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { BROWSERS, Sandbox, cellsOf, clickAt, opaque, painted, pointAt, press, settled, shows, valuesOf } from "./harness.js";

const WIDTH = 96;
const sandbox = new Sandbox();
after(() => sandbox.close());

const [oddities, deferred, textures] = [await sandbox.servedScene("oddities"), await sandbox.servedScene("deferred"), await sandbox.servedScene("textures")];
const both = (scene, address) => Object.entries({ "a capture": address, "a dump": sandbox.dumped(scene, `${scene}-dump`) });
const tableRows = async (page) => (await settled(page)) && cellsOf(page.locator("#panel tr:has(td)"));

for (const [what, address] of both("oddities", oddities)) {
  test(`${what}: an indirect draw has the vertices of each part and instance, and one that draws nothing says so`, () =>
    sandbox.visit(`${address}#draw=2&tab=vertices`, async (page) => {
      const row = (part, vertex, shift) => [part, vertex % 3, vertex, `${vertex / 8}, ${(vertex % 2) / 2}`, shift].map(String);
      assert.deepEqual(await tableRows(page), [0, 1, 2, 3, 4, 5].map((vertex) => (vertex < 3 ? row(0, vertex, 0) : row(1, vertex, -0.25))));
      await page.getByLabel("instance").fill("1");
      await page.keyboard.press("Enter");
      await shows(page, "#panel td", "-0.5");
      assert.deepEqual(await tableRows(page), [3, 4, 5].map((vertex) => row(1, vertex, -0.5)));
      for (const [draw, lack] of [[3, "parts"], [4, "instances"], [5, "instances"]]) {
        await page.locator(`[data-draw="${draw}"]`).click();
        await shows(page, "h2", `Draw ${draw}`);
        assert.deepEqual([await tableRows(page), await page.locator("#panel .state").textContent()], [[], `This draw draws nothing: it has 0 ${lack}.`]);
      }
    }));

  test(`${what}: numbers have every digit and their sign`, () =>
    sandbox.visit(`${address}#draw=2&tab=values`, async (page) => {
      assert.deepEqual(await valuesOf(page, /^numbers/), [["radius", "6378137.123456"], ["huge", "1e30"], ["zero", "-0.0"]]);
    }));

  test(`${what}: source has the line numbers of its files, and Page Down in it keeps the draw`, () =>
    sandbox.visit(`${address}#draw=2&tab=shaders`, async (page) => {
      const numberOf = async (words) => (await tableRows(page)).find(([, line]) => line.includes(words))?.[0];
      assert.deepEqual([await numberOf("#version"), await numberOf("void main"), await numberOf("float scaled")], ["1", "8", undefined]);
      await page.getByRole("button", { name: /scale\.glsl/ }).click();
      assert.deepEqual([await numberOf("float scaled"), await numberOf("void main")], ["2", undefined]);
      await page.locator(".code").click();
      await page.keyboard.press("PageDown");
      assert.match(await page.locator("h2").textContent(), /^Draw 2:/);
    }));
}

test("vertices after the shader are what it computes, also in a draw with no attributes", async () => {
  await sandbox.visit(`${oddities}#draw=2&tab=vertices&shaded=1&instance=1`, async (page) => {
    const positions = (await tableRows(page)).map((cells) => cells[3]);
    assert.deepEqual(positions, [3, 4, 5].map((vertex) => `${vertex / 8 - 0.5}, ${(vertex % 2) / 2}, 0.5, 1`));
  });
  await sandbox.visit(`${deferred}#draw=2&tab=vertices`, async (page) => {
    await shows(page, "#panel td", /^0, 1, 0\.7619048, 1$/);
    assert.equal((await tableRows(page)).length, 6);
  });
});

// In `deferred`, draws 2 and 3 are the scene, 5 is the full-screen pass that reads it, and 6 the dispatch.
for (const [what, address] of both("deferred", deferred)) {
  test(`${what}: an entry in the history of an input's pixel leads to that same image`, () =>
    sandbox.visit(`${address}#draw=5`, async (page) => {
      await page.locator('[data-binding^="in"]').filter({ hasText: "scene-color" }).locator("canvas").click();
      await shows(page, "#image-pane strong", "scene-color");
      await clickAt(page, 10, 10);
      const finished = await painted(page);
      await page.getByRole("link", { name: "2 Draw" }).click();
      await shows(page, "h2", "Draw 2");
      const [half, texelOf] = [await painted(page), (image, x) => image.slice(4 * x, 4 * x + 4)];
      assert.equal(await page.locator("#image-pane strong").textContent(), "scene-color");
      assert.deepEqual(texelOf(half, 10), texelOf(finished, 10));
      assert.notDeepEqual(texelOf(half, 80), texelOf(finished, 80));
    }));

  test(`${what}: the changes since the last draw have bindings and push constants, and only real ones`, () =>
    sandbox.visit(`${address}#draw=3&tab=state`, async (page) => {
      const changes = async () => (await settled(page)) && cellsOf(page.locator(".changes tr:has(td)"));
      const pushed = await changes();
      assert.deepEqual(pushed.map(([path]) => path), ["rect", "color", "depth", "number"].map((name) => `push constants.${name}`));
      assert.deepEqual(pushed[0].slice(1), ["-1, -1, 1, 2", "0, -1, 1, 2"]);
      await page.locator('[data-draw="5"]').click();
      await shows(page, ".changes tr", /^color 0scene-colorcolor$/);
      assert.deepEqual((await changes()).filter(([, was, is]) => was === is), []);
      assert.ok(await page.locator("#panel").evaluate((it) => it.scrollWidth <= it.clientWidth));
    }, { viewport: { width: 1024, height: 700 } }));

  test(`${what}: search knows passes, bindings and numbers, and the frame opens on its last rendered image`, () =>
    sandbox.visit(address, async (page) => {
      await shows(page, "h2", "Draw 6: vkCmdDispatch");
      for (const [words, draws] of [["pass 2", ["4", "5"]], ["LIT", ["6", "7"]], ["5", ["5"]], ["right", ["3"]]]) {
        await page.getByRole("searchbox").fill(words);
        assert.deepEqual(await page.locator("[data-draw]").evaluateAll((all) => all.map((it) => it.dataset.draw)), draws, words);
      }
    }));
}

test("the history of a pixel in a dump names the draws that the dump lacks", () =>
  sandbox.visit(`${sandbox.dumped("deferred", "some", "--draws 3-5")}#draw=3&tab=pixel&x=10&y=10`, async (page) => {
    await shows(page, "#panel p", "Draws are missing from this dump, and may have changed it too: 1–2.");
    await settled(page);
    assert.doesNotMatch(await page.locator("#panel").textContent(), /No draw touched it/);
  }));

test("a capture that is replaced while it is viewed gives a notice, and none of the new one's images", async () => {
  const [viewed, other] = ["viewed.vkcap", "other.vkcap"].map((name) => join(sandbox.folder, name));
  copyFileSync(join(sandbox.folder, "deferred.vkcap"), viewed);
  await sandbox.visit(await sandbox.served("viewed.vkcap"), async (page) => {
    await settled(page);
    copyFileSync(join(sandbox.folder, "oddities.vkcap"), other);
    renameSync(other, viewed);
    await page.locator('[data-draw="2"]').click();
    await shows(page, "body > [role=alert]", "viewed.vkcap has changed since it was opened");
    await settled(page);
    assert.equal(await page.locator("#view canvas").count(), 0);
  });
});

for (const [browser, deviceScaleFactor] of [["Chromium", 1], ["Chromium", 2], ["Firefox", 1]]) {
  test(`${browser} at scale ${deviceScaleFactor}: a click on depth chooses the texel that is pointed at`, () =>
    sandbox.visit(`${oddities}#draw=2`, async (page) => {
      const depths = new Float32Array(new Uint8Array(sandbox.readback("oddities", 9, "depth")).buffer);
      await page.locator('[data-binding="out1"] canvas').click();
      await shows(page, "#image-pane strong", "depth");
      // Only a finer screen has positions between CSS pixels.
      for (const [x, y, within] of [[54, 36, deviceScaleFactor > 1 ? 0.92 : 0.5], [20, 61, 0.3], [90, 2, deviceScaleFactor > 1 ? 0.08 : 0.5]]) {
        await pointAt(page, x, y, within);
        await shows(page, "#readout", `${x}, ${y}:  D ${depths[y * WIDTH + x]}`);
        await page.mouse.down();
        await page.mouse.up();
        await shows(page, "#panel h3", `Pixel ${x}, ${y} of depth`);
      }
    }, { browser, deviceScaleFactor }));
}

for (const browser of BROWSERS) {
  test(`${browser}: Back undoes a click, and a run of steps at once`, () =>
    sandbox.visit(`${deferred}#draw=2`, async (page) => {
      const back = async (title, tab) => {
        await page.evaluate(() => history.back());
        await shows(page, "h2", title);
        await shows(page, 'nav [aria-pressed="true"]', tab);
      };
      await press(page, "State");
      for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
      await page.locator('[data-draw="1"]').click();
      await back("Draw 5", "State");
      await back("Draw 2", "State");
      await back("Draw 2", "Resources");
    }, { browser }));
}

test("a field keeps its focus, a range stays with its image, and a smaller mip stays in sight", () =>
  sandbox.visit(`${textures}#search=layered`, async (page) => {
    await page.locator("[data-draw]").filter({ hasText: /\dDraw/ }).first().click();
    const title = await page.locator("h2").textContent();
    await page.locator('[data-binding^="in"] canvas').first().click();
    await shows(page, "#image-pane strong", "layered");
    await pointAt(page, 30, 30);
    await page.mouse.wheel(0, -600);
    await page.getByLabel("mip").focus();
    for (const mip of [1, 2]) {
      await page.keyboard.press("ArrowDown");
      await shows(page, "#image-pane span", `${32 >> mip}×${32 >> mip}`);
    }
    assert.deepEqual(await painted(page), opaque(sandbox.readback("textures", 9, "layered.mip2.layer0")));
    const [view, image] = [await page.locator("#view").boundingBox(), await page.locator("#view canvas").boundingBox()];
    assert.ok(image.x < view.x && image.x + image.width > view.x + view.width / 2);
    await page.getByLabel("exposure").focus();
    for (const key of ["ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
    assert.deepEqual([await page.getByLabel("exposure").inputValue(), await page.locator("h2").textContent()], ["1", title]);
    await press(page, "Show its output");
    assert.deepEqual(await painted(page), opaque(sandbox.readback("textures", 1)));
  }));

test("a large image comes in tiles as it is zoomed, with the program's texels", async () => {
  const [address, own] = [await sandbox.servedScene("wide"), sandbox.readback("wide", 8)];
  const texels = (left, top, width, height, step) => {
    const at = (texel) => 4 * ((top + step * Math.floor(texel / width)) * 2304 + left + step * (texel % width));
    return Buffer.concat(Array.from({ length: width * height }, (_, texel) => Buffer.from([...own.subarray(at(texel), at(texel) + 3), 255])));
  };
  const isPainted = async (canvas, expected) => {
    const hash = (bytes) => bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
    const found = await canvas.evaluate((it) => it.getContext("2d").getImageData(0, 0, it.width, it.height).data.reduce((sum, byte) => (sum * 31 + byte) | 0, 0));
    assert.equal(found, hash(expected));
  };
  for (const place of [address, sandbox.dumped("wide", "wide-dump", "--pack --draws 9")]) {
    // The centre is texel 1280, 768, and only the tile around that is in sight.
    await sandbox.visit(`${place}#draw=9&zoom=16&cx=${1280 / 2304}&cy=${768 / 1152}&x=1281&y=769`, async (page) => {
      await page.locator("#view canvas").nth(1).waitFor();
      await isPainted(page.locator("#view canvas").first(), texels(0, 0, 576, 288, 4));
      await isPainted(page.locator("#view canvas").last(), texels(1024, 512, 512, 512, 1));
      const [red] = texels(1281, 769, 1, 1, 1);
      await shows(page, "#readout", `1281, 769:  R ${(red / 255).toFixed(3)} (${red})`);
    });
  }
});
