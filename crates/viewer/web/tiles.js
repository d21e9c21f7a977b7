// Parts of an image or of its overlay, with as many texels as a zoom needs.

import { absenceOf } from "./contents.js";
import { need, unlessFailed } from "./loading.js";
import { passesOf } from "./outline.js";
import { shownBefore } from "./shown.js";
import { isLive, packOnDisk, replay } from "./source.js";
import { channelReader } from "./texels.js";

/** @import { Outline } from "./outline.js" */
/** @import { Shown } from "./shown.js" */
/** @import { Tile } from "./texels.js" */
/** @typedef {{ rectangle: number[], step: number }} Grid Every `step`th texel of x, y, width and height. */

const TILE_SIDE = 512;
const MASK_LAYOUT = { texel_bytes: 1, channels: [] };

/** All of the image in at most `side` texels each way. @param {Shown} shown @returns {Grid} */
export function overviewGrid({ extent: [width, height] }, side = 1024) {
  return { rectangle: [0, 0, width, height], step: 2 ** Math.max(Math.ceil(Math.log2(Math.max(width, height) / side)), 0) };
}

/** The tile that holds a texel. @param {number} x @param {number} y @returns {Grid} */
export function gridAround(x, y, step = 1, side = TILE_SIDE) {
  const span = side * step;
  return { rectangle: [x - (x % span), y - (y % span), span, span], step };
}

/** The tiles that cover left, top, right and bottom. @param {number[]} edges @param {number} step */
export function gridsOver([left, top, right, bottom], step) {
  const [startX, startY, span] = gridAround(left, top, step).rectangle;
  const grids = [];
  for (let y = startY; y < bottom; y += span) {
    for (let x = startX; x < right; x += span) grids.push(gridAround(x, y, step));
  }
  return grids;
}

/** @param {number[]} size @param {Grid} grid */
function sizeOfTile(size, { rectangle, step }) {
  const [width, height] = [0, 1].map((axis) => Math.ceil(Math.max(Math.min(rectangle[axis + 2], size[axis] - rectangle[axis]), 0) / step));
  return { width, height };
}

/** @param {Outline} outline @param {Shown} shown @param {Grid} grid @param {unknown} [overlay] @returns {Tile} */
function replayedTile({ frame }, { at: { index, part }, isAfter, resource, aspect, mip, layer, format, sample, slice, extent }, grid, overlay) {
  const of = { draw: { frame, index, part }, is_after: isAfter, of: { resource, aspect, mip, layer }, format, slice: sample * extent[2] + slice, overlay };
  const tile = replay("tile", { of, ...grid });
  return Object.assign(tile, sizeOfTile(tile.size, grid));
}

/** @param {Tile} whole @param {Grid} grid @returns {Tile} */
function sampled(whole, grid) {
  const [{ width, height }, { rectangle: [left, top], step }, size] = [sizeOfTile(whole.size, grid), grid, whole.layout.texel_bytes];
  if (width === whole.width && height === whole.height) return whole;
  const bytes = new Uint8Array(width * height * size);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = ((top + y * step) * whole.width + left) * size; x < width; x++, from += step * size) {
      for (let byte = 0; byte < size; byte++) bytes[to++] = whole.bytes[from + byte];
    }
  }
  return { ...whole, bytes, width, height };
}

/** @param {Tile} whole @param {Grid} grid @returns {Tile} */
function notFiniteMask(whole, grid) {
  const [{ width, height }, { rectangle: [left, top, columns, rows], step }] = [sizeOfTile(whole.size, grid), grid];
  const bytes = new Uint8Array(width * height);
  for (const read of whole.layout.channels.filter((it) => /float/.test(it.numeric)).map((it) => channelReader(whole.bytes, it))) {
    for (let y = 0; y < Math.min(rows, whole.height - top); y++) {
      for (let x = 0; x < Math.min(columns, whole.width - left); x++) {
        const [value, at] = [read(((top + y) * whole.width + left + x) * whole.layout.texel_bytes), Math.floor(y / step) * width + Math.floor(x / step)];
        if (!Number.isFinite(value)) bytes[at] = Math.max(bytes[at], Number.isNaN(value) ? 2 : 1);
      }
    }
  }
  return { bytes, layout: MASK_LAYOUT, size: whole.size, width, height };
}

