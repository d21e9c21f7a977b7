// From a pixel to a variable, overlays, edits and calls. The sources of the scenes have their numbers.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BROWSERS, Sandbox, cellsOf, clickAt, opaque, painted, pointAt, press, settled, shows } from "./harness.js";

const [WIDTH, HEIGHT] = [96, 64];
const sandbox = new Sandbox();
after(() => sandbox.close());

const [deferred, markup] = [await sandbox.servedScene("deferred"), await sandbox.servedScene("markup")];

/** The positions of the pixels that have this colour. */
const having = (image, color) => [...Array(WIDTH * HEIGHT).keys()].filter((at) => color.every((byte, channel) => image[4 * at + channel] === byte));

/** The positions of the pixels whose centres lie in the scenes' quad N. */
function coveredBy(number) {
  const [left, top] = [0.7548777, 0.5698403].map((step) => ((number * step) % 1) * 0.6);
  const isInside = (at, start, size) => (at + 0.5) / size >= start && (at + 0.5) / size < start + 0.4;
  return [...Array(WIDTH * HEIGHT).keys()].filter((at) => isInside(at % WIDTH, left, WIDTH) && isInside(Math.floor(at / WIDTH), top, HEIGHT));
}

async function overlaid(page, overlay) {
  await page.getByLabel("overlay").selectOption(overlay);
  return painted(page);
}

for (const browser of BROWSERS) {
  test(`${browser}: a pixel is followed to its mesh, and a variable of its shader has its value`, () =>
    sandbox.visit(`${deferred}#draw=7`, async (page) => {
      await clickAt(page, 10, 5);
      await press(page, "Follow it back");
      // The blit halves it upside down, the dispatch mirrors it, and the pass shifts it.
      const [x, y] = [95 - 21 + 8, 53];
      await shows(page, ".origin", `3 Draw scene, scene-color at ${x}, ${y}; right`);
      await page.getByRole("link", { name: /^debug/ }).first().click();
      await shows(page, "h2", "Draw 3");
      await shows(page, ".debugger span", /^1 of/);
      await page.keyboard.press("ArrowRight");
      await shows(page, ".debugger span", /^2 of/);
      await press(page, "End");
      const variable = async (name) => (await page.locator(".variables .variable").filter({ hasText: new RegExp(`^${name} =`) }).textContent()).match(/\d[\d.]*/g).map(Number);
      const [[u], [v], tint] = [await variable("uv.x"), await variable("uv.y"), await variable("tint")];
      const [red] = await variable("target");
      for (const [found, expected] of [[u, (x + 0.5 - 48) / 48], [v, (y + 0.5) / 64], [tint[0], 0.2 + 0.8 * ((2 * 0.8191725) % 1)], [red, tint[0] * (0.7 + 0.2 * u + 0.1 * v)]]) {
        assert.ok(Math.abs(found - expected) < 1e-5, `${found} is not ${expected}`);
      }
    }, { browser }));

  test(`${browser}: an edited shader changes the frame, a wrong one names its line, and the edit can be undone`, () =>
    sandbox.visit(`${markup}#draw=2&tab=shaders&code=Edit`, async (page) => {
      const editor = page.getByLabel("GLSL");
      const original = await editor.inputValue();
      await editor.fill(original.replace("target = ", "target = nothing + "));
      await press(page, "Apply");
      await shows(page, "[role=alert]", /does not compile: .*edited\.frag:9: 'nothing'/);
      await editor.fill(original.replace(/target = .*/, "target = vec4(1, 0, 1, 1);"));
      await press(page, "Apply");
      await shows(page, "#edit", "Draw 2 of frame 1 is edited: another fragment shader");
      assert.deepEqual(having(await painted(page), [255, 0, 255]), coveredBy(1));
      await page.locator('[data-draw="1"]').click();
      await shows(page, "h2", "Draw 1");
      assert.deepEqual(await painted(page), opaque(sandbox.readback("markup", 0)));
      await page.locator('[data-draw="2"]').click();
      await press(page, "Undo the edit");
      assert.deepEqual(await painted(page), opaque(sandbox.readback("markup", 1)));
    }, { browser }));
}

test("a shader is stepped forwards and backwards through a call", () =>
  sandbox.visit(`${deferred}#draw=6&tab=debug&x=90&y=7`, async (page) => {
    const [line, names] = [() => page.locator(".current td").last().textContent(), () => page.locator(".variables strong").allTextContents()];
    await shows(page, ".variables .marked", "at = (5, 7)");
    const first = await line();
    for (let step = 0; step < 9 && !(await line()).includes("texelFetch"); step++) await press(page, "Step ▶");
    await shows(page, ".debugger td", /coordinate \(5, 7\)/);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual([(await line()).includes("texelFetch"), await page.locator("h2").textContent()], [false, "Draw 6: vkCmdDispatch"]);
    await press(page, "Start");
    assert.deepEqual([await line(), await names()], [first, ["at", "gl_GlobalInvocationID"]]);
  }));

