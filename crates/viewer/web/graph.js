// A frame as its passes and the resources that flow between them. Passes are rows and each resource has a column of
// its own, so no two lines ever merge.

import { number } from "./address.js";
import { html, memo, onChange, svg } from "./dom.js";
import { notice } from "./loading.js";
import { DRAW_KEYS, IMAGE_KEYS, areAdjacent, drawName, passesOf, resourceName } from "./outline.js";
import { faint, link, table } from "./widgets.js";
import { counted, withoutPrefix } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Outline, Row } from "./outline.js" */

const GRAPH = { row: 22, lane: 20, titles: 330, names: 110 };
const MAX_PASSES = 1000;
const MAX_LANES = 200;
const MAX_RESOURCES = 2000;
const MAX_RUNS = 12;
const GRAPH_HELP = "Each line is a resource that one pass writes (■) and a later one reads (●). Click a pass or a mark to see it.";

/** @param {string} words @param {number} most */
const clipped = (words, most) => (words.length > most ? `${words.slice(0, most - 1)}…` : words);

/** @param {Row} row @param {number} [image] */
const drawPlace = (row, image) => ({ ...DRAW_KEYS, ...IMAGE_KEYS, view: undefined, resource: undefined, search: undefined, draw: drawName(row), image });

/** @param {Row} first @param {Row} last */
const runName = (first, last) => (first === last ? drawName(first) : `${drawName(first)}–${drawName(last)}`);

/** @param {import("./address.js").Changes} place @param {Child} contents */
const svgLink = (place, contents) => ({ ...link(place, contents), isSvg: true });

/** The passes, and in the order of their first write the resources that get a line. @param {Outline} outline @param {number} chosen */
function flowOf(outline, chosen) {
  const passes = passesOf(outline).slice(0, MAX_PASSES).map((pass) => {
    const all = (/** @type {"reads" | "writes"} */ side) => new Set([...new Set(pass.rows.map((row) => row[side]))].flatMap((list) => outline.lists[list]));
    return { ...pass, reads: all("reads"), writes: all("writes") };
  });
  const [written, flowing] = [new Set(), new Set([chosen])];
  for (const { reads, writes } of passes) {
    reads.forEach((id) => written.has(id) && flowing.add(id));
    writes.forEach((id) => written.add(id) && outline.resources[id]?.swapchain && flowing.add(id));
  }
  const lanes = [...written.add(chosen)].filter((id) => flowing.has(id) && outline.resources[id]);
  return { passes, lanes: lanes.filter((id, at) => at < MAX_LANES || id === chosen), isCut: lanes.length > MAX_LANES || passes.length === MAX_PASSES };
}

/** @param {Outline} outline @param {number} chosen */
function diagram(outline, chosen) {
  const { passes, lanes, isCut } = flowOf(outline, chosen);
  const [xOf, yOf] = [(/** @type {number} */ lane) => GRAPH.titles + (lane + 0.5) * GRAPH.lane, (/** @type {number} */ pass) => (pass + 0.5) * GRAPH.row];
  const width = xOf(lanes.length) + GRAPH.names;
  const titles = passes.map(({ number, rows }, at) => {
    const [first, last] = [rows[0], rows[rows.length - 1]];
    const title = [number ? `Pass ${number}` : withoutPrefix(first.command), first.labels.at(-1)].filter(Boolean).join(": ");
    const words = [svg("text", { x: 4, y: yOf(at) + 4, class: "faint" }, runName(first, last)), svg("text", { x: 84, y: yOf(at) + 4 }, clipped(title, 36))];
    return svgLink(drawPlace(last), [svg("rect", { class: "band", y: at * GRAPH.row, width, height: GRAPH.row - 1 }), words]);
  });
  const lines = lanes.map((id, lane) => {
    const uses = passes.map((pass, at) => ({ ...pass, y: yOf(at) })).filter(({ reads, writes }) => reads.has(id) || writes.has(id));
    const [x, image, name] = [xOf(lane), outline.resources[id].kind === "image" ? id : undefined, resourceName(outline, id)];
    const mark = (/** @type {typeof uses[0]} */ { rows, writes, y }) => {
      const [isWrite, row] = [writes.has(id), rows.findLast((row) => outline.lists[writes.has(id) ? row.writes : row.reads].includes(id)) ?? rows[0]];
      const shape = isWrite ? svg("rect", { x: x - 6, y: y - 6, width: 12, height: 12 }) : svg("circle", { cx: x, cy: y, r: 5 });
      return svgLink(drawPlace(row, image), [svg("title", {}, `Draw ${drawName(row)} ${isWrite ? "writes" : "reads"} ${name}`), shape]);
    };
    return svg("g", { class: id === chosen ? "lane chosen" : "lane" }, svg("path", { d: `M${x} ${uses[0]?.y ?? 0} V${uses.at(-1)?.y ?? 0}` }), uses.map(mark));
  });
  const names = lanes.map((id, lane) => {
    const attributes = { transform: `translate(${xOf(lane) + 2} ${GRAPH.names - 4}) rotate(-50)`, class: id === chosen && "chosen" };
    return svgLink({ resource: id }, svg("text", attributes, clipped(resourceName(outline, id), 20)));
  });
  const drawing = [svg("svg", { class: "names", width, height: GRAPH.names }, names), svg("svg", { width, height: passes.length * GRAPH.row }, titles, lines)];
  return [drawing, isCut && notice(`Only the first ${MAX_PASSES} passes and ${MAX_LANES} resources are drawn.`)];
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

/** The chosen one comes first. @param {Outline} outline @param {number} chosen */
function resourceTable(outline, chosen) {
  const [writers, readers] = [usersOf(outline, "writes"), usersOf(outline, "reads")];
  const ids = Object.keys(outline.resources).map(Number).toSorted((one, other) => Number(other === chosen) - Number(one === chosen));
  const rows = ids.slice(0, MAX_RESOURCES).map((id) => {
    const [{ extent, format, size }, most] = [outline.resources[id], id === chosen ? Infinity : MAX_RUNS];
    const links = (/** @type {Row[][]} */ runs = []) => [
      runs.slice(0, most).map(([first, last], at) => [at > 0 && ", ", link(drawPlace(first, extent && id), runName(first, last))]),
      runs.length > most && faint(` and ${runs.length - most} more`),
    ];
    const what = extent ? `${extent.slice(0, 2).join("×")} ${withoutPrefix(format)}` : size !== undefined && counted(size, "byte");
    return [link({ resource: id }, resourceName(outline, id), { class: id === chosen && "marked" }), what, links(writers.get(id)), links(readers.get(id))];
  });
  const more = ids.length > rows.length && notice(`And ${ids.length - rows.length} more; \`vkscope resources --usage\` lists all.`);
  return [table(["resource", "", "written by draws", "read by draws"], rows), more];
}

/** @param {Outline} outline */
export function graphView(outline) {
  const chosen = number("resource") ?? 0;
  const [flow, listing] = memo("graph", [outline, chosen, location.hash], () => [diagram(outline, chosen), resourceTable(outline, chosen)]);
  const reveal = onChange([chosen], (/** @type {Element} */ box) => box.querySelector(".lane.chosen a")?.scrollIntoView({ block: "center", inline: "center" }));
  const toTop = onChange([chosen], (/** @type {Element} */ box) => box.scrollTo(0, 0));
  const boxes = [html("div", { class: "flow", tabindex: 0, updated: reveal }, flow), html("div", { class: "users", tabindex: 0, updated: toTop }, listing)];
  return html("section", { key: "graph", id: "graph" }, html("p", {}, faint(GRAPH_HELP)), boxes);
}
