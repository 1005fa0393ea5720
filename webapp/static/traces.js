// The grid shows what happened: tokens walk their paths, and then damage, healing or a miss rises over them.

import * as board from "./board.js";
import { position } from "./cells.js";
import { $, element } from "./dom.js";

const STEP_MS = 130;
const LONGEST_WALK_MS = 1200;
const BETWEEN_FLOATERS_MS = 650;
const FLOATER_MS = 2400;

const mayMove = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

/** Gives how long the walk takes. */
function walk(token, path) {
  const places = path.map(position).map(({ x, y }) => `translate(${x * 10 + 5}px, ${y * 10 + 5}px)`);
  const duration = Math.min(LONGEST_WALK_MS, STEP_MS * path.length);
  // The token's own transition would take it there in a straight line, through walls.
  for (const running of token.getAnimations()) running.cancel();
  token.animate({ transform: places }, duration);
  return duration;
}

function float({ creature, text, look }, row) {
  const cell = board.tokenOf(creature)?.dataset.cell;
  if (!cell) return;
  const [{ x, y }, size] = [position(cell), board.size()];
  const node = element("span", `floater ${look}`, text);
  node.setAttribute("aria-hidden", "true");
  node.dataset.on = "map";
  node.style.cssText = `left:${(100 * (x + 0.5)) / size.x}%;top:${(100 * y) / size.y}%;--row:${row % 3}`;
  $("#board").append(node);
  setTimeout(() => node.remove(), FLOATER_MS);
}

export function show(traces = []) {
  const paths = new Map();
  for (const { creature, path } of traces.filter((trace) => trace.path)) {
    const earlier = paths.get(creature);
    paths.set(creature, earlier?.at(-1) === path[0] ? [...earlier, ...path.slice(1)] : path);
  }
  let walking = 0;
  for (const [creature, path] of mayMove() ? paths : []) {
    const token = board.tokenOf(creature);
    if (token?.dataset.cell === path.at(-1)) walking = Math.max(walking, walk(token, path));
  }
  const counts = new Map();
  for (const trace of traces.filter(({ text }) => text)) {
    const row = counts.get(trace.creature) ?? 0;
    counts.set(trace.creature, row + 1);
    setTimeout(() => float(trace, row), walking + row * BETWEEN_FLOATERS_MS);
  }
}
