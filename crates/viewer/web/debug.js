// The panel that steps through one invocation of a shader, by the values that the device computed.

import { go, number, text } from "./address.js";
import { html, memo, onChange } from "./dom.js";
import { loaded, notice, unlessFailed } from "./loading.js";
import { shownImage } from "./shown.js";
import { NEEDS_SERVER, isLive, ownNotes, replay } from "./source.js";
import { button, chooser, faint, folded, link, longTable, table, tableOf, tableRow } from "./widgets.js";
import { clamp, spellAsFloats, spellValue, stageName } from "./words.js";

/** @import { Changes } from "./address.js" */
/** @import { Child, Json } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ file: number | null, line: number | null, steps: Json[] }} LineRun Steps that follow each other on one line. */

/** What chooses an invocation of each stage. Those not named have a thread. @type {Record<string, string[]>} */
const STAGE_FIELDS = {
  vertex: ["vertex", "instance"],
  fragment: ["pixel", "primitive", "instance"],
  geometry: ["primitive", "invocation"],
  tessellation_control: ["primitive", "invocation"],
  tessellation_evaluation: ["primitive", "tess_coord"],
};
/** @type {Record<string, number>} */
const FIELD_LENGTHS = { pixel: 2, tess_coord: 2, thread: 3 };
const MAX_VARIABLES = 300;

/** @param {Changes} place @param {Json} invocation @param {Child} words */
export const debugLink = (place, invocation, words) => link({ ...place, tab: "debug", invocation: JSON.stringify(invocation), step: undefined }, words, { title: "Step through its shader" });

/** What the left and the right arrow do while a trace is shown. @type {{ step?: (steps: number) => void }} */
export const traceKeys = {};

/** The one in the address, or else that of the chosen pixel. @param {Outline} outline @param {Row} row @param {Draw} draw @param {string[]} stages @returns {Json} */
function wantedInvocation(outline, row, draw, stages) {
  const [x, y, shown] = [number("x"), number("y"), unlessFailed(() => shownImage(outline, row))];
  const output = draw.json.bindings.outputs.find((/** @type {Json} */ it) => it.resource === shown?.resource || it.kind === "array");
  const hasPixel = x !== undefined && y !== undefined && (stages.includes("fragment") || (output && shown));
  let wanted = hasPixel ? { pixel: [x, y] } : { stage: stages.includes("fragment") ? "fragment" : stages[0] };
  try {
    wanted = { ...JSON.parse(text("invocation") ?? "") };
  } catch {
    // The address names none.
  }
  if (!wanted.pixel || !shown?.isAttachment) return wanted;
  return { layer: output?.layer_count > 1 ? shown.layer - output.first_layer : undefined, sample: shown.samples > 1 ? shown.sample : undefined, ...wanted };
}

/** @param {string[]} stages @param {string} stage @param {Json} invocation */
function invocationForm(stages, stage, invocation) {
  const choose = (/** @type {Json} */ next) => go({ invocation: JSON.stringify(next), step: undefined });
  const field = (/** @type {string} */ name) => {
    const change = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      const [numbers, length] = [(target.value.match(/[\d.]+/g) ?? []).map(Number), FIELD_LENGTHS[name]];
      const value = length ? [...numbers, 0, 0].slice(0, length) : numbers[0];
      const kept = { ...invocation, stage, occurrence: undefined, ...(name === "thread" && { pixel: undefined }) };
      choose({ ...kept, [name]: numbers.length > 0 ? value : undefined });
    };
    return html("label", {}, name.replace("_", " "), html("input", { class: "short", "aria-label": name, placeholder: "any", value: String(invocation[name] ?? ""), change }));
  };
  const pixel = number("x") === undefined ? undefined : [number("x"), number("y")];
  const stageField = chooser("stage", stages, stage, (stage) => choose({ stage, pixel: stage === "fragment" ? pixel : undefined }), (name) => name.replaceAll("_", " "));
  return html("div", { class: "bar flush" }, stageField, (STAGE_FIELDS[stage] ?? ["thread"]).map(field));
}

