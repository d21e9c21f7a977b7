// The marks that can be laid over an image.

import { isLive } from "./source.js";
import { INFINITY_COLOR, NAN_COLOR } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Tile } from "./texels.js" */
/** @typedef {number[] | "kept" | "dimmed"} Mark */

const TEST_MARKS = /** @type {Mark[]} */ (["dimmed", [230, 40, 40], [40, 200, 70]]);
const HEAT = [[0, 0, 0], [40, 20, 100], [95, 25, 125], [150, 40, 120], [200, 60, 100], [240, 105, 70], [252, 160, 60], [250, 215, 90], [255, 255, 255]];
const TEST_LEGEND = "Green passes and red fails. What the shader discards or sets as depth is not counted.";

/** The last mark stands for all greater bytes of a mask. @type {Record<string, { title: string, legend: string, marks: Mark[] }>} */
export const OVERLAYS = {
  draw: { title: "this draw", legend: "Orange is what the draw covers, before any test.", marks: ["dimmed", [255, 150, 30]] },
  wireframe: { title: "wireframe", legend: "The edges of the draw's primitives, with those that are culled or hidden.", marks: ["kept", [255, 235, 40]] },
  depth: { title: "depth test", legend: TEST_LEGEND, marks: TEST_MARKS },
  stencil: { title: "stencil test", legend: TEST_LEGEND, marks: TEST_MARKS },
  overdraw: { title: "overdraw of the pass", legend: "Fragments so far: black is none, and white is 8 or more.", marks: HEAT },
  changes: { title: "changed pixels", legend: "What the draw left as it was is dimmed.", marks: ["dimmed", "kept"] },
  nan: { title: "NaN and infinity", legend: "Magenta is NaN, and cyan is infinity.", marks: ["dimmed", INFINITY_COLOR, NAN_COLOR] },
};

/** The names of those that fit. @param {Shown} shown @param {Json} state Of its draw. */
export function overlaysFor(shown, state) {
  const rasterizes = isLive && shown.isAttachment && state?.kind === "graphics";
  return [...(rasterizes ? ["draw", "wireframe", "depth", "stencil", "overdraw"] : []), ...(shown.isAfter ? ["changes"] : []), "nan"];
}

/** @param {ImageData} image @param {Tile} mask @param {string} overlay */
export function applyOverlay({ data }, { bytes }, overlay) {
  const { marks } = OVERLAYS[overlay];
  for (let texel = 0, at = 0; texel < bytes.length; texel++, at += 4) {
    const mark = marks[Math.min(bytes[texel], marks.length - 1)];
    if (mark === "dimmed") data[at] = data[at + 1] = data[at + 2] = 24 + (data[at] + data[at + 1] + data[at + 2]) / 9;
    else if (mark !== "kept") [data[at], data[at + 1], data[at + 2], data[at + 3]] = [mark[0], mark[1], mark[2], 255];
  }
}
