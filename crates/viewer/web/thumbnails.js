// Small images, made one at a time and only while they are still on the page.

import { loadPlane, partsOf } from "./contents.js";
import { html } from "./dom.js";
import { naturalLook, paint } from "./texels.js";

/** @import { Json } from "./dom.js" */
/** @import { Draw, Outline } from "./source.js" */

const THUMBNAIL_SIDE = 72;
/** Rows that only scroll past are gone by then. */
const SETTLING_MS = 80;
let thumbnailQueue = Promise.resolve();

/** @param {Outline} outline @param {() => Promise<[Draw, Json]>} find The binding may be undefined. */
export function thumbnail(outline, find) {
  const canvas = html("canvas", { class: "thumbnail", width: 1, height: 1 });
  const make = async () => {
    const [draw, binding] = canvas.isConnected ? await find() : [];
    if (!draw || !binding) return;
    const parts = partsOf(binding).filter((part, _, [first]) => part.layer === first.layer && part.aspect === first.aspect);
    const part = parts.findLast((part) => !part.undefined && Math.max(...part.extent) >= THUMBNAIL_SIDE) ?? parts[0];
    const plane = await loadPlane(draw, outline, binding, part);
    const step = Math.ceil(Math.max(plane.width, plane.height) / THUMBNAIL_SIDE);
    const { image } = paint(plane, naturalLook(plane, step), step);
    Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
  };
  const explain = (/** @type {Error} */ error) => void (canvas.title = error.message);
  const letInputIn = () => new Promise((resolve) => setTimeout(resolve));
  const enqueue = () => (thumbnailQueue = thumbnailQueue.then(letInputIn).then(make).catch(explain));
  setTimeout(() => canvas.isConnected && enqueue(), SETTLING_MS);
  return canvas;
}
