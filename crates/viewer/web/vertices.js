// The panel for a draw's vertices, as it fetches them: a wireframe and a table.

import { argumentBuffer, listedParts, loadRuns } from "./contents.js";
import { counted, faint, growingTable, html, notice, shortest } from "./dom.js";
import { loadProgram } from "./source.js";
import { channelReader, orderedChannels } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ name: string, perInstance: boolean, isStored: boolean, read: (vertex: number) => number[] }} Attribute */

const MOST_WIREFRAME_VERTICES = 300_000;

/** The arguments of each part, by their Vulkan names. Where the manifest does not list them, only the first. @param {Draw} draw @returns {Promise<Json[]>} */
async function partArguments(draw) {
  const [{ arguments: given, part, bindings }, indirect, listed] = [draw.json, argumentBuffer(draw, "indirect"), listedParts(draw)];
  if (part !== undefined || !indirect) return (given.pVertexInfo ?? given.pIndexInfo ?? [{}]).map((/** @type {Json} */ it) => ({ ...given, ...it }));
  if (listed) return listed;
  const [{ bytes }] = await loadRuns(draw, indirect);
  const [count, instanceCount, first, fourth, fifth] = new Int32Array(bytes.slice(0, 20).buffer);
  const indexed = { indexCount: count, instanceCount, firstIndex: first, vertexOffset: fourth, firstInstance: fifth };
  return [bindings.index_buffer ? indexed : { vertexCount: count, instanceCount, firstVertex: first, firstInstance: fourth }];
}

/** Of the first part that draws anything, since a dump may lack the bytes of one that does not. @param {Draw} draw */
async function argumentsOf(draw) {
  const ranges = (await partArguments(draw)).map((it, part) => ({
    part,
    count: it.instanceCount === 0 ? 0 : (it.indexCount ?? it.vertexCount ?? 0),
    first: it.firstIndex ?? it.firstVertex ?? 0,
    offset: it.pVertexOffset ?? it.vertexOffset ?? 0,
    instance: it.firstInstance ?? 0,
  }));
  return ranges.find((range) => range.count > 0);
}

/** @param {Draw} draw @param {number} instance @returns {Promise<Attribute[]>} */
async function attributesOf(draw, instance) {
  const { state, vertex_buffers } = draw.json.bindings;
  const shader = (await loadProgram(draw)).shaders.find((/** @type {Json} */ it) => it.stage.includes("VERTEX"));
  /** @type {Json[]} */
  const [inputs, attributes] = [shader?.module?.entry_points[0].inputs ?? [], state.vertex_input.attributes];
  const attribute = async (/** @type {Json} */ { location, binding, format, offset }) => {
    const [buffer, layout] = [vertex_buffers.find((/** @type {Json} */ it) => it.slot === binding), draw.layouts[`${format} color`]];
    // A draw fetches one range of each buffer, so there is one run.
    const [{ start, bytes }] = buffer?.file ? await loadRuns(draw, buffer) : [{ start: 0, bytes: new Uint8Array() }];
    const readers = layout ? orderedChannels(layout).map((channel) => channelReader(bytes, channel)) : [];
    const read = (/** @type {number} */ vertex) => {
      const at = offset + (buffer?.per_instance ? instance : vertex) * buffer?.stride - start;
      return at >= 0 && at + layout?.texel_bytes <= bytes.length ? readers.map((read) => read(at)) : [];
    };
    const name = inputs.find((/** @type {Json} */ it) => it.location === location)?.name ?? `location ${location}`;
    return { name, perInstance: Boolean(buffer?.per_instance), isStored: Boolean(buffer?.file), read };
  };
  return Promise.all(attributes.toSorted((/** @type {Json} */ one, /** @type {Json} */ other) => one.location - other.location).map(attribute));
}

/** Gives the vertex at each position of the draw: NaN for a restart, undefined past the indices. @param {Draw} draw */
async function vertexFinder(draw, { first = 0, offset = 0 }) {
  const { index_buffer, state } = draw.json.bindings;
  if (!index_buffer) return (/** @type {number} */ position) => first + position;
  const [[{ start, bytes }], bits] = [await loadRuns(draw, index_buffer), Number(/\d+/.exec(index_buffer.index_type))];
  const read = channelReader(bytes, { name: "R", numeric: "unsigned", offset: 0, word_bytes: bits / 8, shift: 0, bits });
  return (/** @type {number} */ position) => {
    const at = ((first + position) * bits) / 8 - start;
    if (at < 0 || at + bits / 8 > bytes.length) return undefined;
    return state.input_assembly.primitive_restart && read(at) === 2 ** bits - 1 ? NaN : read(at) + offset;
  };
}

