// Where frames come from: the pack beside the page, or a server that makes packs on demand.

import { showNotes } from "./notes.js";
import { Pack, Recent } from "./pack.js";

/** @import { Json } from "./dom.js" */
/**
 * @typedef {object} Row A draw in the list. Its three lists are positions in its outline's.
 * @property {number} index @property {string} command @property {string[]} labels @property {number[]} [size]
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

/** @param {number} frame @param {number} index @returns {Promise<Draw>} */
export async function loadDraw(frame, index) {
  const pack = await packOf(frame, index);
  const lines = (/** @type {string} */ all) => all.trimEnd().split("\n").map((line) => JSON.parse(line));
  /** @type {Json[][]} */
  const batch = await pack.json(`page/draws/${frame}/${Math.floor(index / DRAWS_IN_A_BATCH)}`, lines);
  const [json, extras] = batch.find(([json]) => json.index === index) ?? [];
  if (!json) throw new Error(`The dump has no draw ${index} of frame ${frame}.`);
  return { json, ...extras, pack, layouts: (await pack.json("page/summary")).layouts };
}

/** The draw's shaders with their facts, and the layouts of their blocks. @param {Draw} draw */
export const loadProgram = (draw) => draw.pack.json(`page/programs/${draw.program}`);

/** @param {Outline} outline @param {number} id */
export const resourceName = ({ resources }, id) => resources[id]?.name ?? `${resources[id]?.kind ?? "resource"} ${id}`;

/** The earlier draws that write a resource, the latest first. @param {Outline} outline @param {number} id */
export function writersOf(outline, id, before = Infinity) {
  const writes = outline.lists.map((list) => list.includes(id));
  return outline.draws.filter((row) => row.index < before && writes[row.writes]).reverse();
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
    if (!isSame || row.starts_pass) passes.push({ number: isRendering ? ++rendered : 0, isRendering, rows: [] });
    passes.at(-1)?.rows.push(row);
  });
  return passes;
}
