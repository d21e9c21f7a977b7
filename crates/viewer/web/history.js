// The panel for the history of a pixel.

import { addressOf, number } from "./address.js";
import { loadPlane, outputLike } from "./contents.js";
import { faint, html, notice, table, withoutPrefix } from "./dom.js";
import { shownImage } from "./image.js";
import { NEEDS_SERVER, ask, isLive, loadDraw, resourceName, writersOf } from "./source.js";
import { texelAt } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Shown } from "./image.js" */
/** @import { Draw, Outline } from "./source.js" */
/** @typedef {{ draw: number, command: string, result: string, values?: (number | null)[] }} PixelEvent */

/** @type {Record<string, string>} */
const REJECTIONS = { culling: "culled", clipping: "clipped by depth", scissor: "outside the scissor", sample_mask: "outside the sample mask", discard: "discarded" };

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y @returns {Promise<PixelEvent[]>} */
async function replayedEvents({ frame }, { binding, part, sample }, x, y) {
  const { events } = await ask("pixel", { frame, image: binding.resource, mip: part.mip, layer: part.layer, sample, x, y });
  return events.map((/** @type {Json} */ { draw, command, rejected, changed, ...aspects }) => {
    const reason = rejected && (REJECTIONS[rejected] ?? `failed the ${rejected.replace("_", " ")} test`);
    return { draw, command, result: reason ?? (changed ? "changed it" : "left it the same"), values: aspects[part.aspect]?.after?.values };
  });
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y */
async function storedEvents(outline, { binding, part, plane }, x, y) {
  /** @type {PixelEvent[]} */
  const events = [];
  for (const { index, command } of writersOf(outline, binding.resource).reverse()) {
    const draw = await loadDraw(outline.frame, index);
    const output = outputLike(draw, binding.resource, part);
    const { offset, extent } = output?.part.changed ?? {};
    if (!output || !offset || [x, y].some((at, axis) => at < offset[axis] || at >= offset[axis] + extent[axis])) continue;
    const values = texelAt(await loadPlane(draw, outline, output.binding, output.part, plane), x, y).map((it) => it.value);
    const result = events.length > 0 || output.part.undefined !== undefined || command.includes("Begin") ? "changed it" : "left it as";
    if (String(values) !== String(events.at(-1)?.values)) events.push({ draw: index, command, result, values });
  }
  return events;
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
  const rows = events.map(({ draw: index, command, result, values }) => {
    const color = values && values.length >= 3 && `color: color(srgb ${values.slice(0, 3).map(Number).join(" ")})`;
    const link = html("a", { href: addressOf({ draw: index }), class: index === draw.json.index ? "marked" : undefined }, `${index} ${withoutPrefix(command)}`);
    const spelled = values?.map((value) => (value === null ? "not finite" : Number(value.toPrecision(values.length > 1 ? 3 : 7)))).join(" ");
    return [link, result, [color && html("span", { style: color }, "■ "), spelled ?? "undefined"]];
  });
  const limit = !isLive && html("p", {}, faint(`A dump does not tell which other draws covered it and were rejected. ${NEEDS_SERVER}`));
  return [title, rows.length > 0 ? table(["draw", "", "afterwards"], rows) : notice("No draw touched it."), limit];
}
