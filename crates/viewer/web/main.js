// Puts the page together from its address.

import { go, number, text, without } from "./address.js";
import { resourcesPanel } from "./bindings.js";
import { callsPanel } from "./calls.js";
import { costsView } from "./costs.js";
import { debugPanel, traceKeys } from "./debug.js";
import { html, memo, patch } from "./dom.js";
import { editBanner } from "./edit.js";
import { graphView } from "./graph.js";
import { historyPanel } from "./history.js";
import { imagePane } from "./image.js";
import { drawList, stepDraws } from "./list.js";
import { drawWith, loaded, notice, whenLoaded } from "./loading.js";
import { DRAW_KEYS, IMAGE_KEYS, finishingRow, rowNamed } from "./outline.js";
import { shadersPanel } from "./shaders.js";
import { connection, isLive, loadDraw, loadOutline, loadSummary, notes } from "./source.js";
import { statePanel } from "./state.js";
import { valuesPanel } from "./values.js";
import { verticesPanel } from "./vertices.js";
import { button, faint, panelWidth, splitter, toggle } from "./widgets.js";
import { counted } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */

/** @type {Record<string, { title: string, make: (outline: Outline, row: Row, draw: Draw) => Child, isWide?: boolean }>} */
const PANELS = {
  resources: { title: "Resources", make: resourcesPanel },
  state: { title: "State", make: statePanel },
  values: { title: "Buffers", make: valuesPanel },
  vertices: { title: "Vertices", make: verticesPanel, isWide: true },
  shaders: { title: "Shaders", make: shadersPanel, isWide: true },
  pixel: { title: "Pixel", make: historyPanel },
  debug: { title: "Debug", make: debugPanel, isWide: true },
  calls: { title: "Calls", make: callsPanel },
};
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, PageDown: 25, PageUp: -25, End: Infinity, Home: -Infinity };

/** What the keys step from. @type {{ outline: Outline, row: Row } | undefined} */
let currentPlace;

/** Undefined if the address names a draw that is not there. @param {Outline} outline */
function chosenRow(outline) {
  const name = text("draw");
  return memo("row", [outline, name], () => {
    const [listed, [, part]] = [name === undefined ? finishingRow(outline) : rowNamed(outline, name), /^\d+\.(\d+)$/.exec(name ?? "") ?? []];
    if (!listed || part === undefined || listed.part === Number(part)) return listed && { listed, row: listed };
    return isLive ? { listed, row: { ...listed, part: Number(part) } } : undefined;
  });
}

/** @param {Outline} outline @param {Row} row */
function detailsPane(outline, row) {
  const tab = Object.keys(PANELS).find((name) => name === text("tab")) ?? "resources";
  const [{ make, isWide }, width] = [PANELS[tab], PANELS[tab].isWide ? "wide details" : "details"];
  const tabs = Object.entries(PANELS).map(([name, { title }]) => toggle(title, name === tab, () => go({ tab: name })));
  const panel = html("div", { key: tab, id: "panel" }, loaded(`panel ${tab}`, "Loading", () => make(outline, row, loadDraw(outline.frame, row))));
  return [splitter(width, "right"), html("section", { id: "details", class: isWide && "wide", style: panelWidth(width) }, html("nav", { class: "bar" }, tabs), panel)];
}

/** @param {number} frame */
function frameView(frame) {
  if (!loadSummary().frames.some(([number]) => number === frame)) return notice(`There are no draws of frame ${frame} here. Choose another above.`);
  const outline = loadOutline(frame);
  if (text("view") === "graph") return graphView(outline);
  if (text("view") === "costs") return costsView(outline);
  const { listed, row } = chosenRow(outline) ?? {};
  currentPlace = { outline, row: row ?? { ...outline.draws[0], index: 0 } };
  const absence = `There is no draw ${text("draw")} of frame ${frame} here; the last is ${outline.draws.at(-1)?.index}. Choose one from the list.`;
  return [drawList(outline, listed), splitter("draws", "left"), row ? [imagePane(outline, row), detailsPane(outline, row)] : html("p", { class: "failed", role: "alert" }, absence)];
}

/** @param {ReturnType<typeof loadSummary>} summary @param {number} frame */
function headerItems({ capture, frames }, frame) {
  const options = memo("frames", [frames], () => frames.map(([number, draws]) => html("option", { value: number }, `Frame ${number} (${counted(draws, "draw")})`)));
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => go({ ...IMAGE_KEYS, ...DRAW_KEYS, frame: target.value, draw: undefined });
  const isDark = text("theme") ? text("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const views = Object.entries({ Draws: undefined, Graph: "graph", Costs: "costs" }).map(([title, view]) => toggle(title, text("view") === view, () => go({ view })));
  return [
    html("span", { class: "ellipsis" }, capture),
    html("select", { "aria-label": "Frame", value: frame, change }, options),
    html("span", {}, views),
    html("span", { class: "grow" }),
    !text("view") && faint("↑ ↓ step through the draws"),
    button(isDark ? "Light" : "Dark", () => go({ theme: isDark ? "light" : "dark" })),
  ];
}

function drawPage() {
  currentPlace = traceKeys.step = undefined;
  const frameOf = (/** @type {ReturnType<typeof loadSummary>} */ { frame, frames }) => number("frame") ?? frame ?? frames[frames.length - 1][0];
  const contents = loaded("frame", isLive ? "Reading the capture" : "Reading the dump", () => frameView(frameOf(loadSummary())));
  const summary = whenLoaded(loadSummary);
  document.title = summary ? `${summary.capture} - vkscope` : "vkscope";
  document.documentElement.dataset.theme = text("theme") ?? "";
  const remarks = [...new Set([...(summary?.notes ?? []), ...notes])].map((note) => html("p", {}, `Note: ${note}.`));
  patch(document.body, [
    html("header", {}, html("strong", {}, "vkscope"), summary && headerItems(summary, frameOf(summary))),
    connection.refusal && html("p", { class: "failed", role: "alert" }, connection.refusal),
    text("edit") && html("aside", { id: "edit", class: "bar" }, whenLoaded(editBanner), button("Undo the edit", () => go(without("edit")))),
    html("aside", { id: "notes", role: "status" }, remarks),
    html("main", {}, contents),
  ]);
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isSearchStep = target instanceof HTMLInputElement && target.type === "search" && /Up|Down/.test(key);
  const stepsTrace = /Left|Right/.test(key) && traceKeys.step;
  // Fields and boxes that scroll have their own use for these keys.
  const isTaken = target instanceof Element && target.closest("input:not([type=checkbox]), select, textarea" + (stepsTrace ? "" : ", .code, .long, .hops")) && !isSearchStep;
  if (!currentPlace || !KEY_STEPS[key] || isTaken || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (stepsTrace) stepsTrace(KEY_STEPS[key]);
  else stepDraws(currentPlace.outline, currentPlace.row, KEY_STEPS[key]);
});

document.body.replaceChildren();
drawWith(drawPage);
