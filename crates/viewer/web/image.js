// One image, large: zoom, pan, channels, range, subresources, and the value under the cursor.

import { go, number, remember, text } from "./address.js";
import { PAGE_LENGTH, loadPlane, mainImage, namedBindings, outputLike, partAt, partsOf } from "./contents.js";
import { faint, fill, html, load, notice, shortest, toggle, withoutPrefix } from "./dom.js";
import { areAdjacent, drawName, loadDraw, resourceName, writersOf } from "./source.js";
import { naturalLook, orderedChannels, paint, rangeOf, texelAt } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */
/** @import { Look, Plane } from "./texels.js" */
/** @typedef {{ name: string, binding: Json, part: Json, sample: number, slice: number, plane: number }} Shown */

const FACES = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"];
/** What belongs to one image, and is dropped when another is chosen. */
export const IMAGE_KEYS = Object.fromEntries(
  ["aspect", "mip", "layer", "sample", "slice", "channels", "min", "max", "exposure", "zoom", "left", "top", "x", "y"].map((key) => [key, undefined]),
);

/** The image that the address asks for, or else the draw's main one. @param {Draw} draw @returns {Promise<Shown | undefined>} */
export async function shownImage(draw) {
  const [wanted, element] = (text("show") ?? "").split(".");
  const named = namedBindings(draw).find(([name]) => name === wanted)?.[1];
  const page = named?.pages?.[Math.floor(Number(element) / PAGE_LENGTH)];
  const asked = page ? (await draw.pack.json(page.file))[Number(element) % PAGE_LENGTH] : named;
  const [name, binding] = asked?.kind === "image" ? [text("show") ?? "", asked] : (mainImage(draw) ?? []);
  if (!name) return;
  const part = partAt(binding, { aspect: text("aspect"), mip: number("mip"), layer: number("layer") });
  const within = (/** @type {string} */ key, /** @type {number} */ count) => Math.min(Math.max(Math.trunc(number(key) ?? 0), 0), count - 1);
  const [sample, slice] = [within("sample", binding.samples), within("slice", part.extent[2])];
  return { name, binding, part, sample, slice, plane: sample * part.extent[2] + slice };
}

/** @param {ReturnType<typeof texelAt>} texel */
export function spellTexel(texel) {
  const spelled = texel.map(({ channel: { name, numeric, bits }, value }) => {
    const isScaled = numeric === "unorm" || numeric === "srgb";
    return `${name} ${isScaled ? `${value.toFixed(bits > 8 ? 7 : 3)} (${Math.round(value * (2 ** bits - 1))})` : shortest(value)}`;
  });
  return spelled.join("  ");
}

/** @param {string} key @param {(string | number)[]} values @param {string | number} chosen @param {(value: any) => string} spell */
function chooser(key, values, chosen, spell = String) {
  const options = values.map((value) => html("option", { value, selected: value === chosen ? "" : undefined }, spell(value)));
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => go({ [key]: target.value });
  return values.length > 1 && html("label", {}, `${key} `, html("select", { change }, options));
}

/** @param {string} key @param {number} value @param {string} step */
function field(key, value, step = "any") {
  const change = (/** @type {{ target: HTMLInputElement }} */ { target }) => go({ [key]: target.value });
  return html("input", { type: "number", step, value: Number(value.toPrecision(6)), "aria-label": key, change });
}

/**
 * Dims what the draw left as it was. Without the earlier contents, that is all outside its changed rectangle.
 * @param {ImageData} image @param {Plane} after @param {Plane | undefined} before @param {Json} changed
 */
function dimUnchanged({ data }, { bytes, layout: { texel_bytes }, width, height }, before, changed) {
  const [[left, top], [columns, rows]] = changed ? [changed.offset, changed.extent] : [[0, 0], [0, 0]];
  for (let texel = 0; texel < width * height; texel++) {
    const [x, y] = [(texel % width) - left, Math.floor(texel / width) - top];
    const isInside = x >= 0 && x < columns && y >= 0 && y < rows;
    let differs = isInside && !before;
    for (let at = texel * texel_bytes; isInside && before && at < (texel + 1) * texel_bytes; at++) differs ||= bytes[at] !== before.bytes[at];
    if (!differs) data.fill(24 + (data[4 * texel] + data[4 * texel + 1] + data[4 * texel + 2]) / 18, 4 * texel, 4 * texel + 3);
  }
}

