// A frame's list of draws, with the resources that each reads and writes.

import { number, text, without } from "./address.js";

/** @import { Json } from "./dom.js" */
/** @typedef {{ index: number, part?: number }} DrawId A draw of a frame, or one part of it. */
/**
 * @typedef {object} Row A draw or a part in the list. Its three lists and its names are positions in its outline's.
 * @property {number} index @property {number} [part] @property {string} command @property {string[]} labels @property {number[]} [size]
 * @property {boolean} starts_pass @property {number} reads @property {number} writes @property {number} attachments @property {number} [names]
 */
/** @typedef {{ frame: number, draws: Row[], lists: number[][], names?: string[][], resources: Record<string, Json>, layouts: Record<string, Json> }} Outline */
/** @typedef {{ number: number, isRendering: boolean, rows: Row[] }} Pass */

/** What belongs to one image, and is dropped when another is chosen. */
export const IMAGE_KEYS = without("image", "when", "page", "aspect", "mip", "layer", "sample", "slice", "x", "y", "follow");
/** What belongs to one draw. */
export const DRAW_KEYS = without("invocation", "step", "page", "instance", "vertex", "position");

/** As `--draws` spells it: 3, or 3.7 for a part. @param {DrawId} draw */
export const drawName = ({ index, part }) => (part === undefined || part === null ? String(index) : `${index}.${part}`);

/** Negative if the first one runs earlier. @param {DrawId} one @param {DrawId} other */
export const compareDraws = (one, other) => one.index - other.index || (one.part ?? 0) - (other.part ?? 0);

/** Whether nothing can have run between the two. A dump may lack draws and parts. @param {DrawId} earlier @param {DrawId} later */
export function areAdjacent(earlier, later) {
  if (later.part) return earlier.index === later.index && earlier.part === later.part - 1;
  return earlier.index === later.index - 1 && earlier.part === undefined;
}

/** The row with this name, or else the last row of the same draw. @param {Outline} outline */
export function rowNamed({ draws }, name = "") {
  const index = parseInt(name);
  const own = draws.filter((row) => row.index === index);
  return own.find((row) => drawName(row) === name) ?? own.at(-1);
}

/** The images that a draw writes, the presented one first and then colour. @param {Outline} outline @param {Row} row */
export function imagesWrittenBy({ lists, resources }, row) {
  const rank = (/** @type {number} */ id) => (resources[id].swapchain ? 0 : /COLOR/.test(resources[id].aspects) ? 1 : 2);
  return lists[row.writes].filter((id) => resources[id]?.kind === "image").sort((one, other) => rank(one) - rank(other));
}

/** The last that writes the presented image, or else the last that renders colour. @param {Outline} outline */
export function finishingRow(outline) {
  const { draws, resources } = outline;
  const image = (/** @type {Row} */ row) => resources[imagesWrittenBy(outline, row)[0]];
  const renders = (/** @type {Row} */ row) => /^vkCmd(Draw|Dispatch|Trace|EndRender)/.test(row.command) && /COLOR/.test(image(row)?.aspects);
  return draws.findLast((row) => image(row)?.swapchain) ?? draws.findLast(renders) ?? draws[draws.length - 1];
}

/** The move to another draw. A chosen image stays only if that draw uses it too. @param {Outline} outline @param {Row} row */
export function moveTo({ lists }, row) {
  const image = number("image");
  const staysOnImage = image === undefined || [row.reads, row.writes, row.attachments].some((list) => lists[list].includes(image));
  return { ...DRAW_KEYS, ...(staysOnImage ? {} : IMAGE_KEYS), draw: drawName(row), follow: undefined, when: image === undefined ? text("when") : undefined };
}

/** @param {Outline} outline @param {number} id */
export const resourceName = ({ resources }, id) => resources[id]?.name ?? `${resources[id]?.kind ?? "resource"} ${id}`;

/** The earlier draws that write a resource, the latest first. @param {Outline} outline @param {number} id @param {DrawId} before */
export function writersOf(outline, id, before = { index: Infinity }) {
  const writes = outline.lists.map((list) => list.includes(id));
  return outline.draws.filter((row) => compareDraws(row, before) < 0 && writes[row.writes]).reverse();
}

/** @type {WeakMap<Outline, Pass[]>} */
const knownPasses = new WeakMap();

/** Runs of draws with the same attachments, or of one command with the same outputs. @param {Outline} outline */
export function passesOf(outline) {
  const [{ draws, lists }, passes] = [outline, knownPasses.get(outline) ?? []];
  if (passes.length > 0) return passes;
  let rendered = 0;
  draws.forEach((row, position) => {
    const [before, isRendering] = [draws[position - 1], lists[row.attachments].length > 0];
    const isSame = isRendering
      ? lists[before?.attachments]?.every((id) => lists[row.attachments].includes(id)) && passes.at(-1)?.isRendering
      : before?.command === row.command && before.writes === row.writes;
    if (!isSame || (row.starts_pass && row.index !== before.index)) passes.push({ number: isRendering ? ++rendered : 0, isRendering, rows: [] });
    passes.at(-1)?.rows.push(row);
  });
  knownPasses.set(outline, passes);
  return passes;
}