/** @param {Json[]} steps */
function lineRuns(steps) {
  /** @type {LineRun[]} */
  const runs = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last && (step.line === null || (last.file === step.file && last.line === step.line))) last.steps.push(step);
    else runs.push({ file: step.file, line: step.line, steps: [step] });
  }
  return runs;
}

/** SPIRV-Cross declares a variable for the result of an instruction that is used several times. @param {Json} source @param {Json} step */
function temporaryOf({ kind, files }, { instruction, file, line }) {
  const name = /^%(\w+) =/.exec(instruction)?.[1].replace(/^\d/, "_$&");
  return kind === "glsl" && name && files[file]?.lines[line]?.includes(` ${name} = `) && name;
}

/** What each variable held when it was last read or written, up to the end of a run. The latest come first. @param {Json} source @param {LineRun[]} runs @param {number} position */
function variablesAt(source, runs, position) {
  /** @type {Map<string, { name: string, value: Json, depth: number, isNew: boolean }>} */
  const variables = new Map();
  let depth = 0;
  runs.slice(0, position + 1).forEach((run, at) => {
    for (const step of run.steps) {
      // What a function that has returned first named goes with it, unless the function is on this line.
      if (step.depth < depth && at < position) variables.forEach((it, name) => it.depth > step.depth && variables.delete(name));
      depth = step.depth;
      const temporary = temporaryOf(source, step);
      const name = temporary || (/^(load|store|atomic)$/.test(step.kind) && step.name);
      if (!name || step.value === undefined) continue;
      const known = variables.get(name);
      const isNew = at === position && Boolean(temporary || step.kind !== "load" || known?.isNew);
      variables.delete(name);
      variables.set(name, { name, value: step.value, depth: known?.depth ?? depth, isNew });
    }
  });
  return [...variables.values()].reverse().slice(0, MAX_VARIABLES);
}

/** @param {Json} step */
function spellStep({ name, value, operands = [], message }) {
  const given = operands.map((/** @type {Json} */ it) => `${it.name} ${spellValue(it.value)}`).join(", ");
  return [name, given, message, value !== undefined && `= ${spellValue(value)}`].filter(Boolean).join(" ");
}

/** @param {Json} trace @param {LineRun[]} runs @param {number} position */
function tracedSource({ source }, runs, position) {
  const { file, line } = runs[position];
  const lines = Object.entries(source.files[file ?? 0]?.lines ?? {});
  const visited = memo("visited lines", [runs, file], () => new Set(runs.filter((run) => run.file === file).map((run) => run.line)));
  const runTo = (/** @type {number} */ wanted) => {
    const isThere = (/** @type {LineRun} */ run) => run.file === file && run.line === wanted;
    const later = runs.findIndex((run, at) => at > position && isThere(run));
    go({ step: later < 0 ? runs.findIndex(isThere) : later }, "debug");
  };
  const row = (/** @type {[string, Json]} */ [number, words]) => {
    const hasRun = visited.has(Number(number));
    return tableRow([number, words], { class: Number(number) === line ? "current" : hasRun && "ran", click: () => hasRun && getSelection()?.isCollapsed && runTo(Number(number)) });
  };
  const updated = onChange([runs, position], (/** @type {HTMLElement} */ box) => {
    const top = /** @type {HTMLElement | null} */ (box.querySelector(".current"))?.offsetTop ?? 0;
    if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 40) box.scrollTop = top - box.clientHeight / 2;
  });
  const listing = memo("traced source", [runs, position], () => (lines.length > 0 ? tableOf([], lines.map(row)) : notice(`The module has no text for line ${line}.`)));
  return html("div", { class: "code traced", tabindex: 0, updated }, listing);
}

/** @param {Json} trace @param {Json} invocation */
function traceRemarks({ matches, invocation: own, is_discarded, matches_plain_run, next_step, steps }, invocation) {
  const spell = (/** @type {Json} */ it) => Object.entries(it).filter(([name]) => !/stage|occurrence/.test(name)).map((field) => field.join(" ")).join(", ");
  const from = (/** @type {number} */ first_step, /** @type {string} */ words) => link({ invocation: JSON.stringify({ ...invocation, first_step }), step: undefined }, words);
  const others = () => longTable("matches", [], matches.length, (occurrence) => tableRow([debugLink({}, { ...invocation, occurrence }, spell(matches[occurrence]))]), { visible: 8 });
  return [
    html("p", {}, faint(`This is ${spell(own)}.${is_discarded ? " It is discarded." : ""} `), steps[0]?.number > 0 && from(0, "Go back to its start. "), next_step && from(next_step, "It is cut short; go on from there.")),
    matches_plain_run === false && html("p", { class: "marked" }, "The draw gives another result without the trace, so these values may differ from its own."),
    matches.length > 1 && folded("matches", `${matches.length} invocations match`, others),
  ];
}

