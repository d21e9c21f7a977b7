// The panel for what a draw is bound to.

import { go, without } from "./address.js";
import { ALL_BOUND_HINT, PAGE_LENGTH, accessOf, isUntouched, namedBindings, placeOf, spellRanges } from "./contents.js";
import { html } from "./dom.js";
import { loaded, notice, whenLoaded } from "./loading.js";
import { IMAGE_KEYS, resourceName } from "./outline.js";
import { placeOfImage, shownImage, shownOf } from "./shown.js";
import { ask, isLive, soonMeasured, storedJson } from "./source.js";
import { thumbnail } from "./thumbnails.js";
import { faint, folded, link, longTable, tableRow } from "./widgets.js";
import { counted, upTo, withoutPrefix } from "./words.js";

/** @import { Child, Json } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Draw } from "./source.js" */
/** @typedef {{ outline: Outline, row: Row, draw: Draw, shown: Shown | undefined }} CardContext */

/** What tells an element from the others of its array. @param {Json} element */
const elementKey = ({ element, heap_offset, resource }) => element ?? heap_offset ?? resource;

/** An array whose elements have contents, in pages. @param {CardContext} context @param {[string, Json]} named */
function pagedArray(context, [name, array]) {
  const [{ frame, index, bindings }, is_output] = [context.draw.json, name.startsWith("out")];
  const position = bindings[is_output ? "outputs" : "inputs"].filter((/** @type {Json} */ it) => it.kind === "array").indexOf(array);
  const cards = (/** @type {number} */ page) => {
    /** @type {Json[]} */
    const elements = isLive ? ask("elements", { frame, draw: index, is_output, position, page }) : storedJson(array.pages[page].file);
    return elements.map((element) => card(context, [name, element], `${name}.${page}`));
  };
  const pages = upTo(Math.ceil(array.count / PAGE_LENGTH));
  const contents = (/** @type {number} */ page) => loaded(`page ${name} ${page}`, "Loading", () => cards(page));
  const listing = () => (pages.length === 1 ? contents(0) : pages.map((page) => folded(`${name} from ${page}`, `from ${page * PAGE_LENGTH}`, () => contents(page))));
  return folded(`array ${placeOf(array)} ${is_output}`, `${array.name ?? ""} (${placeOf(array)}): ${counted(array.count, "element")}`, listing);
}

/** An array whose elements are only listed. Those that were accessed are also bindings of the draw. @param {CardContext} context @param {[string, Json]} named */
function listedArray({ draw, outline }, [name, array]) {
  const isOutput = name.startsWith("out");
  const isElement = (/** @type {Json} */ it) => it.accessed && ["role", "set", "binding", "heap"].every((key) => it[key] === array[key]);
  const accessed = new Set(draw.json.bindings[isOutput ? "outputs" : "inputs"].filter(isElement).map(elementKey));
  const [verb, key] = [isOutput ? "written" : "accessed", `array ${placeOf(array)} ${isOutput}`];
  const listing = () => {
    const elements = storedJson(array.elements.file);
    const rowAt = (/** @type {number} */ position) => {
      const it = elements[position];
      const resource = it.resource_name ?? (it.resource ? resourceName(outline, it.resource) : it.sampler ? `sampler ${it.sampler}` : "null");
      return tableRow([elementKey(it), resource, accessed.has(elementKey(it)) && verb]);
    };
    return [faint(`The dump has contents only for elements that were ${verb}. ${ALL_BOUND_HINT}`), longTable(key, [], elements.length, rowAt, { visible: 32 })];
  };
  const title = `${array.name ?? ""} (${placeOf(array)}): ${counted(array.count, "element")}, ${array.used ? `${accessed.size.toLocaleString("en")} ${verb}` : "not used"}`;
  return folded(key, title, () => loaded(key, "Loading", listing));
}

