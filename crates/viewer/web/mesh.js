// The vertices of a draw: which it fetches, and their values before and after the vertex shader.

import { joinedRows } from "./blocks.js";
import { argumentBuffer, listedParts, loadContents } from "./contents.js";
import { memo } from "./dom.js";
import { isLive, loadProgram, replay } from "./source.js";
import { channelReader, orderedChannels, spellChannel } from "./texels.js";
import { spellValue } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ part: number, count: number, first: number, offset: number, firstInstance: number, instances: number }} Part */
/** @typedef {{ part: Part, position: number, instance: number, vertex: number | undefined }} Corner `vertex` is NaN for a restart, and undefined past the indices. */
/** @typedef {{ name: string, perInstance: boolean, isKnown: boolean, read: (corner: Corner) => number[], spell: (corner: Corner) => string }} Attribute */

/** The arguments of each part, by their Vulkan names. Undefined if a dump does not have them. @param {Draw} draw @returns {Json[] | undefined} */
function partArguments(draw) {
  const { arguments: given, part } = draw.json;
  if (part === undefined && argumentBuffer(draw, "indirect")) return listedParts(draw);
  return (given.pVertexInfo ?? given.pIndexInfo ?? [{}]).map((/** @type {Json} */ it) => ({ ...given, ...it }));
}

/** @param {Draw} draw @returns {Part[] | undefined} */
export function partsOf(draw) {
  return partArguments(draw)?.map((it, part) => ({
    part: draw.json.part ?? part,
    count: it.indexCount ?? it.vertexCount ?? 0,
    first: it.firstIndex ?? it.firstVertex ?? 0,
    offset: it.pVertexOffset ?? it.vertexOffset ?? 0,
    firstInstance: it.firstInstance ?? 0,
    instances: it.instanceCount ?? 1,
  }));
}

/** Those of one instance of each part, in the order of drawing. @param {Draw} draw @param {Part[]} parts @param {number} instance Counted from a part's first. */
export function cornersOf(draw, parts, instance) {
  const { index_buffer, state } = draw.json.bindings;
  const [indices, size] = [index_buffer && loadContents(draw, index_buffer), Number(/\d+/.exec(index_buffer?.index_type)) / 8];
  const vertexAt = (/** @type {Part} */ { first, offset }, /** @type {number} */ position) => {
    if (!indices) return first + position;
    const view = indices.view((first + position) * size, size);
    const index = size === 1 ? view?.getUint8(0) : size === 2 ? view?.getUint16(0, true) : view?.getUint32(0, true);
    return state.input_assembly.primitive_restart && index === 256 ** size - 1 ? NaN : index === undefined ? index : index + offset;
  };
  const list = (/** @type {Part} */ part) => ({
    count: instance < part.instances ? part.count : 0,
    rowAt: (/** @type {number} */ position) => ({ part, position, instance: part.firstInstance + instance, vertex: vertexAt(part, position) }),
  });
  return joinedRows(parts.map(list));
}

/** @param {Outline} outline @param {Draw} draw @returns {Attribute[]} */
export function fetchedAttributes(outline, draw) {
  const { state: { vertex_input }, vertex_buffers } = draw.json.bindings;
  /** @type {Json[]} */
  const inputs = loadProgram(draw).shaders.find((it) => it.stage.includes("VERTEX"))?.module?.entry_points[0].inputs ?? [];
  const attribute = (/** @type {Json} */ { location, binding, format, offset }) => {
    const [buffer, layout] = [vertex_buffers.find((/** @type {Json} */ it) => it.slot === binding), outline.layouts[`${format} color`]];
    const contents = layout && buffer?.resource && (isLive || buffer.file) ? loadContents(draw, buffer) : undefined;
    const [channels, texel] = [layout ? orderedChannels(layout) : [], new Uint8Array(layout?.texel_bytes)];
    const [readers, { divisor = 1 }] = [channels.map((channel) => channelReader(texel, channel)), vertex_input.bindings.find((/** @type {Json} */ it) => it.binding === binding) ?? {}];
    const read = (/** @type {Corner} */ { part, instance, vertex }) => {
      const element = buffer?.per_instance ? part.firstInstance + (divisor && Math.floor((instance - part.firstInstance) / divisor)) : (vertex ?? NaN);
      const view = contents?.view(offset + element * buffer.stride, texel.length);
      if (!view || Number.isNaN(vertex)) return [];
      for (let at = 0; at < texel.length; at++) texel[at] = view.getUint8(at);
      return readers.map((reader) => reader(0));
    };
    const name = inputs.find((it) => it.location === location)?.name || `location ${location}`;
    const spell = (/** @type {Corner} */ corner) => read(corner).map((value, at) => spellChannel(channels[at], value)).join(", ");
    return { name, perInstance: Boolean(buffer?.per_instance), isKnown: Boolean(contents), read, spell };
  };
  return vertex_input.attributes.toSorted((/** @type {Json} */ one, /** @type {Json} */ other) => one.location - other.location).map(attribute);
}

/** What the vertex shader wrote, in the first view. @param {Draw} draw @returns {Attribute[]} */
export function shadedAttributes({ json: { frame, index, part } }) {
  /** @type {Json[]} */
  const vertices = replay("shaded", { frame, index, part }).vertices;
  const byKey = memo("shaded", [vertices], () => new Map(vertices.toReversed().map((it) => [`${it.part} ${it.instance} ${it.vertex}`, it.outputs])));
  const outputsOf = (/** @type {Corner} */ { part, instance, vertex }) => byKey.get(`${part.part} ${instance} ${vertex}`) ?? byKey.get(`null ${instance} ${vertex}`);
  return Object.keys(vertices[0]?.outputs ?? {}).map((name) => {
    const values = (/** @type {Corner} */ corner) => [outputsOf(corner)?.[name] ?? []].flat();
    return { name, perInstance: false, isKnown: true, read: (corner) => values(corner).map(Number), spell: (corner) => values(corner).map(spellValue).join(", ") };
  });
}
