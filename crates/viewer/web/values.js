// The panel for uniforms, push constants and other buffers, by the names that the shaders give them.

import { placeOf } from "./bindings.js";
import { bytesOf, namedBindings } from "./contents.js";
import { faint, folded, html, load, notice, shortest, table } from "./dom.js";
import { loadProgram } from "./source.js";
import { halfValue } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw } from "./source.js" */

const ROWS_AT_A_TIME = 200;

/** @param {DataView} view @param {number} at @param {{ scalar: string, bits: number }} type */
function scalarAt(view, at, { scalar, bits }) {
  if (at < 0 || at + bits / 8 > view.byteLength || scalar === "other_float") return "?";
  if (scalar === "float") {
    return shortest(bits === 16 ? halfValue(view.getUint16(at, true)) : bits === 32 ? view.getFloat32(at, true) : view.getFloat64(at, true));
  }
  let value = 0n;
  for (let byte = bits / 8 - 1; byte >= 0; byte--) value = (value << 8n) | BigInt(view.getUint8(at + byte));
  return String(scalar === "int" ? BigInt.asIntN(bits, value) : value);
}

/** @param {DataView} view @param {number} at @param {Json} type @returns {Generator<string[]>} */
function* membersAt(view, at, type, path = "") {
  const each = (/** @type {number} */ count) => [...Array(count).keys()];
  const size = type.bits / 8;
  if (type.kind === "struct") {
    for (const { name, offset, type: inner } of type.members) {
      yield* membersAt(view, at + offset, inner, `${path}${path && "."}${name ?? `at ${offset}`}`);
    }
  } else if (type.kind === "array") {
    for (let index = 0; index < (type.length ?? Infinity) && at + index * type.stride < view.byteLength; index++) {
      yield* membersAt(view, at + index * type.stride, type.element, `${path}[${index}]`);
      if (type.stride === 0) break;
    }
  } else if (type.kind === "matrix") {
    const [across, down] = type.row_major ? [size, type.stride] : [type.stride, size];
    const row = (/** @type {number} */ row) => each(type.columns).map((column) => scalarAt(view, at + column * across + row * down, type));
    yield [path, each(type.rows).map((number) => row(number).join(", ")).join("\n")];
  } else if (type.kind === "address") {
    yield [path, at >= 0 && at + 8 <= view.byteLength ? `0x${view.getBigUint64(at, true).toString(16)}` : "?"];
  } else if (type.kind !== "opaque") {
    yield [path, each(type.count ?? 1).map((component) => scalarAt(view, at + component * size, type)).join(", ")];
  }
}

/** For bytes that no shader describes. @param {DataView} view @returns {Generator<string[]>} */
function* wordsOf(view) {
  for (let at = 0; at < view.byteLength; at += 16) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset + at, Math.min(16, view.byteLength - at));
    yield [String(at), [...bytes].map((byte, offset) => byte.toString(16).padStart(2, "0") + (offset % 4 === 3 ? " " : "")).join("")];
  }
}

/** A table that grows on request. @param {string[]} titles @param {Iterator<string[]>} rows */
export function growingTable(titles, rows) {
  const whole = table(titles, []);
  let next = rows.next();
  const grow = () => {
    const some = [];
    for (; !next.done && some.length < ROWS_AT_A_TIME; next = rows.next()) some.push(next.value);
    whole.append(...table([], some).rows);
    more.hidden = Boolean(next.done);
  };
  const more = html("button", { click: grow }, "More");
  grow();
  return html("div", { class: "wide" }, whole, more);
}

/** @param {Uint8Array} bytes @param {Json} type The block starts `skipped` bytes before the bytes do. */
function blockTable(bytes, type, skipped = 0) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return growingTable([], type ? membersAt(view, -skipped, type) : wordsOf(view));
}

/** @param {string} digits */
const fromHex = (digits) => Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {Draw} draw */
export async function valuesPanel(draw) {
  const [{ blocks }, pushed] = [await loadProgram(draw), draw.json.bindings.push_constants];
  const buffers = namedBindings(draw).filter(([, it]) => /buffer|inline/.test(it.kind) && !/vertex|index/.test(it.role));
  const sections = buffers.map(async ([name, binding]) => {
    const type = blocks[`${binding.set}/${binding.binding}`];
    const make = async () => blockTable(binding.data === undefined ? await bytesOf(draw, binding) : fromHex(binding.data), type);
    const when = name.startsWith("out") ? ", after the draw" : binding.used ? "" : ", not used";
    const title = html("span", {}, html("strong", {}, binding.name ?? binding.resource_name ?? "buffer"), faint(` · ${placeOf(binding)}${when}`));
    const ready = binding.used && (binding.size ?? 0) <= 1 << 16 && (await make().catch(() => undefined));
    return html("p", {}, folded(title, () => ready || load(html("div"), "Loading", make), Boolean(ready)));
  });
  const pushTitle = html("span", {}, html("strong", {}, pushed?.name), faint(" · push constants"));
  const all = [pushed && html("p", {}, folded(pushTitle, () => blockTable(fromHex(pushed.data), blocks.push, pushed.offset), true)), ...(await Promise.all(sections))];
  return all.some(Boolean) ? all : notice("This draw has no uniforms, push constants or other buffers.");
}
