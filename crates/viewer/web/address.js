// All that a view shows follows from the part of its address after `#`, so that it can be shared.

/** @typedef {Record<string, string | number | undefined>} Changes `undefined` removes a key. */

let parameters = new URLSearchParams(location.hash.slice(1));
/** @type {() => void} */
let listener = () => {};
let pendingWrite = 0;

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

/** Changes the address and shows nothing anew. @param {Changes} changes */
export function remember(changes) {
  parameters = changed(changes);
  // Browsers refuse a flood of these, as from a key that is held down.
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => history.replaceState(null, "", `#${parameters}`), 60);
}

/** @param {Changes} changes */
export function go(changes) {
  remember(changes);
  listener();
}

/** @param {() => void} show */
export function follow(show) {
  listener = show;
  addEventListener("hashchange", () => {
    clearTimeout(pendingWrite);
    parameters = new URLSearchParams(location.hash.slice(1));
    show();
  });
  show();
}
