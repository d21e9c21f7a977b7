// The panel for a draw's shaders: findings, facts, source and line counts.

import { go, text } from "./address.js";
import { flatten } from "./bindings.js";
import { counted, faint, folded, html, load, notice, table, toggle, withoutPrefix } from "./dom.js";
import { NEEDS_SERVER, ask, isLive, loadProgram } from "./source.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw } from "./source.js" */

/** @param {string} stage */
const stageName = (stage) => withoutPrefix(stage).toLowerCase();

/** @param {string[]} titles @param {(string | number)[][]} rows */
const listing = (titles, rows) => html("div", { class: "wide code" }, table(titles, rows));

/** @param {string} source */
const numberedLines = (source) => listing([], source.trimEnd().split("\n").map((line, at) => [at + 1, line]));

/** What does not hold is left out. @param {Json} module */
function factsOf({ entry_points: [entry], ...module }) {
  const holds = (/** @type {string[]} */ [, value]) => !/^(false|null|none)$|^null,/.test(value);
  const isTable = (/** @type {[string, Json]} */ [, value]) => value && typeof value === "object" && Object.values(value).some((it) => typeof it === "object" && it);
  const all = Object.entries({ ...entry, ...module });
  const tables = all.filter(isTable).map(([name, value]) => folded(name.replaceAll("_", " "), () => table([], [...flatten(value)].filter(holds))));
  return [table([], [...flatten(Object.fromEntries(all.filter((it) => !isTable(it))))].filter(holds)), ...tables];
}

/** @param {Draw} draw @param {Json} shader */
async function countedCode({ json: { frame, index } }, shader) {
  if (!isLive) return notice(`A dump has no line counts. ${NEEDS_SERVER}`);
  const { shaders, uncounted } = await ask("counts", { frame, draw: index });
  const isIt = (/** @type {Json} */ it) => it.stage === shader.stage;
  const counts = shaders.find(isIt);
  if (!counts) return notice(`It cannot be counted: ${uncounted.find(isIt)?.reason}.`);
  const cell = (/** @type {number | null} */ count) => count?.toLocaleString("en") ?? "";
  /** @type {Json[]} */
  const lines = counts.lines.length > 0 ? counts.lines : counts.instructions;
  const lanes = counts.mean_active_lanes ? `, with ${counts.mean_active_lanes.toFixed(1)} of ${counts.subgroup_size} lanes active` : "";
  const rows = lines.map((it) => [cell(it.runs), cell(it.cycles), it.line ?? "", it.text ?? it.file]);
  return [html("p", {}, faint(`${counted(counts.invocations, "invocation")}${lanes}.`)), listing(["runs", "cycles", "line", ""], rows)];
}

/** @param {Draw} draw */
export async function shadersPanel(draw) {
  /** @type {Json[]} */
  const shaders = (await loadProgram(draw)).shaders;
  if (shaders.length === 0) return notice("This draw runs no shader.");
  const position = shaders[Number(text("shader"))] ? Number(text("shader")) : shaders.length - 1;
  const [shader, findings] = [shaders[position], draw.findings.map((it) => html("p", { class: "finding" }, `${it.stage}: ${it.message}`))];
  const top = [
    html("h3", {}, "Findings"),
    ...(findings.length > 0 ? findings : [faint("The shaders fit what is bound, and each other.")]),
    html("p", {}, shaders.flatMap((it, at) => [toggle(stageName(it.stage), at === position, () => go({ shader: at })), " "])),
  ];
  if (!shader.module) return [...top, notice(`This shader cannot be read: ${shader.error}.`)];
  const { sources, disassembly } = await draw.pack.json(`page/code/${shader.module.hash}`);
  const translated = async () => numberedLines((await ask("glsl", { frame: draw.json.frame, draw: draw.json.index, stage: stageName(shader.stage) })).text);
  /** @type {Record<string, false | (() => Promise<Json>)>} */
  const forms = {
    Source: sources.length > 0 && (async () => sources.flatMap((/** @type {Json} */ it) => [html("h3", {}, it.name), numberedLines(it.text)])),
    GLSL: isLive && translated,
    "SPIR-V": async () => numberedLines(disassembly),
    Facts: async () => factsOf(shader.module),
    "Line counts": () => countedCode(draw, shader),
  };
  const offered = Object.keys(forms).filter((name) => forms[name]);
  const form = offered.find((name) => name === text("code")) ?? offered[0];
  const buttons = html("p", {}, offered.flatMap((name) => [toggle(name, name === form, () => go({ code: name })), " "]));
  return [...top, buttons, load(html("div"), form === "Line counts" ? "Replaying" : "Loading", forms[form] || translated)];
}
