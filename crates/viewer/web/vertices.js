// The panel for a draw's vertices, before and after the vertex shader: a wireframe and a table.

import { go, number, text } from "./address.js";
import { debugLink } from "./debug.js";
import { html, memo } from "./dom.js";
import { loaded, notice, unlessFailed } from "./loading.js";
import { cornersOf, fetchedAttributes, partsOf, shadedAttributes } from "./mesh.js";
import { NEEDS_SERVER, isLive, loadMeasured } from "./source.js";
import { chooser, faint, longTable, numberField, tableRow, toggle } from "./widgets.js";
import { wireframe, wiresOf } from "./wireframe.js";
import { clamp, counted } from "./words.js";

/** @import { Corner, Part } from "./mesh.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */

const MAX_WIREFRAME_VERTICES = 300_000;

/** Clip space as the screen shows it, with the distance from the camera as depth. @param {number[]} position */
const fromClipSpace = ([x, y, z, w]) => (w === undefined ? [] : [x, text("flip") ? y : -y, w === 1 ? -z : -w]);

/** @param {Outline} outline @param {Draw} draw @param {Part[]} parts @param {number} instance @param {boolean} isShaded */
function meshView(outline, draw, parts, instance, isShaded) {
  const [attributes, corners] = [isShaded ? shadedAttributes(draw) : fetchedAttributes(outline, draw), cornersOf(draw, parts, instance)];
  const candidates = attributes.filter((it) => it.isKnown && !it.perInstance);
  const named = (/** @type {RegExp} */ pattern) => candidates.find((it) => pattern.test(it.name));
  const position = candidates.find((it) => it.name === text("position")) ?? named(/^gl_Position$/) ?? named(/pos/i) ?? candidates[0];
  const [count, chosen, { input_assembly }] = [Math.min(corners.count, MAX_WIREFRAME_VERTICES), number("vertex"), draw.json.bindings.state];
  const isClipSpace = isShaded && position?.name === "gl_Position";
  const cornerAt = (/** @type {number} */ at) => {
    const corner = corners.rowAt(at);
    return { point: isClipSpace ? fromClipSpace(position.read(corner)) : position.read(corner), isFirst: corner.position === 0, isRestart: Number.isNaN(corner.vertex) };
  };
  const wires = position && memo("wires", [draw.json, position.name, instance, isShaded, text("edit"), text("flip")], () => wiresOf(count, cornerAt, input_assembly));
  const spellVertex = (/** @type {Corner} */ { part, instance, vertex }) => {
    if (vertex === undefined || Number.isNaN(vertex)) return vertex === undefined ? "?" : "restart";
    const invocation = { vertex, instance, part: parts.length > 1 ? part.part : draw.json.part };
    return isLive ? debugLink({}, invocation, vertex) : vertex;
  };
  const rowAt = (/** @type {number} */ at) => {
    const corner = corners.rowAt(at);
    const cells = [...(parts.length > 1 ? [corner.part.part] : []), corner.position, spellVertex(corner), ...attributes.map((it) => it.spell(corner))];
    return tableRow(cells, { class: at === chosen && "marked", click: () => go({ vertex: at }, "vertex") });
  };
  const absent = attributes.filter((it) => !it.isKnown).map((it) => it.name);
  const topology = input_assembly.topology.replace("VK_PRIMITIVE_TOPOLOGY_", "").replaceAll("_", " ").toLowerCase();
  const idle = parts.filter((part) => part.count * part.instances === 0).length;
  const remarks = [
    `${counted(corners.count, "vertex", "vertices")} as a ${topology}${parts.length > 1 ? `, in ${counted(parts.length, "part")}` : ""}.`,
    idle > 0 && `${counted(idle, "part draws", "parts draw")} nothing.`,
    absent.length > 0 && `There are no contents for ${absent.join(", ")}.`,
    attributes.length === 0 && "No vertex was shaded.",
    corners.count > count && `The wireframe has the first ${count.toLocaleString("en")}.`,
    isLive && "Click a vertex's number to debug it.",
  ];
  const titles = [...(parts.length > 1 ? ["part"] : []), "#", "vertex", ...attributes.map((it) => it.name)];
  return [
    html("div", { class: "bar flush" }, chooser("position", candidates.map((it) => it.name), position?.name, (position) => go({ position })), faint(remarks.filter(Boolean).join(" "))),
    wires && wireframe(String(isShaded), wires, isClipSpace, chosen),
    longTable("vertices", titles, corners.count, rowAt, { visible: 18 }),
  ];
}

/** @param {Outline} outline @param {Row} _ @param {Draw} listed */
export function verticesPanel(outline, _, listed) {
  const { index, command, bindings: { state, shaders } } = listed.json;
  const partsHint = isLive ? "Choose a part above the image." : `\`vkscope dump --draws ${index}.all\` has each part.`;
  if (command.includes("GeneratedCommands")) return notice(`Each part of this draw may bind its own vertices. ${partsHint}`);
  if (state?.kind !== "graphics") return notice("This draw has no vertices.");
  if (!shaders.some((/** @type {{ stage: string }} */ it) => it.stage.includes("VERTEX"))) return notice("A mesh shader makes this draw's vertices. Debug shows those of each thread.");
  const draw = command.includes("Indirect") ? (unlessFailed(() => loadMeasured(listed)) ?? listed) : listed;
  const parts = partsOf(draw);
  if (!parts && draw.json.bindings.parts !== 0) return notice(`The arguments of this draw's parts are not known. ${partsHint}`);
  const instances = (parts ?? []).reduce((most, part) => Math.max(most, part.count && part.instances), 0);
  if (!parts || instances === 0) return notice(`This draw draws nothing: it has 0 ${!parts?.length ? "parts" : parts.some((part) => part.count) ? "instances" : "vertices"}.`);
  const fetchesItself = state.vertex_input.attributes.length === 0;
  if (fetchesItself && !isLive) return notice(`This draw has no vertex attributes: its shader makes its vertices. ${NEEDS_SERVER}`);
  const [isShaded, instance] = [isLive && (fetchesItself || text("shaded") === "1"), clamp(Math.trunc(number("instance") ?? 0), 0, instances - 1)];
  const side = (/** @type {string} */ label, /** @type {boolean} */ isIt) => toggle(label, isShaded === isIt, () => go({ shaded: isIt ? 1 : undefined, position: undefined }));
  const sides = fetchesItself ? faint("It has no attributes, so these are the vertex shader's outputs.") : isLive && html("span", {}, side("Before the shader", false), side("After the shader", true));
  const instanceField = instances > 1 && html("label", {}, "instance", numberField("instance", instance, (instance) => go({ instance }, "instance"), { min: 0, max: instances - 1 }), faint(`of ${instances}`));
  return [html("div", { class: "bar flush" }, sides, instanceField), loaded("mesh", isLive ? "Replaying" : "Loading", () => meshView(outline, draw, parts, instance, isShaded))];
}
