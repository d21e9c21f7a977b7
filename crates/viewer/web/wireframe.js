// A mesh in three dimensions, which can be turned and zoomed.

import { html, onChange } from "./dom.js";
import { dragging, setting } from "./widgets.js";
import { clamp } from "./words.js";

/** @typedef {{ points: Float64Array, edges: number[], centre: number[], diagonal: number, isFlat: boolean }} Wires Three numbers for each point, and two points for each edge. */

const WIRE_VIEW = { width: 1200, height: 640 };

/** The earlier positions that a vertex is joined to, counted since the last restart. @param {string} topology @param {number} at @param {number} patch */
function joinedTo(topology, at, patch) {
  if (topology.endsWith("TRIANGLE_LIST") || patch === 3) return [[], [at - 1], [at - 1, at - 2]][at % 3];
  if (topology.endsWith("LINE_LIST")) return at % 2 ? [at - 1] : [];
  const others = { TRIANGLE_STRIP: [at - 1, at - 2], TRIANGLE_FAN: [at - 1, 0], LINE_STRIP: [at - 1] };
  return (Object.entries(others).find(([name]) => topology.endsWith(name))?.[1] ?? [at]).filter((other) => other >= 0);
}

/**
 * @param {number} count @param {(at: number) => { point: number[], isFirst: boolean, isRestart: boolean }} cornerAt
 * @param {{ topology: string, patch_control_points: number }} assembly @returns {Wires}
 */
export function wiresOf(count, cornerAt, { topology, patch_control_points }) {
  const edges = [];
  const [points, low, high] = [new Float64Array(3 * count).fill(NaN), Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  for (let at = 0, start = 0; at < count; at++) {
    const { point, isFirst, isRestart } = cornerAt(at);
    if (isFirst || isRestart) start = at + Number(isRestart);
    if (point.length === 0 || !point.every(Number.isFinite)) continue;
    for (const axis of [0, 1, 2]) {
      const value = (points[3 * at + axis] = point[axis] ?? 0);
      [low[axis], high[axis]] = [Math.min(low[axis], value), Math.max(high[axis], value)];
    }
    for (const other of joinedTo(topology, at - start, topology.endsWith("PATCH_LIST") ? patch_control_points : 0)) edges.push(at, start + other);
  }
  const [centre, diagonal] = [low.map((side, axis) => (side + high[axis]) / 2), Math.hypot(...high.map((side, axis) => side - low[axis])) || 1];
  return { points, edges, centre, diagonal, isFlat: low[2] === high[2] };
}

/** @param {HTMLCanvasElement} canvas @param {Wires} wires @param {number[]} view Yaw, pitch and zoom. @param {number | undefined} chosen */
function drawWires(canvas, { points, edges, centre, diagonal }, [yaw, pitch, zoom], chosen) {
  const [pen, scale] = [canvas.getContext("2d"), (zoom * canvas.height) / diagonal];
  const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  const project = (/** @type {number} */ at) => {
    const [x, y, z] = centre.map((middle, axis) => (points[3 * at + axis] - middle) * scale);
    return [canvas.width / 2 + x * cosYaw + z * sinYaw, canvas.height / 2 - y * cosPitch + (z * cosYaw - x * sinYaw) * sinPitch];
  };
  if (!pen) return;
  pen.reset();
  Object.assign(pen, { strokeStyle: "#4b8fe8", fillStyle: "#f5822a", lineWidth: edges.length > 6000 ? 1 : 2 });
  for (let edge = 0; edge < edges.length; edge += 2) {
    const [[x0, y0], [x1, y1]] = [project(edges[edge]), project(edges[edge + 1])];
    pen.moveTo(x0, y0);
    pen.lineTo(x1 + (edges[edge] === edges[edge + 1] ? 3 : 0), y1);
    // One long path is slow to draw.
    if (edge % 256 === 0 || edge + 2 === edges.length) {
      pen.stroke();
      pen.beginPath();
    }
  }
  const [x, y] = project(chosen ?? -1);
  pen.fillRect(x - 7, y - 7, 14, 14);
}

/** @param {string} key @param {Wires} wires @param {boolean} facesFront @param {number | undefined} chosen */
export function wireframe(key, wires, facesFront, chosen) {
  const usual = wires.isFlat || facesFront ? [0, 0, 1] : [0.5, 0.4, 1];
  const [[yaw, pitch, zoom], setView] = setting(`wires ${key}`, usual);
  const turn = (/** @type {PointerEvent} */ { movementX, movementY }) => setView([yaw + movementX / 100, pitch + movementY / 100, zoom]);
  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    setView([yaw, pitch, clamp(zoom * 2 ** (-event.deltaY / 300), 0.25, 1000)]);
  };
  const updated = onChange([wires, yaw, pitch, zoom, chosen], (canvas) => drawWires(canvas, wires, [yaw, pitch, zoom], chosen));
  const title = "Drag to turn it, scroll to zoom, and double-click to reset";
  return html("canvas", { class: "wireframe", ...WIRE_VIEW, title, updated, wheel, dblclick: () => setView(usual), ...dragging(turn) });
}
