// The panels for what a draw is bound to, and for its pipeline's state.

import { addressOf, go } from "./address.js";
import { namedBindings } from "./contents.js";
import { counted, faint, folded, html, load, notice, shortest, table, withoutPrefix } from "./dom.js";
import { IMAGE_KEYS, shownImage } from "./image.js";
import { loadDraw, resourceName } from "./source.js";
import { thumbnail } from "./thumbnails.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */

/** @param {Json} binding */
export function placeOf({ role, set, binding, element, slot, heap, heap_offset }) {
  if (role !== "descriptor") return role.replace("_", " ") + (slot === undefined || /depth|stencil/.test(role) ? "" : ` ${slot}`);
  if (heap) return `${heap} heap${heap_offset === undefined ? "" : `, offset ${heap_offset}`}`;
  return `set ${set}, binding ${binding}${element ? `[${element}]` : ""}`;
}

/** @param {Draw} draw @param {Outline} outline @param {[string, Json]} named @param {string | undefined} shown @returns {HTMLElement} */
function card(draw, outline, [name, binding], shown) {
  const { kind, resource, used } = binding;
  if (kind === "array") {
    const page = (/** @type {Json} */ { file }, /** @type {number} */ number) => {
      const cards = async () =>
        (await draw.pack.json(file)).map((/** @type {Json} */ it, /** @type {number} */ at) => card(draw, outline, [`${name}.${number * 256 + at}`, it], shown));
      return folded(`from ${number * 256}`, () => load(html("div"), "Loading", cards));
    };
    return folded(`${binding.name ?? ""} (${placeOf(binding)}): ${counted(binding.count, "element")}`, () => binding.pages.map(page));
  }
  const own = resource === undefined ? kind.replace("_", " ") : (binding.resource_name ?? resourceName(outline, resource));
  const link = outline.resources[resource] ? html("a", { href: addressOf({ view: "graph", resource }), title: "Who reads and writes it" }, own) : own;
  const size = kind === "image" ? `${binding.extent.slice(0, 2).join("×")} ${withoutPrefix(binding.format)}` : binding.size !== undefined && `${counted(binding.size, "byte")} at offset ${binding.offset}`;
  const remarks = [size, !used && "not used", binding.changed === null && "unchanged", binding.missing].filter(Boolean);
  const lines = html("div", { class: "grow" }, html("div", { class: "ellipsis" }, binding.name && [html("strong", {}, binding.name), " = "], link, faint(` · ${placeOf(binding)}`)), faint(remarks.join(", ")));
  if (kind !== "image") return html("div", { class: "card" }, lines);
  const click = (/** @type {MouseEvent} */ { target }) => target instanceof HTMLAnchorElement || go({ ...IMAGE_KEYS, show: name });
  const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && go({ ...IMAGE_KEYS, show: name });
  const attributes = { class: "card", role: "button", tabindex: 0, "aria-pressed": name === shown, "data-binding": name, click, keydown };
  return html("div", attributes, thumbnail(outline, async () => [draw, binding]), lines);
}

/** @param {Draw} draw @param {Outline} outline */
export async function resourcesPanel(draw, outline) {
  const [all, shown] = [namedBindings(draw), (await shownImage(draw))?.name];
  const side = (/** @type {string} */ title, /** @type {string} */ prefix) => {
    const own = all.filter(([name]) => name.startsWith(prefix));
    const isIdle = (/** @type {[string, Json]} */ [name, binding]) => binding.used === false && name !== shown;
    const cards = (/** @type {[string, Json][]} */ some) => some.map((named) => card(draw, outline, named, shown));
    const idle = own.filter(isIdle);
    const rest = idle.length > 0 && folded(`${idle.length} bound but not used`, () => cards(idle));
    return [html("h3", {}, title), own.length === 0 && faint("None."), ...cards(own.filter((named) => !isIdle(named))), rest];
  };
  const notes = (draw.json.bindings.notes ?? []).map((/** @type {string} */ note) => notice(`Note: ${note}.`));
  const call = [html("h3", {}, `Call ${draw.json.call}`), table([], [...flatten(draw.json.arguments)])];
  return [...side("Outputs", "out"), ...side("Inputs", "in"), ...notes, ...call];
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
  const stateOf = (/** @type {Draw} */ { json: { bindings } }) => new Map(flatten({ pipeline: bindings.pipeline, ...bindings.state }));
  if (!draw.json.bindings.state) return notice("This draw runs no shader, so it has no pipeline state.");
  const kindOf = (/** @type {string} */ command) => /^vkCmd(Draw|Dispatch|Trace)/.exec(command)?.[1];
  const previous = outline.draws.findLast((row) => row.index < draw.json.index && kindOf(row.command) === kindOf(draw.json.command));
  const [now, before] = [stateOf(draw), previous && stateOf(await loadDraw(outline.frame, previous.index))];
  const changed = [...new Set([...now.keys(), ...(before?.keys() ?? [])])].filter((key) => before && before.get(key) !== now.get(key));
  // Lets a long path break at its dots.
  const path = (/** @type {string} */ key) => key.split(/(?<=\.)/).flatMap((part) => [part, html("wbr")]);
  const changes = changed.map((key) => [path(key), before?.get(key) ?? "none", now.get(key) ?? "none"]);
  return [
    previous && html("h3", {}, `Changed since draw ${previous.index}`),
    previous && (changes.length > 0 ? table(["", "was", "is"], changes) : faint("Nothing.")),
    html("h3", {}, "All state"),
    table([], [...now].map(([key, value]) => [path(key), html("span", { class: changed.includes(key) ? "marked" : undefined }, value)])),
  ];
}
