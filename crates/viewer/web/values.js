// The panel for uniforms, push constants and other buffers, by the names that the shaders give them or as a chosen type.

import { WORDS, blockRows, firstPosition, spellBlockRow } from "./blocks.js";
import { ALL_BOUND_HINT, accessOf, argumentBuffer, contentsOfHex, isUntouched, listedParts, loadContents, namedBindings, placeOf, spellRanges, storedRanges } from "./contents.js";
import { html } from "./dom.js";
import { loaded, notice, unlessFailed } from "./loading.js";
import { resourceName } from "./outline.js";
import { ask, isLive, loadMeasured, loadProgram, replay, soonMeasured } from "./source.js";
import { button, chooser, faint, folded, longTable, numberField, setting, tableRow } from "./widgets.js";
import { counted, spellAsFloats, spellValue } from "./words.js";

/** @import { Contents } from "./contents.js" */
/** @import { Json } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */
/** @import { Draw } from "./source.js" */

/** Of many buffers, only the first are open at first. */
const MAX_OPEN_SECTIONS = 8;
const MAX_SECTIONS = 256;
const OWN_TYPE = "other…";

/** @param {string} scalar @param {number} bits @param {number} count */
const arrayOf = (scalar, bits, count) => ({ kind: "array", stride: (count * bits) / 8, length: null, element: { kind: "vector", scalar, bits, count } });

/** @type {Record<string, Json>} */
const PLAIN_TYPES = {
  hex: WORDS,
  ...Object.fromEntries(["float", "vec2", "vec3", "vec4"].map((name, at) => [name, arrayOf("float", 32, at + 1)])),
  mat4: { kind: "array", stride: 64, length: null, element: { kind: "matrix", scalar: "float", bits: 32, columns: 4, rows: 4, stride: 16 } },
  int: arrayOf("int", 32, 1),
  uint: arrayOf("uint", 32, 1),
  uvec4: arrayOf("uint", 32, 4),
  u8vec4: arrayOf("uint", 8, 4),
  uint16_t: arrayOf("uint", 16, 1),
  f16vec4: arrayOf("float", 16, 4),
  uint64_t: arrayOf("uint", 64, 1),
  double: arrayOf("float", 64, 1),
};

/** The controls, and a function that gives the type. @param {string} key @param {Json} declared @param {string} usual */
function typeChoice(key, declared, usual) {
  const names = [...(declared ? ["declared"] : []), ...Object.keys(PLAIN_TYPES), ...(isLive ? [OWN_TYPE] : [])];
  const [[wanted, setName], [words, setWords], [packing, setPacking]] = [setting(`type ${key}`, ""), setting(`words ${key}`, "vec3 position; vec2 uv"), setting(`packing ${key}`, "scalar")];
  const name = names.find((it) => it === wanted) ?? (declared ? "declared" : usual);
  const own = name === OWN_TYPE && [
    html("input", { class: "grow", "aria-label": "GLSL type", value: words, change: ({ target }) => setWords(target.value) }),
    chooser("packing", ["scalar", "std430", "std140"], packing, setPacking),
  ];
  return { controls: [chooser("type", names, name, setName), own], type: () => (own ? ask("type", { text: words, packing }) : (PLAIN_TYPES[name] ?? declared)) };
}

/** @param {string} key @param {Json} binding @param {Json} declared @param {() => (Contents | undefined)[]} load Gives the contents, and those from before if it is an output. */
function bufferTable(key, binding, declared, load) {
  const usual = { VK_INDEX_TYPE_UINT16: "uint16_t", VK_INDEX_TYPE_UINT32: "uint" }[/** @type {string} */ (binding.index_type)] ?? "hex";
  const [{ controls, type }, [byte, setByte]] = [typeChoice(key, declared, usual), setting(`byte ${key}`, -1)];
  const listing = () => {
    const [contents, before] = load();
    if (!contents) return;
    const rows = blockRows(type(), contents.ranges);
    const rowAt = (/** @type {number} */ position) => {
      const row = rows.rowAt(position);
      const [value, earlier] = [spellBlockRow(contents, row), before && spellBlockRow(before, row)];
      const isChanged = earlier !== undefined && earlier !== value && !earlier.includes("?");
      const floats = row.scalar === "uint" && row.bits === 32 && faint(spellAsFloats(value.split(", ").map(Number)));
      return tableRow([faint(row.at), row.path, ...(before ? [earlier] : []), [value, floats]], { class: isChanged && "marked" });
    };
    const reveal = byte < 0 ? undefined : Math.max(firstPosition(rows.count, (position) => rows.rowAt(position).at > byte) - 1, 0);
    return longTable(key, before ? ["byte", "", "before", "after"] : [], rows.count, rowAt, { reveal });
  };
  const [stored, isLong] = [storedRanges(binding), binding.size > 256];
  const jump = (/** @type {Json} */ { start }) => button(String(start - binding.offset), () => setByte(start - binding.offset), { title: "The draw accessed bytes from here on" });
  const place = isLong && html("span", {}, "go to byte", numberField("byte", byte < 0 ? undefined : byte, (at) => setByte(at ?? -1), { min: 0 }), binding.accessed_ranges?.slice(0, 4).map(jump));
  const limit = stored && faint(`The dump has only ${spellRanges(stored)} of this buffer. ${ALL_BOUND_HINT}`);
  return [html("div", { class: "bar flush" }, controls, place), limit, loaded(`rows ${key}`, "Loading", listing)];
}

