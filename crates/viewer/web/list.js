// The draws of a frame as a tree. Only the rows in sight exist.

import { go, text } from "./address.js";
import { mainImage } from "./contents.js";
import { counted, faint, fill, html, notice, withoutPrefix } from "./dom.js";
import { NEEDS_SERVER, ask, drawName, isLive, loadDraw, passesOf, resourceName } from "./source.js";
import { thumbnail } from "./thumbnails.js";

/** @import { Outline, Row } from "./source.js" */
/** @typedef {{ name: string, rows: Row[], isFolded?: boolean }} Group */
/** @typedef {{ depth: number, group: Group, row?: undefined } | { depth: number, row: Row, group?: undefined }} Line */

const ROW_HEIGHT = 30;

/** @param {number} nanoseconds */
const shortTime = (nanoseconds) =>
  nanoseconds >= 1e6 ? `${(nanoseconds / 1e6).toFixed(2)} ms` : `${Math.round(nanoseconds / 1e3)} µs`;

/** The groups around each draw, the outermost first. A pass lies inside the labels that all its draws share. @param {Outline} outline */
function groupsOf(outline) {
  /** @type {Map<Row, Group[]>} */
  const all = new Map();
  /** @type {Group[]} */
  let open = [];
  for (const { number, rows } of passesOf(outline)) {
    const differs = (/** @type {string} */ label, /** @type {number} */ depth) => rows.some((row) => row.labels[depth] !== label);
    const shared = [...rows[0].labels, "\0"].findIndex(differs);
    const targets = outline.lists[rows[0].attachments].map((id) => resourceName(outline, id)).join(", ");
    for (const row of rows) {
      const names = number ? row.labels.toSpliced(shared, 0, `Pass ${number}: ${targets}`) : row.labels;
      const kept = [...names, "\0"].findIndex((name, depth) => open[depth]?.name !== name);
      open = names.map((name, depth) => (depth < kept ? open[depth] : { name, rows: [] }));
      open.forEach((group) => group.rows.push(row));
      all.set(row, open);
    }
  }
  return all;
}

export class DrawList {
  /** @type {Line[]} */
  #lines = [];
  /** @type {Map<Line, HTMLElement>} */
  #inSight = new Map();
  /** @type {Map<number, number>} */
  #times = new Map();
  #rows = html("div", { class: "rows", role: "tree", "aria-label": "Draws" });
  #scroller = html("div", { class: "scroller", scroll: () => this.#showRows() }, this.#rows);
  #status = html("span", { class: "faint grow ellipsis" });
  #search = html("input", {
    type: "search",
    class: "grow",
    placeholder: "Search labels, commands, resources",
    input: () => go({ search: this.#search.value }),
  });
  /** @type {string | undefined} */
  #sought;
  /** @type {Row | undefined} */
  #chosen;
  /** The draws that the search leaves. @type {Row[]} */
  matching = [];

