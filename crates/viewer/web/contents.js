// The bindings of a draw, and their bytes.

import { NotStored } from "./dom.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */
/** @import { Plane } from "./texels.js" */
/** @typedef {{ aspect?: string, mip?: number, layer?: number }} Where */
/** @typedef {{ start: number, bytes: Uint8Array<ArrayBuffer> }} Run Stored bytes of a buffer. `start` counts from the start of the binding. */

/** How many elements of an array each of its `pages` has. */
export const PAGE_LENGTH = 256;
export const ALL_BOUND_HINT = "`vkscope dump --all-bound` writes all that is bound.";

/** Whether the draw is known to have left it alone. By default a dump has no contents for such a binding. @param {Json} binding */
export const isUntouched = ({ used, accessed }) => used === false || accessed === false;

/** Each with the name that addresses know it by. @param {Draw} draw @returns {[string, Json][]} */
export function namedBindings({ json: { bindings } }) {
  const inputs = [...bindings.inputs, ...bindings.vertex_buffers, bindings.index_buffer, ...bindings.arguments];
  /** @param {string} side @param {Json[]} all @returns {[string, Json][]} */
  const named = (side, all) => all.filter(Boolean).map((binding, position) => [`${side}${position}`, binding]);
  return [...named("out", bindings.outputs), ...named("in", inputs)];
}

/** @param {Draw} draw @param {string} role */
export const argumentBuffer = (draw, role) => draw.json.bindings.arguments.find((/** @type {Json} */ it) => it.role === role);

/** The arguments of each indirect or generated command, if the manifest lists them. @param {Draw} draw @returns {Json[] | undefined} */
export const listedParts = (draw) => draw.json.part_arguments ?? argumentBuffer(draw, "indirect")?.values;

/** The image that stands for a draw: what it drew to, or else what it read. @param {Draw} draw */
export const mainImage = (draw) => namedBindings(draw).find(([, it]) => it.kind === "image" && !isUntouched(it));

/** An image binding's subresources, each with its file. @param {Json} binding @returns {Json[]} */
export function partsOf(binding) {
  const aspect = binding.aspects[0].replace(/^VK_IMAGE_ASPECT_|_BIT$|_/g, "").toLowerCase();
  return binding.subresources ?? [{ ...binding, aspect, mip: binding.first_mip, layer: binding.first_layer }];
}

/** The one that fits best. @param {Json} binding @param {Where} where */
export function partAt(binding, where) {
  let parts = partsOf(binding);
  for (const [key, wanted] of Object.entries(where)) {
    if (parts.some((part) => part[key] === wanted)) parts = parts.filter((part) => part[key] === wanted);
  }
  return parts[0];
}

/** Why it has no file. @param {Json} part A binding of a buffer, or a subresource. */
function absenceOf(part) {
  if (part.missing) return new Error(`It has no contents: ${part.missing}.`);
  if (!isUntouched(part)) return new NotStored("The dump leaves it out.");
  const reason = part.used ? "The draw did not access it" : "It is bound but not used";
  return new NotStored(`${reason}, so the dump does not have its contents. ${ALL_BOUND_HINT}`);
}

/** The ranges of its buffer that a dump has, if those are not all that is bound. @param {Json} binding @returns {Json[] | undefined} */
export const storedRanges = ({ pieces, stored }) => pieces?.map((/** @type {Json} */ it) => it.stored) ?? (stored && [stored]);

/** Names the first and the last byte of each. @param {{ start: number, end: number }[]} ranges */
export function spellRanges(ranges, most = 4) {
  const spelled = ranges.slice(0, most).map(({ start, end }) => `${start}–${end - 1}`);
  return `bytes ${spelled.join(", ")}${ranges.length > most ? ` and ${ranges.length - most} more` : ""}`;
}

/** What the dump has of a buffer binding, in order. @param {Draw} draw @param {Json} binding @returns {Promise<Run[]>} */
export function loadRuns(draw, binding) {
  const run = async (/** @type {Json} */ piece) => {
    if (!piece.file) throw absenceOf(piece);
    const bytes = await draw.pack.bytes(piece.file);
    return piece.stored ? { start: piece.stored.start - binding.offset, bytes } : { start: 0, bytes: bytes.subarray(piece.file_offset ?? 0) };
  };
  return Promise.all((binding.pieces ?? [binding]).map(run));
}

/** Undefined unless all of these bytes are stored. @param {Run[]} runs @param {number} at @param {number} length */
export function viewAt(runs, at, length) {
  const run = runs.find(({ start, bytes }) => start <= at && at + length <= start + bytes.length);
  return run && new DataView(run.bytes.buffer, run.bytes.byteOffset + at - run.start, length);
}

/**
 * @param {Draw} draw @param {Outline} outline @param {Json} binding @param {Json} part
 * @param {number} plane Counts through the slices of each sample.
 * @returns {Promise<Plane>}
 */
export async function loadPlane(draw, outline, binding, part, plane = 0) {
  if (!part.file) throw absenceOf(part);
  const formats = [binding.format, outline.resources[binding.resource]?.format];
  const format = formats.find((format) => draw.layouts[`${format} ${part.aspect}`]);
  if (!format) throw new Error(`vkscope cannot decode ${binding.format}.`);
  const [layout, decoded] = [draw.layouts[`${format} ${part.aspect}`], `page/decoded/${format}/${part.blake3}`];
  if (layout.coded && !draw.pack.has(decoded)) {
    throw new Error("This compressed mip is too large for the page. Choose a smaller one, or use `vkscope read`.");
  }
  const [bytes, [width, height, depth]] = [await draw.pack.bytes(layout.coded ? decoded : part.file), part.extent];
  const size = width * height * layout.texel_bytes;
  if (bytes.length !== size * depth * binding.samples) throw new Error(`The page cannot show this view as ${format}.`);
  return { bytes: bytes.subarray(plane * size, (plane + 1) * size), layout, width, height };
}

/** The same subresource among the outputs of another draw. @param {Draw} draw @param {number} resource @param {Json} of */
export function outputLike(draw, resource, of) {
  for (const binding of draw.json.bindings.outputs) {
    const parts = binding.kind === "image" && binding.resource === resource ? partsOf(binding) : [];
    const part = parts.find((it) => it.aspect === of.aspect && it.mip === of.mip && it.layer === of.layer);
    if (part) return { binding, part };
  }
}
