// Where frames come from: the pack beside the page, or a server that replays on demand.

import { number } from "./address.js";
import { html } from "./dom.js";
import { need, whenLoaded } from "./loading.js";
import { drawName } from "./outline.js";
import { Pack } from "./pack.js";
import { parseJson, stageName } from "./words.js";

/** @import { Json } from "./dom.js" */
/** @import { DrawId, Outline } from "./outline.js" */
/** @typedef {{ json: Json, program: number, findings: Json[] }} Draw */

const DRAWS_IN_A_BATCH = 64;

export const isLive = document.documentElement.dataset.source === "server";
export const NEEDS_SERVER = "It takes a replay: run `vkscope view` on the capture.";

/** What the capture lacks and what its replays could not reproduce. @type {Set<string>} */
export const notes = new Set();
export const connection = { /** Why the server refuses every question. */ refusal: "" };

/** The JSON of an answer, with its `bytes` if it has any. @param {string} path @param {RequestInit} [options] @returns {Promise<Json>} */
export async function fetchAnswer(path, options) {
  const stopped = () => Promise.reject(new Error("The server does not answer. Is `vkscope view` still running?"));
  const response = await fetch(`api/${path}`, options).catch(stopped);
  if (!response.ok) {
    const message = await response.text();
    if (response.status === 409) connection.refusal = message;
    throw new Error(message);
  }
  const all = new Uint8Array(await response.arrayBuffer());
  const end = all.indexOf(10);
  const answer = parseJson(new TextDecoder().decode(end < 0 ? all : all.subarray(0, end)));
  // A plain read has only the notes that hold for every replay.
  if (/^(tile|bytes)\?/.test(path) && !path.includes("overlay")) answer.notes?.forEach((/** @type {string} */ note) => notes.add(note));
  return end < 0 ? answer : Object.assign(answer, { bytes: all.slice(end + 1) });
}

/** The notes that are about this answer alone. @param {{ notes?: string[] }} answer */
export const ownNotes = (answer) => html("div", {}, answer.notes?.filter((note) => !notes.has(note)).map((note) => html("p", { class: "marked" }, `Note: ${note}.`)));

/** @param {string} question @param {Record<string, Json>} about */
function pathOf(question, about) {
  const given = Object.entries(about).filter(([, value]) => value !== undefined);
  return `${question}?${new URLSearchParams(given.map(([key, value]) => [key, JSON.stringify(value)]))}`;
}

/** For what the server knows without a replay. @param {string} question @param {Record<string, Json>} about */
export function ask(question, about = {}) {
  const path = pathOf(question, about);
  return need(path, () => fetchAnswer(path));
}

/** It is answered under the address's edit. @param {string} question @param {Record<string, Json>} about */
export function replay(question, about) {
  const path = pathOf(question, { edit: number("edit"), ...about });
  return need(path, () => fetchAnswer(path), true);
}

export const packOnDisk = () => need("pack", () => Pack.open("pack"));

/** @param {string} name @param {(text: string) => Json} parse @returns {Json} */
export function storedJson(name, parse = parseJson) {
  const pack = packOnDisk();
  return need(name, async () => parse(new TextDecoder().decode(await pack.bytes(name))));
}

/** @returns {{ capture: string, frames: number[][], frame?: number, notes: string[], layouts?: Json }} */
export const loadSummary = () => (isLive ? ask("summary") : storedJson("page/summary"));

/** @param {number} frame @returns {Outline} */
export function loadOutline(frame) {
  const { layouts } = loadSummary();
  if (!isLive) return storedJson(`page/outlines/${frame}`, (json) => ({ frame, layouts, ...parseJson(json) }));
  const path = pathOf("outline", { frame });
  const load = async () => {
    // The replay gets going meanwhile. If it fails, so does the next question, which is shown.
    fetchAnswer(pathOf("seek", { frame })).catch(() => {});
    const [outline, layouts] = await fetchAnswer(path);
    return { frame, layouts, ...outline };
  };
  return need(path, load);
}

/** @param {number} frame @param {DrawId} id @returns {Draw} */
export function loadDraw(frame, { index, part }) {
  const [batch, lines] = [Math.floor(index / DRAWS_IN_A_BATCH), (/** @type {string} */ all) => all.trimEnd().split("\n").map(parseJson)];
  /** @type {Json[][]} */
  const draws = isLive ? ask("draws", { frame, batch }) : storedJson(`page/draws/${frame}/${batch}`, lines);
  const [json, extras] = draws.find(([json]) => json.index === index && (isLive || json.part === part)) ?? [];
  if (!json) throw new Error(`There is no draw ${drawName({ index, part })} of frame ${frame} here.`);
  return { ...extras, json: isLive && part !== undefined ? replay("measured", { frame, index, part, edit: undefined }) : json };
}

/** With what it accessed and the arguments of its parts, which a dump has already. @param {Draw} draw @returns {Draw} */
export function loadMeasured(draw, isEdited = true) {
  const { frame, index, part, bindings } = draw.json;
  return isLive && bindings.shaders.length > 0 ? { ...draw, json: replay("measured", { frame, index, part, ...(!isEdited && { edit: undefined }) }) } : draw;
}

/** The same once the server has had time for it, and as captured. @param {Draw} draw */
export const soonMeasured = (draw) => whenLoaded(() => loadMeasured(draw, false)) ?? draw;

/** The draw's shaders with their facts, and the layouts of their blocks. @param {Draw} draw @returns {{ shaders: Json[], blocks: Json }} */
export const loadProgram = ({ json, program }) => (isLive ? ask("program", { frame: json.frame, number: program }) : storedJson(`page/programs/${program}`));

/** The `code` or the `glsl` of a shader. @param {string} question @param {Draw} draw @param {number} position */
export function loadShader(question, draw, position) {
  const [{ frame, index }, shader] = [draw.json, loadProgram(draw).shaders[position]];
  if (!isLive) return storedJson(`page/code/${shader.module.hash}`);
  const path = pathOf(question, { frame, draw: index, stage: stageName(shader.stage), position });
  return need(`${question} ${frame} ${draw.program} ${position}`, () => fetchAnswer(path));
}
