// The battle grid: which cell was tapped, and the highlights of a step. The server says what is reachable.

import { $, $$ } from "./dom.js";

const CELL = 10;
const ground = () => $("[data-fragment=ground] svg");

function position(label) {
  const [, letters, row] = label.match(/([A-Z]+)(\d+)/);
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { x: (column - 1) * CELL, y: (row - 1) * CELL };
}

function shape(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export function tappedCell(event) {
  const svg = ground();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  const [x, y] = [Math.floor(point.x / CELL), Math.floor(point.y / CELL)];
  if (x < 0 || y < 0 || x >= svg.dataset.width || y >= svg.dataset.height) return null;
  return (x >= 26 ? String.fromCharCode(64 + Math.floor(x / 26)) : "") + String.fromCharCode(65 + (x % 26)) + (y + 1);
}

/** The creature on top in a cell. */
export const tokenAt = (cell) => $$(`.token[data-cell="${cell}"]`).at(-1)?.dataset.token;

export const plainCells = (step) => (step?.accepts === "cell" ? step.options.filter((o) => !o.featured && !o.refusal) : []);

/** Mark what a step can pick, and the path to the picked cell. With no step, clear the marks. */
export function highlight(step, picked) {
  const layer = $("#reach");
  const cells = new Map(plainCells(step).map((option) => [option.value, option]));
  const marks = [...cells.values()].map(({ value, risky }) => {
    const { x, y } = position(value);
    const className = `${risky ? "risky" : "open"} ${value === picked ? "picked" : ""}`;
    return shape("rect", { class: className, "data-reach": value, x: x + 0.6, y: y + 0.6, width: 8.8, height: 8.8, rx: 1.5 });
  });
  const path = [];
  for (let at = picked; at && !path.includes(at); at = cells.get(at)?.via) path.push(at);
  const points = path.map(position).map(({ x, y }) => `${x + CELL / 2},${y + CELL / 2}`);
  layer.setAttribute("viewBox", ground()?.getAttribute("viewBox") ?? "0 0 1 1");
  layer.replaceChildren(...marks, shape("polyline", { points: points.join(" ") }));
  const targets = new Set(step?.options.filter((o) => !o.refusal && !o.featured).map((o) => o.creature));
  for (const token of $$(".token")) token.classList.toggle("target", targets.has(token.dataset.token));
}

$("#zoom").addEventListener("click", ({ currentTarget }) => {
  const zoomed = $("#board-frame").classList.toggle("zoomed");
  currentTarget.setAttribute("aria-pressed", zoomed);
  $("#board").style.setProperty("--columns", ground().dataset.width);
  ($(".token.up") ?? $(".token"))?.scrollIntoView({ block: "center", inline: "center" });
});
