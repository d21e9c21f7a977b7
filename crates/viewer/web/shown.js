// Which subresource of which image a view shows, and at which moment.

import { number, text } from "./address.js";
import { isUntouched, namedBindings } from "./contents.js";
import { NotStored } from "./loading.js";
import { areAdjacent, drawName, imagesWrittenBy, resourceName, writersOf } from "./outline.js";
import { isLive, loadDraw, storedJson } from "./source.js";
import { clamp, upTo, withoutPrefix } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { DrawId, Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ aspect?: string, mip?: number, layer?: number, sample?: number, slice?: number }} Where */
/**
 * @typedef {object} Shown
 * @property {number} resource @property {string} name @property {string} format @property {number} samples
 * @property {DrawId} at @property {boolean} isAfter @property {boolean} isAttachment
 * @property {string} aspect @property {number} mip @property {number} layer @property {number} sample @property {number} slice
 * @property {number[]} extent Of the mip.
 * @property {{ aspect: string[], mip: number[], layer: number[] }} choices
 * @property {Json} [stored] The subresource as a dump lists it.
 */

/** @param {string} flag */
const aspectName = (flag) => withoutPrefix(flag).replace("_", "").toLowerCase();

/** The subresources that a dump lists for a binding. @param {Json} binding @returns {Json[]} */
const storedParts = (binding) => binding.subresources ?? [{ ...binding, aspect: aspectName(binding.aspects[0]), mip: binding.first_mip, layer: binding.first_layer }];

/** @param {Json} binding @param {Where} where */
function storedSubresource(binding, where) {
  const all = storedParts(binding);
  let parts = all;
  for (const key of /** @type {const} */ (["aspect", "mip", "layer"])) {
    if (parts.some((part) => part[key] === where[key])) parts = parts.filter((part) => part[key] === where[key]);
  }
  const [{ aspect, mip, layer, extent }, values] = [parts[0], (/** @type {string} */ key) => [...new Set(all.map((part) => part[key]))]];
  return { aspect, mip, layer, extent, stored: parts[0], choices: { aspect: values("aspect"), mip: values("mip"), layer: values("layer") } };
}

/** A server has all of an image, and not only what is bound. @param {Json} image @param {Json} binding @param {Where} where */
function replayedSubresource(image, binding, where) {
  const [mips, layers] = image ? [upTo(image.mips), upTo(image.layers)] : [upTo(binding.mip_count, binding.first_mip), upTo(binding.layer_count, binding.first_layer)];
  const planes = upTo(Number(/_(\d)PLANE_/.exec((image ?? binding).format)?.[1] ?? 0)).map((plane) => `plane${plane}`);
  const choices = { aspect: planes.length > 0 ? planes : (image ?? binding).aspects.map(aspectName), mip: mips, layer: layers };
  const pick = (/** @type {Json[]} */ values, /** @type {Json[]} */ ...wishes) => wishes.find((wish) => values.includes(wish)) ?? values[0];
  const mip = pick(mips, where.mip, binding?.first_mip);
  const extent = (image ?? binding).extent.map((/** @type {number} */ side) => Math.max(side >> (mip - mips[0]), 1));
  return { aspect: pick(choices.aspect, where.aspect, binding && aspectName(binding.aspects[0])), mip, layer: pick(layers, where.layer, binding?.first_layer), extent, choices };
}

/** For a server, `binding` needs no more than a `resource`. @param {Outline} outline @param {DrawId} at @param {Json} binding @param {boolean} isAfter @param {Where} where @returns {Shown} */
export function shownOf(outline, at, binding, isAfter, where = {}) {
  const [{ resource }, image] = [binding, outline.resources[binding.resource]];
  const subresource = isLive ? replayedSubresource(image, binding.aspects && binding, where) : storedSubresource(binding, where);
  const { format, samples } = { ...image, ...binding };
  const within = (/** @type {number | undefined} */ wanted, /** @type {number} */ count) => clamp(Math.trunc(wanted ?? 0), 0, count - 1);
  const [name, isAttachment] = [binding.resource_name ?? resourceName(outline, resource), /^(color|depth|stencil)$/.test(binding.role)];
  return { resource, name, format, samples, at, isAfter, isAttachment, ...subresource, sample: within(where.sample, samples), slice: within(where.slice, subresource.extent[2]) };
}

