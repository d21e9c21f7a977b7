// A frame as its passes and the resources that flow between them.

import { addressOf, number } from "./address.js";
import { counted, faint, html, notice, svg, table, withoutPrefix } from "./dom.js";
import { areAdjacent, drawName, passesOf, resourceName } from "./source.js";

/** @import { Outline, Row } from "./source.js" */

const NODE = { width: 200, height: 58, across: 270, down: 74 };
const MOST_NODES = 1000;
const MOST_RESOURCES = 2000;
const MOST_RUNS = 12;
const HELP = "An arrow leads to a pass that reads what another wrote. Scroll sideways for later passes, and click one to see it.";

/** @param {string} words */
const clipped = (words, most = 27) => (words.length > most ? `${words.slice(0, most - 1)}…` : words);

/** @param {Row} row */
const drawAddress = (row) => addressOf({ view: undefined, resource: undefined, show: undefined, search: undefined, draw: drawName(row) });

/** @param {Row} first @param {Row} last */
const runName = (first, last) => (first === last ? drawName(first) : `${drawName(first)}–${drawName(last)}`);

/** Each pass stands to the right of those whose outputs it uses. @param {Outline} outline */
function arrange(outline) {
  /** @typedef {{ column: number, line: number, rows: Row[], number: number, reads: number[], writes: number[], sources: Map<PassNode, number[]> }} PassNode */
  /** @type {Map<number, PassNode>} */
  const lastWriters = new Map();
  /** @type {number[]} */
  const heights = [];
  return passesOf(outline).slice(0, MOST_NODES).map(({ number, rows }) => {
    const all = (/** @type {"reads" | "writes"} */ side) => [...new Set([...new Set(rows.map((row) => row[side]))].flatMap((list) => outline.lists[list]))];
    /** @type {PassNode} */
    const node = { column: 0, line: 0, rows, number, reads: all("reads"), writes: all("writes"), sources: new Map() };
    for (const id of node.reads) {
      const writer = lastWriters.get(id);
      if (!writer) continue;
      node.sources.set(writer, [...(node.sources.get(writer) ?? []), id]);
      node.column = Math.max(node.column, writer.column + 1);
    }
    node.line = heights[node.column] ?? 0;
    heights[node.column] = node.line + 1;
    node.writes.forEach((id) => lastWriters.set(id, node));
    return node;
  });
}

/** @param {Outline} outline @param {number} chosen */
function diagram(outline, chosen) {
  const [nodes, names] = [arrange(outline), (/** @type {number[]} */ ids) => ids.map((id) => resourceName(outline, id)).join(", ")];
  const edges = nodes.flatMap((node) =>
    [...node.sources].map(([source, ids]) => {
      const [x0, y0] = [source.column * NODE.across + NODE.width, source.line * NODE.down + NODE.height / 2];
      const [x1, y1] = [node.column * NODE.across, node.line * NODE.down + NODE.height / 2];
      // One that skips a column bows, so that it does not hide behind the passes there.
      const bow = node.column - source.column > 1 ? NODE.height : 0;
      const d = `M${x0} ${y0} C${x0 + 50} ${y0 + bow} ${x1 - 50} ${y1 + bow} ${x1} ${y1} m-7 -4 l7 4 l-7 4`;
      return svg("path", { d, class: ids.includes(chosen) ? "touches" : undefined }, svg("title", {}, names(ids)));
    }),
  );
  const boxes = nodes.map(({ column, line, rows, number, reads, writes }) => {
    const [x, y, first, last] = [column * NODE.across, line * NODE.down, rows[0], rows[rows.length - 1]];
    const title = [number ? `Pass ${number}` : withoutPrefix(first.command), first.labels.at(-1)].filter(Boolean).join(": ");
    const lines = [title, `${rows.length > 1 ? "draws" : "draw"} ${runName(first, last)}`, `writes ${names(writes) || "nothing"}`];
    return svg(
      "a",
      { href: drawAddress(last), class: [...reads, ...writes].includes(chosen) ? "touches" : undefined },
      svg("title", {}, `${title}\nreads ${names(reads.slice(0, 20))}\nwrites ${names(writes.slice(0, 20))}`),
      svg("rect", { x, y, width: NODE.width, height: NODE.height, rx: 5 }),
      lines.map((words, at) => svg("text", { x: x + 8, y: y + 17 + 16 * at, class: at ? "faint" : undefined }, clipped(words))),
    );
  });
  const reach = (/** @type {"column" | "line"} */ axis) => 1 + Math.max(...nodes.map((node) => node[axis]));
  const drawing = svg("svg", { width: reach("column") * NODE.across, height: reach("line") * NODE.down + 20 }, edges, boxes);
  return [html("div", { class: "wide" }, drawing), nodes.length === MOST_NODES && notice(`Only the first ${MOST_NODES} passes are drawn.`)];
}

/** By resource, the runs of draws that use it. @param {Outline} outline @param {"reads" | "writes"} side */
function usersOf({ draws, lists }, side) {
  /** @type {Map<number, Row[][]>} */
  const users = new Map();
  for (let start = 0, end = 1; start < draws.length; start = end++) {
    while (draws[end]?.[side] === draws[start][side] && areAdjacent(draws[end - 1], draws[end])) end++;
    for (const id of lists[draws[start][side]]) {
      const runs = users.get(id) ?? [];
      const latest = runs.at(-1);
      if (latest && areAdjacent(latest[1], draws[start])) latest[1] = draws[end - 1];
      else runs.push([draws[start], draws[end - 1]]);
      users.set(id, runs);
    }
  }
  return users;
}

/** @param {Outline} outline */
export function graphView(outline) {
  const [chosen, writers, readers] = [number("resource") ?? 0, usersOf(outline, "writes"), usersOf(outline, "reads")];
  const links = (/** @type {Row[][]} */ runs = [], most = MOST_RUNS) => [
    ...runs.slice(0, most).flatMap(([first, last], at) => [at > 0 && ", ", html("a", { href: drawAddress(first) }, runName(first, last))]),
    runs.length > most && faint(` and ${runs.length - most} more`),
  ];
  const ids = Object.keys(outline.resources).map(Number).toSorted((one, other) => Number(other === chosen) - Number(one === chosen));
  const rows = ids.slice(0, MOST_RESOURCES).map((id) => {
    const [{ extent, format, size }, most] = [outline.resources[id], id === chosen ? Infinity : MOST_RUNS];
    const name = html("a", { href: addressOf({ resource: id }), class: id === chosen ? "marked" : undefined }, resourceName(outline, id));
    const what = extent ? `${extent.slice(0, 2).join("×")} ${withoutPrefix(format)}` : counted(size, "byte");
    return [name, what, links(writers.get(id), most), links(readers.get(id), most)];
  });
  const more = ids.length > rows.length && notice(`And ${ids.length - rows.length} more; \`vkscope resources --usage\` lists all.`);
  const resources = [html("h3", {}, "Resources"), table(["name", "", "written by draws", "read by draws"], rows), more];
  return html("section", { id: "graph" }, html("h3", {}, "Passes"), html("p", {}, faint(HELP)), diagram(outline, chosen), resources);
}
