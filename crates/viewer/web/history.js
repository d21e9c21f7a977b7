// The panel for the history of a pixel.

import { number } from "./address.js";
import { debugLink } from "./debug.js";
import { html } from "./dom.js";
import { followSection } from "./follow.js";
import { loaded, notice } from "./loading.js";
import { DRAW_KEYS, drawName, rowNamed, writersOf } from "./outline.js";
import { placeOfImage, shownImage, storedOutput } from "./shown.js";
import { NEEDS_SERVER, isLive, ownNotes, replay } from "./source.js";
import { texelAt } from "./texels.js";
import { gridAround, loadTile } from "./tiles.js";
import { faint, link, tableOf, tableRow } from "./widgets.js";
import { spellFloat, spellNumber, withoutPrefix } from "./words.js";

/** @import { Changes } from "./address.js" */
/** @import { Json } from "./dom.js" */
/** @import { DrawId, Outline, Row } from "./outline.js" */
/** @import { Shown } from "./shown.js" */
/** @typedef {(number | null)[]} Values */
/** @typedef {{ ids: Record<string, number>, result: string, output?: Values, values?: Values }} Fragment */
/** @typedef {{ draw: DrawId, command: string, result: string, values?: Values, fragments?: Fragment[], notes?: string[] }} PixelEvent */

/** @type {Record<string, string>} */
const REJECTIONS = { culling: "culled", clipping: "clipped by depth", scissor: "outside the scissor", sample_mask: "outside the sample mask", discard: "discarded" };

/** @param {string | null} rejected */
const spellRejection = (rejected) => (rejected ? (REJECTIONS[rejected] ?? `failed the ${rejected.replace("_", " ")} test`) : undefined);

