// Views ask for what they show as if it were there. What is not is loaded, and the page is then drawn again.
//
// Replays take turns, and only those that the latest redraw asked for are started. So a held key piles nothing up.

import { html } from "./dom.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} Load
 * @property {() => Promise<any>} start @property {"waiting" | "started" | "done" | "failed"} state @property {any} [result]
 * @property {number} redraw The latest that asked for it. @property {number} priority @property {number} bytes
 */

export const PRIORITY = { image: 0, panel: 1, idle: 2 };
const MAX_KEPT_BYTES = 256 << 20;
const ASSUMED_BYTES = 100_000;
/** Thumbnails and the like wait this long after a move, so that they do not hold up the next. */
const IDLE_MS = 300;

class Pending extends Error {}
const PENDING = new Pending();

/** Thrown for contents that a dump leaves out on purpose. The page shows it as a notice, and not as a failure. */
export class NotStored extends Error {}

/** The one that was asked for last comes last. @type {Map<string, Load>} */
const loads = new Map();
const schedule = { draw: () => {}, isDue: false, redraws: 0, priority: PRIORITY.panel, isBusy: false, idleAt: 0, timer: 0 };

/** @param {() => void} draw */
export function drawWith(draw) {
  schedule.draw = draw;
  redraw();
}

export function redraw() {
  if (schedule.isDue) return;
  schedule.isDue = true;
  queueMicrotask(() => {
    schedule.isDue = false;
    schedule.redraws++;
    schedule.draw();
    forgetOldLoads();
    startNextLoad();
  });
}

export function notePlace() {
  schedule.idleAt = performance.now() + IDLE_MS;
}

/** @param {Load} load */
async function runLoad(load) {
  load.state = "started";
  try {
    const result = await load.start();
    Object.assign(load, { state: "done", result, bytes: (result?.bytes?.length ?? 0) + ASSUMED_BYTES });
  } catch (result) {
    Object.assign(load, { state: "failed", result });
  }
}

async function startNextLoad() {
  const wanted = [...loads.values()].filter((load) => load.state === "waiting");
  const [next] = wanted.sort((one, other) => one.priority - other.priority);
  clearTimeout(schedule.timer);
  if (!next || schedule.isBusy) return;
  const wait = next.priority === PRIORITY.idle ? schedule.idleAt - performance.now() : 0;
  if (wait > 0) return void (schedule.timer = setTimeout(startNextLoad, wait));
  schedule.isBusy = true;
  await runLoad(next);
  // A load that needs no waiting must still let input in.
  if (next.priority === PRIORITY.idle) await new Promise((resolve) => setTimeout(resolve));
  schedule.isBusy = false;
  redraw();
}

function forgetOldLoads() {
  let bytes = [...loads.values()].reduce((sum, load) => sum + load.bytes, 0);
  for (const [key, load] of loads) {
    if (load.redraw < schedule.redraws && (load.state === "waiting" || bytes > MAX_KEPT_BYTES)) {
      loads.delete(key);
      bytes -= load.bytes;
    }
  }
}

/** Throws until it is loaded. @template T @param {string} key @param {() => Promise<T>} start @returns {T} */
export function need(key, start, takesTurn = false) {
  /** @type {Load} */
  const load = loads.get(key) ?? { start, state: "waiting", redraw: 0, priority: 0, bytes: 0 };
  loads.delete(key);
  loads.set(key, load);
  load.priority = load.redraw === schedule.redraws ? Math.min(load.priority, schedule.priority) : schedule.priority;
  load.redraw = schedule.redraws;
  if (load.state === "waiting" && !takesTurn) runLoad(load).then(redraw);
  if (load.state === "done") return load.result;
  throw load.state === "failed" ? load.result : PENDING;
}

/** @template T @param {number} priority @param {() => T} make */
function withPriority(priority, make) {
  const outer = schedule.priority;
  schedule.priority = priority;
  try {
    return make();
  } finally {
    schedule.priority = outer;
  }
}

/** Undefined if a load that it needs has failed. @template T @param {() => T} make */
export function unlessFailed(make) {
  try {
    return make();
  } catch (error) {
    if (error === PENDING) throw error;
  }
}

/** For what a view can do without: undefined until it is loaded, or if that fails. @template T @param {() => T} make */
export function whenLoaded(make, priority = PRIORITY.idle) {
  try {
    return withPriority(priority, make);
  } catch {
    return undefined;
  }
}

/** @param {Child} message */
export const notice = (message) => html("p", { class: "state" }, message);

/** @param {unknown} error */
export function failure(error) {
  if (error instanceof NotStored) return notice(error.message);
  const click = () => {
    loads.forEach((load, key) => load.state === "failed" && loads.delete(key));
    redraw();
  };
  const message = error instanceof Error ? error.message : String(error);
  return html("p", { class: "failed", role: "alert" }, message[0]?.toUpperCase() + message.slice(1), " ", html("button", { click }, "Try again"));
}

/** @type {Map<string, { redraw: number, contents: Child }>} */
const lastContents = new Map();

/**
 * A part of the page that needs loads. While it waits it stays as it was, and says so if that lasts.
 * @param {string} key @param {string} doing @param {() => Child} make
 */
export function loaded(key, doing, make, priority = schedule.priority) {
  const last = lastContents.get(key);
  let [contents, isBusy] = [last && last.redraw >= schedule.redraws - 1 ? last.contents : undefined, false];
  try {
    contents = withPriority(priority, make);
  } catch (error) {
    if (error === PENDING) isBusy = true;
    else contents = failure(error);
  }
  lastContents.set(key, { redraw: schedule.redraws, contents });
  return html("div", { key, class: "loaded", "aria-busy": isBusy }, isBusy && html("p", { class: "doing" }, `${doing}…`), contents);
}