/** @param {CardContext} context @param {[string, Json]} named @param {string} [page] The page of an array that it is on. @returns {Child} */
function card(context, [name, binding], page) {
  const [{ outline, row, shown }, { kind, resource, accessed_ranges }, isOutput] = [context, binding, name.startsWith("out")];
  if (kind === "array") return (binding.elements && !isLive ? listedArray : pagedArray)(context, [name, binding]);
  const own = resource === undefined ? kind.replace("_", " ") : (binding.resource_name ?? resourceName(outline, resource));
  const size = kind === "image" ? `${binding.extent.slice(0, 2).join("×")} ${withoutPrefix(binding.format)}` : binding.size !== undefined && `${counted(binding.size, "byte")} at offset ${binding.offset}`;
  const access = [accessOf(binding, isOutput), accessed_ranges && spellRanges(accessed_ranges)].filter(Boolean).join(" ");
  const remarks = [placeOf(binding), size, access, binding.changed === null && "unchanged", binding.missing].filter(Boolean);
  const users = outline.resources[resource] && link({ view: "graph", resource }, "uses", { title: "Who reads and writes it" });
  const title = html("div", { class: "ellipsis" }, binding.name && [html("strong", {}, binding.name), " = "], html("span", { class: "resource" }, own));
  const lines = html("div", { class: "grow" }, title, faint(remarks.join(", ")));
  if (kind !== "image") return html("div", { class: "card" }, lines, users);
  const image = shownOf(outline, row, binding, isOutput);
  const sameSize = String(shown?.extent) === String(image.extent);
  const click = () => go({ ...IMAGE_KEYS, ...(!sameSize && without("zoom", "cx", "cy")), ...placeOfImage(image), when: isOutput ? undefined : "before", page: isLive ? undefined : page });
  const isShown = shown?.resource === resource && shown?.isAfter === isOutput && (!isOutput || shown.aspect === image.aspect);
  const attributes = { class: "card", role: "button", tabindex: 0, "aria-pressed": isShown, "data-binding": name, click };
  const preview = (isLive || binding.file) && thumbnail(outline, row, () => [name, binding]);
  return html("div", { ...attributes, keydown: (event) => event.key === "Enter" && event.target === event.currentTarget && click() }, preview, lines, users);
}

/** @param {CardContext} context @param {string} title @param {string} prefix */
function bindingsOfSide(context, title, prefix) {
  const own = namedBindings(context.draw).filter(([name]) => name.startsWith(prefix));
  const cards = (/** @type {string} */ key, /** @type {[string, Json][]} */ some) => {
    const from = (/** @type {number} */ page) => some.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH).map((named) => card(context, named));
    return [from(0), upTo(Math.max(Math.ceil(some.length / PAGE_LENGTH) - 1, 0), 1).map((page) => folded(`${key} ${page}`, `from ${page * PAGE_LENGTH}`, () => from(page)))];
  };
  // In this order: what the draw accessed, what it may have, the lists of arrays, and what it left alone.
  const rank = (/** @type {[string, Json]} */ [, it]) => (it.kind === "array" ? 2 : isUntouched(it) ? 3 : it.accessed ? 0 : 1);
  const group = (/** @type {string} */ what, /** @type {boolean} */ used) => {
    const some = own.filter((named) => rank(named) === 3 && named[1].used === used);
    const lacksContents = !isLive && some.some(([, it]) => it.resource !== undefined && !it.file && !it.missing);
    const hint = lacksContents && faint(`The dump does not have their contents. ${ALL_BOUND_HINT}`);
    return some.length > 0 && folded(`${prefix} ${what}`, `${some.length} ${what}`, () => [hint, cards(what, some)]);
  };
  const active = own.filter((named) => rank(named) < 3).sort((one, other) => rank(one) - rank(other));
  const idle = [group(prefix === "out" ? "not written" : "not accessed", true), group("bound but not used", false)];
  return html("div", { class: "cards" }, html("h3", {}, title), own.length === 0 && faint("None."), cards(prefix, active), idle);
}

/** @param {Outline} outline @param {Row} row @param {Draw} listed */
export function resourcesPanel(outline, row, listed) {
  const context = { outline, row, draw: soonMeasured(listed), shown: whenLoaded(() => shownImage(outline, row)) };
  const remarks = (context.draw.json.bindings.notes ?? []).map((/** @type {string} */ note) => notice(`Note: ${note}.`));
  return [bindingsOfSide(context, "Outputs", "out"), bindingsOfSide(context, "Inputs", "in"), remarks];
}