test("a skipped draw leaves the image as it was, and one with no depth test covers what it lay behind", () =>
  sandbox.visit(`${markup}#draw=4&tab=state`, async (page) => {
    const before = opaque(sandbox.readback("markup", 2));
    await page.getByLabel("skip it").click();
    await shows(page, "#edit", "skipped");
    assert.deepEqual(await painted(page), before);
    await press(page, "Undo the edit");
    await page.getByLabel("no depth test").click();
    await shows(page, "#edit", "no depth test");
    const image = await painted(page);
    assert.deepEqual([...Array(WIDTH * HEIGHT).keys()].filter((at) => [0, 1, 2].some((channel) => image[4 * at + channel] !== before[4 * at + channel])), coveredBy(3));
  }));

test("overlays mark what a draw covers, what passes its depth test, its edges, and the overdraw", () =>
  // Quad 3 lies behind quads 1 and 2.
  sandbox.visit(`${markup}#draw=4`, async (page) => {
    const [own, earlier] = [coveredBy(3), [...coveredBy(1), ...coveredBy(2)]];
    const hidden = own.filter((at) => earlier.includes(at));
    assert.ok(hidden.length > 0 && hidden.length < own.length);
    assert.deepEqual(having(await overlaid(page, "draw"), [255, 150, 30]), own);
    const tested = await overlaid(page, "depth");
    assert.deepEqual([having(tested, [230, 40, 40]), having(tested, [40, 200, 70])], [hidden, own.filter((at) => !hidden.includes(at))]);
    assert.deepEqual(having(await overlaid(page, "stencil"), [40, 200, 70]), own);
    // Four sides and a diagonal.
    const edges = having(await overlaid(page, "wireframe"), [255, 235, 40]).length;
    assert.ok(Math.abs(edges - 0.4 * (3 * WIDTH + 2 * HEIGHT)) < 10, String(edges));
    await overlaid(page, "overdraw");
    await pointAt(page, hidden[0] % WIDTH, Math.floor(hidden[0] / WIDTH));
    await shows(page, "#readout", `overdraw ${1 + earlier.filter((at) => at === hidden[0]).length}`);
    const [changes, after] = [await overlaid(page, "changes"), sandbox.readback("markup", 3)];
    assert.deepEqual(own.filter((at) => [0, 1, 2].every((channel) => changes[4 * at + channel] === after[4 * at + channel])), own.filter((at) => !hidden.includes(at)));
  }));

test("the stencil overlay is green where an earlier draw has left a count of 1", async () =>
  sandbox.visit(`${await sandbox.servedScene("stencil")}#search=vkCmdDraw`, async (page) => {
    await page.locator("[data-draw]").nth(3).click();
    const [counts, tested] = [sandbox.readback("stencil", 3, "depth.stencil"), await overlaid(page, "stencil")];
    const [passing, failing] = [true, false].map((passes) => coveredBy(4).filter((at) => (counts[at] === 1) === passes));
    assert.ok(passing.length > 0 && failing.length > 0);
    assert.deepEqual([having(tested, [40, 200, 70]), having(tested, [230, 40, 40])], [passing, failing]);
  }));

test("the histogram sets the range, and a flipped image has its first row at the bottom", () =>
  sandbox.visit(`${markup}#draw=4`, async (page) => {
    const colors = [...sandbox.readback("markup", 3)].filter((_, at) => at % 4 < 3);
    const [least, most] = [Math.min(...colors) / 255, Math.max(...colors) / 255];
    const box = await page.locator(".histogram").boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + 5);
    await page.mouse.down();
    await page.mouse.move(box.x + 2 * box.width, box.y + 5);
    await page.mouse.up();
    const [min, max] = await Promise.all(["min", "max"].map(async (label) => Number(await page.getByLabel(label, { exact: true }).inputValue())));
    assert.ok(Math.abs(min - (least + most) / 2) < 0.02 && Math.abs(max - most) < 0.02, `${min} to ${max}`);
    await press(page, "Flip");
    await pointAt(page, 3, 0);
    await shows(page, "#readout", `3, ${HEIGHT - 1}:`);
  }));

test("the calls between two draws are listed with their arguments", () =>
  sandbox.visit(`${deferred}#draw=3&tab=calls`, async (page) => {
    await shows(page, "#panel h3", "Calls since draw 2");
    await settled(page);
    const commands = (await cellsOf(page.locator("#panel .long tr"))).map((cells) => cells[1]);
    assert.deepEqual(commands, ["vkCmdEndDebugUtilsLabelEXT", "vkCmdBeginDebugUtilsLabelEXT", "vkCmdPushConstants", "vkCmdDraw"]);
    await page.getByText("vkCmdBeginDebugUtilsLabelEXT").click();
    await shows(page, "#panel .fitted tr", /^pLabelInfo\.pLabelNameright$/);
  }));

test("a fragment is traced in the view that is shown, and the overlay's menu follows a step", async () =>
  sandbox.visit(`${await sandbox.servedScene("multiview")}#draw=1&overlay=changes&x=32&y=32`, async (page) => {
    await settled(page);
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowDown");
    await press(page, "Debug");
    for (const layer of ["0", "1"]) {
      await page.getByLabel("layer").selectOption(layer);
      await shows(page, ".debugger p", `This is pixel 32,32, layer ${layer}`);
    }
    assert.equal(await page.getByLabel("overlay").inputValue(), "changes");
  }));

test("an indirect dispatch has its arguments", async () =>
  sandbox.visit(`${await sandbox.servedScene("compute")}#draw=2&tab=values`, (page) => shows(page, "#panel tr", /^0311$/)));
