// The draws of a frame as a tree. Only the rows in sight exist.

import { go, text } from "./address.js";
import { loadTimes, timesAreWanted } from "./costs.js";
import { html, memo, onChange } from "./dom.js";
import { PRIORITY, notice, whenLoaded } from "./loading.js";
import { compareDraws, drawName, moveTo, passesOf, resourceName } from "./outline.js";
import { mainImage } from "./shown.js";
import { loadDraw } from "./source.js";
import { thumbnail } from "./thumbnails.js";
import { faint, measured, panelWidth, setting } from "./widgets.js";
import { counted, spellTime, withoutPrefix } from "./words.js";

/** @import { Outline, Row } from "./outline.js" */
/** @typedef {{ name: string, rows: Row[] }} Group */
/** @typedef {{ depth: number, group: Group, row?: undefined } | { depth: number, row: Row, group?: undefined }} Line */

const ROW_HEIGHT = 30;

/** The groups around each draw, the outermost first. A pass lies inside the labels that all its draws share. @param {Outline} outline */
function findGroups(outline) {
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

/** @param {Outline} outline */
const groupsOf = (outline) => memo("groups", [outline], () => findGroups(outline));

/** The draws that the search leaves. @param {Outline} outline */
function matchingRows(outline) {
  const sought = (text("search") ?? "").trim().toLowerCase();
  return memo("matching", [outline, sought], () => {
    const [has, groups] = [(/** @type {string} */ name) => name.toLowerCase().includes(sought), groupsOf(outline)];
    const lists = outline.lists.map((list) => list.some((id) => has(resourceName(outline, id))));
    const [names, [, first, last = first]] = [outline.names?.map((list) => list.some(has)), /^(?:draw *|#)?([\d.]+)(?:-(\d+))?$/.exec(sought) ?? []];
    const isNumbered = (/** @type {Row} */ row) => drawName(row) === first || (row.index >= Number(first) && row.index <= Number(last));
    const isNamed = (/** @type {Row} */ row) => has(row.command) || groups.get(row)?.some(({ name }) => has(name)) || lists[row.reads] || lists[row.writes] || names?.[row.names ?? -1];
    // A number is in many names, such as "image 12", so a draw of that number stands alone.
    const numbered = outline.draws.filter(isNumbered);
    return numbered.length > 0 ? numbered : outline.draws.filter(isNamed);
  });
}

/** @param {Outline} outline @param {Row} current @param {number} steps */
export function stepDraws(outline, current, steps) {
  const rows = matchingRows(outline);
  const side = (/** @type {Row} */ row) => (row.part === undefined ? row.index - current.index : compareDraws(row, current));
  const ahead = steps > 0 ? rows.filter((row) => side(row) > 0) : rows.filter((row) => side(row) < 0).reverse();
  if (ahead.length > 0) go(moveTo(outline, ahead[Math.min(Math.abs(steps), ahead.length) - 1]), "step");
}

/** @param {Outline} outline @param {Row[]} rows @param {Group[]} folds */
function linesOf(outline, rows, folds) {
  /** @type {Line[]} */
  const lines = [];
  const [listed, all] = [new Set(), groupsOf(outline)];
  for (const row of rows) {
    const groups = all.get(row) ?? [];
    const folded = groups.findIndex((group) => folds.includes(group));
    groups.slice(0, folded < 0 ? undefined : folded + 1).forEach((group, depth) => {
      if (!listed.has(group)) lines.push({ depth, group });
      listed.add(group);
    });
    if (folded < 0) lines.push({ depth: groups.length, row });
  }
  return lines;
}

/** @param {Row} row */
function deedOf({ command, size: [count, instances] = [] }) {
  const vertices = count !== undefined && `${counted(count, "vertex", "vertices")}${instances === 1 ? "" : ` × ${instances}`}`;
  // The start of a pass is a draw only if it clears, and its end only if it resolves.
  return /^vkCmdBeginRender/.test(command) ? "clears" : /^vkCmdEndRender/.test(command) ? "resolves" : vertices;
}

/** @param {Outline} outline @param {Line} line @param {number} position @param {Row | undefined} chosen */
function listLine(outline, { depth, group, row }, position, chosen) {
  const times = timesAreWanted(outline) ? whenLoaded(() => loadTimes(outline), PRIORITY.panel) : undefined;
  const time = times && faint(spellTime((group ? group.rows : [row]).reduce((sum, row) => sum + (times.get(row.index)?.nanoseconds?.median ?? 0), 0)));
  const place = { key: position, role: "treeitem", "aria-level": depth + 1, style: `top: ${position * ROW_HEIGHT}px; padding-left: ${8 + 12 * depth}px` };
  if (group) {
    const [folds, setFolds] = setting("folded groups", /** @type {Group[]} */ ([]));
    const isFolded = folds.includes(group);
    const click = () => setFolds(isFolded ? folds.filter((it) => it !== group) : [...folds, group]);
    const name = html("span", { class: "grow ellipsis", title: group.name }, group.name);
    return html("div", { ...place, class: "row group", "aria-expanded": !isFolded, click }, isFolded ? "▸" : "▾", name, time);
  }
  const preview = thumbnail(outline, row, () => mainImage(outline, row, loadDraw(outline.frame, row)));
  const [draw, deed] = [drawName(row), deedOf(row) || ""];
  const name = html("span", { class: "grow ellipsis", title: `${row.command} ${deed}` }, withoutPrefix(row.command), deed && faint(` ${deed}`));
  return html("div", { ...place, class: "row", "aria-selected": row === chosen, "data-draw": draw, click: () => go(moveTo(outline, row)) }, preview, faint(draw), name, time);
}

/** @type {Group[]} */
const NO_GROUPS = [];

/** @param {Outline} outline @param {Row | undefined} chosen */
export function drawList(outline, chosen) {
  const [matching, [folds, setFolds], [[, height], observe]] = [matchingRows(outline), setting("folded groups", NO_GROUPS), measured("list")];
  const [lines, [top, setTop]] = [memo("lines", [matching, folds], () => linesOf(outline, matching, folds)), setting("list top", 0)];
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - 2);
  const rows = lines.slice(first, first + Math.ceil(height / ROW_HEIGHT) + 4).map((line, offset) => listLine(outline, line, first + offset, chosen));
  const reveal = onChange([chosen, matching, height], (/** @type {Element} */ scroller) => {
    const around = (chosen && groupsOf(outline).get(chosen)) ?? [];
    const open = folds.filter((group) => !around.includes(group));
    const shownLines = open.length < folds.length ? linesOf(outline, matching, open) : lines;
    const own = shownLines.findIndex((line) => line.row && line.row === chosen) * ROW_HEIGHT;
    if (open.length < folds.length) setFolds(open);
    if (own >= 0) scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, own + 2 * ROW_HEIGHT - scroller.clientHeight), own - ROW_HEIGHT);
    setTop(scroller.scrollTop);
  });
  const updated = (/** @type {Element} */ scroller) => [observe, reveal].forEach((update) => update(scroller));
  const tree = html("div", { class: "rows", role: "tree", "aria-label": "Draws", style: `height: ${lines.length * ROW_HEIGHT}px` }, rows);
  const scroller = html("div", { class: "scroller", scroll: ({ target }) => setTop(target.scrollTop), updated }, lines.length === 0 && notice("No draw matches."), tree);
  const parts = outline.draws.filter((row) => row.part !== undefined).length;
  const totals = [parts < outline.draws.length && counted(outline.draws.length - parts, "draw"), parts > 0 && counted(parts, "part")];
  const status = faint((text("search") ? `${matching.length} of ` : "") + totals.filter(Boolean).join(" and "));
  const placeholder = "Search names, passes, numbers";
  const search = html("input", { type: "search", class: "grow", placeholder, value: text("search"), input: ({ target }) => go({ search: target.value }, "search") });
  return html("section", { id: "draws", style: panelWidth("draws") }, html("div", { class: "bar" }, search), scroller, html("div", { class: "bar" }, status));
}
