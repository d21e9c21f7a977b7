// Spells numbers, names and values.

/** @import { Json } from "./dom.js" */

const GROUPED_DIGITS = new Intl.NumberFormat("en");

/** @param {number} count @param {string} noun */
export const counted = (count, noun, plural = `${noun}s`) => `${GROUPED_DIGITS.format(count)} ${count === 1 ? noun : plural}`;

/** With every digit that it needs. @param {number} value */
export function spellNumber(value) {
  if (Object.is(value, -0)) return "-0.0";
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "inf");
  return (Math.abs(value) >= 1e16 ? value.toExponential() : String(value)).replace("e+", "e");
}

/** The same for a number that a 32-bit float may have held, which needs fewer. @param {number} value */
export function spellFloat(value) {
  if (value === 0 || Math.fround(value) !== value) return spellNumber(value);
  const spellings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return spellNumber(spellings.find((spelling) => Math.fround(spelling) === value) ?? value);
}

/** Any value of JSON on one line. @param {Json} value @returns {string} */
export function spellValue(value) {
  if (typeof value === "number") return Number.isSafeInteger(value) ? spellNumber(value) : spellFloat(value);
  if (value === null || typeof value !== "object") return String(value).replace(/^VK_(FORMAT_)?/, "");
  if (Array.isArray(value)) return `(${value.map(spellValue).join(", ")})`;
  return `{${Object.entries(value).map(([name, member]) => `${name}: ${spellValue(member)}`).join(", ")}}`;
}

/** Zink and Taichi keep floats as integers. This spells those floats, if the integers look like such. @param {number[]} words */
export function spellAsFloats(words) {
  const floats = words.every((word) => word === word >>> 0) ? [...new Float32Array(Uint32Array.from(words).buffer)] : [];
  const isLikely = (/** @type {number} */ value) => Math.abs(value) > 1e-9 && Math.abs(value) < 1e9;
  return floats.some(isLikely) && ` as float ${floats.map(spellFloat).join(", ")}`;
}

/** Each leaf with its path. A list of plain values is one leaf. @param {Json} value @returns {Generator<[string, string]>} */
export function* flatten(value, path = "") {
  const isLeaf = (/** @type {Json} */ it) => it === null || typeof it !== "object";
  if (isLeaf(value)) yield [path, spellValue(value)];
  else if (Array.isArray(value) && value.every(isLeaf)) yield [path, value.map(spellValue).join(", ") || "none"];
  else {
    for (const [key, inner] of Object.entries(value)) {
      yield* flatten(inner, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key);
    }
  }
}

/** @param {string} name */
export const withoutPrefix = (name) => name.replace(/^vkCmd|^VK_(FORMAT|SHADER_STAGE|IMAGE_ASPECT)_|_BIT(_[A-Z]+)?$/g, "");

/** Such as `closest_hit`. @param {string} flag */
export const stageName = (flag) => withoutPrefix(flag).toLowerCase();

/** @param {number} nanoseconds */
export const spellTime = (nanoseconds) => (nanoseconds >= 1e6 ? `${(nanoseconds / 1e6).toFixed(2)} ms` : `${Math.round(nanoseconds / 1e3)} µs`);

/** @param {number} count */
export const upTo = (count, first = 0) => Array.from({ length: count }, (_, at) => first + at);

/** @param {number} value @param {number} min @param {number} max */
export const clamp = (value, min, max) => Math.max(Math.min(value, max), min);

/** Integers beyond 53 bits become BigInts. @param {string} json @returns {Json} */
export function parseJson(json) {
  /** @param {string} _ @param {Json} value @param {{ source?: string }} [context] */
  const exact = (_, value, context) => (!Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? "") ? BigInt(context?.source ?? 0) : value);
  return /[:,[]-?\d{16,}[,\]}]/.test(json) ? JSON.parse(json, exact) : JSON.parse(json);
}
