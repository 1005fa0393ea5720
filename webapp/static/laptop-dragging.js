// Dragging a token. The GM places it with the rest of the selection; a player's drag is their move, walk or plan.

import { tapGround } from "./battle.js";
import * as board from "./board.js";
import { labelOf } from "./cells.js";
import * as chooser from "./chooser.js";
import { selected } from "./desk.js";
import { $, shape } from "./dom.js";
import { boxStroke, cellOf, isMapFree, select } from "./laptop-selection.js";
import * as panel from "./panel.js";
import { isGm, offered, seat } from "./seat.js";
import { setGrab } from "./viewport.js";

function ghost(creature, by) {
  const copy = board.tokenOf(creature).cloneNode(true);
  copy.removeAttribute("data-key");
  const holder = shape("g", { class: "ghost", transform: `translate(${by.x * 10} ${by.y * 10})` });
  holder.append(copy);
  return holder;
}

function ghosts(creatures, from, to) {
  const sketch = shape("g", {});
  const by = { x: to.x - from.x, y: to.y - from.y };
  sketch.append(...creatures.filter(board.tokenOf).map((creature) => ghost(creature, by)));
  return { sketch };
}

/** `preview` gives what to draw for a cell. Escape, or a drop where it began, does nothing. */
function dragStroke(from, preview, drop) {
  let last = null;
  let isDropped = false;
  const cancel = ({ key }) => {
    if (key !== "Escape") return;
    isDropped = true;
    board.highlight(null);
  };
  const follow = (cell) => {
    last = cell;
    board.highlight(cell && !isDropped ? preview(cell) : null);
  };
  follow.end = () => {
    removeEventListener("keydown", cancel);
    board.highlight(null);
    if (last && !isDropped && labelOf(last) !== labelOf(from)) drop(labelOf(last));
  };
  addEventListener("keydown", cancel);
  panel.close();
  return follow;
}

function placing(creature) {
  if (!selected.has(creature)) select([]);
  const from = cellOf(creature);
  const others = [...selected].filter((other) => other !== creature);
  const place = (cell) =>
    chooser.send({ type: "place", creature, cell, along: others.join(" ") }, seat.labels.place.label);
  return dragStroke(
    from,
    (to) => ghosts([creature, ...others], from, to),
    (cell) => chooser.attempt(() => place(cell)),
  );
}

function moving(creature) {
  const from = cellOf(creature);
  const step = offered("main").find((offer) => offer.step?.accepts === "cell")?.step;
  if (step && !board.tokenOf(creature).matches(".up")) return null;
  const preview = (to) => (step ? { step, picked: labelOf(to) } : ghosts([creature], from, to));
  return dragStroke(from, preview, async (cell) => {
    await tapGround(cell, creature);
    // A risky way is left for the player to confirm.
    if (panel.top()?.choice?.step.accepts === "cell") $("#panel-body > .confirm.primary")?.click();
  });
}

setGrab((cell, spot, { shiftKey }) => {
  if (!isMapFree()) return null;
  if (isGm() && shiftKey) return boxStroke(spot);
  const creature = cell && board.tokenAt(labelOf(cell));
  if (!creature) return null;
  if (isGm()) return placing(creature);
  return seat.own.includes(creature) ? moving(creature) : null;
});
