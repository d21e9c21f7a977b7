// What each draw of a frame costs, in a table that can be sorted.

import { go, text } from "./address.js";
import { html, memo } from "./dom.js";
import { loaded, notice } from "./loading.js";
import { DRAW_KEYS, IMAGE_KEYS } from "./outline.js";
import { NEEDS_SERVER, isLive, replay } from "./source.js";
import { LONG_ROW_HEIGHT, button, faint, link, longTable, measured, setting, tableRow } from "./widgets.js";
import { spellTime, withoutPrefix } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { Outline } from "./outline.js" */

/** @type {Record<string, (draw: Json) => number | undefined>} */
const COST_COLUMNS = {
  time: (draw) => draw.nanoseconds?.median,
  vertices: (draw) => draw.statistics.input_vertices,
  primitives: (draw) => draw.statistics.input_primitives,
  fragments: (draw) => draw.statistics.fragment_invocations,
  "samples passed": (draw) => draw.samples_passed,
  threads: (draw) => draw.statistics.compute_invocations,
};

/** The list has times once this view has been seen, since measuring takes several replays. @param {Outline} outline */
export const timesAreWanted = ({ frame }) => setting(`times ${frame} ${text("edit")}`, false)[0];

/** By the number of the draw. @param {Outline} outline @returns {Map<number, Json>} */
export function loadTimes({ frame }) {
  const { draws } = replay("times", { frame });
  return memo("times", [draws], () => new Map(draws.map((/** @type {Json} */ draw) => [draw.index, draw])));
}

/** @param {Outline} outline @param {number} height */
function costTable(outline, height) {
  const [{ total }, times] = [replay("times", { frame: outline.frame }), loadTimes(outline)];
  setting(`times ${outline.frame} ${text("edit")}`, false)[1](true);
  const [sort, isReversed] = [(text("sort") ?? "time").replace(/^-/, ""), text("sort")?.startsWith("-")];
  const weight = (/** @type {Json} */ draw) => (sort in COST_COLUMNS ? -(COST_COLUMNS[sort](draw) ?? -1) : draw.index) * (isReversed ? -1 : 1);
  const draws = memo("sorted costs", [times, sort, isReversed], () => [...times.values()].sort((one, other) => weight(one) - weight(other)));
  const columns = Object.entries(COST_COLUMNS).filter(([, read]) => draws.some(read));
  const title = (/** @type {string} */ name) => {
    const arrow = name === sort ? ((name === "draw") === Boolean(isReversed) ? " ↓" : " ↑") : "";
    return button(name + arrow, () => go({ sort: name === sort && !isReversed ? `-${name}` : name }), { class: "plain" });
  };
  const rowAt = (/** @type {number} */ position) => {
    const draw = draws[position];
    const cells = columns.map(([name, read]) => (name === "time" ? spellTime(read(draw) ?? 0) : read(draw)?.toLocaleString("en")));
    const name = link({ ...DRAW_KEYS, ...IMAGE_KEYS, view: undefined, draw: draw.index }, `${draw.index} ${withoutPrefix(draw.command)}`);
    return tableRow([name, ...cells, draw.labels.join(" / ")]);
  };
  const sum = total.nanoseconds ? `${spellTime(total.nanoseconds.median)} in all. Times are medians of three replays.` : "The device has no timestamps.";
  const titles = [title("draw"), ...columns.map(([name]) => title(name)), "labels"];
  return [html("p", {}, faint(`${sum} Click a title to sort by it.`)), longTable("costs", titles, draws.length, rowAt, { visible: Math.max(Math.floor(height / LONG_ROW_HEIGHT) - 4, 5) })];
}

/** @param {Outline} outline */
export function costsView(outline) {
  const [[, height], updated] = measured("costs");
  return html("section", { key: "costs", id: "costs", updated }, isLive ? loaded("costs", "Measuring", () => costTable(outline, height)) : notice(`A dump has no times. ${NEEDS_SERVER}`));
}
