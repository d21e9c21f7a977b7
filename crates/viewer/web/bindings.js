// The panels for what a draw is bound to, and for its pipeline's state.

import { addressOf, go } from "./address.js";
import { ALL_BOUND_HINT, PAGE_LENGTH, isUntouched, listedParts, namedBindings, spellRanges } from "./contents.js";
import { counted, faint, folded, growingTable, html, load, notice, shortest, table, withoutPrefix } from "./dom.js";
import { IMAGE_KEYS, shownImage } from "./image.js";
import { compareDraws, drawName, loadDraw, resourceName } from "./source.js";
import { thumbnail } from "./thumbnails.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */

/** @param {Json} binding */
export function placeOf({ role, set, binding, element, slot, heap, heap_offset }) {
  if (role !== "descriptor") return role.replace("_", " ") + (slot === undefined || /depth|stencil/.test(role) ? "" : ` ${slot}`);
  if (heap) return `${heap} heap${heap_offset === undefined ? "" : `, offset ${heap_offset}`}`;
  return `set ${set}, binding ${binding}${element ? `[${element}]` : ""}`;
}

/** What is known of the draw's access to it. Among the outputs, only writes count. @param {Json} binding @param {boolean} isOutput */
export function accessOf({ used, accessed }, isOutput) {
  if (!used) return "not used";
  return accessed !== undefined && `${accessed ? "" : "not "}${isOutput ? "written" : "accessed"}`;
}

/** What tells an element from the others of its array. @param {Json} element */
const elementKey = ({ element, heap_offset, resource }) => element ?? heap_offset ?? resource;

/** An array whose elements have contents, in pages. @param {Draw} draw @param {Outline} outline @param {[string, Json]} named @param {string | undefined} shown */
function pagedArray(draw, outline, [name, array], shown) {
  const page = (/** @type {Json} */ { file }, /** @type {number} */ number) => {
    const first = number * PAGE_LENGTH;
    const cards = async () => (await draw.pack.json(file)).map((/** @type {Json} */ it, /** @type {number} */ at) => card(draw, outline, [`${name}.${first + at}`, it], shown));
    return folded(`from ${first}`, () => load(html("div"), "Loading", cards));
  };
  return folded(`${array.name ?? ""} (${placeOf(array)}): ${counted(array.count, "element")}`, () => array.pages.map(page));
}

/** An array whose elements are only listed. Those that were accessed are also bindings of the draw. @param {Draw} draw @param {Outline} outline @param {[string, Json]} named */
function listedArray(draw, outline, [name, array]) {
  const isOutput = name.startsWith("out");
  const isElement = (/** @type {Json} */ it) => it.accessed && ["role", "set", "binding", "heap"].every((key) => it[key] === array[key]);
  const accessed = new Set(draw.json.bindings[isOutput ? "outputs" : "inputs"].filter(isElement).map(elementKey));
  const verb = isOutput ? "written" : "accessed";
  function* rows(/** @type {Json[]} */ elements) {
    for (const it of elements) {
      const resource = it.resource_name ?? (it.resource ? resourceName(outline, it.resource) : it.sampler ? `sampler ${it.sampler}` : "null");
      yield [elementKey(it), resource, accessed.has(elementKey(it)) && verb];
    }
  }
  const listing = async () => [faint(`The dump has contents only for elements that were ${verb}. ${ALL_BOUND_HINT}`), growingTable([], rows(await draw.pack.json(array.elements.file)))];
  const title = `${array.name ?? ""} (${placeOf(array)}): ${counted(array.count, "element")}, ${array.used ? `${accessed.size.toLocaleString("en")} ${verb}` : "not used"}`;
  return folded(title, () => load(html("div"), "Loading", listing));
}

/** @param {Draw} draw @param {Outline} outline @param {[string, Json]} named @param {string | undefined} shown @returns {HTMLElement} */
function card(draw, outline, [name, binding], shown) {
  const { kind, resource, accessed_ranges } = binding;
  if (kind === "array") return (binding.pages ? pagedArray : listedArray)(draw, outline, [name, binding], shown);
  const own = resource === undefined ? kind.replace("_", " ") : (binding.resource_name ?? resourceName(outline, resource));
  const link = outline.resources[resource] ? html("a", { href: addressOf({ view: "graph", resource }), title: "Who reads and writes it" }, own) : own;
  const size = kind === "image" ? `${binding.extent.slice(0, 2).join("×")} ${withoutPrefix(binding.format)}` : binding.size !== undefined && `${counted(binding.size, "byte")} at offset ${binding.offset}`;
  const access = [accessOf(binding, name.startsWith("out")), accessed_ranges && spellRanges(accessed_ranges)].filter(Boolean).join(" ");
  const remarks = [size, access, binding.changed === null && "unchanged", binding.missing].filter(Boolean);
  const lines = html("div", { class: "grow" }, html("div", { class: "ellipsis" }, binding.name && [html("strong", {}, binding.name), " = "], link, faint(` · ${placeOf(binding)}`)), faint(remarks.join(", ")));
  if (kind !== "image") return html("div", { class: "card" }, lines);
  const click = (/** @type {MouseEvent} */ { target }) => target instanceof HTMLAnchorElement || go({ ...IMAGE_KEYS, show: name });
  const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && go({ ...IMAGE_KEYS, show: name });
  const attributes = { class: "card", role: "button", tabindex: 0, "aria-pressed": name === shown, "data-binding": name, click, keydown };
  return html("div", attributes, binding.file && thumbnail(outline, async () => [draw, binding]), lines);
}

