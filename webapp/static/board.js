// What is drawn over the grid: reachable cells, the path, targets and their odds. The server says what they are.

import { position } from "./cells.js";
import { $, $$, shape } from "./dom.js";
import { offered, seat } from "./seat.js";
import * as viewport from "./viewport.js";

const CELL = 10;
const TILE = "m2.1.6h5.8q1.5 0 1.5 1.5v5.8q0 1.5-1.5 1.5h-5.8q-1.5 0-1.5-1.5v-5.8q0-1.5 1.5-1.5z";
const EXCLAMATION = "m5 3.4v1.9m0 1.4v.01";

export let surface = "map";
let isAtlasAwaited = false;
// The open step with the cell picked in it, the cells that a brush has chosen, or a tool's own sketch.
let shown = null;

const ground = () => $(`#board [data-on=${surface}] svg`);
const corners = new Map();
const corner = (label) => corners.get(label) ?? corners.set(label, Object.values(position(label)).map((n) => n * CELL)).get(label);
export const size = () => ({ x: Number(ground().dataset.width), y: Number(ground().dataset.height) });
export const tokenOf = (creature) => $(`.token[data-key="${creature}"]`);

/** The creature on top in a cell. */
export const tokenAt = (cell) => (surface === "map" ? $$(`.token[data-cell="${cell}"]`).at(-1)?.dataset.key : undefined);

export const plainCells = (step) => (step?.accepts === "cell" ? step.options.filter((o) => !o.featured && !o.refusal) : []);

/** The token of the viewer's own hero, or else of anyone in the party. */
export const ownToken = () => $$(".token.party").find((token) => seat.own.includes(token.dataset.key)) ?? $(".token.party");

/** Where the eye should go: to whoever is up, or to the party. */
export function focus() {
  const node = surface === "map" ? ($(".token.up") ?? ownToken()) : $(".party-marker");
  return node && position(node.dataset.cell);
}

function pathsOn(cell, selector) {
  const [x, y] = corner(cell);
  const point = Object.assign(ground().createSVGPoint(), { x: x + CELL / 2, y: y + CELL / 2 });
  return [...ground().querySelectorAll(selector)].filter((path) => path.isPointInFill(point));
}

/** The terrain, light and things of a cell, in words. */
export const describe = (cell) => pathsOn(cell, "[data-about]").map((path) => path.dataset.about);

/** Whether the cell is known to be a wall or the like. */
export const isSolid = (cell) => pathsOn(cell, "[data-solid]").length > 0;

/** The page of the thing at a point, which is in cells. A pin takes only the corner that it is drawn in. */
export function pageAt({ x, y }) {
  const point = Object.assign(ground().createSVGPoint(), { x: x * CELL, y: y * CELL });
  const found = [...ground().querySelectorAll("[data-opens]")].filter((path) => path.isPointInFill(point));
  const pin = found.find((path) => path.matches(".pin"));
  return ((x % 1 < 0.55 && y % 1 < 0.55 && pin) || found.find((path) => path !== pin))?.dataset.opens;
}

/** A world map that was just started may come with a later frame. */
export function awaitAtlas() {
  isAtlasAwaited = true;
  showSurface(surface);
}

export function showSurface(name) {
  const hasAtlas = !!$("[data-fragment=atlas] svg");
  surface = hasAtlas && (name === "atlas" || isAtlasAwaited) ? "atlas" : "map";
  isAtlasAwaited &&= !hasAtlas;
  document.body.dataset.surface = surface;
  for (const node of $$("#surfaces button")) node.setAttribute("aria-pressed", node.dataset.surface === surface);
  redraw();
}

export function highlight(what) {
  shown = what;
  redraw();
}

/** One path for them all: an element for each of 400 cells makes a slow phone stutter. */
function outlines(className, outline, options) {
  const cells = options.map(({ value }) => value);
  const d = cells.map((cell) => `M${corner(cell)}${outline}`).join("");
  return cells.length ? [shape("path", { class: className, "data-reach": cells.join(" "), d })] : [];
}

function reach({ step, picked, chosen, isSettled, sketch }) {
  if (sketch) return [sketch];
  if (chosen) return [shape("path", { class: "chosen", d: [...chosen].map((cell) => `M${corner(cell)}h10v10h-10z`).join("") })];
  const cells = new Map(plainCells(step).map((option) => [option.value, option]));
  if (picked && !cells.has(picked)) cells.set(picked, { value: picked });
  const listed = isSettled ? [cells.get(picked)] : [...cells.values()];
  const risky = listed.filter((cell) => cell.risky);
  const marks = [
    outlines("open", TILE, listed.filter((cell) => !cell.risky && cell.value !== picked)),
    outlines("risky", TILE, risky.filter((cell) => cell.value !== picked)),
    outlines(`${cells.get(picked)?.risky ? "risky" : "open"} picked`, TILE, picked ? [cells.get(picked)] : []),
    outlines("warning", EXCLAMATION, risky),
  ].flat();
  const path = [];
  for (let at = picked; at && !path.includes(at); at = cells.get(at)?.via) path.push(at);
  return [...marks, shape("polyline", { points: path.map((cell) => corner(cell).map((n) => n + CELL / 2)).join(" ") })];
}

/** Whom the open step can pick; with none open, whom the attack at hand can reach. */
function targets() {
  const within = (step) => (step?.options ?? []).filter((option) => option.creature && !option.refusal && !option.featured);
  if (shown?.step && shown.step.accepts !== "cell") return within(shown.step);
  const attack = !shown?.chosen && !shown?.sketch && offered("main").find((offer) => offer.type === "attack" && !offer.refusal);
  if (!attack) return [];
  return attack.target ? [{ creature: attack.target, odds: attack.odds }] : within(attack.step);
}

function aim({ creature, odds }) {
  const cell = tokenOf(creature)?.dataset.cell;
  if (!cell || surface !== "map") return [];
  const [x, y] = corner(cell);
  const group = shape("g", { class: "aim", "data-target": creature, transform: `translate(${x} ${y})` });
  group.append(shape("path", { d: "M.3 3V.3H3M7 .3h2.7V3M9.7 7v2.7H7M3 9.7H.3V7" }));
  if (odds) {
    const [width, top] = [odds.length * 1.75 + 1.6, y ? -2.8 : 8.8];
    group.append(shape("rect", { x: 5 - width / 2, y: top, width, height: 4, rx: 2 }), shape("text", { x: 5, y: top + 2 }, odds));
  }
  return [group];
}

export function redraw() {
  if (!ground()) return;
  const { width, height } = ground().dataset;
  viewport.setSize(Number(width), Number(height), focus());
  for (const layer of $$("#reach, #tokens, #aims")) layer.setAttribute("viewBox", ground().getAttribute("viewBox"));
  $("#reach").replaceChildren(...(shown ? reach(shown) : []));
  $("#aims").replaceChildren(...targets().flatMap(aim));
}