/** The earlier positions that a vertex is joined to, counted since the last restart. @param {string} topology @param {number} at */
function joinedTo(topology, at) {
  if (topology.endsWith("TRIANGLE_LIST")) return [[], [at - 1], [at - 1, at - 2]][at % 3];
  if (topology.endsWith("LINE_LIST")) return at % 2 ? [at - 1] : [];
  const others = { TRIANGLE_STRIP: [at - 1, at - 2], TRIANGLE_FAN: [at - 1, 0], LINE_STRIP: [at - 1] };
  return (Object.entries(others).find(([name]) => topology.endsWith(name))?.[1] ?? [at]).filter((other) => other >= 0);
}

/** @param {(number[] | undefined)[]} points A restart has none. @param {string} topology */
function wireframe(points, topology) {
  const canvas = html("canvas", { class: "wireframe", width: 840, height: 560, title: "Drag to turn it" });
  const [low, high] = [Math.min, Math.max].map((pick) => [0, 1, 2].map((axis) => points.reduce((best, point) => (point ? pick(best, point[axis] ?? 0) : best), -pick(Infinity, -Infinity))));
  const scale = (0.95 * canvas.height) / (Math.hypot(...high.map((side, axis) => side - low[axis])) || 1);
  let [yaw, pitch] = low[2] === high[2] ? [0, 0] : [0.5, 0.4];
  const redraw = () => {
    const [pen, [sinYaw, cosYaw, sinPitch, cosPitch]] = [canvas.getContext("2d"), [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)]];
    if (!pen) return;
    const flat = points.map((point) => {
      const [x, y, z] = [0, 1, 2].map((axis) => ((point?.[axis] ?? 0) - (low[axis] + high[axis]) / 2) * scale);
      return point && [canvas.width / 2 + x * cosYaw + z * sinYaw, canvas.height / 2 - y * cosPitch + (z * cosYaw - x * sinYaw) * sinPitch];
    });
    pen.reset();
    Object.assign(pen, { strokeStyle: "#4b8fe8", lineWidth: points.length > 3000 ? 0.5 : 1.5 });
    let start = 0;
    flat.forEach((point, position) => {
      if (!point) return void (start = position + 1);
      for (const other of joinedTo(topology, position - start)) {
        const [x, y] = flat[start + other] ?? point;
        pen.moveTo(point[0], point[1]);
        pen.lineTo(x + (start + other === position ? 2 : 0), y);
      }
    });
    pen.stroke();
  };
  canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (buttons !== 1) return;
    [yaw, pitch] = [yaw + movementX / 100, pitch + movementY / 100];
    redraw();
  });
  redraw();
  return canvas;
}

/** @param {Draw} draw */
export async function verticesPanel(draw) {
  const { index, part, command, bindings: { state, parts } } = draw.json;
  const partsHint = `\`vkscope dump --draws ${index}.all\` has each part.`;
  if (command.includes("GeneratedCommands")) return notice(`Each part of this draw may bind its own vertices. ${partsHint}`);
  if (state?.kind !== "graphics") return notice("This draw has no vertices.");
  if (state.vertex_input.attributes.length === 0) {
    return notice("This draw has no vertex attributes: its shader makes its vertices. `vkscope dump --export shaded` writes those.");
  }
  const range = await argumentsOf(draw);
  if (!range) return notice("The arguments of this draw name no vertices.");
  const { count } = range;
  const [attributes, vertexAt] = [await attributesOf(draw, range.instance), await vertexFinder(draw, range)];
  const perVertex = attributes.filter((it) => !it.perInstance);
  const [stored, absent] = [perVertex.filter((it) => it.isStored), attributes.filter((it) => !it.isStored)];
  const position = stored.find((it) => /pos/i.test(it.name)) ?? stored[0];
  const points = Array.from({ length: Math.min(count, MOST_WIREFRAME_VERTICES) }, (_, at) => {
    const point = position?.read(vertexAt(at) ?? NaN) ?? [];
    return point.length > 0 && point.every(Number.isFinite) ? point : undefined;
  });
  function* rows() {
    for (let at = 0, vertex; at < count && (vertex = vertexAt(at)) !== undefined; at++) {
      const number = vertex;
      yield [String(at), Number.isNaN(number) ? "restart" : String(number), ...attributes.map((it) => it.read(number).map(shortest).join(", "))];
    }
  }
  const topology = state.input_assembly.topology;
  const remarks = [
    `${count.toLocaleString("en")} vertices as a ${topology.replace("VK_PRIMITIVE_TOPOLOGY_", "").replaceAll("_", " ").toLowerCase()}.`,
    part === undefined && parts > 1 && `This is part ${range.part} of a draw with ${counted(parts, "part")}. ${partsHint}`,
    absent.length > 0 && `The dump has no contents for ${absent.map((it) => it.name).join(", ")}.`,
    position && `The wireframe shows ${position.name} before the vertex shader${count > points.length ? `, for the first ${points.length}` : ""}.`,
    perVertex.length < attributes.length && "Attributes that step by instance are the first instance's.",
  ];
  const listing = growingTable(["#", "vertex", ...attributes.map((it) => it.name)], rows());
  return [html("p", {}, faint(remarks.filter(Boolean).join(" "))), position && wireframe(points, topology), listing];
}
