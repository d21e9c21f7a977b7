// The bindings of a draw, and the bytes of its buffers.

import { NotStored, need } from "./loading.js";
import { isLive, packOnDisk, replay } from "./source.js";
import { upTo } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ start: number, end: number }} Range */
/**
 * @typedef {object} Contents What is known of a buffer binding. Offsets count from the start of the binding.
 * @property {Range[]} ranges @property {(at: number, length: number) => DataView | undefined} view Undefined unless all those bytes are known.
 */

/** How many elements of an array each of its pages has. */
export const PAGE_LENGTH = 256;
export const ALL_BOUND_HINT = "`vkscope dump --all-bound` writes all that is bound.";
const CHUNK_BYTES = 1 << 20;
/** The largest value that is read at once: four doubles. Chunks overlap by this much. */
const MAX_VALUE_BYTES = 32;

/** Whether the draw is known to have left it alone. By default a dump has no contents for such a binding. @param {Json} binding */
export const isUntouched = ({ used, accessed }) => used === false || accessed === false;

/** Each with a name such as `in3`. @param {Draw} draw @returns {[string, Json][]} */
export function namedBindings({ json: { bindings } }) {
  const inputs = [...bindings.inputs, ...bindings.vertex_buffers, bindings.index_buffer, ...bindings.arguments];
  /** @param {string} side @param {Json[]} all @returns {[string, Json][]} */
  const named = (side, all) => all.filter(Boolean).map((binding, position) => [`${side}${position}`, binding]);
  return [...named("out", bindings.outputs), ...named("in", inputs)];
}

/** @param {Json} binding */
export function placeOf({ role, set, binding, element, slot, heap, heap_offset }) {
  if (role !== "descriptor") return role.replace("_", " ") + (slot === undefined || /depth|stencil/.test(role) ? "" : ` ${slot}`);
  if (heap) return `${heap} heap${heap_offset === undefined ? "" : `, offset ${heap_offset}`}`;
  return `set ${set}, binding ${binding}${element ? `[${element}]` : ""}`;
}

/** What is known of the draw's access to it. Among the outputs, only writes count. @param {Json} binding @param {boolean} isOutput */
export function accessOf({ used, accessed }, isOutput) {
  if (!used) return "not used";
  return accessed !== undefined && `${accessed ? "" : "not "}${isOutput ? "written" : "accessed"}`;
}

/** @param {Draw} draw @param {string} role */
export const argumentBuffer = (draw, role) => draw.json.bindings.arguments.find((/** @type {Json} */ it) => it.role === role);

/** The arguments of each indirect or generated command, if they are known. @param {Draw} draw @returns {Json[] | undefined} */
export const listedParts = (draw) => draw.json.part_arguments ?? argumentBuffer(draw, "indirect")?.values;

/** Why a dump has no file for it. @param {Json} part A binding of a buffer, or a subresource. */
export function absenceOf(part) {
  if (part.missing) return new Error(`It has no contents: ${part.missing}.`);
  if (!isUntouched(part)) return new NotStored("The dump leaves it out.");
  const reason = part.used ? "The draw did not access it" : "It is bound but not used";
  return new NotStored(`${reason}, so the dump does not have its contents. ${ALL_BOUND_HINT}`);
}

/** The ranges of its buffer that a dump has, if those are not all that is bound. @param {Json} binding @returns {Range[] | undefined} */
export const storedRanges = ({ pieces, stored }) => pieces?.map((/** @type {Json} */ it) => it.stored) ?? (stored && [stored]);

/** Names the first and the last byte of each. @param {Range[]} ranges */
export function spellRanges(ranges, most = 4) {
  const spelled = ranges.slice(0, most).map(({ start, end }) => `${start}–${end - 1}`);
  return `bytes ${spelled.join(", ")}${ranges.length > most ? ` and ${ranges.length - most} more` : ""}`;
}

/** @param {{ start: number, bytes: Uint8Array }[]} runs @returns {Contents} */
function contentsOfRuns(runs) {
  const view = (/** @type {number} */ at, /** @type {number} */ length) => {
    const run = runs.find(({ start, bytes }) => start <= at && at + length <= start + bytes.length);
    return run && new DataView(run.bytes.buffer, run.bytes.byteOffset + at - run.start, length);
  };
  return { ranges: runs.map(({ start, bytes }) => ({ start, end: start + bytes.length })), view };
}

/** @param {string} digits */
export const contentsOfHex = (digits, start = 0) => contentsOfRuns([{ start, bytes: Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16)) }]);

/** A server sends the chunks that are viewed. @param {Draw} draw @param {Json} binding @param {boolean} isAfter @returns {Contents} */
function replayedContents({ json: { frame, index, part } }, { resource, offset, size }, isAfter) {
  /** @type {Contents[]} */
  const chunks = [];
  const view = (/** @type {number} */ at, /** @type {number} */ length) => {
    if (!(at >= 0 && at + length <= size)) return;
    const number = Math.floor(at / CHUNK_BYTES);
    if (!chunks[number]) {
      const start = number * CHUNK_BYTES;
      const range = { start: offset + start, end: offset + Math.min(start + CHUNK_BYTES + MAX_VALUE_BYTES, size) };
      chunks[number] = contentsOfRuns([{ start, bytes: replay("bytes", { draw: { frame, index, part }, is_after: isAfter, of: { resource, range } }).bytes }]);
    }
    return chunks[number].view(at, length);
  };
  return { ranges: [{ start: 0, end: size }], view };
}

/** Of a dump, these are the binding's own, whatever `isAfter` says. @param {Draw} draw @param {Json} binding @returns {Contents} */
export function loadContents(draw, binding, isAfter = false) {
  if (binding.data !== undefined) return contentsOfHex(binding.data);
  if (isLive) return replayedContents(draw, binding, isAfter);
  const [pack, pieces] = [packOnDisk(), binding.pieces ?? [binding]];
  const run = (/** @type {number} */ position) => {
    const piece = pieces[position];
    if (!piece.file) throw absenceOf(piece);
    const { bytes } = need(`file ${piece.file}`, async () => ({ bytes: await pack.bytes(piece.file) }));
    const start = piece.file_offset ?? 0;
    return piece.stored ? { start: piece.stored.start - binding.offset, bytes } : { start: 0, bytes: bytes.subarray(start, start + binding.size) };
  };
  return contentsOfRuns(upTo(pieces.length).map(run));
}
