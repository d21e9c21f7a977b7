// The bindings of a draw, and their bytes.

/** @import { Json } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */
/** @import { Plane } from "./texels.js" */
/** @typedef {{ aspect?: string, mip?: number, layer?: number }} Where */

/** Each with the name that addresses know it by. @param {Draw} draw @returns {[string, Json][]} */
export function namedBindings({ json: { bindings } }) {
  const inputs = [...bindings.inputs, ...bindings.vertex_buffers, bindings.index_buffer, ...bindings.arguments];
  /** @param {string} side @param {Json[]} all @returns {[string, Json][]} */
  const named = (side, all) => all.filter(Boolean).map((binding, position) => [`${side}${position}`, binding]);
  return [...named("out", bindings.outputs), ...named("in", inputs)];
}

/** The image that stands for a draw: what it drew to, or else what it read. @param {Draw} draw */
export const mainImage = (draw) => namedBindings(draw).find(([, it]) => it.kind === "image" && it.used);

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

/** @param {Draw} draw @param {Json} part A binding of a buffer, or a subresource. */
export async function bytesOf(draw, part) {
  if (!part.file) throw new Error(part.missing ? `It has no contents: ${part.missing}.` : "The dump leaves it out.");
  return (await draw.pack.bytes(part.file)).subarray(part.file_offset ?? 0);
}

/**
 * @param {Draw} draw @param {Outline} outline @param {Json} binding @param {Json} part
 * @param {number} plane Counts through the slices of each sample.
 * @returns {Promise<Plane>}
 */
export async function loadPlane(draw, outline, binding, part, plane = 0) {
  if (!part.file) await bytesOf(draw, part);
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
