// The panel for a draw's vertices, as it fetches them: a wireframe and a table.

import { bytesOf } from "./contents.js";
import { counted, faint, html, notice, shortest } from "./dom.js";
import { loadProgram } from "./source.js";
import { channelReader, orderedChannels } from "./texels.js";
import { growingTable } from "./values.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ name: string, perInstance: boolean, read: (vertex: number) => number[] }} Attribute */

const MOST_WIREFRAME_VERTICES = 300_000;

/** Of the draw, or of its first part. @param {Draw} draw */
async function argumentsOf(draw) {
  const { arguments: given, bindings } = draw.json;
  const indirect = bindings.arguments.find((/** @type {Json} */ it) => it.role === "indirect");
  if (indirect) {
    const words = new Int32Array((await bytesOf(draw, indirect)).slice(0, 20).buffer);
    const [count = 0, , first = 0, fourth = 0, fifth = 0] = words;
    return bindings.index_buffer ? { count, first, offset: fourth, instance: fifth } : { count, first, offset: 0, instance: fourth };
  }
  const part = { ...given, ...(given.pVertexInfo ?? given.pIndexInfo)?.[0] };
  const [count, first] = [part.indexCount ?? part.vertexCount ?? 0, part.firstIndex ?? part.firstVertex ?? 0];
  return { count, first, offset: part.pVertexOffset ?? part.vertexOffset ?? 0, instance: part.firstInstance ?? 0 };
}

/** @param {Draw} draw @param {number} instance @returns {Promise<Attribute[]>} */
async function attributesOf(draw, instance) {
  const { state, vertex_buffers } = draw.json.bindings;
  const shader = (await loadProgram(draw)).shaders.find((/** @type {Json} */ it) => it.stage.includes("VERTEX"));
  /** @type {Json[]} */
  const [inputs, attributes] = [shader?.module?.entry_points[0].inputs ?? [], state.vertex_input.attributes];
  const attribute = async (/** @type {Json} */ { location, binding, format, offset }) => {
    const [buffer, layout] = [vertex_buffers.find((/** @type {Json} */ it) => it.slot === binding), draw.layouts[`${format} color`]];
    const bytes = buffer?.file ? await bytesOf(draw, buffer) : new Uint8Array();
    const readers = layout ? orderedChannels(layout).map((channel) => channelReader(bytes, channel)) : [];
    const read = (/** @type {number} */ vertex) => {
      const at = offset + (buffer?.per_instance ? instance : vertex) * buffer?.stride;
      return at >= 0 && at + layout?.texel_bytes <= bytes.length ? readers.map((read) => read(at)) : [];
    };
    const name = inputs.find((/** @type {Json} */ it) => it.location === location)?.name ?? `location ${location}`;
    return { name, perInstance: Boolean(buffer?.per_instance), read };
  };
  return Promise.all(attributes.toSorted((/** @type {Json} */ one, /** @type {Json} */ other) => one.location - other.location).map(attribute));
}

/** Gives the vertex at each position of the draw: NaN for a restart, undefined past the indices. @param {Draw} draw */
async function vertexFinder(draw, { first = 0, offset = 0 }) {
  const { index_buffer, state } = draw.json.bindings;
  if (!index_buffer) return (/** @type {number} */ position) => first + position;
  const [bytes, bits] = [await bytesOf(draw, index_buffer), Number(/\d+/.exec(index_buffer.index_type))];
  const read = channelReader(bytes, { name: "R", numeric: "unsigned", offset: 0, word_bytes: bits / 8, shift: 0, bits });
  return (/** @type {number} */ position) => {
    const at = ((first + position) * bits) / 8;
    if (at + bits / 8 > bytes.length) return undefined;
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
  const { state, parts } = draw.json.bindings;
  if (state?.kind !== "graphics") return notice("This draw has no vertices.");
  if (state.vertex_input.attributes.length === 0) {
    return notice("This draw has no vertex attributes: its shader makes its vertices. `vkscope dump --export shaded` writes those.");
  }
  const range = await argumentsOf(draw);
  const [attributes, vertexAt] = [await attributesOf(draw, range.instance), await vertexFinder(draw, range)];
  const perVertex = attributes.filter((it) => !it.perInstance);
  const position = perVertex.find((it) => /pos/i.test(it.name)) ?? perVertex[0];
  const points = Array.from({ length: Math.min(range.count, MOST_WIREFRAME_VERTICES) }, (_, at) => {
    const point = position?.read(vertexAt(at) ?? NaN) ?? [];
    return point.length > 0 && point.every(Number.isFinite) ? point : undefined;
  });
  function* rows() {
    for (let at = 0, vertex; at < range.count && (vertex = vertexAt(at)) !== undefined; at++) {
      const number = vertex;
      yield [String(at), Number.isNaN(number) ? "restart" : String(number), ...attributes.map((it) => it.read(number).map(shortest).join(", "))];
    }
  }
  const topology = state.input_assembly.topology;
  const remarks = [
    `${range.count.toLocaleString("en")} vertices as a ${topology.replace("VK_PRIMITIVE_TOPOLOGY_", "").replaceAll("_", " ").toLowerCase()}.`,
    parts > 1 && `This is the first of ${counted(parts, "part")}.`,
    position && `The wireframe shows ${position.name} before the vertex shader${range.count > points.length ? `, for the first ${points.length}` : ""}.`,
    perVertex.length < attributes.length && "Attributes that step by instance are the first instance's.",
  ];
  const listing = growingTable(["#", "vertex", ...attributes.map((it) => it.name)], rows());
  return [html("p", {}, faint(remarks.filter(Boolean).join(" "))), position && wireframe(points, topology), listing];
}