/** @param {Outline} outline @param {Draw} draw @param {[string, Json]} named @param {boolean} isOpen */
function bufferSection(outline, draw, [name, binding], isOpen) {
  const isOutput = name.startsWith("out");
  const key = `buffer ${placeOf(binding)} ${binding.name} ${isOutput} ${binding.role === "descriptor" ? "" : binding.resource}`;
  const load = () => {
    const isSame = (/** @type {Json} */ it) => ["resource", "offset", "size"].every((member) => it[member] === binding[member]);
    const input = isLive ? binding : draw.json.bindings.inputs.find(isSame);
    return [loadContents(draw, binding, isOutput), isOutput && input ? unlessFailed(() => loadContents(draw, input)) : undefined];
  };
  const remarks = [placeOf(binding), binding.size !== undefined && counted(binding.size, "byte"), isOutput && "output", accessOf(binding, isOutput)].filter(Boolean);
  const own = binding.name ?? binding.resource_name ?? resourceName(outline, binding.resource);
  const declared = loadProgram(draw).blocks[`${binding.set}/${binding.binding}`];
  return folded(key, [html("strong", {}, own), faint(` · ${remarks.join(", ")}`)], () => bufferTable(key, binding, declared, load), isOpen);
}

/** The arguments of each part of an indirect draw, as the device found them. @param {Draw} draw */
function indirectSection(draw) {
  const listing = () => {
    const [{ frame, index }, buffer] = [draw.json, argumentBuffer(draw, "indirect")];
    const of = buffer && { resource: buffer.resource, range: { start: buffer.offset, end: buffer.offset + buffer.size } };
    /** @type {Json[] | undefined} */
    const parts = isLive && of && /Dispatch|Trace/.test(draw.json.command) ? replay("indirect", { draw: { frame, index }, is_after: false, of }) : listedParts(loadMeasured(draw));
    if (!parts) return faint("They are not known.");
    const titles = [...new Set(parts.flatMap(Object.keys))].filter((key) => key !== "commandBuffer");
    const rowAt = (/** @type {number} */ part) => tableRow([part, ...titles.map((key) => (key in parts[part] ? spellValue(parts[part][key]) : ""))]);
    return parts.length > 0 ? longTable("parts", ["part", ...titles], parts.length, rowAt) : faint("It has no parts.");
  };
  const isIndirect = /Indirect|GeneratedCommands/.test(draw.json.command) && draw.json.bindings.shaders.length > 0;
  return isIndirect && folded("indirect", html("strong", {}, "Indirect arguments"), () => loaded("parts", "Replaying", listing), true);
}

/** @param {Outline} outline @param {Row} _ @param {Draw} listed */
export function valuesPanel(outline, _, listed) {
  const draw = soonMeasured(listed);
  const [{ blocks }, pushed] = [loadProgram(draw), draw.json.bindings.push_constants];
  const rank = (/** @type {[string, Json]} */ [, it]) => (isUntouched(it) ? 2 : Number(/vertex|index|indirect|count/.test(it.role)));
  const buffers = namedBindings(draw).filter(([, it]) => /buffer|inline/.test(it.kind)).sort((one, other) => rank(one) - rank(other));
  const sections = buffers.slice(0, MAX_SECTIONS).map((named, at) => bufferSection(outline, draw, named, rank(named) === 0 && at < MAX_OPEN_SECTIONS));
  const pushTitle = [html("strong", {}, pushed?.name), faint(" · push constants")];
  const push = pushed?.data && folded("push", pushTitle, () => bufferTable("push", {}, blocks.push, () => [contentsOfHex(pushed.data, pushed.offset)]), true);
  const all = [indirectSection(draw), push, ...sections, buffers.length > MAX_SECTIONS && notice(`And ${buffers.length - MAX_SECTIONS} more, which \`vkscope read\` gives.`)];
  return all.some(Boolean) ? html("div", { class: "sections" }, all) : notice("This draw has no uniforms, push constants or other buffers.");
}
