// The panel for a draw's own call, and for the calls between it and the draw before.

import { html } from "./dom.js";
import { loaded, notice } from "./loading.js";
import { NEEDS_SERVER, ask, isLive } from "./source.js";
import { checkbox, faint, longTable, setting, table, tableRow } from "./widgets.js";
import { flatten, spellValue } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */

const MAX_SUMMARY_LENGTH = 160;
const MAX_ARGUMENT_ROWS = 2000;

/** @param {Json} call */
function callDetails({ call, command, arguments: given, result }) {
  const rows = [...flatten({ ...given, ...(result !== undefined && { result }) })];
  const more = rows.length > MAX_ARGUMENT_ROWS && notice(`And ${rows.length - MAX_ARGUMENT_ROWS} more, which \`vkscope calls\` lists.`);
  return [html("h3", {}, `Call ${call}: ${command}`), html("div", { class: "fitted" }, table([], rows.slice(0, MAX_ARGUMENT_ROWS))), more];
}

/** @param {Draw} draw */
function callList({ json }) {
  const { calls, previous, is_whole } = ask("calls", { frame: json.frame, draw: json.index });
  const [[showsAll, setShowsAll], [chosen, choose]] = [setting("all calls", false), setting("chosen call", -1)];
  /** @type {Json[]} */
  const own = calls.filter((/** @type {Json} */ call) => call.arguments.commandBuffer === json.arguments.commandBuffer || call.call === json.call);
  const listed = showsAll ? calls : own;
  const shown = listed.find((/** @type {Json} */ call) => call.call === chosen) ?? listed.at(-1) ?? json;
  const rowAt = (/** @type {number} */ position) => {
    const { call, thread, command, arguments: given } = listed[position];
    const summary = spellValue(Object.fromEntries(Object.entries(given).filter(([name]) => name !== "commandBuffer"))).slice(1, -1).slice(0, MAX_SUMMARY_LENGTH);
    return tableRow([faint(call), ...(showsAll ? [faint(`thread ${thread}`)] : []), command, faint(summary)], { class: call === shown.call ? "choice marked" : "choice", click: () => choose(call) });
  };
  const since = previous ? `since draw ${previous}` : is_whole ? "since its command buffer began" : "shortly before it";
  const others = calls.length > own.length && checkbox(`with ${calls.length - own.length} outside its command buffer`, showsAll, setShowsAll);
  return [html("h3", {}, `Calls ${since}`), others, longTable("calls", [], listed.length, rowAt, { visible: 14 }), callDetails(shown)];
}

/** @param {Outline} _outline @param {Row} _row @param {Draw} draw */
export const callsPanel = (_outline, _row, draw) =>
  isLive ? loaded("calls", "Reading", () => callList(draw)) : [callDetails(draw.json), notice(`A dump does not have the calls between its draws. ${NEEDS_SERVER}`)];
