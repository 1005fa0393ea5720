// The GM's selection of tokens, on which the quick tools then act, and the cell under the mouse.

import * as board from "./board.js";
import { labelOf, position } from "./cells.js";
import { buttonFor } from "./chooser.js";
import { selected, toolButtons } from "./desk.js";
import { $, $$, element, shape } from "./dom.js";
import * as panel from "./panel.js";
import { wide } from "./screen.js";
import { controls, isGm, seat } from "./seat.js";
import { words } from "./telegram.js";
import * as viewport from "./viewport.js";

const frame = $("#board-frame");
const layer = shape("svg", { id: "selection", "data-on": "map", "aria-hidden": true });
let hovered = null;

export const cellOf = (creature) => position(board.tokenOf(creature).dataset.cell);

/** An open step that takes cells or tokens has the map to itself. */
export const isMapFree = () => wide.matches && seat.open && board.surface === "map" && !panel.top()?.tapCell;

const outline = ({ x, y }, className = "") =>
  shape("rect", { class: className, x: x * 10, y: y * 10, width: 10, height: 10, rx: 1.5 });

function draw() {
  for (const creature of selected) {
    if (!(board.tokenOf(creature) && isGm() && wide.matches)) selected.delete(creature);
  }
  layer.setAttribute("viewBox", $("#tokens").getAttribute("viewBox") ?? "0 0 10 10");
  layer.replaceChildren(...[...selected].map((creature) => outline(cellOf(creature))));
  if (hovered) layer.append(outline(hovered, "hovered"));
}

export function select(creatures) {
  selected.clear();
  for (const creature of creatures) selected.add(creature);
  draw();
}

/** As on a creature's card, players' characters are neither hidden nor removed. */
function stagingButtons() {
  const [creature, ...others] = [...selected].filter((id) => !board.tokenOf(id).matches(".character"));
  const fields = { creature, along: others.join(" ") };
  return creature ? ["hide", "remove"].map((type) => buttonFor(type, fields)) : [];
}

function showSelection() {
  if (!selected.size) return panel.close();
  const title = `${words.selected}: ${selected.size}`;
  const names = [...selected].map((creature) => board.tokenOf(creature).dataset.name).join(", ");
  const tools = toolButtons([...selected].join(" "), title, []);
  panel.open(
    title,
    element("p", "prompt", names),
    ...tools,
    element("div", "options pairs", ...stagingButtons()),
  );
}

/** The stroke of a box, which adds the standing creatures whose cells it touches. */
export function boxStroke(from) {
  let box = null;
  const follow = (cell, to) => {
    box = cell && {
      x: Math.min(from.x, to.x) * 10,
      y: Math.min(from.y, to.y) * 10,
      width: Math.abs(to.x - from.x) * 10,
      height: Math.abs(to.y - from.y) * 10,
    };
    board.highlight(box && { sketch: shape("rect", { class: "box", ...box }) });
  };
  const isInside = (creature) => {
    const { x, y } = cellOf(creature);
    const [across, down] = [x * 10 - box.x, y * 10 - box.y];
    return across > -10 && across < box.width && down > -10 && down < box.height;
  };
  follow.end = () => {
    board.highlight(null);
    if (!box) return;
    const standing = $$("#tokens .token:not(.health-0)").map(({ dataset }) => dataset.key);
    select([...selected, ...standing.filter(isInside)]);
    showSelection();
  };
  return follow;
}

function onClick(event) {
  const cell = frame.contains(event.target) && isGm() && isMapFree() && viewport.tappedCell(event);
  if (!cell) return;
  const creature = board.tokenAt(labelOf(cell));
  if (!event.shiftKey) return select(creature ? [creature] : []);
  event.stopPropagation();
  if (creature && !selected.delete(creature)) selected.add(creature);
  draw();
  showSelection();
}

function hover(cell) {
  if (cell?.x === hovered?.x && cell?.y === hovered?.y) return;
  hovered = cell;
  const creature = cell && board.tokenAt(labelOf(cell));
  const token = creature && board.tokenOf(creature);
  frame.title = token ? `${token.dataset.name} · ${JSON.parse(token.dataset.mark)[0]}` : "";
  frame.classList.toggle("grabbable", !!creature && controls(creature) && isMapFree());
  draw();
}

$("#tokens").before(layer);
frame.parentNode.addEventListener("click", onClick, true);
frame.addEventListener("mousemove", (event) => hover(wide.matches ? viewport.cellUnder(event) : null));
frame.addEventListener("mouseleave", () => hover(null));
wide.addEventListener("change", draw);
// The first Escape closes the panel.
addEventListener("keydown", ({ key }) => key === "Escape" && !panel.top() && select([]), true);
new MutationObserver(draw).observe($("#tokens"), {
  childList: true,
  subtree: true,
  attributeFilter: ["data-cell", "viewBox"],
});