  /** @param {Outline} outline */
  constructor(outline) {
    this.outline = outline;
    this.groups = groupsOf(outline);
    const title = isLive ? "Replay the frame a few times, and time each draw" : NEEDS_SERVER;
    const measure = html("button", { title, disabled: isLive ? undefined : "", click: () => this.#measure(measure) }, "Measure times");
    const [top, bottom] = [html("div", { class: "bar" }, this.#search), html("div", { class: "bar" }, this.#status, measure)];
    this.element = html("section", { id: "draws" }, top, this.#scroller, bottom);
    new ResizeObserver(() => this.#reveal()).observe(this.#scroller);
  }

  /** @param {HTMLButtonElement} button */
  async #measure(button) {
    Object.assign(button, { disabled: true, textContent: "Measuring…" });
    try {
      const { draws, total } = await ask("times", { frame: this.outline.frame });
      if (!total.nanoseconds) throw new Error("The device has no timestamps.");
      for (const draw of draws) this.#times.set(draw.index, draw.nanoseconds.median);
      button.replaceWith(faint(`${shortTime(total.nanoseconds.median)} in all`));
      this.#arrange();
    } catch (error) {
      Object.assign(button, { disabled: false, textContent: "Measure times" });
      this.#status.textContent = this.#status.title = String(error);
    }
  }

  /** @param {Row} chosen */
  update(chosen) {
    const [sought, hasMoved] = [text("search") ?? "", chosen !== this.#chosen];
    const around = this.groups.get(chosen) ?? [];
    const hiding = around.filter((group) => hasMoved && group.isFolded);
    hiding.forEach((group) => (group.isFolded = false));
    this.#chosen = chosen;
    if (sought === this.#sought && hiding.length === 0) return hasMoved && this.#reveal();
    this.#search.value = this.#sought = sought;
    this.#arrange();
    this.#reveal();
  }

  #arrange() {
    const { outline } = this;
    const sought = (this.#sought ?? "").trim().toLowerCase();
    const has = (/** @type {string} */ name) => name.toLowerCase().includes(sought);
    const lists = outline.lists.map((list) => list.some((id) => has(resourceName(outline, id))));
    const matches = (/** @type {Row} */ row) =>
      [String(row.index), drawName(row)].includes(sought) || has(row.command) || row.labels.some(has) || lists[row.reads] || lists[row.writes];
    this.matching = outline.draws.filter(matches);
    this.#lines = [];
    const listed = new Set();
    for (const row of this.matching) {
      const groups = this.groups.get(row) ?? [];
      const folded = groups.findIndex((group) => group.isFolded);
      groups.slice(0, folded < 0 ? undefined : folded + 1).forEach((group, depth) => {
        if (!listed.has(group)) this.#lines.push({ depth, group });
        listed.add(group);
      });
      if (folded < 0) this.#lines.push({ depth: groups.length, row });
    }
    const parts = outline.draws.filter((row) => row.part !== undefined).length;
    const totals = [parts < outline.draws.length && counted(outline.draws.length - parts, "draw"), parts > 0 && counted(parts, "part")];
    this.#status.textContent = (sought ? `${this.matching.length} of ` : "") + totals.filter(Boolean).join(" and ");
    this.#rows.style.height = `${this.#lines.length * ROW_HEIGHT}px`;
    this.#inSight.clear();
    fill(this.#rows, this.#lines.length === 0 && notice("No draw matches."));
    this.#showRows();
  }

  #reveal() {
    const top = this.#lines.findIndex((line) => line.row && line.row === this.#chosen) * ROW_HEIGHT;
    const { scrollTop, clientHeight } = this.#scroller;
    if (top >= 0) this.#scroller.scrollTop = Math.min(Math.max(scrollTop, top + 2 * ROW_HEIGHT - clientHeight), top - ROW_HEIGHT);
    this.#showRows();
  }

  #showRows() {
    const first = Math.max(0, Math.floor(this.#scroller.scrollTop / ROW_HEIGHT) - 4);
    const lines = this.#lines.slice(first, first + Math.ceil(this.#scroller.clientHeight / ROW_HEIGHT) + 8);
    for (const [line, element] of this.#inSight) {
      if (!lines.includes(line) && this.#inSight.delete(line)) element.remove();
    }
    lines.forEach((line, offset) => {
      const element = this.#inSight.get(line) ?? this.#rows.appendChild(this.#element(line, first + offset));
      element.setAttribute("aria-selected", String(Boolean(line.row) && line.row === this.#chosen));
      this.#inSight.set(line, element);
    });
  }

  /** @param {Line} line @param {number} position */
  #element({ depth, group, row }, position) {
    const nanoseconds = (group ? group.rows : [row]).reduce((sum, row) => sum + (this.#times.get(row.index) ?? 0), 0);
    const time = this.#times.size > 0 && faint(shortTime(nanoseconds));
    const place = { role: "treeitem", "aria-level": depth + 1, style: `top: ${position * ROW_HEIGHT}px; padding-left: ${8 + 12 * depth}px` };
    if (group) {
      const click = () => {
        group.isFolded = !group.isFolded;
        this.#arrange();
      };
      const name = html("span", { class: "grow ellipsis", title: group.name }, group.name);
      return html("div", { ...place, class: "row group", "aria-expanded": !group.isFolded, click }, group.isFolded ? "▸" : "▾", name, time);
    }
    const preview = thumbnail(this.outline, async () => {
      const draw = await loadDraw(this.outline.frame, row);
      return [draw, mainImage(draw)?.[1]];
    });
    const [count, instances] = row.size ?? [];
    const vertices = count !== undefined && `${count.toLocaleString("en")} ${count === 1 ? "vertex" : "vertices"}${instances === 1 ? "" : ` × ${instances}`}`;
    // The start of a pass is a draw only if it clears, and its end only if it resolves.
    const deed = /^vkCmdBeginRender/.test(row.command) ? "clears" : /^vkCmdEndRender/.test(row.command) ? "resolves" : vertices;
    const name = html("span", { class: "grow ellipsis" }, withoutPrefix(row.command), deed && faint(` ${deed}`));
    const draw = drawName(row);
    return html("div", { ...place, class: "row", "data-draw": draw, click: () => go({ draw }) }, preview, faint(draw), name, time);
  }
}
