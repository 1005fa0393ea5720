// The GM's tool for walls and doors. It stays open, and each drag or tap is an action of its own.

import * as board from "./board.js";
import { labelOf } from "./cells.js";
import { element, icon, shape, square } from "./dom.js";
import { edgeBefore, placeAt, stateOf } from "./doors.js";
import { act } from "./outbox.js";
import * as panel from "./panel.js";
import { buzz, words } from "./telegram.js";
import { setStroke } from "./viewport.js";

const DRAGS = { room: "square", wall: "minus", erase: "eraser", hand: "hand" };
const TAPS = { closed: "door-closed", locked: "lock", secret: "eye-off" };

const ends = (one, other) => [Math.min(one, other), Math.max(one, other)];
const outline = (left, top, right, bottom) =>
  `M${left * 10} ${top * 10}H${right * 10}V${bottom * 10}H${left * 10}z`;

/** The cells that a drag spans. */
function block(from, to) {
  const [[left, right], [top, bottom]] = ["x", "y"].map((axis) =>
    ends(Math.floor(from[axis]), Math.floor(to[axis])),
  );
  return {
    d: outline(left, top, right + 1, bottom + 1),
    places: `${labelOf({ x: left, y: top })}-${labelOf({ x: right, y: bottom })}`,
  };
}

/** The stretch of a grid line that a drag follows most nearly. */
function stretch(from, to) {
  const isUpright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const [along, across] = isUpright ? ["y", "x"] : ["x", "y"];
  const [start, end] = ends(Math.round(from[along]), Math.round(to[along]));
  const line = Math.round(from[across]);
  const [first, last, beyond] = [start, end - 1, end].map((at) => ({ [along]: at, [across]: line }));
  const isInside = line > 0 && line < board.size()[across];
  const places = isInside && end > start && `${edgeBefore(first, isUpright)}-${edgeBefore(last, isUpright)}`;
  return { d: outline(first.x, first.y, beyond.x, beyond.y), places };
}

export function draftingStep(_step, title) {
  const chosen = { drag: "room", tap: "closed" };
  const hint = element("p", "prompt");

  // The outbox keeps the order, so the next stroke need not wait for this one.
  function send(action) {
    buzz();
    return act({ action, label: title }).catch((error) => panel.fail(error));
  }

  function stroke(_cell, from) {
    let drawn;
    const follow = (cell, to) => {
      drawn = cell && (chosen.drag === "wall" ? stretch : block)(from, to);
      board.highlight(drawn && { sketch: shape("path", { class: "sketch", d: drawn.d }) });
    };
    follow.end = () => {
      board.highlight(null);
      if (drawn?.places) send({ type: chosen.drag === "erase" ? "unwall" : "wall", places: drawn.places });
    };
    return follow;
  }

  function take(kind, name) {
    chosen[kind] = name;
    for (const node of bar.querySelectorAll("[data-tool]"))
      node.setAttribute("aria-pressed", Object.values(chosen).includes(node.dataset.tool));
    hint.textContent = `${words[`drafting-${chosen.drag}`]} ${words[`drafting-${chosen.drag === "erase" ? "erase-tap" : chosen.tap}`]}`;
    setStroke(chosen.drag === "hand" ? null : stroke);
  }

  function tools(kind, pictures) {
    const nodes = Object.entries(pictures).map(([name, picture]) => {
      const node = square(words[`drafting-${name}`], () => take(kind, name), icon(picture));
      node.dataset.tool = name;
      return node;
    });
    return element("div", "segments", ...nodes);
  }

  const bar = element("div", "brushes drafting", tools("drag", DRAGS), tools("tap", TAPS));
  return {
    draw() {
      panel.fill(title, bar, hint);
      board.showSurface("map");
      take("drag", chosen.drag);
    },
    leave() {
      setStroke(null);
      board.highlight(null);
    },
    tapCell(_cell, _creature, point) {
      const at = placeAt(point);
      if (chosen.drag === "erase") send({ type: "unwall", places: at });
      else send({ type: "door", at, state: stateOf(at) === chosen.tap ? "none" : chosen.tap });
      return true;
    },
  };
}
