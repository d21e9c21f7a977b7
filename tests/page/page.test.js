// What the page shows of a capture and of a dump alike. Expected values are the test program's own readback and constants.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { BROWSERS, Sandbox, cellsOf, clickAt, opaque, painted, pointAt, press, shows, valuesOf } from "./harness.js";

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

const inChromium = Object.keys(addresses).map((what) => [what, "Chromium"]);
for (const [source, browser] of [...inChromium, ["a capture", BROWSERS[1]], ["a packed dump on disk", BROWSERS[1]]]) {
  const check = (name, place, use) => test(`${source} in ${browser}: ${name}`, () => sandbox.visit(addresses[source] + place, use, { browser }));

  check("a step builds the image up, and the cursor reads the program's texel", "", async (page) => {
    await page.locator('[data-draw="2"]').click();
    await pointAt(page, x, y);
    await shows(page, "#readout", readoutAfter(1));
    await page.keyboard.press("ArrowDown");
    await shows(page, "h2", "Draw 3: vkCmdDraw");
    await shows(page, "#readout", readoutAfter(2));
    assert.deepEqual(await painted(page), opaque(pictures[2]));
  });

  check("a uniform has its name and value, and labels, names and source stay text", "#draw=3", async (page) => {
    await shows(page, "#draws .group", LABEL);
    await shows(page, "#panel .resource", "<img src=x onerror=hacked=1>");
    await press(page, "Buffers");
    assert.deepEqual(await valuesOf(page, /^paint/), [["color", "0.25, 0.5, 0.75, 1"]]);
    await press(page, "Shaders");
    await shows(page, "#panel td", `// </script>${LABEL}`);
    await press(page, "Graph");
    await shows(page, "#graph td", "<img src=x onerror=hacked=1>");
    assert.deepEqual(await page.evaluate(() => [globalThis.hacked, document.images.length]), [undefined, 0]);
  });

  check("a click gives the pixel's history, at an address that can be shared", "#draw=3", async (page) => {
    await clickAt(page, x, y);
    await shows(page, "#panel h3", "Pixel");
    await page.reload();
    await shows(page, "#panel h3", `Pixel ${x}, ${y} of color`);
    await shows(page, "#panel tr", /^3 Drawchanged it/);
  });
}