/** @param {Outline} outline @param {Shown} shown @param {Grid} grid @param {typeof sampled} take */
function storedTile({ layouts, resources }, { stored, resource, format: viewFormat, aspect, extent: [columns, rows, depth], samples, sample, slice }, grid, take) {
  if (!stored.file) throw absenceOf(stored);
  const [pack, format] = [packOnDisk(), [viewFormat, resources[resource]?.format].find((format) => layouts[`${format} ${aspect}`])];
  if (!format) throw new Error(`vkscope cannot decode ${viewFormat}.`);
  const [layout, number] = [layouts[`${format} ${aspect}`], sample * depth + slice];
  const file = layout.coded ? `page/decoded/${format}/${stored.blake3}` : stored.file;
  if (layout.coded && !pack.has(file)) throw new Error("This compressed mip is too large for a dump's page. Choose a smaller one, or view the capture.");
  const load = async () => {
    // A plane may have half the columns, or half the columns and rows.
    const [bytes, halves] = [await pack.bytes(file), aspect.startsWith("plane") ? [[2, 1], [2, 2]] : []];
    const sizes = [[1, 1], ...halves].map(([across, down]) => [Math.ceil(columns / across), Math.ceil(rows / down)]);
    const [width, height] = sizes.find(([width, height]) => bytes.length === width * height * layout.texel_bytes * depth * samples) ?? [];
    if (!width) throw new Error(`The page cannot show this view as ${format}.`);
    const size = width * height * layout.texel_bytes;
    return take({ bytes: bytes.subarray(number * size, (number + 1) * size), layout, size: [width, height], width, height }, grid);
  };
  return need(JSON.stringify([take.name, file, format, columns, number, grid]), load, true);
}

/** @param {Outline} outline @param {Shown} shown @param {Grid} grid */
export const loadTile = (outline, shown, grid) => (isLive ? replayedTile(outline, shown, grid) : storedTile(outline, shown, grid, sampled));

/** @type {WeakMap<Tile, { before: Tile | undefined, mask: Tile }>} */
const changeMasks = new WeakMap();

/** Without the earlier contents, all counts as changed that a dump does not know to be the same. @param {Outline} outline @param {Shown} shown @param {Grid} grid */
function changeMask(outline, shown, grid) {
  const [after, earlier] = [loadTile(outline, shown, grid), shownBefore(outline, shown)];
  const [before, known] = [earlier && unlessFailed(() => loadTile(outline, earlier, grid)), changeMasks.get(after)];
  if (known && known.before === before) return known.mask;
  const [size, { rectangle, step }] = [after.layout.texel_bytes, grid];
  const { offset, extent } = shown.stored ? (shown.stored.changed ?? { offset: [0, 0], extent: [0, 0] }) : { offset: [0, 0], extent: shown.extent };
  const isInside = (/** @type {number} */ at, /** @type {number} */ axis) => at >= offset[axis] && at < offset[axis] + extent[axis];
  const bytes = new Uint8Array(after.width * after.height).map((_, texel) => {
    if (!before) return Number(isInside(rectangle[0] + (texel % after.width) * step, 0) && isInside(rectangle[1] + Math.floor(texel / after.width) * step, 1));
    for (let at = texel * size; at < (texel + 1) * size; at++) if (after.bytes[at] !== before.bytes[at]) return 1;
    return 0;
  });
  const mask = { ...after, bytes, layout: MASK_LAYOUT };
  changeMasks.set(after, { before, mask });
  return mask;
}

/** A byte for each texel of the tile. @param {Outline} outline @param {Shown} shown @param {Grid} grid @param {string} overlay */
export function loadMask(outline, shown, grid, overlay) {
  if (overlay === "changes") return changeMask(outline, shown, grid);
  if (!isLive) return storedTile(outline, shown, grid, notFiniteMask);
  const pass = passesOf(outline).findLast((pass) => pass.rows[0].index <= shown.at.index);
  return replayedTile(outline, shown, grid, overlay === "overdraw" ? { overdraw: pass?.rows[0].index } : overlay);
}
