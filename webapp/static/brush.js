// Choosing many cells: by tapping, by a brush, or by dragging out a rectangle. Two fingers still pan and zoom.

import * as board from "./board.js";
import { inRanges, line, rectangle } from "./cells.js";
import { button, element, icon, square, toast } from "./dom.js";
import { fill } from "./panel.js";
import { words } from "./telegram.js";
import { setStroke } from "./viewport.js";

const TOOLS = { brush: "paintbrush", rectangle: "square-dashed", hand: "hand" };
let tool = "brush";

export function brushStep(step, title, pick) {
  const listed = step.options.filter((option) => !option.featured && !option.refusal).map((option) => option.value);
  const allowed = listed.length ? new Set(listed) : null;
  let chosen = new Set();
  const go = () => (chosen.size ? pick({ value: inRanges(chosen) }) : toast(words["tap-cell"]));
  const confirm = button(words.ok, go, { className: "primary confirm", picture: "check" });

  function choose(cells) {
    chosen = new Set([...cells].filter((cell) => !allowed || allowed.has(cell)));
    confirm.lastChild.textContent = chosen.size ? `${words.ok} · ${chosen.size}` : words.ok;
    board.highlight({ chosen });
  }

  /** Gives what to call as the finger moves, or with nothing when a second one turns it into a pinch. */
  function stroke(start) {
    const before = chosen;
    let last = start;
    return (cell) => {
      if (!cell) choose(before);
      else choose(tool === "brush" ? [...chosen, ...line(last, cell)] : [...before, ...rectangle(start, cell)]);
      last = cell;
    };
  }

  function toolButton(name, picture, onTap) {
    const node = square(words[`tool-${name}`], onTap, icon(picture));
    node.dataset.tool = name;
    return node;
  }

  function take(name) {
    tool = name;
    for (const node of tools.children) node.setAttribute("aria-pressed", node.dataset.tool === name);
    setStroke(name === "hand" ? null : stroke);
  }

  const tools = element("div", "segments", ...Object.entries(TOOLS).map(([name, picture]) => toolButton(name, picture, () => take(name))));
  const bar = element("div", "brushes", tools, toolButton("clear", "eraser", () => choose([])), confirm);
  const shortCuts = step.options.filter((option) => option.featured).map((option) => button(option.label, () => pick(option)));
  return {
    draw() {
      fill(title, element("p", "prompt", step.prompt), bar, element("div", "short-cuts", ...shortCuts));
      board.showSurface(step.surface);
      take(tool);
      choose(chosen);
    },
    leave() {
      setStroke(null);
      board.highlight(null);
    },
    tapCell(cell) {
      if (allowed && !allowed.has(cell)) toast(words["cell-unavailable"]);
      choose(chosen.has(cell) ? [...chosen].filter((other) => other !== cell) : [...chosen, cell]);
      return true;
    },
  };
}
