// Describes elements, and brings the page into line with a description. An element that is still described stays in
// place, so it keeps its focus, scroll and selection. Strings only ever become text nodes, so nothing from a capture
// can become markup.

/** @typedef {any} Json What vkscope wrote; `docs/manifest.schema.json` describes most of it. */
/** @typedef {{ tag: string, isSvg: boolean, attributes: Attributes, children: (Description | string)[] }} Description */
/** @typedef {Description | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/**
 * A function listens to the event of its name, except that `updated` gets the element after each redraw. `key` tells
 * an element from its siblings.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes
 */

/** What the user chooses follows its description. What the user types is replaced only when its description changes. */
const isChoice = (/** @type {string} */ tag, /** @type {string} */ name) => name === "checked" || name === "open" || (tag === "select" && name === "value");

/** @type {WeakMap<Node, Description>} */
const descriptions = new WeakMap();
/** @type {(() => void)[]} */
const dueUpdates = [];

/** An absent child stays as empty text, which keeps its siblings' positions. @param {Child} child @returns {(Description | string)[]} */
function flatChildren(child) {
  if (Array.isArray(child)) return child.flatMap(flatChildren);
  return [typeof child === "number" ? String(child) : child || ""];
}

/** @param {string} tag @param {Attributes} attributes @param {Children} children @returns {Description} */
export const html = (tag, attributes = {}, ...children) => ({ tag, isSvg: false, attributes, children: flatChildren(children) });

/** @param {string} tag @param {Attributes} attributes @param {Children} children @returns {Description} */
export const svg = (tag, attributes, ...children) => ({ ...html(tag, attributes, children), isSvg: true });

/** @param {Event} event */
function dispatch(event) {
  const listener = descriptions.get(/** @type {Node} */ (event.currentTarget))?.attributes[event.type];
  if (typeof listener === "function") listener(event);
}

/** @param {Element} element @param {Description} description */
function patchElement(element, description) {
  const old = descriptions.get(element);
  if (old === description) return;
  descriptions.set(element, description);
  patchChildren(element, description.children);
  for (const name of Object.keys({ ...old?.attributes, ...description.attributes })) {
    const value = description.attributes[name];
    if (name === "updated" && typeof value === "function") dueUpdates.push(() => value(element));
    else if (isChoice(description.tag, name)) void (String(Reflect.get(element, name)) === String(value) || Reflect.set(element, name, value));
    else if (name === "key" || name === "updated" || value === old?.attributes[name]) continue;
    else if (typeof value === "function") element.addEventListener(name, dispatch);
    else if (name === "value") Reflect.set(element, name, value ?? "");
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** @param {(Description | string | undefined)[]} siblings */
function identities(siblings) {
  let position = 0;
  return siblings.map((it) => {
    if (typeof it !== "object") return `text ${position++}`;
    return it.attributes.key === undefined ? `${it.tag} ${position++}` : `${it.tag} key ${it.attributes.key}`;
  });
}

/** @param {Element} parent @param {(Description | string)[]} children */
function patchChildren(parent, children) {
  const old = [...parent.childNodes];
  const known = new Map(identities(old.map((node) => descriptions.get(node))).map((identity, at) => [identity, old[at]]));
  const nodes = identities(children).map((identity, at) => {
    const [child, node] = [children[at], known.get(identity)];
    known.delete(identity);
    if (typeof child === "string") {
      if (node && node.nodeValue !== child) node.nodeValue = child;
      return node ?? document.createTextNode(child);
    }
    const element = node ?? (child.isSvg ? document.createElementNS("http://www.w3.org/2000/svg", child.tag) : document.createElement(child.tag));
    patchElement(/** @type {Element} */ (element), child);
    return element;
  });
  const kept = new Set(nodes);
  old.forEach((node) => kept.has(node) || node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  patchChildren(parent, flatChildren(children));
  dueUpdates.splice(0).forEach((update) => update());
}

/** @type {Map<string, { inputs: unknown[], value: any }>} */
const memos = new Map();

/**
 * Makes a value again only if an input has changed. A description that is not made again costs a redraw nothing.
 * @template T @param {string} name @param {unknown[]} inputs @param {() => T} make @returns {T}
 */
export function memo(name, inputs, make) {
  const known = memos.get(name);
  if (known && known.inputs.length === inputs.length && known.inputs.every((input, at) => Object.is(input, inputs[at]))) return known.value;
  const value = make();
  memos.set(name, { inputs, value });
  return value;
}

/** @type {WeakMap<Element, unknown[]>} */
const updateInputs = new WeakMap();

/** For `updated`: acts on a new element, and again when an input changes. @param {unknown[]} inputs @param {(element: any) => void} act */
export const onChange = (inputs, act) => (/** @type {Element} */ element) => {
  const known = updateInputs.get(element);
  updateInputs.set(element, inputs);
  if (!known?.every((input, at) => Object.is(input, inputs[at]))) act(element);
};
