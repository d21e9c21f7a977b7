// Changes to a draw's shaders and state. The server keeps each edit, and the address has its number.

import { go, number } from "./address.js";
import { html } from "./dom.js";
import { DRAW_KEYS } from "./outline.js";
import { ask, fetchAnswer, isLive } from "./source.js";
import { button, checkbox, faint, link, setting } from "./widgets.js";

/** @import { Draw } from "./source.js" */
/** @typedef {{ frame: number, draw: number, is_skipped: boolean, overrides: string[], shaders: Record<string, string>, is_shared: boolean }} Edit */

/** @type {Record<string, string>} */
const OVERRIDES = { Wireframe: "wireframe", CullNone: "no culling", CullFront: "cull front", CullBack: "cull back", NoDepthTest: "no depth test", NoBlending: "no blending" };

/** @returns {Edit | undefined} */
const currentEdit = () => (isLive && number("edit") !== undefined ? ask("edit", { number: number("edit") }) : undefined);

/** One draw is edited at a time. @param {Draw} draw @returns {Edit} */
function editOf({ json: { frame, index } }) {
  const edit = currentEdit();
  return edit && edit.frame === frame && edit.draw === index ? edit : { frame, draw: index, is_skipped: false, overrides: [], shaders: {}, is_shared: false };
}

/** @param {Edit} edit */
const changesOf = ({ is_skipped, overrides, shaders }) => [...(is_skipped ? ["skipped"] : []), ...overrides.map((name) => OVERRIDES[name]), ...Object.keys(shaders).map((stage) => `another ${stage} shader`)];

/** @param {Edit} edit */
async function applyEdit(edit) {
  const setComplaint = setting(`complaint ${edit.frame} ${edit.draw}`, "")[1];
  try {
    const made = changesOf(edit).length > 0 ? await fetchAnswer("new_edit", { method: "POST", body: JSON.stringify(edit) }) : undefined;
    setComplaint("");
    go({ edit: made?.number, step: undefined });
  } catch (error) {
    setComplaint(error instanceof Error ? error.message : String(error));
  }
}

/** @param {Edit} edit */
function editOutcome(edit) {
  const [complaint] = setting(`complaint ${edit.frame} ${edit.draw}`, "");
  const scope = changesOf(edit).length > 0 && checkbox("in all draws with this pipeline", edit.is_shared, (is_shared) => applyEdit({ ...edit, is_shared }));
  return [scope, complaint && html("p", { class: "failed", role: "alert" }, complaint)];
}

/** Says that the frame is not the captured one. */
export function editBanner() {
  const edit = currentEdit();
  if (!edit) return;
  const draw = link({ ...DRAW_KEYS, frame: edit.frame, draw: edit.draw, view: undefined }, `Draw ${edit.draw} of frame ${edit.frame}`);
  return html("p", {}, draw, `${edit.is_shared ? " and all with its pipeline are" : " is"} edited: ${changesOf(edit).join(", ")}. `);
}

/** @param {Draw} draw */
export function stateEditor(draw) {
  if (!isLive) return;
  const edit = editOf(draw);
  const override = (/** @type {string} */ name) => {
    const others = edit.overrides.filter((other) => other !== name && !(other.startsWith("Cull") && name.startsWith("Cull")));
    return checkbox(OVERRIDES[name], edit.overrides.includes(name), (isOn) => applyEdit({ ...edit, overrides: isOn ? [...others, name] : others }));
  };
  const overrides = draw.json.bindings.state.kind === "graphics" ? Object.keys(OVERRIDES).map(override) : [];
  const skip = checkbox("skip it", edit.is_skipped, (is_skipped) => applyEdit({ ...edit, is_skipped }));
  return html("div", {}, html("h3", {}, "Try other state"), html("div", { class: "bar flush" }, skip, overrides, editOutcome(edit)));
}

/** @param {Draw} draw @param {string} stage @param {string} original GLSL. */
export function shaderEditor(draw, stage, original) {
  const [edit, key] = [editOf(draw), `draft ${draw.json.frame} ${draw.program} ${stage}`];
  const [draft, setDraft] = setting(key, edit.shaders[stage] ?? original);
  const apply = () => applyEdit({ ...edit, shaders: { ...edit.shaders, [stage]: draft } });
  const reset = () => {
    setDraft(original);
    applyEdit({ ...edit, shaders: Object.fromEntries(Object.entries(edit.shaders).filter(([other]) => other !== stage)) });
  };
  const keydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && apply();
  const area = html("textarea", { key, "aria-label": "GLSL", spellcheck: "false", wrap: "off", value: draft, input: ({ target }) => setDraft(target.value), keydown });
  return [html("div", { class: "bar flush" }, button("Apply", apply), button("Reset", reset), faint("Ctrl+Enter applies it."), editOutcome(edit)), area];
}
