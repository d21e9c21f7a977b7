// One image, large: zoom, pan, subresources, overlays, and the value under the cursor.

import { go, number, text, without } from "./address.js";
import { Camera } from "./camera.js";
import { html, onChange } from "./dom.js";
import { PRIORITY, loaded, notice, whenLoaded } from "./loading.js";
import { lookOf, lookTools } from "./look.js";
import { DRAW_KEYS, IMAGE_KEYS, drawName } from "./outline.js";
import { OVERLAYS, applyOverlay, overlaysFor } from "./overlays.js";
import { shownImage } from "./shown.js";
import { isLive, loadDraw, ownNotes, soonMeasured } from "./source.js";
import { paint, putImage, spellTexel, texelAt } from "./texels.js";
import { gridAround, gridsOver, loadMask, loadTile, overviewGrid } from "./tiles.js";
import { button, chooser, faint, measured, numberField, setting, toggle } from "./widgets.js";
import { clamp, upTo, withoutPrefix } from "./words.js";

/** @import { Outline, Row } from "./outline.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Look } from "./texels.js" */
/** @import { Grid } from "./tiles.js" */

const FACES = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"];
/** A press that moves further is a drag, and no click. */
const CLICK_PIXELS = 3;
const READOUT_SIDE = 64;
const HINT = "Point at a texel for its value, and click for its history. Scroll to zoom, drag to pan.";

/** @type {{ texel: number[], pixel: number[], isDrag: boolean } | undefined} */
let press;

/** From the corner of the view. Only pointer events have fractions of a pixel. @param {MouseEvent} event */
function pixelOf({ currentTarget, clientX, clientY }) {
  const box = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  return [clientX - box.left, clientY - box.top];
}

/** @param {number[]} texel @param {number[]} size */
const isInImage = (texel, size) => texel.every((at, axis) => at >= 0 && at < size[axis]);

/** @param {Camera} camera @returns {import("./dom.js").Attributes} */
function viewListeners(camera) {
  const setCursor = setting("cursor", /** @type {number[]} */ ([]))[1];
  const pointerdown = (/** @type {PointerEvent} */ event) => {
    if (event.button !== 0) return;
    press = { pixel: pixelOf(event), texel: camera.texelAt(pixelOf(event)), isDrag: false };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  };
  const pointermove = (/** @type {PointerEvent} */ event) => {
    const pixel = pixelOf(event);
    if (event.buttons !== 1) press = undefined;
    if (press && (press.isDrag ||= Math.hypot(pixel[0] - press.pixel[0], pixel[1] - press.pixel[1]) > CLICK_PIXELS)) camera.move(press.texel, pixel);
    setCursor(pixel);
  };
  const pointerup = () => {
    const [x, y] = press && !press.isDrag ? press.texel.map(Math.floor) : [-1, -1];
    press = undefined;
    if (isInImage([x, y], camera.size)) go({ x, y, tab: text("tab") === "debug" ? "debug" : "pixel", ...without("invocation", "step", "follow") });
  };
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    camera.move(camera.texelAt(pixelOf(event)), pixelOf(event), 2 ** (-event.deltaY / 300));
  };
  return { pointerdown, pointermove, pointerup, pointerleave: () => setCursor([]), wheel };
}

/** @param {Outline} outline @param {Shown} shown @param {Grid} grid @param {Camera} camera @param {Look} look @param {string | undefined} overlay */
function tileCanvas(outline, shown, grid, camera, look, overlay) {
  const [tile, mask] = [loadTile(outline, shown, grid), overlay && loadMask(outline, shown, grid, overlay)];
  const updated = onChange([tile, mask, overlay, JSON.stringify(look)], (canvas) => {
    const image = paint(tile, look);
    if (mask && overlay) applyOverlay(image, mask, overlay);
    putImage(canvas, image);
  });
  return html("canvas", { key: JSON.stringify(grid), style: camera.place(grid.rectangle, grid.step), updated });
}

/** The stored value under the cursor, or else that of the chosen pixel. @param {Outline} outline @param {Shown} shown @param {Camera} camera @param {string | undefined} overlay */
function readout(outline, shown, camera, overlay) {
  const [cursor] = setting("cursor", /** @type {number[]} */ ([]));
  const [x, y] = (cursor.length > 0 ? camera.texelAt(cursor) : [number("x") ?? -1, number("y") ?? -1]).map(Math.floor);
  if (!isInImage([x, y], camera.size)) return faint(overlay ? OVERLAYS[overlay].legend : HINT);
  const grid = overviewGrid(shown).step === 1 ? overviewGrid(shown) : gridAround(x, y, 1, READOUT_SIDE);
  const [left, top] = grid.rectangle;
  const value = whenLoaded(() => spellTexel(texelAt(loadTile(outline, shown, grid), x - left, y - top)), PRIORITY.image);
  const count = overlay === "overdraw" && whenLoaded(() => `  overdraw ${texelAt(loadMask(outline, shown, grid, overlay), x - left, y - top)[0].value}`.replace("255", "255 or more"), PRIORITY.image);
  return [`${x}, ${y}:  ${value ?? "…"}`, count];
}