/** @param {Draw} draw @param {Outline} outline */
export async function resourcesPanel(draw, outline) {
  const [all, shown] = [namedBindings(draw), (await shownImage(draw))?.name];
  const side = (/** @type {string} */ title, /** @type {string} */ prefix) => {
    const own = all.filter(([name]) => name.startsWith(prefix));
    const cards = (/** @type {[string, Json][]} */ some) => {
      const from = (/** @type {number} */ first) => some.slice(first, first + PAGE_LENGTH).map((named) => card(draw, outline, named, shown));
      const later = Array.from({ length: Math.ceil(some.length / PAGE_LENGTH) - 1 }, (_, page) => (page + 1) * PAGE_LENGTH);
      return [...from(0), ...later.map((first) => folded(`from ${first}`, () => from(first)))];
    };
    // In this order: what the draw accessed, what it may have, the lists of arrays, and what it left alone.
    const rank = (/** @type {[string, Json]} */ [, it]) => (it.elements ? 2 : isUntouched(it) ? 3 : it.accessed ? 0 : 1);
    const isIdle = (/** @type {[string, Json]} */ named) => rank(named) === 3 && named[0] !== shown;
    const group = (/** @type {string} */ what, /** @type {boolean} */ used) => {
      const some = own.filter((named) => isIdle(named) && named[1].used === used);
      const lacksContents = some.some(([, it]) => it.resource !== undefined && !it.file && !it.missing);
      const hint = lacksContents && faint(`The dump does not have their contents. ${ALL_BOUND_HINT}`);
      return some.length > 0 && folded(`${some.length} ${what}`, () => [hint, ...cards(some)]);
    };
    const active = own.filter((named) => !isIdle(named)).sort((one, other) => rank(one) - rank(other));
    const idle = [group(prefix === "out" ? "not written" : "not accessed", true), group("bound but not used", false)];
    return [html("h3", {}, title), own.length === 0 && faint("None."), ...cards(active), ...idle];
  };
  const notes = (draw.json.bindings.notes ?? []).map((/** @type {string} */ note) => notice(`Note: ${note}.`));
  const call = [html("h3", {}, `Call ${draw.json.call}`), table([], [...flatten(draw.json.arguments)])];
  return [...side("Outputs", "out"), ...side("Inputs", "in"), ...notes, ...call, partsTable(listedParts(draw) ?? [])];
}

/** The arguments of each part of an indirect draw. @param {Json[]} parts */
function partsTable(parts) {
  const titles = [...new Set(parts.flatMap(Object.keys))].filter((key) => key !== "commandBuffer");
  const cell = (/** @type {Json} */ value) => (typeof value === "object" ? JSON.stringify(value) : value);
  const rows = () => parts.map((it, part) => [part, ...titles.map((key) => cell(it[key]))]).values();
  return parts.length > 0 && html("p", {}, folded(counted(parts.length, "part"), () => growingTable(["part", ...titles], rows())));
}

/** Each leaf with its path. A list of plain values is one leaf. @param {Json} value @returns {Generator<[string, string]>} */
export function* flatten(value, path = "") {
  const isLeaf = (/** @type {Json} */ it) => it === null || typeof it !== "object";
  const spell = (/** @type {Json} */ it) => (typeof it === "number" ? shortest(it) : String(it).replace(/^VK_/, ""));
  if (isLeaf(value)) yield [path, spell(value)];
  else if (Array.isArray(value) && value.every(isLeaf)) yield [path, value.map(spell).join(", ") || "none"];
  else {
    for (const [key, inner] of Object.entries(value)) {
      yield* flatten(inner, Array.isArray(value) ? `${path}[${key}]` : path ? `${path}.${key}` : key);
    }
  }
}

/** @param {Draw} draw @param {Outline} outline */
export async function statePanel(draw, outline) {
  const stateOf = (/** @type {Draw} */ { json: { bindings } }) => new Map(flatten({ pipeline: bindings.pipeline, ...(bindings.pipeline_name && { pipeline_name: bindings.pipeline_name }), ...bindings.state }));
  if (!draw.json.bindings.state) return notice("This draw runs no shader, so it has no pipeline state.");
  const kindOf = (/** @type {string} */ command) => /^vkCmd(Draw|Dispatch|Trace)/.exec(command)?.[1];
  const previous = outline.draws.findLast((row) => compareDraws(row, draw.json) < 0 && kindOf(row.command) === kindOf(draw.json.command));
  const [now, before] = [stateOf(draw), previous && stateOf(await loadDraw(outline.frame, previous))];
  const changed = [...new Set([...now.keys(), ...(before?.keys() ?? [])])].filter((key) => before && before.get(key) !== now.get(key));
  // Lets a long path break at its dots.
  const path = (/** @type {string} */ key) => key.split(/(?<=\.)/).flatMap((part) => [part, html("wbr")]);
  const changes = changed.map((key) => [path(key), before?.get(key) ?? "none", now.get(key) ?? "none"]);
  return [
    previous && html("h3", {}, `Changed since draw ${drawName(previous)}`),
    previous && (changes.length > 0 ? table(["", "was", "is"], changes) : faint("Nothing.")),
    html("h3", {}, "All state"),
    table([], [...now].map(([key, value]) => [path(key), html("span", { class: changed.includes(key) ? "marked" : undefined }, value)])),
  ];
}
