// The panel for a draw's pipeline state, and for what has changed since the draw before it.

import { text } from "./address.js";
import { blockRows, spellBlockRow } from "./blocks.js";
import { contentsOfHex, namedBindings, placeOf } from "./contents.js";
import { html } from "./dom.js";
import { stateEditor } from "./edit.js";
import { notice } from "./loading.js";
import { compareDraws, drawName, resourceName } from "./outline.js";
import { loadDraw, loadProgram } from "./source.js";
import { faint, table } from "./widgets.js";
import { flatten, upTo } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */

/** @param {Draw} draw */
const pipelineState = ({ json: { bindings } }) => new Map(flatten({ pipeline: bindings.pipeline, pipeline_name: bindings.pipeline_name ?? null, ...bindings.state }));

/** @param {Outline} outline @param {Json} binding */
function spellBound(outline, { kind, resource, resource_name, offset, size, sampler, first_mip, first_layer, count, data }) {
  const name = resource === undefined ? (data ?? kind.replace("_", " ")) : (resource_name ?? resourceName(outline, resource));
  const details = [size !== undefined && `${size} bytes at ${offset}`, first_mip > 0 && `mip ${first_mip}`, first_layer > 0 && `layer ${first_layer}`, sampler && `sampler ${sampler}`, count && `${count} elements`];
  return [name, ...details.filter(Boolean)].join(", ");
}

/** Its state, bindings and push constants, by their paths. @param {Outline} outline @param {Draw} draw */
function everythingSet(outline, draw) {
  const [all, pushed] = [new Map(), draw.json.bindings.push_constants];
  for (const [, binding] of namedBindings(draw)) all.set(placeOf(binding), spellBound(outline, binding));
  if (pushed) {
    const contents = contentsOfHex(pushed.data, pushed.offset);
    const { count, rowAt } = blockRows(loadProgram(draw).blocks.push, contents.ranges);
    for (const row of upTo(count).map(rowAt)) all.set(`push constants.${row.path || row.at}`, spellBlockRow(contents, row));
  }
  return new Map([...all, ...pipelineState(draw)]);
}

/** Lets a long path break at its dots. @param {string} path */
const breakable = (path) => path.split(/(?<=\.)/).map((part) => [part, html("wbr")]);

/** @param {Outline} outline @param {Row} row @param {Draw} draw */
export function statePanel(outline, row, draw) {
  if (!draw.json.bindings.state) return notice("This draw runs no shader, so it has no pipeline state.");
  const kindOf = (/** @type {string} */ command) => /^vkCmd(Draw|Dispatch|Trace)/.exec(command)?.[1];
  const previous = outline.draws.findLast((other) => compareDraws(other, row) < 0 && (other.part !== undefined || other.index < row.index) && kindOf(other.command) === kindOf(row.command));
  const [now, before] = [everythingSet(outline, draw), previous && everythingSet(outline, loadDraw(outline.frame, previous))];
  const valueIn = (/** @type {Map<string, string> | undefined} */ all, /** @type {string} */ path) => all?.get(path)?.replace(/^null$/, "none") ?? "none";
  const changed = before ? [...new Set([...now.keys(), ...before.keys()])].filter((path) => valueIn(before, path) !== valueIn(now, path)) : [];
  const changes = changed.map((path) => [breakable(path), valueIn(before, path), valueIn(now, path)]);
  const all = [...pipelineState(draw).keys()].map((path) => [breakable(path), html("span", { class: changed.includes(path) && "marked" }, valueIn(now, path))]);
  return [
    stateEditor(draw),
    previous && html("h3", {}, `Changed since draw ${drawName(previous)}`),
    previous && html("div", { class: "fitted changes" }, changes.length > 0 ? table(["", "was", "is"], changes) : faint("Nothing.")),
    html("h3", {}, text("edit") ? "All state, as it was captured" : "All state"),
    html("div", { class: "fitted" }, table([], all)),
  ];
}
