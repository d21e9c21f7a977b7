// What the capture lacks and what its replays could not reproduce, in a banner that stays in sight.

import { html } from "./dom.js";

/** @type {Set<string>} */
const shownNotes = new Set();

/** @param {string[]} notes */
export function showNotes(notes) {
  for (const note of notes) {
    if (!shownNotes.has(note)) document.querySelector("#notes")?.append(html("p", {}, `Note: ${note}.`));
    shownNotes.add(note);
  }
}
