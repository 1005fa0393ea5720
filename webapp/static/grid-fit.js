// The GM matches the grid to the map's picture: a trial grid is laid over it, to be dragged and resized.

import * as board from "./board.js";
import { $, button, element, icon, shape, square } from "./dom.js";
import { findGrid } from "./grid-finder.js";
import { fill } from "./panel.js";
import { words } from "./telegram.js";
import { setStroke } from "./viewport.js";

const fraction = (number) => number - Math.floor(number);

export function gridFitStep(_step, title, pick) {
  const picture = $("[data-fragment=ground] image");
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) =>
    Number(picture.getAttribute(name)),
  );
  // The picture may be stretched now, and will not be once the grid is matched. Its id holds its true size.
  const [, across, down] = picture.dataset.picture.match(/(\d+)x(\d+)/);
  const cellsAlong = (axis) => fit.columns * (axis === "x" ? 1 : down / across);
  let fit = { columns: width / 10, left: fraction(-x / 10), top: fraction(-y / 10) };
  let isUntouched = true;
  let isOpen = false;
  const [count, hint] = [element("output"), element("p", "prompt", words["grid-by-hand"])];

  function show(changes) {
    fit = { ...fit, ...changes };
    const lines = (first, length, cells) =>
      Array.from({ length: Math.floor(cells - first) + 1 }, (_, n) => ((first + n) * length) / cells);
    const d = [
      ...lines(fit.left, width, cellsAlong("x")).map((at) => `M${x + at} ${y}v${height}`),
      ...lines(fit.top, height, cellsAlong("y")).map((at) => `M${x} ${y + at}h${width}`),
    ];
    count.textContent = fit.columns.toFixed(1);
    board.highlight({ sketch: shape("path", { class: "trial-grid", d: d.join("") }) });
  }

  function stroke(_cell, from) {
    const before = fit;
    const moved = (to, axis) =>
      ((to[axis] - from[axis]) * 10 * cellsAlong(axis)) / (axis === "x" ? width : height);
    isUntouched = false;
    return (cell, to) =>
      show(
        cell
          ? { left: fraction(before.left + moved(to, "x")), top: fraction(before.top + moved(to, "y")) }
          : before,
      );
  }

  function nudge(name, picture, by) {
    const resize = () => {
      isUntouched = false;
      show({ columns: Math.max(4, Math.min(100, fit.columns + by)) });
    };
    return square(words[`grid-${name}`], resize, icon(picture));
  }

  /** Floor tiles can pass for the grid, which is then twice too fine or too coarse. */
  function rescale(label, by) {
    const columns = () => fit.columns * by;
    return button(label, () => {
      isUntouched = false;
      if (columns() >= 4 && columns() <= 100)
        show({ columns: columns(), left: fraction(fit.left * by), top: fraction(fit.top * by) });
    });
  }

  async function detect() {
    const found = await findGrid(picture.getAttribute("href")).catch(() => null);
    if (!(found && isOpen && isUntouched)) return;
    hint.textContent = words["grid-found"];
    show(found);
  }

  const go = () =>
    pick({ value: [fit.columns, fit.left, fit.top].map((number) => number.toFixed(3)).join(" ") });
  const sizes = [
    nudge("fewer", "chevrons-down", -1),
    nudge("bit-fewer", "chevron-down", -0.1),
    count,
    nudge("bit-more", "chevron-up", 0.1),
    nudge("more", "chevrons-up", 1),
  ];
  const bar = element(
    "div",
    "brushes",
    element("div", "segments", ...sizes),
    button(words.ok, go, { className: "primary confirm", picture: "check" }),
  );
  return {
    draw() {
      isOpen = true;
      fill(
        title,
        bar,
        element("div", "short-cuts", rescale(words["grid-coarser"], 0.5), rescale(words["grid-finer"], 2)),
        hint,
      );
      board.showSurface("map");
      setStroke(stroke);
      show();
      detect();
    },
    leave() {
      isOpen = false;
      setStroke(null);
      board.highlight(null);
    },
    tapCell: () => true,
  };
}