/** @param {Draw} draw @param {Json} invocation */
function traceView({ json: { frame, index, part } }, invocation) {
  const trace = replay("trace", { frame, draw: index, invocation: { part, ...invocation }, options: { first_step: invocation.first_step } });
  const runs = memo("line runs", [trace], () => lineRuns(trace.steps));
  if (runs.length === 0) return [traceRemarks(trace, invocation), notice("It has no steps.")];
  const position = clamp(Math.trunc(number("step") ?? 0), 0, runs.length - 1);
  const move = (/** @type {number} */ to) => go({ step: clamp(to, 0, runs.length - 1) }, "debug");
  const controls = [
    html("span", {}, button("Start", () => move(0)), button("◀ Back", () => move(position - 1), { title: "Left arrow" }), button("Step ▶", () => move(position + 1), { title: "Right arrow" }), button("End", () => move(Infinity))),
    html("input", { type: "range", class: "grow", "aria-label": "Line", min: 0, max: runs.length - 1, value: position, input: ({ target }) => move(Number(target.value)) }),
    faint(`${position + 1} of ${runs.length}`),
  ];
  traceKeys.step = (steps) => move(position + steps);
  const variable = (/** @type {Json} */ { name, value, isNew }) => {
    const floats = faint(spellAsFloats([value].flat().map(Number)));
    return html("div", { class: isNew ? "variable marked" : "variable" }, html("strong", {}, name), ` = ${spellValue(value)}`, floats);
  };
  const variables = html("div", { class: "variables" }, faint("After this line"), memo("variables", [runs, position], () => variablesAt(trace.source, runs, position).map(variable)));
  const { steps } = runs[position];
  const instructions = () => longTable("steps", [], steps.length, (at) => tableRow([steps[at].instruction, spellStep(steps[at])]), { visible: 12 });
  const fetches = steps.filter((step) => /^(image_read|image_write|print)$/.test(step.kind)).slice(0, 8);
  return html(
    "div",
    { class: "debugger" },
    ownNotes(trace),
    traceRemarks(trace, invocation),
    html("div", { class: "bar flush" }, controls),
    html("div", { class: "beside" }, tracedSource(trace, runs, position), variables),
    html("div", { class: "fitted" }, table([], fetches.map((step) => [spellStep(step)]))),
    folded("instructions", "The instructions of this line", instructions),
    folded("inputs", "Inputs", () => trace.inputs.slice(0, MAX_VARIABLES).map(variable)),
    folded("outputs", "Outputs", () => trace.outputs.slice(0, MAX_VARIABLES).map(variable), true),
  );
}

/** @param {Outline} outline @param {Row} row @param {Draw} draw */
export function debugPanel(outline, row, draw) {
  if (!isLive) return notice(`A dump has no shader values. ${NEEDS_SERVER}`);
  /** @type {string[]} */
  const stages = [...new Set(draw.json.bindings.shaders.map((/** @type {Json} */ it) => stageName(it.stage).replace("raygen", "ray_generation")))];
  if (stages.length === 0) return notice("This draw runs no shader.");
  const invocation = wantedInvocation(outline, row, draw, stages);
  const stage = invocation.stage ?? (invocation.vertex === undefined ? ["fragment", "compute", "ray_generation"].find((it) => stages.includes(it)) : "vertex") ?? stages[0];
  const contents = stage === "fragment" && !invocation.pixel ? notice("Click a pixel that this draw covers. The overlay “this draw” shows them.") : loaded("trace", "Tracing", () => traceView(draw, invocation));
  return [invocationForm(stages, stage, invocation), contents];
}
