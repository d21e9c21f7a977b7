// All that a view shows follows from the part of its address after `#`, so that it can be shared, and Back returns to it.

import { notePlace, redraw } from "./loading.js";

/** @typedef {Record<string, string | number | undefined>} Changes `undefined` removes a key. */

let parameters = new URLSearchParams(location.hash.slice(1));
let pendingWrite = 0;
/** @type {string | undefined} */
let lastGesture;

/** @param {string} key */
export const text = (key) => parameters.get(key) ?? undefined;

/** @param {string} key */
export function number(key) {
  const value = Number(parameters.get(key) || NaN);
  return Number.isFinite(value) ? value : undefined;
}

/** @param {Changes} changes */
function changed(changes) {
  const next = new URLSearchParams(parameters);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || value === "") next.delete(key);
    else next.set(key, String(value));
  }
  return next;
}

/** @param {Changes} changes */
export const addressOf = (changes) => `#${changed(changes)}`;

/** @param {string[]} keys @returns {Changes} */
export const without = (...keys) => Object.fromEntries(keys.map((key) => [key, undefined]));

function writeAddress() {
  clearTimeout(pendingWrite);
  pendingWrite = 0;
  history.replaceState(null, "", `#${parameters}`);
}

/** Moves of one gesture in a row, such as steps or a drag, are one entry in the browser's history. @param {Changes} changes @param {string} [gesture] */
export function go(changes, gesture) {
  const next = changed(changes);
  if (String(next) === String(parameters)) return;
  if (gesture && gesture === lastGesture) {
    // Browsers refuse a flood of these, as from a key that is held down.
    pendingWrite ||= setTimeout(writeAddress, 100);
  } else {
    if (pendingWrite) writeAddress();
    history.pushState(null, "", `#${next}`);
  }
  [parameters, lastGesture] = [next, gesture];
  notePlace();
  redraw();
}

addEventListener("hashchange", () => {
  clearTimeout(pendingWrite);
  [parameters, lastGesture, pendingWrite] = [new URLSearchParams(location.hash.slice(1)), undefined, 0];
  notePlace();
  redraw();
});
