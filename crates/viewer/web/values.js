// The panel for uniforms, push constants and other buffers, by the names that the shaders give them.

import { accessOf, placeOf } from "./bindings.js";
import { ALL_BOUND_HINT, isUntouched, loadRuns, namedBindings, spellRanges, storedRanges, viewAt } from "./contents.js";
import { faint, folded, growingTable, html, load, notice, shortest } from "./dom.js";
import { loadProgram } from "./source.js";
import { halfValue } from "./texels.js";

/** @import { Run } from "./contents.js" */
/** @import { Json } from "./dom.js" */
/** @import { Draw } from "./source.js" */

/** A buffer with more stored bytes than this is loaded only on request. */
const MAX_OPEN_BYTES = 1 << 16;

/** @param {Run[]} runs @param {number} at @param {{ scalar: string, bits: number }} type */
function scalarAt(runs, at, { scalar, bits }) {
  const view = viewAt(runs, at, bits / 8);
  if (!view || scalar === "other_float") return "?";
  if (scalar === "float") {
    return shortest(bits === 16 ? halfValue(view.getUint16(0, true)) : bits === 32 ? view.getFloat32(0, true) : view.getFloat64(0, true));
  }
  let value = 0n;
  for (let byte = bits / 8 - 1; byte >= 0; byte--) value = (value << 8n) | BigInt(view.getUint8(byte));
  return String(scalar === "int" ? BigInt.asIntN(bits, value) : value);
}

/** The indices of an array's elements that have any stored bytes. @param {Run[]} runs @param {number} at @param {Json} type @returns {Generator<number>} */
function* storedIndices(runs, at, { length, stride }) {
  if (!stride) return yield 0;
  let index = 0;
  for (const { start, bytes } of runs) {
    const end = Math.min(length ?? Infinity, Math.ceil((start + bytes.length - at) / stride));
    for (index = Math.max(index, Math.floor((start - at) / stride)); index < end; index++) yield index;
  }
}

/** @param {Run[]} runs @param {number} at @param {Json} type @returns {Generator<string[]>} */
function* membersAt(runs, at, type, path = "") {
  const each = (/** @type {number} */ count) => [...Array(count).keys()];
  const size = type.bits / 8;
  if (type.kind === "struct") {
    for (const { name, offset, type: inner } of type.members) {
      yield* membersAt(runs, at + offset, inner, `${path}${path && "."}${name ?? `at ${offset}`}`);
    }
  } else if (type.kind === "array") {
    for (const index of storedIndices(runs, at, type)) yield* membersAt(runs, at + index * type.stride, type.element, `${path}[${index}]`);
  } else if (type.kind === "matrix") {
    const [across, down] = type.row_major ? [size, type.stride] : [type.stride, size];
    const row = (/** @type {number} */ row) => each(type.columns).map((column) => scalarAt(runs, at + column * across + row * down, type));
    yield [path, each(type.rows).map((number) => row(number).join(", ")).join("\n")];
  } else if (type.kind === "address") {
    const view = viewAt(runs, at, 8);
    yield [path, view ? `0x${view.getBigUint64(0, true).toString(16)}` : "?"];
  } else if (type.kind !== "opaque") {
    yield [path, each(type.count ?? 1).map((component) => scalarAt(runs, at + component * size, type)).join(", ")];
  }
}

/** For bytes that no shader describes. @param {Run[]} runs @returns {Generator<string[]>} */
function* wordsOf(runs) {
  const spell = (/** @type {number} */ byte, /** @type {number} */ offset) => byte.toString(16).padStart(2, "0") + (offset % 4 === 3 ? " " : "");
  for (const { start, bytes } of runs) {
    for (let at = 0; at < bytes.length; at += 16) yield [String(start + at), [...bytes.subarray(at, at + 16)].map(spell).join("")];
  }
}

/** @param {Run[]} runs @param {Json} type */
const blockTable = (runs, type) => growingTable([], type ? membersAt(runs, 0, type) : wordsOf(runs));

/** @param {string} digits @returns {Run[]} */
const fromHex = (digits, start = 0) => [{ start, bytes: Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16)) }];

/** @param {Draw} draw @param {[string, Json]} named @param {Json} type */
async function bufferSection(draw, [name, binding], type) {
  const [ranges, isOutput] = [storedRanges(binding), name.startsWith("out")];
  const make = async () => [
    ranges && faint(`The dump has only ${spellRanges(ranges)} of this buffer. ${ALL_BOUND_HINT}`),
    blockTable(binding.data === undefined ? await loadRuns(draw, binding) : fromHex(binding.data), type),
  ];
  const remarks = [placeOf(binding), isOutput && "after the draw", accessOf(binding, isOutput)].filter(Boolean);
  const title = html("span", {}, html("strong", {}, binding.name ?? binding.resource_name ?? "buffer"), faint(` · ${remarks.join(", ")}`));
  const size = ranges?.reduce((sum, { start, end }) => sum + end - start, 0) ?? binding.size ?? 0;
  const ready = !isUntouched(binding) && size <= MAX_OPEN_BYTES && (await make().catch(() => undefined));
  return html("p", {}, folded(title, () => ready || load(html("div"), "Loading", make), Boolean(ready)));
}

/** @param {Draw} draw */
export async function valuesPanel(draw) {
  const [{ blocks }, pushed] = [await loadProgram(draw), draw.json.bindings.push_constants];
  const buffers = namedBindings(draw).filter(([, it]) => /buffer|inline/.test(it.kind) && !/vertex|index/.test(it.role));
  buffers.sort(([, one], [, other]) => Number(isUntouched(one)) - Number(isUntouched(other)));
  const sections = buffers.map((named) => bufferSection(draw, named, blocks[`${named[1].set}/${named[1].binding}`]));
  const pushTitle = html("span", {}, html("strong", {}, pushed?.name), faint(" · push constants"));
  const all = [pushed && html("p", {}, folded(pushTitle, () => blockTable(fromHex(pushed.data, pushed.offset), blocks.push), true)), ...(await Promise.all(sections))];
  return all.some(Boolean) ? all : notice("This draw has no uniforms, push constants or other buffers.");
}