/** @param {Json} fragment An entry of `fragment_history`. @param {string} aspect @returns {Fragment} */
function fragmentOf(fragment, aspect) {
  const ids = Object.fromEntries(["part", "instance", "primitive"].filter((key) => Number.isInteger(fragment[key])).map((key) => [key, fragment[key]]));
  const output = { color: fragment.shader_output, depth: [fragment.shader_depth] }[aspect] ?? undefined;
  // A fragment with no value afterwards was not tested alone, so it may yet have failed a test.
  const values = fragment[aspect]?.values;
  return { ids, result: spellRejection(fragment.rejected) ?? (values ? "passed" : "shaded"), output, values };
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y */
const loadHistory = ({ frame }, { resource, mip, layer, sample }, x, y) => replay("pixel", { frame, image: resource, mip, layer, sample, x, y });

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y @returns {PixelEvent[]} */
function replayedEvents(outline, shown, x, y) {
  const { aspect } = shown;
  return loadHistory(outline, shown, x, y).events.map((/** @type {Json} */ event) => ({
    draw: { index: event.draw, part: event.part },
    command: event.command,
    result: spellRejection(event.rejected) ?? (event.changed ? "changed it" : event[aspect]?.after ? "left it the same" : "may have changed it"),
    values: event[aspect]?.after?.values,
    fragments: event.fragment_history?.map((/** @type {Json} */ it) => fragmentOf(it, aspect)),
    notes: event.notes,
  }));
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y */
function storedEvents(outline, shown, x, y) {
  /** @type {PixelEvent[]} */
  const events = [];
  for (const row of writersOf(outline, shown.resource).reverse()) {
    const [output, { command }] = [storedOutput(outline, row, shown), row];
    const { offset, extent } = output?.stored.changed ?? {};
    if (!output || !offset || [x, y].some((at, axis) => at < offset[axis] || at >= offset[axis] + extent[axis])) continue;
    const values = texelAt(loadTile(outline, output, gridAround(x, y, 1, 1)), 0, 0).map((it) => it.value);
    const result = events.length > 0 || output.stored.undefined !== undefined || command.includes("Begin") ? "changed it" : "left it as";
    if (String(values) !== String(events.at(-1)?.values)) events.push({ draw: row, command, result, values });
  }
  return events;
}

/** Which of a frame's draws a dump lacks, up to its last. @param {Outline} outline */
function missingDraws({ draws }) {
  const gaps = draws.map((row, at) => [(draws[at - 1]?.index ?? 0) + 1, row.index - 1]).filter(([first, last]) => first <= last);
  const spelled = gaps.slice(0, 6).map(([first, last]) => (first === last ? first : `${first}–${last}`));
  return gaps.length > 0 && `Draws are missing from this dump, and may have changed it too: ${spelled.join(", ")}${gaps.length > 6 ? " and more" : ""}.`;
}

/** The numbers, after a swatch if they are a colour. @param {Values} values */
function spellValues(values) {
  const color = values.length >= 3 && `color: color(srgb ${values.slice(0, 3).map(Number).join(" ")})`;
  // Only a normalized number has no last digit.
  const spell = (/** @type {number} */ value) => (Number.isInteger(value) ? spellNumber(value) : Math.fround(value) === value ? spellFloat(value) : Number(value.toPrecision(values.length > 1 ? 4 : 8)));
  const spelled = values.map((value) => (typeof value === "number" ? spell(value) : (value ?? "not finite")));
  return [color && html("span", { style: color }, "■ "), spelled.join(" ")];
}

/** The row of a draw, and under it those of its fragments and notes. @param {PixelEvent} event @param {boolean} isCurrent @param {Changes} place @param {Json} pixel */
function eventRows({ draw, command, result, values, fragments = [], notes = [] }, isCurrent, place, pixel) {
  const there = { ...place, draw: drawName(draw) };
  const fragmentRow = (/** @type {Fragment} */ { ids, result, output, values }) => {
    const name = Object.entries(ids).map((id) => id.join(" ")).join(", ") || "fragment";
    const outcome = [result, output && html("div", {}, faint("output "), spellValues(output))];
    return tableRow([debugLink(there, { ...pixel, ...ids }, name), outcome, values ? spellValues(values) : faint("not known")], { class: "fragment" });
  };
  return [
    tableRow([link(there, `${drawName(draw)} ${withoutPrefix(command)}`, { class: isCurrent && "marked" }), result, values ? spellValues(values) : faint("not known")]),
    fragments.map(fragmentRow),
    notes.map((note) => html("tr", {}, html("td", { colspan: 3 }, faint(`Note: ${note}.`)))),
  ];
}

/** @param {Outline} outline @param {Row} row @param {Shown} shown @param {number} x @param {number} y */
function historyTable(outline, row, shown, x, y) {
  const [events, current] = [(isLive ? replayedEvents : storedEvents)(outline, shown, x, y), rowNamed(outline, drawName(row))];
  const [place, pixel] = [{ ...DRAW_KEYS, ...placeOfImage(shown), when: undefined, follow: undefined }, { pixel: [x, y] }];
  const rows = events.map((event) => eventRows(event, rowNamed(outline, drawName(event.draw)) === current, place, pixel));
  const hint = isLive ? "Click a fragment to step through its shader." : `A dump does not tell its fragments, or which other draws covered it and were rejected. ${NEEDS_SERVER}`;
  if (events.length === 0) return notice(isLive ? "No draw touched it." : `No draw in this dump changed it. Its last is draw ${outline.draws.at(-1)?.index}.`);
  return [isLive && ownNotes(loadHistory(outline, shown, x, y)), tableOf(["draw", "", "afterwards"], rows), html("p", {}, faint(hint))];
}

/** @param {Outline} outline @param {Row} row */
export function historyPanel(outline, row) {
  const [shown, x = -1, y = -1] = [shownImage(outline, row), number("x"), number("y")];
  if (!shown || x < 0 || y < 0 || x >= shown.extent[0] || y >= shown.extent[1]) return notice("Click a pixel of the image to see which draws changed it.");
  const [title, missing] = [html("h3", {}, `Pixel ${x}, ${y} of ${shown.name}`), !isLive && missingDraws(outline)];
  const gap = missing && html("p", { class: "marked" }, missing);
  if (writersOf(outline, shown.resource).length === 0) return [title, gap, notice(`No draw of this ${isLive ? "frame" : "dump"} writes this image.`)];
  return [title, gap, isLive && followSection(outline, shown, x, y), loaded("history", isLive ? "Replaying" : "Loading", () => historyTable(outline, row, shown, x, y))];
}
