// Pinch, pan and the coordinates along the edges. A drag is never a tap.

import { columnLabel } from "./cells.js";
import { $, element, setIcon } from "./dom.js";

// In pixels.
const RULER = 16;
const THUMB = 48;
const LARGEST = 96;
const LEGIBLE = 22;
const OPENING = 34;
const SLOP = 8;

const frame = $("#board-frame");
const view = { columns: 0, rows: 0, cell: 0, x: 0, y: 0, isWhole: true };
const fingers = new Map();
let hasMoved = false;
let startStroke = null;
let stroke = null;
let grab = null;
// The cell that a new map keeps in the middle until it is touched. The frame may have no size yet, or change it.
let opening = null;

const room = () => ({ width: frame.clientWidth - RULER - 2, height: frame.clientHeight - RULER - 2 });
const fitting = () => Math.max(4, Math.min(room().width / view.columns, room().height / view.rows, LARGEST));
const between = (least, value, most) => Math.max(least, Math.min(value, most));

function ruler(holder, count, offset, label, side) {
  if (holder.children.length !== count) holder.replaceChildren(...Array.from({ length: count }, (_, n) => element("span", "", label(n))));
  holder.style[side] = `${offset}px`;
  holder.style.setProperty("--cell", `${view.cell}px`);
  holder.classList.toggle("sparse", view.cell < 15);
}

function draw() {
  if (!frame.clientWidth || !view.columns) return;
  if (opening) Object.assign(view, { cell: OPENING, isWhole: (frame.clientWidth - RULER) / Math.max(view.columns, view.rows) >= LEGIBLE });
  view.cell = view.isWhole ? fitting() : between(fitting(), view.cell, LARGEST);
  if (opening) aim(opening);
  const [width, height] = [view.columns * view.cell, view.rows * view.cell];
  const within = (offset, size, space) => (size <= space ? (space - size) / 2 : between(space - size, offset, 0));
  view.x = within(view.x, width, room().width);
  view.y = within(view.y, height, room().height);
  const [left, top] = [RULER + view.x, RULER + view.y];
  Object.assign($("#board").style, { width: `${width}px`, height: `${height}px`, transform: `translate(${left}px, ${top}px)` });
  ruler($("#columns"), view.columns, left, columnLabel, "left");
  ruler($("#rows"), view.rows, top, (y) => String(y + 1), "top");
  $("#columns").style.top = `${Math.max(0, view.y)}px`;
  $("#rows").style.left = `${Math.max(0, view.x)}px`;
  setIcon($("#zoom i"), view.cell < THUMB ? "zoom-in" : "zoom-out");
}

/** Change the size of a cell, keeping the point at (x, y) of the frame where it is. */
function zoom(size, x, y) {
  const cell = between(fitting(), size, LARGEST);
  opening = null;
  const ratio = cell / view.cell;
  Object.assign(view, { cell, x: x - (x - view.x) * ratio, y: y - (y - view.y) * ratio, isWhole: cell <= fitting() });
}

/** Zoom about the middle. A ratio of 0 shows the whole map. */
export function zoomBy(ratio) {
  zoom(view.cell * ratio, room().width / 2, room().height / 2);
  draw();
}

function aim({ x, y }) {
  view.x = room().width / 2 - (x + 0.5) * view.cell;
  view.y = room().height / 2 - (y + 0.5) * view.cell;
}

function centre(cell) {
  opening = null;
  aim(cell);
  draw();
}

/** Pan to a cell if it is out of sight, or at the very edge. */
export function bringIntoView(cell) {
  if (!cell || !frame.clientWidth) return;
  const isSeen = (offset, at, space) => offset + (at - 0.5) * view.cell >= 0 && offset + (at + 1.5) * view.cell <= space;
  if (!isSeen(view.x, cell.x, room().width) || !isSeen(view.y, cell.y, room().height)) centre(cell);
}

