// The page in Chromium. Expected values are the test program's own readback and constants.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Sandbox, pointAt, press, shows } from "./harness.js";

const WIDTH = 96;
const LABEL = "<script>hacked = 1</script>";

const sandbox = new Sandbox();
after(() => sandbox.close());
sandbox.vkscope("capture -o scene.vkcap -- PROGRAMS markup out");

// vkscope's draw 1 is the clear, so its draw N + 1 is the program's draw N.
const pictures = [0, 1, 2, 3].map((draws) => sandbox.readback("markup", draws));
const texelOf = (picture, at) => [...picture.subarray(4 * at, 4 * at + 4)];
const changedBySecondQuad = pictures[2].findIndex((byte, at) => byte !== pictures[1][at]) >> 2;
const [x, y] = [changedBySecondQuad % WIDTH, Math.floor(changedBySecondQuad / WIDTH)];

function readoutAfter(draws) {
  const channels = texelOf(pictures[draws], changedBySecondQuad).map((byte, at) => `${"RGBA"[at]} ${(byte / 255).toFixed(3)} (${byte})`);
  return `${x}, ${y}:  ${channels.join("  ")}`;
}

function dumped(name, flags = "") {
  sandbox.vkscope(`dump scene.vkcap -o ${name} ${flags}`.trim());
  return name;
}

const addresses = {
  "a capture": await sandbox.served("scene.vkcap"),
  "a dump on disk": sandbox.onDisk(dumped("plain")),
  "a packed dump on disk": sandbox.onDisk(dumped("packed", "--pack")),
  "a served dump": await sandbox.served("packed"),
};

for (const [what, address] of Object.entries(addresses)) {
  test(`${what}: a step builds the image up, and the cursor reads the program's texel`, () =>
    sandbox.visit(address, async (page) => {
      await page.locator('[data-draw="2"]').click();
      await pointAt(page, x, y);
      await shows(page, "#readout", readoutAfter(1));
      await page.keyboard.press("ArrowDown");
      await shows(page, "h2", "Draw 3: vkCmdDraw");
      await shows(page, "#readout", readoutAfter(2));
      const shown = await page.locator("#view canvas").evaluate((it) => [...it.getContext("2d").getImageData(0, 0, it.width, it.height).data]);
      assert.deepEqual(shown, [...pictures[2].map((byte, at) => (at % 4 === 3 ? 255 : byte))]);
    }));

  test(`${what}: a uniform has its name and value`, () =>
    sandbox.visit(`${address}#draw=3`, async (page) => {
      await press(page, "Values");
      await shows(page, "#panel details", /^paint.*color0\.25, 0\.5, 0\.75, 1/);
    }));

  test(`${what}: labels, names and source stay text`, () =>
    sandbox.visit(`${address}#draw=3`, async (page) => {
      await shows(page, "#draws .group", LABEL);
      await shows(page, "#panel a", "<img src=x onerror=hacked=1>");
      await press(page, "Shaders");
      await shows(page, "#panel td", `// </script>${LABEL}`);
      await press(page, "Graph");
      await shows(page, "#graph td", "<img src=x onerror=hacked=1>");
      assert.deepEqual(await page.evaluate(() => [globalThis.hacked, document.images.length]), [undefined, 0]);
    }));

  test(`${what}: a click gives the pixel's history, at an address that can be shared`, () =>
    sandbox.visit(`${address}#draw=3`, async (page) => {
      await pointAt(page, x, y);
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForURL(/tab=pixel/);
      await page.reload();
      await shows(page, "#panel h3", `Pixel ${x}, ${y} of color`);
      await shows(page, "#panel tr", /^3 Drawchanged it/);
    }));
}

test("a capture gives times and line counts on request", () =>
  sandbox.visit(`${addresses["a capture"]}#draw=2&tab=shaders&shader=0`, async (page) => {
    await press(page, "Line counts");
    await shows(page, "#panel p", "6 invocations");
    await press(page, "Measure times");
    await shows(page, '[data-draw="2"]', /[µm]s$/);
  }));

test("what the capture lacks stands above the frame", async () => {
  sandbox.vkscope("capture -o lacking.vkcap -- PROGRAMS unknown-struct lacking-out");
  sandbox.vkscope("dump lacking.vkcap -o lacking");
  for (const address of [sandbox.onDisk("lacking"), await sandbox.served("lacking.vkcap")]) {
    await sandbox.visit(`${address}#draw=2`, async (page) => {
      await shows(page, "h2", "Draw 2");
      assert.match(await page.locator("#notes").innerText(), /^Note: a pNext struct with the unknown sType 1999999000 [^\n]*$/);
    });
  }
});

test("empty and failed states say what is going on", async () => {
  await sandbox.visit(`${addresses["a dump on disk"]}#search=nowhere`, (page) => shows(page, "#draws .state", "No draw matches."));
  await sandbox.visit(`${addresses["a dump on disk"]}#frame=9`, (page) => shows(page, ".state", "There are no draws of frame 9"));
  rmSync(join(sandbox.folder, dumped("broken"), "pack"), { recursive: true });
  await sandbox.visit(sandbox.onDisk("broken"), (page) => shows(page, "[role=alert]", "pack/index.js is missing"));
});
