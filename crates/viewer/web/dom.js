// Building elements. Strings only ever become text nodes, so nothing from a capture can become markup.

/** @typedef {any} Json What vkscope wrote; `docs/manifest.schema.json` describes most of it. */
/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {(Child | Child[])[]} children */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children */
export function svg(tag, attributes, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} text */
export const notice = (text) => html("p", { class: "state" }, text);

/** Thrown for contents that a dump leaves out on purpose. The page shows it as a notice, and not as a failure. */
export class NotStored extends Error {}

/** @param {unknown} error */
export function failure(error) {
  if (error instanceof NotStored) return notice(error.message);
  return html("p", { class: "state failed", role: "alert" }, error instanceof Error ? error.message : String(error));
}

/** @param {Child} text */
export const faint = (text) => html("span", { class: "faint" }, text);

/** @param {string} label @param {boolean} isOn @param {() => void} click @param {string} [title] */
export const toggle = (label, isOn, click, title) => html("button", { "aria-pressed": isOn, click, title }, label);

/** @param {string[]} titles @param {(Child | Child[])[][]} rows */
export function table(titles, rows) {
  const head = titles.length > 0 && html("tr", {}, titles.map((title) => html("th", {}, title)));
  return html("table", {}, head, rows.map((cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell)))));
}

const ROWS_AT_A_TIME = 200;

/** A table that grows on request. @param {string[]} titles @param {Iterator<Child[]>} rows */
export function growingTable(titles, rows) {
  const whole = table(titles, []);
  let next = rows.next();
  const grow = () => {
    const some = [];
    for (; !next.done && some.length < ROWS_AT_A_TIME; next = rows.next()) some.push(next.value);
    whole.append(...table([], some).rows);
    more.hidden = Boolean(next.done);
  };
  const more = html("button", { click: grow }, "More");
  grow();
  return html("div", { class: "wide" }, whole, more);
}

/** Its contents are made when it is first opened. @param {Child} title @param {() => Child | Child[]} make */
export function folded(title, make, isOpen = false) {
  const [details, summary] = [html("details"), html("summary", {}, title)];
  const open = () => fill(details, summary, make());
  details.append(summary);
  if (isOpen) open();
  else details.addEventListener("toggle", open, { once: true });
  details.open = isOpen;
  return details;
}

/** @type {WeakMap<Element, object>} */
const latestWork = new WeakMap();
/** Work that ends sooner shows no message, so that stepping does not flicker. */
const PATIENCE_MS = 150;

/**
 * Fills an element with the result of some work, unless later work has taken it over.
 * @template {Element} E
 * @param {E} element @param {string} doing @param {(isStale: () => boolean) => Promise<Child | Child[]>} work
 */
export function load(element, doing, work) {
  const turn = {};
  const isStale = () => latestWork.get(element) !== turn;
  latestWork.set(element, turn);
  const timer = setTimeout(() => isStale() || fill(element, notice(`${doing}…`)), PATIENCE_MS);
  work(isStale)
    .catch(failure)
    .then((result) => {
      clearTimeout(timer);
      if (!isStale()) fill(element, result);
    });
  return element;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The shortest decimal that tells a 32-bit float from its neighbours. @param {number | bigint | undefined} value */
export function shortest(value) {
  if (typeof value !== "number" || !Number.isFinite(value) || Number.isInteger(value)) return String(value ?? "");
  if (Math.fround(value) !== value) return String(Number(value.toPrecision(7)));
  const spellings = [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits)));
  return String(spellings.find((spelling) => Math.fround(spelling) === value));
}

/** @param {string} name */
export const withoutPrefix = (name) => name.replace(/^vkCmd|^VK_(FORMAT|SHADER_STAGE)_|_BIT(_[A-Z]+)?$/g, "");
