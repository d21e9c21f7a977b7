// The colours of texels, against the definitions of a half and of sRGB.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paint } from "../../crates/viewer/web/texels.js";

// Node has no canvas.
globalThis.ImageData = class {
  constructor(width, height) {
    this.data = new Uint8ClampedArray(4 * width * height);
  }
};

const channels = [..."RGBA"].map((name, at) => ({ name, numeric: "float", offset: 2 * at, word_bytes: 2, shift: 0, bits: 16 }));
const [ZERO, HALF, ONE, TWO, MINUS_ONE, INFINITY, NAN] = [0, 0x3800, 0x3c00, 0x4000, 0xbc00, 0x7c00, 0x7e00];
const halves = Uint16Array.of(ONE, HALF, ZERO, ONE, TWO, MINUS_ONE, ONE, ONE, ZERO, NAN, ONE, ONE, INFINITY, ONE, ZERO, ONE);
const tile = { bytes: new Uint8Array(halves.buffer), layout: { texel_bytes: 8, channels }, width: 4, height: 1 };
const srgb = (light) => Math.round(255 * (1.055 * light ** (1 / 2.4) - 0.055));

for (const shown of ["RGB", "RGBA"]) {
  test(`halves shown as ${shown} are linear light within the range, and those that are not finite are marked`, () => {
    const pixels = [[srgb(0.5), srgb(0.25), 0], [255, 0, srgb(0.5)], [255, 0, 255], [0, 255, 255]];
    const { data } = paint(tile, { channels: shown, min: 0, max: 2, exposure: 0 });
    assert.deepEqual([...data], pixels.flatMap((color) => [...color, 255]));
  });
}