/** A new map is shown whole if it is legible so, and otherwise around `focus`. */
export function setSize(columns, rows, focus) {
  if (columns === view.columns && rows === view.rows) return;
  Object.assign(view, { columns, rows, isWhole: true });
  opening = focus;
  draw();
}

/** The next map opens afresh, even if it is of this one's size. */
export function forgetMap() {
  view.columns = 0;
}

export function toggleZoom(focus) {
  Object.assign(view, { isWhole: view.cell >= THUMB, cell: THUMB });
  centre(focus ?? { x: view.columns / 2, y: view.rows / 2 });
}

function pointOf({ clientX, clientY }) {
  const { left, top } = frame.getBoundingClientRect();
  return { x: clientX - left - RULER, y: clientY - top - RULER };
}

/** In cells, with fractions. */
const spotAt = ({ x, y }) => ({ x: between(0, (x - view.x) / view.cell, view.columns - 0.01), y: between(0, (y - view.y) / view.cell, view.rows - 0.01) });
const cellAt = ({ x, y }) => ({ x: Math.floor((x - view.x) / view.cell), y: Math.floor((y - view.y) / view.cell) });
const nearest = ({ x, y }) => ({ x: between(0, x, view.columns - 1), y: between(0, y, view.rows - 1) });

/** While it is set, one finger draws instead of panning. A stroke may have an `end`, for when the finger lifts. */
export function setStroke(handler) {
  [startStroke, stroke] = [handler, null];
}

/** The handler is asked as a drag begins. It gives a stroke, or nothing to let the drag pan. */
export function setGrab(handler) {
  grab = handler;
}

function onMap(cell) {
  const { x, y } = nearest(cell);
  return x === cell.x && y === cell.y ? cell : null;
}

export const cellUnder = (event) => onMap(cellAt(pointOf(event)));
export const tappedCell = (event) => (hasMoved ? null : cellUnder(event));

export function onCellTap(handler) {
  frame.addEventListener("click", (event) => {
    const cell = tappedCell(event);
    if (cell) handler(cell, spotAt(pointOf(event)));
  });
}

function spread() {
  const [one, other = one] = fingers.values();
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, gap: Math.hypot(one.x - other.x, one.y - other.y) };
}

let isPinch = false;

frame.addEventListener("pointerdown", (event) => {
  fingers.set(event.pointerId, pointOf(event));
  frame.setPointerCapture(event.pointerId);
  hasMoved = isPinch = fingers.size > 1;
  opening = null;
  stroke?.(null);
  stroke?.end?.();
  stroke = null;
});

frame.addEventListener("pointermove", (event) => {
  const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
  if (!from || (!hasMoved && Math.hypot(to.x - from.x, to.y - from.y) < SLOP)) return;
  const isGrab = !hasMoved && !startStroke && event.buttons === 1;
  if (isGrab) stroke = grab?.(onMap(cellAt(from)), spotAt(from), event);
  hasMoved = true;
  const before = spread();
  fingers.set(event.pointerId, to);
  if ((startStroke || stroke) && !isPinch) {
    stroke ??= startStroke(nearest(cellAt(from)), spotAt(from));
    stroke(nearest(cellAt(to)), spotAt(to));
    return;
  }
  const now = spread();
  if (before.gap) zoom((view.cell * now.gap) / before.gap, before.x, before.y);
  view.x += now.x - before.x;
  view.y += now.y - before.y;
  draw();
});

for (const name of ["pointerup", "pointercancel"]) {
  frame.addEventListener(name, ({ pointerId }) => {
    fingers.delete(pointerId);
    if (name === "pointercancel") stroke?.(null);
    stroke?.end?.();
    stroke = null;
  });
}

frame.addEventListener("wheel", (event) => {
  event.preventDefault();
  const { x, y } = pointOf(event);
  zoom(view.cell * Math.exp(-event.deltaY / 400), x, y);
  draw();
}, { passive: false });

// Otherwise a quick drag counts as a fling, and the browser spends the next tap on stopping it.
frame.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

new ResizeObserver(draw).observe(frame);
