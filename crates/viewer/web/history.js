// The panel for the history of a pixel.

import { addressOf, number } from "./address.js";
import { loadPlane, outputLike } from "./contents.js";
import { faint, html, notice, table, withoutPrefix } from "./dom.js";
import { shownImage } from "./image.js";
import { NEEDS_SERVER, ask, drawName, isLive, loadDraw, resourceName, rowNamed, writersOf } from "./source.js";
import { texelAt } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Shown } from "./image.js" */
/** @import { Draw, DrawId, Outline } from "./source.js" */
/** @typedef {(number | null)[]} Values */
/** @typedef {{ name: string, result: string, output?: Values, values?: Values }} Fragment */
/** @typedef {{ draw: DrawId, command: string, result: string, values?: Values, fragments?: Fragment[], notes?: string[] }} PixelEvent */

/** @type {Record<string, string>} */
const REJECTIONS = { culling: "culled", clipping: "clipped by depth", scissor: "outside the scissor", sample_mask: "outside the sample mask", discard: "discarded" };

/** @param {string | null} rejected */
const spellRejection = (rejected) => (rejected ? (REJECTIONS[rejected] ?? `failed the ${rejected.replace("_", " ")} test`) : undefined);

/** @param {Json} fragment An entry of `fragment_history`. @param {string} aspect @returns {Fragment} */
function fragmentOf(fragment, aspect) {
  const ids = ["part", "instance", "primitive"].filter((key) => Number.isInteger(fragment[key])).map((key) => `${key} ${fragment[key]}`);
  const output = { color: fragment.shader_output, depth: [fragment.shader_depth] }[aspect] ?? undefined;
  // A fragment with no value afterwards was not tested alone, so it may yet have failed a test.
  const values = fragment[aspect]?.values;
  return { name: ids.join(", ") || "fragment", result: spellRejection(fragment.rejected) ?? (values ? "passed" : "shaded"), output, values };
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y @returns {Promise<PixelEvent[]>} */
async function replayedEvents({ frame }, { binding, part, sample }, x, y) {
  const { events } = await ask("pixel", { frame, image: binding.resource, mip: part.mip, layer: part.layer, sample, x, y });
  return events.map((/** @type {Json} */ event) => ({
    draw: { index: event.draw, part: event.part },
    command: event.command,
    result: spellRejection(event.rejected) ?? (event.changed ? "changed it" : "left it the same"),
    values: event[part.aspect]?.after?.values,
    fragments: event.fragment_history?.map((/** @type {Json} */ it) => fragmentOf(it, part.aspect)),
    notes: event.notes,
  }));
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y */
async function storedEvents(outline, { binding, part, plane }, x, y) {
  /** @type {PixelEvent[]} */
  const events = [];
  for (const row of writersOf(outline, binding.resource).reverse()) {
    const [draw, { command }] = [await loadDraw(outline.frame, row), row];
    const output = outputLike(draw, binding.resource, part);
    const { offset, extent } = output?.part.changed ?? {};
    if (!output || !offset || [x, y].some((at, axis) => at < offset[axis] || at >= offset[axis] + extent[axis])) continue;
    const values = texelAt(await loadPlane(draw, outline, output.binding, output.part, plane), x, y).map((it) => it.value);
    const result = events.length > 0 || output.part.undefined !== undefined || command.includes("Begin") ? "changed it" : "left it as";
    if (String(values) !== String(events.at(-1)?.values)) events.push({ draw: row, command, result, values });
  }
  return events;
}

/** The numbers, after a swatch if they are a colour. @param {Values} values */
function spellValues(values) {
  const color = values.length >= 3 && `color: color(srgb ${values.slice(0, 3).map(Number).join(" ")})`;
  const spelled = values.map((value) => (value === null ? "not finite" : Number(value.toPrecision(values.length > 1 ? 3 : 7))));
  return [color && html("span", { style: color }, "■ "), spelled.join(" ")];
}

/** The row of a draw, and under it those of its fragments and notes. @param {PixelEvent} event @param {boolean} isCurrent */
function eventRows({ draw, command, result, values, fragments = [], notes = [] }, isCurrent) {
  const link = html("a", { href: addressOf({ draw: drawName(draw) }), class: isCurrent ? "marked" : undefined }, `${drawName(draw)} ${withoutPrefix(command)}`);
  const fragmentRow = (/** @type {Fragment} */ { name, result, output, values }) => {
    const outcome = html("td", {}, result, output && html("div", {}, faint("output "), spellValues(output)));
    return html("tr", { class: "fragment" }, html("td", {}, name), outcome, html("td", {}, values ? spellValues(values) : faint("not known")));
  };
  return [
    ...table([], [[link, result, values ? spellValues(values) : "undefined"]]).rows,
    ...fragments.map(fragmentRow),
    ...notes.map((note) => html("tr", {}, html("td", { colspan: 3 }, faint(`Note: ${note}.`)))),
  ];
}

/** @param {Draw} draw @param {Outline} outline */
export async function historyPanel(draw, outline) {
  const [shown, x = -1, y = -1] = [await shownImage(draw), number("x"), number("y")];
  if (!shown || x < 0 || y < 0 || x >= shown.part.extent[0] || y >= shown.part.extent[1]) {
    return notice("Click a pixel of the image to see which draws changed it.");
  }
  const title = html("h3", {}, `Pixel ${x}, ${y} of ${resourceName(outline, shown.binding.resource)}`);
  if (writersOf(outline, shown.binding.resource).length === 0) return [title, notice("No draw of this frame writes this image.")];
  const events = await (isLive ? replayedEvents : storedEvents)(outline, shown, x, y);
  const [current, listing] = [rowNamed(outline, drawName(draw.json)), table(["draw", "", "afterwards"], [])];
  for (const event of events) listing.append(...eventRows(event, rowNamed(outline, drawName(event.draw)) === current));
  const limit = !isLive && html("p", {}, faint(`A dump does not tell its fragments, or which other draws covered it and were rejected. ${NEEDS_SERVER}`));
  return [title, events.length > 0 ? listing : notice("No draw touched it."), limit];
}