/** @param {Outline} outline @param {Row} row @param {Shown} shown */
function subresourceTools(outline, row, shown) {
  const isCube = outline.resources[shown.resource]?.shape?.startsWith("cube");
  const set = (/** @type {string} */ key) => (/** @type {string | number} */ value) => go({ [key]: value, image: shown.resource, ...(key === "mip" && without("x", "y")) }, key);
  const moment = drawName(shown.at) === drawName(row) ? `${shown.isAfter ? "after" : "before"} the draw` : `as draw ${drawName(shown.at)} left it`;
  const about = faint(`${shown.extent.slice(0, 2).join("×")} ${withoutPrefix(shown.format)}${isLive ? "" : `, ${moment}`}`);
  return [
    html("span", {}, html("strong", {}, shown.name), about),
    isLive && html("span", {}, ["before", "after"].map((when) => toggle(when, shown.isAfter === (when === "after"), () => go({ when }), `The image ${when} the draw`))),
    chooser("aspect", shown.choices.aspect, shown.aspect, set("aspect")),
    chooser("mip", shown.choices.mip, shown.mip, set("mip")),
    chooser("layer", shown.choices.layer, shown.layer, set("layer"), (layer) => (isCube ? `${layer} (${FACES[layer % 6]})` : String(layer))),
    chooser("slice", upTo(shown.extent[2]), shown.slice, set("slice")),
    chooser("sample", upTo(shown.samples), shown.sample, set("sample")),
  ];
}

/** @param {Outline} outline @param {Shown} shown @param {string | undefined} overlay */
function imageView(outline, shown, overlay) {
  const [grid, [viewSize, observe]] = [overviewGrid(shown), measured("view")];
  const overview = loadTile(outline, shown, grid);
  const [camera, look] = [new Camera(viewSize, overview.size), lookOf(shown, overview)];
  const canvas = (/** @type {Grid} */ grid) => tileCanvas(outline, shown, grid, camera, look, overlay);
  const details = camera.step < grid.step ? gridsOver(camera.edges, camera.step).map((grid) => whenLoaded(() => canvas(grid), PRIORITY.image)) : [];
  const chosen = [number("x") ?? -1, number("y") ?? -1];
  const remark = [overview.undefined, shown.stored?.undefined].includes("all") && notice("Its contents are undefined here.");
  const spot = isInImage(chosen, overview.size) && html("div", { key: "spot", class: "spot", style: camera.frame(chosen) });
  const zooms = [
    button("Fit", () => go(without("zoom", "cx", "cy"))),
    button("1:1", () => go({ zoom: 1 / camera.fit / devicePixelRatio })),
    toggle("Flip", Boolean(text("flip")), () => go({ flip: text("flip") ? undefined : 1 }), "Turn it upside down, as the images of OpenGL need"),
  ];
  return [
    html("div", { class: "bar" }, lookTools(shown, overview, look), html("span", {}, zooms)),
    ownNotes(overlay ? loadMask(outline, shown, grid, overlay) : {}),
    html("div", { id: "view", updated: observe, ...viewListeners(camera) }, remark, canvas(grid), details.filter(Boolean), spot),
    html("div", { id: "readout" }, readout(outline, shown, camera, overlay)),
  ];
}

/** A server can stop at any part of a draw. @param {Outline} outline @param {Row} row */
function partField(outline, row) {
  const count = isLive && whenLoaded(() => soonMeasured(loadDraw(outline.frame, { index: row.index })).json.bindings.parts);
  const set = (/** @type {number | undefined} */ part) => go({ ...DRAW_KEYS, draw: drawName({ index: row.index, part: part === undefined ? part : clamp(Math.trunc(part), 0, count - 1) }) }, "part");
  return count > 1 && html("label", {}, "part", numberField("part", row.part, set, { min: 0, max: count - 1, placeholder: "all" }), faint(`of ${count}`));
}

/** @param {Outline} outline @param {Row} row */
export function imagePane(outline, row) {
  const image = () => {
    const shown = shownImage(outline, row);
    if (!shown) return notice("This draw accesses no image. Its buffers are under Resources and Buffers.");
    const offered = overlaysFor(shown, loadDraw(outline.frame, row).json.bindings.state);
    const overlay = offered.find((name) => name === text("overlay"));
    const overlays = chooser("overlay", ["", ...offered], overlay ?? "", (overlay) => go({ overlay }, "overlay"), (name) => OVERLAYS[name]?.title ?? "none");
    return [html("div", { class: "bar" }, subresourceTools(outline, row, shown), overlays), loaded("view", isLive ? "Replaying" : "Loading", () => imageView(outline, shown, overlay))];
  };
  const title = [html("h2", { class: "ellipsis" }, `Draw ${drawName(row)}: ${row.command}`), partField(outline, row), html("span", { class: "faint grow ellipsis" }, row.labels.join(" / "))];
  const isElsewhere = text("image") && !outline.lists[row.writes].includes(Number(text("image")));
  const back = isElsewhere && button("Show its output", () => go({ ...IMAGE_KEYS, ...without("zoom", "cx", "cy") }));
  return html("section", { id: "image-pane" }, html("div", { class: "bar title" }, title, back), loaded("image", "Loading", image, PRIORITY.image));
}