/** The image that stands for a draw: what it drew to, or else what it read. @param {Outline} outline @param {Row} row @param {Draw} draw @returns {[string, Json] | undefined} */
export function mainImage(outline, row, draw) {
  const [images, [written]] = [namedBindings(draw).filter(([, it]) => it.kind === "image" && !isUntouched(it)), imagesWrittenBy(outline, row)];
  const outputs = images.filter(([name]) => name.startsWith("out"));
  const presented = outputs.find(([, it]) => outline.resources[it.resource]?.swapchain);
  return presented ?? outputs[0] ?? (isLive && written !== undefined ? ["out", { resource: written }] : images[0]);
}

/** The same subresource among the outputs of a draw in a dump. @param {Outline} outline @param {Row} row @param {Shown} shown */
export function storedOutput(outline, row, shown) {
  const bindings = loadDraw(outline.frame, row).json.bindings.outputs.filter((/** @type {Json} */ it) => it.kind === "image" && it.resource === shown.resource);
  /** @type {Shown[]} */
  const all = bindings.map((/** @type {Json} */ binding) => shownOf(outline, row, binding, true, shown));
  return all.find((it) => it.aspect === shown.aspect && it.mip === shown.mip && it.layer === shown.layer);
}

/** What it held before its draw. A dump knows that only if it has every draw since the last that wrote it. @param {Outline} outline @param {Shown} shown */
export function shownBefore(outline, shown) {
  if (isLive) return { ...shown, isAfter: false };
  const [[writer], { draws }] = [writersOf(outline, shown.resource, shown.at), outline];
  const since = draws.slice(draws.indexOf(writer), draws.findIndex((row) => drawName(row) === drawName(shown.at)) + 1);
  return writer && since.every((row, at) => at === 0 || areAdjacent(since[at - 1], row)) ? storedOutput(outline, writer, shown) : undefined;
}

/** The draw's bindings of one image, with those in the page of an array that the address names. @param {Draw} draw @param {number} resource */
function bindingsOfImage(draw, resource) {
  const [all, [array, page]] = [namedBindings(draw), (text("page") ?? "").split(".")];
  const file = all.find(([name]) => name === array)?.[1].pages?.[Number(page)]?.file;
  /** @type {[string, Json][]} */
  const elements = file ? storedJson(file).map((/** @type {Json} */ element) => [array, element]) : [];
  return [...all, ...elements].filter(([, it]) => it.kind === "image" && it.resource === resource);
}

/** The image that the address asks for, or else the draw's main one. @param {Outline} outline @param {Row} row */
export function shownImage(outline, row) {
  const [draw, wanted, when] = [loadDraw(outline.frame, row), number("image"), text("when")];
  const where = { aspect: text("aspect"), mip: number("mip"), layer: number("layer"), sample: number("sample"), slice: number("slice") };
  const bound = wanted === undefined ? [mainImage(outline, row, draw) ?? []].filter((it) => it.length > 0) : bindingsOfImage(draw, wanted);
  const [name, binding] = bound.find(([name]) => name?.startsWith(when === "before" ? "in" : "out")) ?? bound[0] ?? [];
  if (name) return shownOf(outline, row, binding, isLive && when ? when === "after" : name.startsWith("out"), where);
  if (wanted === undefined) return;
  if (outline.resources[wanted]?.kind !== "image") throw new NotStored(`No draw of this frame uses an image ${wanted}.`);
  if (isLive) return shownOf(outline, row, { resource: wanted }, when !== "before", where);
  const [writer] = writersOf(outline, wanted, row);
  const output = writer && bindingsOfImage(loadDraw(outline.frame, writer), wanted)[0];
  if (!output) throw new NotStored(`This draw does not use ${resourceName(outline, wanted)}, and the dump has no earlier one that writes it.`);
  return shownOf(outline, writer, output[1], true, where);
}

/** The address of its subresource, which holds at any draw. @param {Shown} shown */
export const placeOfImage = ({ resource, aspect, mip, layer }) => ({ image: resource, aspect, mip, layer });
