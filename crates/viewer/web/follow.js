// Follows a pixel back through copies and full-screen passes, to the draws of the scene.

import { go, text, without } from "./address.js";
import { debugLink } from "./debug.js";
import { html } from "./dom.js";
import { loaded, notice } from "./loading.js";
import { DRAW_KEYS, IMAGE_KEYS, resourceName, writersOf } from "./outline.js";
import { ownNotes, replay } from "./source.js";
import { faint, folded, link, toggle } from "./widgets.js";
import { counted, withoutPrefix } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Shown } from "./shown.js" */

/** @type {Record<string, string>} */
const HOP_REMARKS = { clear: "cleared it", upload: "uploaded it", earlier: "no draw of this frame wrote it", repeated: "as above" };

/** @param {Outline} outline @param {Json} hop */
function hopLine(outline, { image, image_name, read_as, mip, layer, sample, x, y, draw, command, kind, invocation, is_blended, labels }) {
  const there = { ...DRAW_KEYS, ...IMAGE_KEYS, ...without("zoom", "cx", "cy"), draw, image, mip, layer, sample: sample || undefined, x, y };
  const remarks = [labels.at(-1), HOP_REMARKS[kind], is_blended && "blended over the next"].filter(Boolean).join(", ");
  const fragment = invocation?.primitive === undefined ? "debug" : `debug primitive ${invocation.primitive}`;
  return [
    draw && link(there, `${draw} ${withoutPrefix(command)}`),
    faint(` ${read_as ? `${read_as}, ` : ""}${image_name ?? resourceName(outline, image)} at ${x}, ${y}${remarks && `; ${remarks}`} `),
    invocation && debugLink(there, invocation, fragment),
  ];
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y */
function followedPixel(outline, { resource, mip, layer, sample, at, isAfter }, x, y) {
  const [writer] = writersOf(outline, resource, { index: at.index + Number(isAfter) });
  if (!writer) return notice("No draw has written this image by now.");
  /** @type {{ hops: Json[], notes: string[] }} */
  const answer = replay("follow", { frame: outline.frame, last: writer.index, image: resource, mip, layer, sample, x, y });
  const { hops } = answer;
  const scene = hops.filter((hop) => hop.kind === "scene");
  const direct = scene.some((hop) => !hop.is_indirect) ? scene.filter((hop) => !hop.is_indirect) : scene;
  const origins = direct.filter((hop, position) => direct.findIndex((other) => other.draw === hop.draw) === position);
  /** @type {(hop: Json) => number} */
  const depthOf = (hop) => (hop.parent === null ? 0 : 1 + depthOf(hops[hop.parent]));
  const tree = () => html("div", { class: "hops", tabindex: 0 }, hops.map((hop) => html("div", { style: `padding-left: ${10 * depthOf(hop)}px` }, hopLine(outline, hop))));
  return [
    origins.length > 0 ? origins.map((hop) => html("p", { class: "origin" }, "It comes from draw ", hopLine(outline, hop))) : notice("No draw of the scene is behind it."),
    folded("hops", `The way there, in ${counted(hops.length, "step")}`, tree, origins.length === 0),
    ownNotes(answer),
  ];
}

/** @param {Outline} outline @param {Shown} shown @param {number} x @param {number} y */
export function followSection(outline, shown, x, y) {
  const isOn = Boolean(text("follow"));
  const start = toggle("Follow it back", isOn, () => go({ follow: isOn ? undefined : 1 }));
  const bar = html("div", { class: "bar flush" }, start, faint("through full-screen passes and copies, to the mesh"));
  return html("div", {}, bar, isOn && loaded("follow", "Following it", () => followedPixel(outline, shown, x, y)));
}
