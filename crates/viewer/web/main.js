// Puts the page together, and keeps it in step with its address.

import { follow, go, number, remember, text } from "./address.js";
import { resourcesPanel, statePanel } from "./bindings.js";
import { counted, faint, failure, fill, html, load, notice, toggle } from "./dom.js";
import { graphView } from "./graph.js";
import { historyPanel } from "./history.js";
import { DrawList } from "./list.js";
import { showNotes } from "./notes.js";
import { IMAGE_KEYS, ImagePane } from "./image.js";
import { shadersPanel } from "./shaders.js";
import { compareDraws, drawName, isLive, loadDraw, loadOutline, loadSummary, rowNamed } from "./source.js";
import { valuesPanel } from "./values.js";
import { verticesPanel } from "./vertices.js";

/** @import { Child } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */

/** @type {Record<string, (draw: Draw, outline: Outline) => Promise<Child | Child[]>>} */
const PANELS = { resources: resourcesPanel, state: statePanel, values: valuesPanel, vertices: verticesPanel, shaders: shadersPanel, pixel: historyPanel };
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, PageDown: 25, PageUp: -25, End: Infinity, Home: -Infinity };

class FrameView {
  #tabs = html("nav", { class: "bar" });
  #panel = html("div", { id: "panel" });

  /** @param {Outline} outline */
  constructor(outline) {
    this.outline = outline;
    this.list = new DrawList(outline);
    this.imagePane = new ImagePane(outline);
    this.elements = [this.list.element, this.imagePane.element, html("section", { id: "details" }, this.#tabs, this.#panel)];
  }

  /** Without a choice, the last draw that renders, which shows the finished image. */
  get row() {
    const { draws } = this.outline;
    return rowNamed(this.outline, text("draw")) ?? draws.findLast((row) => row.command.startsWith("vkCmdDraw")) ?? draws[draws.length - 1];
  }

  update() {
    const [{ row, outline }, tab] = [this, Object.keys(PANELS).find((name) => name === text("tab")) ?? "resources"];
    remember({ frame: outline.frame, draw: drawName(row) });
    this.list.update(row);
    this.imagePane.update(row);
    fill(this.#tabs, Object.keys(PANELS).map((name) => toggle(name[0].toUpperCase() + name.slice(1), name === tab, () => go({ tab: name }))));
    load(this.#panel, isLive ? "Replaying" : "Loading", async (isStale) => {
      const draw = await loadDraw(outline.frame, row);
      return !isStale() && PANELS[tab](draw, outline);
    });
  }

  /** @param {number} steps */
  step(steps) {
    const [current, rows] = [this.row, this.list.matching];
    const ahead = steps > 0 ? rows.filter((row) => compareDraws(row, current) > 0) : rows.filter((row) => compareDraws(row, current) < 0).reverse();
    if (ahead.length > 0) go({ draw: drawName(ahead[Math.min(Math.abs(steps), ahead.length) - 1]) });
  }
}

/** @param {Awaited<ReturnType<typeof loadSummary>>} summary @param {number} frame */
function headerItems({ capture, frames }, frame) {
  const options = frames.map(([number, draws]) => html("option", { value: number, selected: number === frame ? "" : undefined }, `Frame ${number} (${counted(draws, "draw")})`));
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => go({ ...IMAGE_KEYS, frame: target.value, draw: undefined, show: undefined });
  const isDark = () => (text("theme") ? text("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  const isGraph = text("view") === "graph";
  return [
    html("strong", {}, "vkscope"),
    html("span", { class: "ellipsis" }, capture),
    html("select", { "aria-label": "Frame", change }, options),
    html("span", {}, toggle("Draws", !isGraph, () => go({ view: undefined })), " ", toggle("Graph", isGraph, () => go({ view: "graph" }))),
    html("span", { class: "grow" }),
    !isGraph && faint("↑ ↓ step through the draws"),
    html("button", { click: () => go({ theme: isDark() ? "light" : "dark" }) }, isDark() ? "Light" : "Dark"),
  ];
}

/** @param {Element} header @param {Element} main */
async function start(header, main) {
  fill(main, notice(isLive ? "Reading the capture…" : "Reading the dump…"));
  const summary = await loadSummary();
  showNotes(summary.notes);
  document.title = `${summary.capture} - vkscope`;
  /** @type {FrameView | undefined} */
  let view;
  let [headed, wanted] = ["", 0];
  const show = () => {
    const frame = number("frame") ?? summary.frame ?? summary.frames[summary.frames.length - 1][0];
    const heading = [frame, text("view"), text("theme")].join();
    if (heading !== headed) fill(header, headerItems(summary, frame));
    [headed, document.documentElement.dataset.theme] = [heading, text("theme") ?? ""];
    if (frame !== wanted) {
      [wanted, view] = [frame, undefined];
      const isThere = summary.frames.some(([number]) => number === frame);
      fill(main, notice(isThere ? `Listing the draws of frame ${frame}…` : `There are no draws of frame ${frame} here. Choose another above.`));
      const arrive = (/** @type {Outline} */ outline) => {
        if (frame === wanted) view = new FrameView(outline);
        show();
      };
      if (isThere) loadOutline(frame).then(arrive).catch((error) => frame === wanted && fill(main, failure(error)));
    } else if (view && text("view") === "graph") {
      fill(main, graphView(view.outline));
    } else if (view) {
      if (!view.elements[0].isConnected) fill(main, view.elements);
      view.update();
    }
  };
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isSearchStep = target instanceof HTMLInputElement && target.type === "search" && /Up|Down/.test(key);
    const isTyping = (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && !isSearchStep;
    if (!view || !KEY_STEPS[key] || isTyping || event.altKey || event.metaKey || text("view") === "graph") return;
    event.preventDefault();
    view.step(KEY_STEPS[key]);
  });
  follow(show);
}

const [pageHeader, , pageMain] = document.body.children;
start(pageHeader, pageMain).catch((error) => fill(pageMain, failure(error)));
