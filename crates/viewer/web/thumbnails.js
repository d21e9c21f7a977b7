// Small images, made when nothing else is waited for.

import { number, text } from "./address.js";
import { html, onChange } from "./dom.js";
import { whenLoaded } from "./loading.js";
import { shownOf } from "./shown.js";
import { naturalLook, paint, putImage } from "./texels.js";
import { loadTile, overviewGrid } from "./tiles.js";

/** @import { Json } from "./dom.js" */
/** @import { DrawId, Outline } from "./outline.js" */

const THUMBNAIL_SIDE = 128;

/** @param {Outline} outline @param {DrawId} at @param {() => [string, Json] | undefined} find Gives a binding with its name. */
export function thumbnail(outline, at, find) {
  const load = () => {
    const [name, binding] = find() ?? [];
    const shown = name && shownOf(outline, at, binding, name.startsWith("out"));
    return shown ? loadTile(outline, shown, overviewGrid(shown, THUMBNAIL_SIDE)) : undefined;
  };
  // Under an edit there are no checkpoints, so each would take a replay from the start.
  const tile = number("edit") === undefined ? whenLoaded(load) : undefined;
  const updated = onChange([tile], (canvas) => putImage(canvas, tile ? paint(tile, naturalLook(tile)) : new ImageData(1, 1)));
  return html("canvas", { class: text("flip") ? "thumbnail flipped" : "thumbnail", updated });
}
