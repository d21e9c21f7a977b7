// The bytes of a buffer as rows of a type. Any row can be found without those before it, so a table may be very long.

import { HALVES } from "./texels.js";
import { spellFloat, spellNumber, upTo } from "./words.js";

/** @import { Contents, Range } from "./contents.js" */
/** @import { Json } from "./dom.js" */
/** @typedef {{ path: string, at: number, scalar: string, bits: number, count: number, stride: number }} BlockRow Some scalars, `stride` bytes apart. */
/** @typedef {{ count: number, rowAt: (position: number) => BlockRow }} BlockRows */

/** For bytes that nothing describes. */
export const WORDS = { kind: "array", stride: 16, length: null, element: { kind: "vector", scalar: "hex", bits: 32, count: 4 } };

/** Lists of rows as one. @template T @param {{ count: number, rowAt: (position: number) => T }[]} lists */
export function joinedRows(lists) {
  let count = 0;
  const ends = lists.map((list) => (count += list.count));
  const rowAt = (/** @type {number} */ position) => {
    const list = firstPosition(ends.length, (at) => ends[at] > position);
    return lists[list].rowAt(position - (ends[list - 1] ?? 0));
  };
  return { count, rowAt };
}

/** By bisection, or `count` if it holds nowhere. @param {number} count @param {(position: number) => boolean} holds */
export function firstPosition(count, holds) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    [low, high] = holds(middle) ? [low, middle] : [middle + 1, high];
  }
  return low;
}

/** The runs of an array's elements that have any known bytes. @param {Range[]} ranges @param {number} at @param {Json} type */
function knownElements(ranges, at, { length, stride }) {
  let next = 0;
  return ranges.map(({ start, end }) => {
    const first = Math.max(next, Math.floor((start - at) / stride));
    next = Math.max(first, Math.min(length ?? Infinity, Math.ceil((end - at) / stride)));
    return [first, next - first];
  });
}

/** Without `ranges`, an array has all its elements. @param {Json} type @param {number} at @param {string} path @param {Range[]} [ranges] @returns {BlockRows} */
function rowsOfType(type, at, path, ranges) {
  const { kind, scalar, bits } = type;
  if (kind === "struct") {
    return joinedRows(type.members.map((/** @type {Json} */ it, /** @type {number} */ member) => rowsOfType(it.type, at + it.offset, `${path}${path && "."}${it.name ?? `_m${member}`}`, ranges)));
  }
  if (kind === "array") {
    const each = rowsOfType(type.element, 0, "").count;
    const run = (/** @type {number[]} */ [first, count]) => {
      const rowAt = (/** @type {number} */ position) => {
        const index = first + Math.floor(position / each);
        return rowsOfType(type.element, at + index * type.stride, type === WORDS ? "" : `${path}[${index}]`).rowAt(position % each);
      };
      return { count: count * each, rowAt };
    };
    return joinedRows((ranges && type.stride ? knownElements(ranges, at, type) : [[0, type.length ?? 1]]).map(run));
  }
  if (kind === "matrix") {
    const [across, down] = type.row_major ? [bits / 8, type.stride] : [type.stride, bits / 8];
    return { count: type.rows, rowAt: (row) => ({ path: `${path} row ${row}`, at: at + row * down, scalar, bits, count: type.columns, stride: across }) };
  }
  const row = kind === "address" ? { scalar: "hex", bits: 64, count: 1, stride: 8 } : { scalar, bits, count: type.count ?? 1, stride: bits / 8 };
  return { count: Number(kind !== "opaque"), rowAt: () => ({ path, at, ...row }) };
}

/** An outermost array has only the elements of which something is known. @param {Json} type @param {Range[]} ranges */
export const blockRows = (type, ranges) => rowsOfType(type ?? WORDS, 0, "", ranges);

/** @param {DataView | undefined} view @param {BlockRow} row */
function spellScalar(view, { scalar, bits }) {
  if (!view || scalar === "other_float") return "?";
  if (scalar === "float") return bits === 64 ? spellNumber(view.getFloat64(0, true)) : spellFloat(bits === 16 ? HALVES[view.getUint16(0, true)] : view.getFloat32(0, true));
  let value = 0n;
  for (let byte = bits / 8 - 1; byte >= 0; byte--) value = (value << 8n) | BigInt(view.getUint8(byte));
  return scalar === "hex" ? `0x${value.toString(16).padStart(8, "0")}` : String(scalar === "int" ? BigInt.asIntN(bits, value) : value);
}

/** `?` stands for a number that is not known. @param {Contents} contents @param {BlockRow} row */
export const spellBlockRow = (contents, row) => upTo(row.count).map((at) => spellScalar(contents.view(row.at + at * row.stride, row.bits / 8), row)).join(", ");