test("a capture gives times and line counts on request", () =>
  sandbox.visit(`${addresses["a capture"]}#draw=2&tab=shaders&shader=0`, async (page) => {
    await press(page, "Line counts");
    await shows(page, "#panel p", "6 invocations");
    await press(page, "Costs");
    await press(page, "draw");
    const column = async (at) => (await cellsOf(page.locator("#costs tr:has(td)"))).map((cells) => cells[at]);
    await shows(page, "#costs th", "draw ↑");
    assert.deepEqual((await column(0)).slice(0, 4), ["1 BeginRenderPass", "2 Draw", "3 Draw", "4 Draw"]);
    await press(page, "vertices");
    assert.deepEqual((await column(2)).slice(0, 4), ["6", "6", "6", ""]);
    await page.getByRole("link", { name: "2 Draw" }).click();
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
  await sandbox.visit(`${addresses["a capture"]}#draw=99`, (page) => shows(page, "[role=alert]", "There is no draw 99"));
  rmSync(join(sandbox.folder, dumped("broken"), "pack"), { recursive: true });
  await sandbox.visit(sandbox.onDisk("broken"), (page) => shows(page, "[role=alert]", "pack/index.js is missing"));
});

// In `reaching`, word N of each buffer is N. Its source says which words dispatch 2 reads and writes.
describe("large buffers of which a dispatch reaches a few bytes", () => {
  before(() => sandbox.vkscope("capture -o reaching.vkcap -- PROGRAMS reaching reaching-out"));
  const dump = (name, flags = "") => {
    sandbox.vkscope(`dump reaching.vkcap -o ${name} ${flags}`.trim());
    return sandbox.onDisk(name);
  };
  const section = (page, title) => page.locator("#panel details").filter({ has: page.locator("summary", { hasText: title }) });
  const words = (first, count, ...values) => Array.from({ length: count }, (_, at) => [`words[${first + at}]`, ...(values.length > 0 ? values : [Number]).map((value) => String(value(first + at)))]);
  const sum = (index) => 2000 + (index - 200_000) + 32 + 200_000 + 33 + 45 + 2 ** 18;
  const scrollToEnd = (page, title) => section(page, title).locator(".long").evaluate((box) => box.scrollTo(0, box.scrollHeight));

  for (const [name, flags] of [["reached", ""], ["reached-packed", "--pack"]]) {
    test(`${name}: stored bytes stand at their own offsets, and no others are shown`, () =>
      sandbox.visit(`${dump(name, flags)}#draw=2&tab=values`, async (page) => {
        await shows(page, "#panel details", /^source.*only bytes 8000–8255 .*--all-bound/);
        const rows = (title) => valuesOf(page, title);
        assert.deepEqual(await rows(/^source/), words(2000, 24));
        await scrollToEnd(page, /^source/);
        await shows(page, "#panel td", "words[2063]");
        assert.deepEqual(await rows(/^source/), words(2040, 24));
        assert.deepEqual(await rows(/^counter.*output/), words(7, 1, Number, () => 7 + 64));
        assert.deepEqual((await rows(/^target.*output/)).map((row) => [row[0], row.at(-1)]), words(200_000, 24, sum));
        assert.deepEqual(await rows(/^far/), [["", "0x00000020, ?, ?, ?"], ["", "0x00030d40, ?, ?, ?"]]);
        // Column 1 of a row-major matrix runs from its second word to its fourteenth.
        const matrix = await rows(/^turned/);
        const bits = matrix.flatMap(([, row]) => row.split(", ")).map((it) => (it === "?" ? it : new Uint32Array(Float32Array.of(Number(it)).buffer)[0]));
        assert.deepEqual([matrix[0][0], bits], ["all[2] row 0", ["?", ...Array.from({ length: 13 }, (_, at) => 33 + at), "?", "?"]]);

        await section(page, /^measured.*not accessed/).locator("summary").click();
        await shows(page, "#panel .state", /did not access it.*--all-bound/);
        assert.equal(await page.getByRole("alert").count(), 0);
        await press(page, "Resources");
        await shows(page, "#panel .card", /^far.*accessed bytes 128–131, 800000–800003/);
        await page.getByText("2 not accessed").click();
        await shows(page, "#panel details", /--all-bound.*measured.*ignored/);
      }));
  }

  test("with all that is bound, a buffer that was not accessed has its contents", async () => {
    for (const address of [dump("whole", "--all-bound --pack"), await sandbox.served("reaching.vkcap")]) {
      await sandbox.visit(`${address}#draw=2&tab=values`, async (page) => {
        await section(page, address.startsWith("http") ? /^measured.*not accessed/ : /^measured/).evaluate((it) => it.open || it.firstChild.click());
        await section(page, /^measured/).getByLabel("byte").fill("400");
        await page.keyboard.press("Enter");
        await section(page, /^measured/).getByText("words[123]").waitFor();
        assert.deepEqual(await valuesOf(page, /^measured/), words(100, 24));
      });
    }
  });

  test("a capture has a buffer before and after, with its changes marked, and as any type", async () =>
    sandbox.visit(`${await sandbox.served("reaching.vkcap")}#draw=2&tab=values`, async (page) => {
      const target = section(page, /^target.*output/);
      await target.getByRole("button", { name: "800000" }).click();
      await target.getByText("words[200023]").waitFor();
      assert.deepEqual(await valuesOf(page, /^target.*output/), words(200_000, 24, Number, sum));
      await target.getByLabel("byte").fill("799992");
      await page.keyboard.press("Enter");
      await target.getByText("words[199998]").waitFor();
      assert.equal(await target.locator("tr.marked").count(), 22);
      const source = section(page, /^source/);
      await source.getByLabel("type").selectOption("other…");
      await source.getByLabel("GLSL type").fill("uint first; u16vec2 halves");
      await page.keyboard.press("Enter");
      await source.getByText("[1].halves").waitFor();
      assert.deepEqual((await valuesOf(page, /^source/)).slice(2, 4), [["[1].first", "2"], ["[1].halves", "3, 0"]]);
    }));
});

// In `parts`, draw 6 has three parts of four triangles each. Part P starts at vertex 10,000 P + 500 and samples element 5 P + 1.
describe("a draw with parts", () => {
  const own = new Sandbox();
  const FORMS = ["parts", "parts-counted", "parts-multi"];
  const CORNERS = ["-1, 1, 0, 0", "1, 1, 0, 0", "0, -1, 0, 0", "-1, -1, 1, 0", "1, -1, 1, 0", "0, 1, 1, 0"];
  const MIDDLE = 32 * WIDTH + 48;
  after(() => own.close());
  before(() => {
    for (const form of FORMS) {
      own.vkscope(`capture -o ${form}.vkcap -- PROGRAMS ${form} out`);
      own.vkscope(`dump ${form}.vkcap -o ${form}-whole`);
      own.vkscope(`dump ${form}.vkcap -o ${form}-each --draws 5,6.all`);
    }
  });

  async function showsVertices(page, ...parts) {
    await shows(page, "#panel td", new RegExp(`^${10_000 * parts[0] + 505}$`));
    const rowsOf = (part) => CORNERS.map((corner, at) => [...(parts.length > 1 ? [String(part)] : []), String(at), String(10_000 * part + 500 + at), corner]);
    assert.deepEqual((await cellsOf(page.locator("#panel tr"))).slice(1), parts.flatMap(rowsOf));
  }

  for (const form of FORMS) {
    test(`${form}: each part has its row, its address and its vertices`, () =>
      own.visit(`${own.onDisk(`${form}-each`)}#draw=5&tab=vertices`, async (page) => {
        await shows(page, "#draws", "1 draw and 3 parts");
        for (const part of [0, 1, 2]) {
          await page.keyboard.press("ArrowDown");
          await page.waitForURL(new RegExp(`draw=6\\.${part}(&|$)`));
          await page.reload();
          await shows(page, "h2", `Draw 6.${part}: vkCmdDraw`);
          assert.equal(await page.locator('.row[aria-selected="true"]').getAttribute("data-draw"), `6.${part}`);
          await showsVertices(page, part);
        }
        await page.keyboard.press("ArrowUp");
        await shows(page, "h2", "Draw 6.1");
      }));

    test(`${form}: the whole draw has the vertices of all its parts`, async () => {
      for (const address of [own.onDisk(`${form}-whole`), await own.served(`${form}.vkcap`)]) {
        await own.visit(`${address}#draw=6&tab=vertices`, (page) => showsVertices(page, 0, 1, 2));
      }
    });
  }

  test("the image of a part is what the program has drawn by then", async () => {
    for (const address of [own.onDisk("parts-each"), await own.served("parts.vkcap")]) {
      for (const part of [0, 1, 2]) {
        await own.visit(`${address}#draw=6.${part}`, async (page) => assert.deepEqual(await painted(page), opaque(own.readback("parts", 4 * part + 4))));
      }
    }
  });

  test("the history, the state and the graph of a dump tell parts apart", () =>
    own.visit(`${own.onDisk("parts-each")}#draw=6&tab=pixel&x=48&y=32`, async (page) => {
      await shows(page, "#panel a.marked", "6.2 Draw");
      await page.getByRole("link", { name: "6.1 Draw" }).click();
      await shows(page, "h2", "Draw 6.1");
      await press(page, "State");
      await shows(page, "#panel h3", "Changed since draw 6.0");
      await press(page, "Graph");
      await shows(page, "#graph tr", /^picture-1.*[^–]6\.1$/);
      await shows(page, "#graph tr", /^corners.*6\.0–6\.2$/);
    }));

  test("the accessed elements of an array come first, and the others are only listed", () =>
    own.visit(`${own.onDisk("parts-whole")}#draw=6`, async (page) => {
      await page.getByText("pictures (set 0, binding 0): 32 elements, 3 accessed").click();
      await shows(page, "#panel details", /--all-bound.*spare/);
      const element = (at) => ([1, 6, 11].includes(at) ? [`picture-${(at - 1) / 5}`, "accessed"] : ["spare", ""]);
      assert.deepEqual(await cellsOf(page.locator("#panel details tr")), Array.from({ length: 32 }, (_, at) => [String(at), ...element(at)]));
      const inputs = page.locator('#panel .cards > [data-binding^="in"]');
      assert.deepEqual(await inputs.locator(".resource").allTextContents(), ["picture-0", "picture-1", "picture-2"]);
      await inputs.nth(1).locator("canvas").click();
      await shows(page, "#image-pane strong", "picture-1");
      await press(page, "Buffers");
      await shows(page, "#panel tr", /^2622050010$/);
      assert.equal(await page.getByRole("alert").count(), 0);
    }));

  test("a capture has the accessed elements first, and all the others too", async () =>
    own.visit(`${await own.served("parts.vkcap")}#draw=6`, async (page) => {
      const inputs = page.locator('#panel .cards > [data-binding^="in"] .resource');
      await inputs.first().waitFor();
      assert.deepEqual(await inputs.allTextContents(), ["picture-0", "picture-1", "picture-2"]);
      await page.getByText("32 elements").click();
      await page.locator("#panel details .card canvas").first().click();
      await shows(page, "#image-pane strong", "spare");
      assert.deepEqual(await painted(page), opaque(own.readback("parts", 0, "spare")));
    }));

  test("a capture lists each fragment of a pixel under its draw", async () =>
    own.visit(`${await own.served("parts.vkcap")}#draw=6.1&tab=pixel&x=48&y=32`, async (page) => {
      await shows(page, "#panel a.marked", "6 DrawIndirect");
      const spell = (values) => `■ ${values.map((value) => Number(value.toPrecision(4))).join(" ")}`;
      const expected = Array.from({ length: 12 }, (_, at) => {
        const number = at + 1;
        const outcome = `${number % 3 === 0 ? "failed the depth test" : "passed"}output ${spell([number / 16, 1 - number / 16, 0.5, 0.75])}`;
        const afterwards = texelOf(own.readback("parts", number), MIDDLE).map((byte) => byte / 255);
        return [`part ${at >> 2}, instance ${10 + ((at >> 1) & 1)}, primitive ${at & 1}`, number === 5 ? "discarded" : outcome, spell(afterwards)];
      });
      assert.deepEqual(await cellsOf(page.locator("#panel .fragment")), expected);
    }));
});
