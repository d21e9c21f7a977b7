// Controls and tables that the views share.

import { addressOf, go } from "./address.js";
import { html, onChange } from "./dom.js";
import { redraw } from "./loading.js";
import { clamp, upTo } from "./words.js";

/** @import { Changes } from "./address.js" */
/** @import { Attributes, Child } from "./dom.js" */

/** What the user has set that is not worth an address, such as a fold or a scroll position. @type {Map<string, any>} */
const settings = new Map();

/** @template T @param {string} key @param {T} usual @returns {[T, (value: T) => void]} */
export function setting(key, usual) {
  const set = (/** @type {T} */ value) => {
    if (settings.get(key) !== value) redraw();
    settings.set(key, value);
  };
  return [settings.get(key) ?? usual, set];
}

/** @param {Child} words */
export const faint = (words) => html("span", { class: "faint" }, words);

/** @param {string} label @param {() => void} click @param {Attributes} others */
export const button = (label, click, others = {}) => html("button", { click, ...others }, label);

/** @param {string} label @param {boolean} isOn @param {() => void} click @param {string} [title] */
export const toggle = (label, isOn, click, title) => button(label, click, { "aria-pressed": isOn, title });

/** @param {Changes} changes @param {Child} words @param {Attributes} others */
export function link(changes, words, others = {}) {
  const click = (/** @type {MouseEvent} */ event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(changes);
  };
  return html("a", { href: addressOf(changes), click, ...others }, words);
}

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} set */
export const checkbox = (label, checked, set) => html("label", {}, html("input", { type: "checkbox", checked, change: ({ target }) => set(target.checked) }), label);

/** It is absent if there is no choice. @template T @param {string} label @param {T[]} values @param {T} chosen @param {(value: T) => void} set @param {(value: T) => string} spell */
export function chooser(label, values, chosen, set, spell = String) {
  const options = values.map((value) => html("option", { value: String(value) }, spell(value)));
  const select = html("select", { "aria-label": label, value: String(chosen), change: ({ target }) => set(values[target.selectedIndex]) }, options);
  return values.length > 1 && html("label", {}, label, select);
}

/** @param {string} label @param {number | undefined} value @param {(value: number | undefined) => void} set @param {Attributes} others */
export function numberField(label, value, set, others = {}) {
  const change = (/** @type {{ target: HTMLInputElement }} */ { target }) => set(target.value === "" ? undefined : Number(target.value));
  return html("input", { type: "number", "aria-label": label, value, change, ...others });
}

/** @param {Child[]} cells @param {Attributes} attributes */
export const tableRow = (cells, attributes = {}) => html("tr", attributes, cells.map((cell) => html("td", {}, cell)));

/** @param {Child[]} titles @param {Child[]} rows */
export const tableOf = (titles, rows) => html("table", {}, titles.length > 0 && html("tr", {}, titles.map((title) => html("th", {}, title))), rows);

/** @param {Child[]} titles @param {Child[][]} rows */
export const table = (titles, rows) => tableOf(titles, rows.map((cells) => tableRow(cells)));

export const LONG_ROW_HEIGHT = 22;
/** Browsers limit the height of an element. */
const MAX_SCROLL_HEIGHT = 4_000_000;

/**
 * A table of any length, of which only the rows in sight exist. It scrolls to the row `reveal` when that changes.
 * @param {string} key @param {Child[]} titles @param {number} count @param {(row: number) => Child} rowAt
 * @param {{ visible?: number, reveal?: number }} options
 */
export function longTable(key, titles, count, rowAt, { visible = 24, reveal } = {}) {
  const [hidden, [share, setShare]] = [Math.max(count - visible, 0), setting(`scroll ${key}`, 0)];
  const [first, room] = [Math.round(share * hidden), Math.min(hidden * LONG_ROW_HEIGHT, MAX_SCROLL_HEIGHT)];
  const shareOf = (/** @type {Element} */ box) => clamp(box.scrollTop / (room || 1), 0, 1);
  const scroll = (/** @type {{ target: Element }} */ { target }) => Math.abs(target.scrollTop - share * room) >= 1 && setShare(shareOf(target));
  const updated = onChange([reveal, count], (box) => {
    const wanted = reveal === undefined ? share : clamp(reveal / (hidden || 1), 0, 1);
    box.scrollTop = wanted * room;
    setShare(wanted);
  });
  const height = (Math.min(count, visible) + Number(titles.length > 0)) * LONG_ROW_HEIGHT;
  const rows = tableOf(titles, upTo(Math.min(count, visible), first).map(rowAt));
  const sheet = html("div", { style: `height: ${height}px` }, html("div", { style: `height: ${height + room}px` }, rows));
  return html("div", { key, class: "long", tabindex: 0, scroll, updated }, sheet);
}

/** Its contents are made only while it is open. @param {string} key @param {Child} title @param {() => Child} make */
export function folded(key, title, make, isUsuallyOpen = false) {
  const [open, setOpen] = setting(`fold ${key}`, isUsuallyOpen);
  const click = (/** @type {Event} */ event) => {
    event.preventDefault();
    setOpen(!open);
  };
  return html("details", { key, open }, html("summary", { click }, title), open && make());
}

/** Listeners that follow a drag, also outside the element. @param {(event: PointerEvent, start: PointerEvent) => void} move @returns {Attributes} */
export function dragging(move) {
  const pointerdown = (/** @type {PointerEvent} */ event) => {
    settings.set("drag", event);
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  };
  const isHeld = (/** @type {PointerEvent} */ event) => /** @type {Element} */ (event.currentTarget).hasPointerCapture(event.pointerId);
  return { pointerdown, pointermove: (event) => isHeld(event) && move(event, settings.get("drag")) };
}

/** The handle that sets the width of a panel at one side of the window. @param {string} key @param {"left" | "right"} side */
export function splitter(key, side) {
  const setWidth = setting(`width ${key}`, 0)[1];
  const move = (/** @type {PointerEvent} */ { clientX }) => setWidth(clamp(side === "left" ? clientX : innerWidth - clientX, 120, innerWidth - 300));
  return html("div", { class: "splitter", role: "separator", title: "Drag to resize", dblclick: () => setWidth(0), ...dragging(move) });
}

/** The style of that panel. @param {string} key */
export function panelWidth(key) {
  const [width] = setting(`width ${key}`, 0);
  return width ? `width: ${width}px` : undefined;
}

const sizeKeys = new WeakMap();
const sizeObserver = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (target.isConnected) setting(sizeKeys.get(target), [0, 0])[1]([contentRect.width, contentRect.height]);
    else sizeObserver.unobserve(target);
  }
});

/** The size of an element, and what its `updated` must call. @param {string} key @returns {[number[], (element: Element) => void]} */
export function measured(key) {
  const observe = (/** @type {Element} */ element) => sizeKeys.has(element) || (sizeKeys.set(element, `size ${key}`) && sizeObserver.observe(element));
  return [setting(`size ${key}`, [0, 0])[0], observe];
}
