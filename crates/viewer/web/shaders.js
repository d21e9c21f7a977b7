// The panel for a draw's shaders: findings, facts, source, line counts and the editor.

import { go, text } from "./address.js";
import { html, memo } from "./dom.js";
import { shaderEditor } from "./edit.js";
import { loaded, notice, unlessFailed } from "./loading.js";
import { NEEDS_SERVER, isLive, loadProgram, loadShader, replay } from "./source.js";
import { faint, folded, table, toggle } from "./widgets.js";
import { counted, flatten, stageName } from "./words.js";

/** @import { Child, Json } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */

/** What glslang puts before the text of a file. */
const PREAMBLE = /^(\/\/ OpModuleProcessed .*\n)+#line 1\n/;

/** @param {string} key @param {Child} contents */
const codeBox = (key, contents) => html("div", { key, class: "code", tabindex: 0 }, contents);

/** With the numbers that the compiler gave them, which follow `#line`. @param {string} source */
function numberedLines(source) {
  let next = 1;
  const numbered = (/** @type {string} */ line) => {
    const stated = /^\s*#line (\d+)/.exec(line);
    if (stated) next = Number(stated[1]);
    return [stated ? "" : next++, line];
  };
  return memo("numbered lines", [source], () => table([], source.replace(PREAMBLE, "").trimEnd().split(/\r?\n/).map(numbered)));
}

/** One of the files at a time. @param {{ name: string | null, text: string }[]} sources */
function sourceFiles(sources) {
  const shown = sources[Number(text("file"))] ?? sources[0];
  const names = sources.map((file, at) => toggle(file.name ?? `file ${at}`, file === shown, () => go({ file: at })));
  return [html("div", { class: "bar flush" }, names), codeBox(`source ${shown.name}`, numberedLines(shown.text))];
}

/** What does not hold is left out. @param {Json} module */
function factsOf({ entry_points: [entry], ...module }) {
  const holds = (/** @type {string[]} */ [, value]) => !/^(false|null|none)$|^null,/.test(value);
  const isTable = (/** @type {[string, Json]} */ [, value]) => value && typeof value === "object" && Object.values(value).some((it) => typeof it === "object" && it);
  const all = Object.entries({ ...entry, ...module });
  const tables = all.filter(isTable).map(([name, value]) => folded(`facts ${name}`, name.replaceAll("_", " "), () => table([], [...flatten(value)].filter(holds))));
  return html("div", { class: "fitted" }, table([], [...flatten(Object.fromEntries(all.filter((it) => !isTable(it))))].filter(holds)), tables);
}

/** @param {Draw} draw @param {Json} shader */
function countedCode({ json: { frame, index, part } }, shader) {
  if (!isLive) return notice(`A dump has no line counts. ${NEEDS_SERVER}`);
  const { shaders, uncounted } = replay("counts", { frame, draw: index });
  const isIt = (/** @type {Json} */ it) => it.stage === shader.stage;
  const counts = shaders.find((/** @type {Json} */ it) => isIt(it) && it.blake3 === shader.module.hash) ?? (text("edit") && shaders.find(isIt));
  if (!counts) return notice(`It cannot be counted: ${uncounted.find(isIt)?.reason}.`);
  const cell = (/** @type {number | null} */ count) => count?.toLocaleString("en") ?? "";
  /** @type {Json[]} */
  const lines = counts.lines.length > 0 ? counts.lines : counts.instructions;
  const lanes = counts.mean_active_lanes ? `, with ${counts.mean_active_lanes.toFixed(1)} of ${counts.subgroup_size} lanes active` : "";
  const listing = memo("line counts", [counts], () => table(["runs", "cycles", "line", ""], lines.map((it) => [cell(it.runs), cell(it.cycles), it.line ?? "", it.text ?? it.file])));
  return [html("p", {}, faint(`${counted(counts.invocations, "invocation")}${lanes}${part === undefined ? "" : ", in all parts of the draw"}.`)), codeBox("counts", listing)];
}

/** @param {Draw} draw @param {number} position */
function shaderForms(draw, position) {
  const [shader, { sources, disassembly }] = [loadProgram(draw).shaders[position], loadShader("code", draw, position)];
  const glsl = () => loadShader("glsl", draw, position).text;
  // The editor takes one file of GLSL.
  const own = sources.length === 1 && /^\s*#version/m.test(sources[0].text) && sources[0].text.replace(PREAMBLE, "");
  const isEditable = isLive && !/_KHR$/.test(shader.stage);
  /** @type {Record<string, false | (() => Child)>} */
  const forms = {
    Source: sources.length > 0 && (() => sourceFiles(sources)),
    GLSL: isLive && (() => codeBox("glsl", numberedLines(glsl()))),
    "SPIR-V": () => codeBox("spirv", numberedLines(disassembly)),
    Facts: () => factsOf(shader.module),
    "Line counts": () => countedCode(draw, shader),
    Edit: isEditable && (() => shaderEditor(draw, stageName(shader.stage), own || glsl())),
  };
  const offered = Object.keys(forms).filter((name) => forms[name]);
  const form = offered.find((name) => name === text("code")) ?? (offered[0] === "GLSL" && !unlessFailed(glsl) ? "SPIR-V" : offered[0]);
  const buttons = html("div", { class: "bar flush" }, html("span", {}, offered.map((name) => toggle(name, name === form, () => go({ code: name })))));
  return [buttons, loaded(`form ${form}`, form === "Line counts" ? "Replaying" : "Loading", forms[form] || glsl)];
}

/** @param {Outline} _outline @param {Row} _row @param {Draw} draw */
export function shadersPanel(_outline, _row, draw) {
  const { shaders } = loadProgram(draw);
  if (shaders.length === 0) return notice("This draw runs no shader.");
  const position = shaders[Number(text("shader"))] ? Number(text("shader")) : shaders.length - 1;
  const stages = shaders.map((it, at) => toggle(stageName(it.stage).replaceAll("_", " "), at === position, () => go({ shader: at, file: undefined })));
  const verdict = [draw.findings.length === 0 && faint("They fit what is bound, and each other."), text("edit") && faint("Source and facts are those that were captured.")];
  return [
    html("div", {}, draw.findings.map((it) => html("p", { class: "finding" }, `${it.stage}: ${it.message}`))),
    html("div", { class: "bar flush" }, html("span", {}, stages), verdict),
    shaders[position].module ? shaderForms(draw, position) : notice(`This shader cannot be read: ${shaders[position].error}.`),
  ];
}