export class ImagePane {
  #canvas = html("canvas", { hidden: "" });
  #spot = html("div", { class: "spot", hidden: "" });
  #message = html("div");
  #tools = html("div", { class: "bar" });
  #title = html("div", { class: "bar" });
  #readout = html("div", { id: "readout", class: "bar" });
  #view = html("div", { id: "view" }, this.#canvas, this.#spot, this.#message);
  /** @type {Plane | undefined} */
  #plane;
  /** @type {{ clientX: number, clientY: number } | undefined} */
  #cursor;

  /** @param {Outline} outline */
  constructor(outline) {
    this.outline = outline;
    this.element = html("section", { id: "image-pane" }, this.#title, this.#tools, this.#view, this.#readout);
    new ResizeObserver(() => this.#place()).observe(this.#view);
    this.#listen();
  }

  #listen() {
    let dragged = 0;
    this.#view.addEventListener("wheel", (event) => {
      event.preventDefault();
      const [{ zoom }, [x, y], box] = [this.#camera(), this.#texelUnder(event), this.#view.getBoundingClientRect()];
      const next = Math.min(Math.max(zoom * 2 ** (-event.deltaY / 300), 1 / 64), 128);
      this.#move(next, x - (event.clientX - box.left) / next, y - (event.clientY - box.top) / next);
    });
    this.#view.addEventListener("pointerdown", () => (dragged = 0));
    this.#view.addEventListener("pointermove", (event) => {
      const [{ zoom, left, top }, last] = [this.#camera(), this.#cursor ?? event];
      const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      this.#cursor = event;
      if (event.buttons === 1 && (dragged += Math.hypot(across, down)) > 3) this.#move(zoom, left - across / zoom, top - down / zoom);
      this.#read();
    });
    this.#view.addEventListener("pointerleave", () => {
      this.#cursor = undefined;
      this.#read();
    });
    this.#canvas.addEventListener("click", (event) => {
      const [x, y] = this.#texelUnder(event).map(Math.floor);
      if (dragged <= 3) go({ x, y, tab: "pixel" });
    });
  }

  /** The texel at the top left corner of the view. Unless the address says otherwise, the image fits. */
  #camera() {
    const [{ width, height }, { clientWidth, clientHeight }] = [this.#canvas, this.#view];
    const zoom = number("zoom") || Math.min((clientWidth - 16) / width, (clientHeight - 16) / height);
    return { zoom, left: number("left") ?? (width - clientWidth / zoom) / 2, top: number("top") ?? (height - clientHeight / zoom) / 2 };
  }

  /** @param {{ clientX: number, clientY: number }} point */
  #texelUnder({ clientX, clientY }) {
    const [{ zoom, left, top }, box] = [this.#camera(), this.#view.getBoundingClientRect()];
    return [left + (clientX - box.left) / zoom, top + (clientY - box.top) / zoom];
  }

  /** @param {number} zoom @param {number} left @param {number} top */
  #move(zoom, left, top) {
    remember({ zoom: zoom.toPrecision(4), left: left.toFixed(2), top: top.toFixed(2) });
    this.#place();
  }

  #place() {
    const [{ zoom, left, top }, x, y] = [this.#camera(), number("x"), number("y")];
    this.#canvas.style.transform = `scale(${zoom}) translate(${-left}px, ${-top}px)`;
    this.#spot.hidden = !this.#plane || x === undefined || y === undefined;
    const [across, down] = [((x ?? 0) - left) * zoom, ((y ?? 0) - top) * zoom];
    Object.assign(this.#spot.style, { left: `${across}px`, top: `${down}px`, width: `${zoom}px`, height: `${zoom}px` });
  }

  #read() {
    const plane = this.#plane;
    const [x = -1, y = -1] = (this.#cursor ? this.#texelUnder(this.#cursor) : [number("x"), number("y")]).map((it) => Math.floor(it ?? -1));
    const isInside = plane && x >= 0 && y >= 0 && x < plane.width && y < plane.height;
    const hint = plane && faint("Point at a texel for its value, and click for its history. Scroll to zoom, drag to pan.");
    fill(this.#readout, isInside ? `${x}, ${y}:  ${spellTexel(texelAt(plane, x, y))}` : hint);
  }

  /** @param {import("./source.js").Row} row */
  update(row) {
    fill(this.#title, html("h2", {}, `Draw ${drawName(row)}: ${row.command}`), html("span", { class: "faint grow ellipsis" }, row.labels.join(" / ")));
    load(this.#message, "Loading the image", async (isStale) => {
      try {
        return await this.#show(await loadDraw(this.outline.frame, row), isStale);
      } catch (error) {
        if (!isStale()) this.#present(undefined);
        throw error;
      }
    });
  }

  /** @param {Draw} draw @param {() => boolean} isStale */
  async #show(draw, isStale) {
    const shown = await shownImage(draw);
    if (isStale()) return;
    if (!shown) {
      fill(this.#tools);
      this.#present(undefined);
      return notice("This draw accesses no image. Its buffers are under Resources and Values.");
    }
    const plane = await loadPlane(draw, this.outline, shown.binding, shown.part, shown.plane).catch((error) => {
      if (!isStale()) fill(this.#tools, this.#choosers(shown));
      throw error;
    });
    const highlights = text("changes") === "1" && shown.name.startsWith("out");
    const before = highlights ? await this.#before(draw, shown) : undefined;
    if (isStale()) return;
    const natural = naturalLook(plane);
    const look = { channels: text("channels") ?? "RGB", min: number("min") ?? natural.min, max: number("max") ?? natural.max, exposure: number("exposure") ?? 0 };
    const { image, hasMarks } = paint(plane, look);
    if (highlights) dimUnchanged(image, plane, before, shown.part.changed);
    fill(this.#tools, this.#choosers(shown), this.#lookTools(shown, plane, look));
    this.#present(plane, image);
    const remarks = [
      shown.part.undefined === "all" && "Its contents are undefined here.",
      highlights && !shown.part.changed && "The draw changed nothing in it.",
      hasMarks && "Magenta is NaN, and cyan is infinity.",
    ].filter(Boolean);
    return remarks.length > 0 && notice(remarks.join(" "));
  }

  /** @param {Plane | undefined} plane @param {ImageData} [image] */
  #present(plane, image) {
    this.#plane = plane;
    this.#canvas.hidden = !image;
    if (image) Object.assign(this.#canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
    this.#place();
    this.#read();
  }

  /** What the subresource held, if the draw just before this one wrote it. @param {Draw} draw @param {Shown} shown */
  async #before(draw, { binding: { resource }, part, plane }) {
    const [[writer], { draws }] = [writersOf(this.outline, resource, draw.json), this.outline];
    if (!writer) return;
    const since = draws.slice(draws.indexOf(writer), draws.findIndex((row) => drawName(row) === drawName(draw.json)) + 1);
    if (since.some((row, at) => at > 0 && !areAdjacent(since[at - 1], row))) return;
    const earlier = await loadDraw(this.outline.frame, writer);
    const output = outputLike(earlier, resource, part);
    return output && loadPlane(earlier, this.outline, output.binding, output.part, plane).catch(() => undefined);
  }

  /** @param {Shown} shown */
  #choosers({ name, binding, part, sample, slice }) {
    const values = (/** @type {string} */ key) => [...new Set(partsOf(binding).map((part) => part[key]))];
    const upTo = (/** @type {number} */ count) => [...Array(count).keys()];
    const isCube = this.outline.resources[binding.resource]?.shape?.startsWith("cube");
    const [side, size] = [name.startsWith("out") ? "after" : "before", part.extent.slice(0, 2).join("×")];
    return [
      html("span", {}, html("strong", {}, resourceName(this.outline, binding.resource)), faint(`${size} ${withoutPrefix(binding.format)}, ${side} the draw`)),
      chooser("aspect", values("aspect"), part.aspect),
      chooser("mip", values("mip"), part.mip),
      chooser("layer", values("layer"), part.layer, (layer) => (isCube ? `${layer} (${FACES[layer % 6]})` : String(layer))),
      chooser("slice", upTo(part.extent[2]), slice),
      chooser("sample", upTo(binding.samples), sample),
    ];
  }

  /** @param {Shown} shown @param {Plane} plane @param {Look} look */
  #lookTools({ name }, plane, { channels, min, max, exposure }) {
    const switches = orderedChannels(plane.layout).map(({ name }) => {
      const others = channels.includes(name) ? channels.replace(name, "") : channels + name;
      return toggle(name, channels.includes(name), () => go({ channels: others || undefined }));
    });
    const button = (/** @type {string} */ label, /** @type {() => import("./address.js").Changes} */ changes) =>
      html("button", { click: () => go(changes()) }, label);
    const [centred, highlights] = [{ left: undefined, top: undefined }, text("changes") === "1"];
    return [
      switches.length > 1 && html("span", {}, switches),
      html("span", {}, "range", field("min", min), field("max", max), button("Auto", () => rangeOf(plane))),
      html("span", {}, "exposure", field("exposure", exposure, "0.5")),
      html("span", {}, button("Fit", () => ({ zoom: undefined, ...centred })), button("1:1", () => ({ zoom: 1, ...centred }))),
      name.startsWith("out") && toggle("Highlight changes", highlights, () => go({ changes: highlights ? undefined : 1 })),
    ];
  }
}
