// Where frames come from: the pack beside the page, or a server that makes packs on demand.

import { showNotes } from "./notes.js";
import { Pack, Recent } from "./pack.js";

/** @import { Json } from "./dom.js" */
/** @typedef {{ index: number, part?: number }} DrawId A draw of a frame, or one part of it. */
/**
 * @typedef {object} Row A draw or a part in the list. Its three lists are positions in its outline's.
 * @property {number} index @property {number} [part] @property {string} command @property {string[]} labels @property {number[]} [size]
 * @property {boolean} starts_pass @property {number} reads @property {number} writes @property {number} attachments
 */
/** @typedef {{ frame: number, draws: Row[], lists: number[][], resources: Record<string, Json> }} Outline */
/** @typedef {{ json: Json, program: number, findings: Json[], pack: Pack, layouts: Record<string, Json> }} Draw */

const DRAWS_IN_A_BATCH = 64;
const DRAWS_IN_A_PACK = 256;

export const isLive = document.documentElement.dataset.source === "server";
export const NEEDS_SERVER = "It takes a replay: run `vkscope view` on the capture.";

/** @type {Recent<Pack>} */
const recentPacks = new Recent(16);
/** @type {Recent<Json>} */
const recentAnswers = new Recent(64);

/** @param {string} question @param {Record<string, string | number>} about */
export function ask(question, about = {}) {
  const path = `api/${question}?${Object.entries(about).map(([key, value]) => `${key}=${value}`).join("&")}`;
  return recentAnswers.get(path, async () => {
    const stopped = () => Promise.reject(new Error("The server does not answer. Is `vkscope view` still running?"));
    const response = await fetch(path).catch(stopped);
    if (!response.ok) throw new Error(await response.text());
    const answer = await response.json();
    showNotes(answer?.notes ?? []);
    return answer;
  });
}

const packOnDisk = () => recentPacks.get("pack", () => Pack.open("pack"));

/** @returns {Promise<{ capture: string, frames: number[][], frame?: number, notes: string[] }>} */
export const loadSummary = async () => (isLive ? ask("summary") : (await packOnDisk()).json("page/summary"));

/** @param {number} frame @returns {Promise<Outline>} */
export async function loadOutline(frame) {
  return { frame, ...(await (isLive ? ask("outline", { frame }) : (await packOnDisk()).json(`page/outlines/${frame}`))) };
}

/** @param {number} frame @param {number} index */
function packOf(frame, index) {
  if (!isLive) return packOnDisk();
  const first = index - (index % DRAWS_IN_A_PACK);
  const range = { frame, first: Math.max(first, 1), last: first + DRAWS_IN_A_PACK - 1 };
  return recentPacks.get(`${frame}/${first}`, async () => Pack.open((await ask("pack", range)).folder));
}

/** As `--draws` spells it: 3, or 3.7 for a part. @param {DrawId} draw */
export const drawName = ({ index, part }) => (part === undefined ? String(index) : `${index}.${part}`);

/** Negative if the first one runs earlier. @param {DrawId} one @param {DrawId} other */
export const compareDraws = (one, other) => one.index - other.index || (one.part ?? 0) - (other.part ?? 0);

/** Whether nothing can have run between the two. A dump may lack draws and parts. @param {DrawId} earlier @param {DrawId} later */
export function areAdjacent(earlier, later) {
  if (later.part) return earlier.index === later.index && earlier.part === later.part - 1;
  return earlier.index === later.index - 1 && earlier.part === undefined;
}

/** The row with this name, or else the last row of the same draw. @param {Outline} outline */
export function rowNamed({ draws }, name = "") {
  const own = draws.filter((row) => row.index === parseInt(name));
  return own.find((row) => drawName(row) === name) ?? own.at(-1);
}

/** @param {number} frame @param {DrawId} id @returns {Promise<Draw>} */
export async function loadDraw(frame, { index, part }) {
  const pack = await packOf(frame, index);
  const lines = (/** @type {string} */ all) => all.trimEnd().split("\n").map((line) => JSON.parse(line));
  /** @type {Json[][]} */
  const batch = await pack.json(`page/draws/${frame}/${Math.floor(index / DRAWS_IN_A_BATCH)}`, lines);
  const [json, extras] = batch.find(([json]) => json.index === index && json.part === part) ?? [];
  if (!json) throw new Error(`The dump has no draw ${drawName({ index, part })} of frame ${frame}.`);
  return { json, ...extras, pack, layouts: (await pack.json("page/summary")).layouts };
}

/** The draw's shaders with their facts, and the layouts of their blocks. @param {Draw} draw */
export const loadProgram = (draw) => draw.pack.json(`page/programs/${draw.program}`);

/** @param {Outline} outline @param {number} id */
export const resourceName = ({ resources }, id) => resources[id]?.name ?? `${resources[id]?.kind ?? "resource"} ${id}`;

/** The earlier draws that write a resource, the latest first. @param {Outline} outline @param {number} id @param {DrawId} before */
export function writersOf(outline, id, before = { index: Infinity }) {
  const writes = outline.lists.map((list) => list.includes(id));
  return outline.draws.filter((row) => compareDraws(row, before) < 0 && writes[row.writes]).reverse();
}

/** Runs of draws with the same attachments, or of one command with the same outputs. @param {Outline} outline */
export function passesOf({ draws, lists }) {
  /** @type {{ number: number, isRendering: boolean, rows: Row[] }[]} */
  const passes = [];
  let rendered = 0;
  draws.forEach((row, position) => {
    const [before, isRendering] = [draws[position - 1], lists[row.attachments].length > 0];
    const isSame = isRendering
      ? lists[before?.attachments]?.every((id) => lists[row.attachments].includes(id)) && passes.at(-1)?.isRendering
      : before?.command === row.command && before.writes === row.writes;
    if (!isSame || (row.starts_pass && row.index !== before.index)) passes.push({ number: isRendering ? ++rendered : 0, isRendering, rows: [] });
    passes.at(-1)?.rows.push(row);
  });
  return passes;
}
