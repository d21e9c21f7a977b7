// How the numbers of an image become colours: its channels, range and exposure, and the histogram that sets the range.

import { go, number, text } from "./address.js";
import { html, memo, onChange } from "./dom.js";
import { channelReader, naturalLook, orderedChannels, rangeOf, withoutAlpha } from "./texels.js";
import { button, dragging, numberField, toggle } from "./widgets.js";
import { clamp } from "./words.js";

/** @import { Changes } from "./address.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Look, Tile } from "./texels.js" */

const HISTOGRAM = { width: 100, height: 24, maxSamples: 30_000 };
const BAR_COLORS = /** @type {Record<string, string>} */ ({ R: "#e5484daa", G: "#30a46caa", B: "#3e8bffaa" });

/** A look holds only for the image that it was set on. @param {Shown} shown */
const lookOwner = ({ resource, aspect }) => `${resource}.${aspect}`;

/** @param {Shown} shown @param {Tile} overview @returns {Look} */
export function lookOf(shown, overview) {
  const natural = memo("natural look", [overview], () => naturalLook(overview));
  if (text("look") !== lookOwner(shown)) return natural;
  return { channels: text("channels") ?? natural.channels, min: number("min") ?? natural.min, max: number("max") ?? natural.max, exposure: number("exposure") ?? 0 };
}

/** @param {Shown} shown @param {Changes} changes @param {string} [gesture] */
function changeLook(shown, changes, gesture) {
  const others = text("look") === lookOwner(shown) ? {} : { channels: undefined, min: undefined, max: undefined, exposure: undefined };
  go({ ...others, look: lookOwner(shown), ...changes }, gesture);
}

/** The heights of the bars of each channel, from 0 to 1, between the least and the greatest number. @param {Tile} tile */
function histogramOf(tile) {
  const texels = tile.width * tile.height;
  const stride = (Math.ceil(texels / HISTOGRAM.maxSamples) | 1) * tile.layout.texel_bytes;
  let [min, max] = [Infinity, -Infinity];
  // This runs at every step, where callbacks for each value would take longer than the replay.
  const samples = withoutAlpha(tile.layout).map((channel) => {
    const [read, values] = [channelReader(tile.bytes, channel), new Float64Array(Math.ceil(tile.bytes.length / stride))];
    let count = 0;
    for (let at = 0; at < tile.bytes.length; at += stride) {
      const value = read(at);
      if (!Number.isFinite(value)) continue;
      values[count++] = value;
      if (value < min) min = value;
      if (value > max) max = value;
    }
    return { name: channel.name, values: values.subarray(0, count) };
  });
  const channels = samples.map(({ name, values }) => {
    const [counts, scale] = [new Float64Array(HISTOGRAM.width), HISTOGRAM.width / (max - min || 1)];
    for (let at = 0; at < values.length; at++) counts[Math.min(Math.floor((values[at] - min) * scale), counts.length - 1)]++;
    return { name, heights: counts.map((count) => Math.log1p(count) / Math.log1p(values.length)) };
  });
  return { min, max, channels };
}

/** @param {Shown} shown @param {Tile} overview @param {Look} look */
function histogram(shown, overview, look) {
  const [bars, { width, height }] = [memo("histogram", [overview], () => histogramOf(overview)), HISTOGRAM];
  const span = bars.max - bars.min;
  const updated = onChange([bars, look.min, look.max], (/** @type {HTMLCanvasElement} */ canvas) => {
    const [pen, [left, right]] = [canvas.getContext("2d"), [look.min, look.max].map((value) => clamp((value - bars.min) / (span || 1), 0, 1) * width)];
    if (!pen) return;
    pen.reset();
    for (const { name, heights } of bars.channels) {
      pen.fillStyle = BAR_COLORS[name] ?? "#888";
      heights.forEach((share, x) => pen.fillRect(x, height, 1, -share * height));
    }
    pen.fillStyle = "#80808099";
    pen.fillRect(0, 0, left, height);
    pen.fillRect(right, 0, width, height);
  });
  const select = (/** @type {PointerEvent} */ event, /** @type {PointerEvent} */ start) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const ends = [start, event].map(({ clientX }) => bars.min + clamp((clientX - box.left) / box.width, 0, 1) * span);
    if (ends[0] !== ends[1] && span > 0) changeLook(shown, { min: Math.min(...ends).toPrecision(7), max: Math.max(...ends).toPrecision(7) }, "range");
  };
  const title = `From ${bars.min.toPrecision(5)} to ${bars.max.toPrecision(5)}. Drag to set the range, and double-click to reset it.`;
  return html("canvas", { class: "histogram", width, height, title, updated, dblclick: () => changeLook(shown, { min: undefined, max: undefined }), ...dragging(select) });
}

/** @param {Shown} shown @param {Tile} overview @param {Look} look */
export function lookTools(shown, overview, look) {
  const switches = orderedChannels(overview.layout).map(({ name }) => {
    const others = look.channels.includes(name) ? look.channels.replace(name, "") : look.channels + name;
    return toggle(name, look.channels.includes(name), () => changeLook(shown, { channels: others || undefined }));
  });
  const field = (/** @type {"min" | "max" | "exposure"} */ key, step = "any") =>
    numberField(key, Number(look[key].toPrecision(7)), (value) => changeLook(shown, { [key]: value }, key), { step, class: key });
  const fit = button("Auto", () => changeLook(shown, rangeOf(overview)), { title: "From the least number to the greatest" });
  return [
    switches.length > 1 && html("span", {}, switches),
    html("span", {}, "range", field("min"), histogram(shown, overview, look), field("max"), fit),
    html("label", {}, "exposure", field("exposure", "0.5")),
  ];
}
