// Keys for the common tools. A key is known by its place on the keyboard, so it works in any layout.

import { $, $$, element, icon, square } from "./dom.js";
import * as panel from "./panel.js";
import { wide } from "./screen.js";
import { isGm } from "./seat.js";
import { words } from "./telegram.js";
import { zoomBy } from "./viewport.js";

const BUTTONS = {
  KeyC: "[data-go=sheet]",
  KeyI: "[data-go=gear]",
  KeyD: "[data-go=party]",
  KeyG: "[data-go=game]",
  KeyP: "#log-actions button",
  KeyL: "#legend",
  KeyF: "#full-screen",
  Slash: "#find",
  Enter: "#panel:not([hidden]) .confirm",
};
const DIGITS = [..."123456789"].map((digit) => `Digit${digit}`);
const LETTERS = [..."QWERTYU"].map((letter) => `Key${letter}`);
const ZOOMS = { Equal: 1.25, NumpadAdd: 1.25, Minus: 0.8, NumpadSubtract: 0.8, Digit0: 0 };

const capOf = (code) => (code === "Slash" ? "/" : code.replace(/^(Key|Digit)/, ""));
const nameOf = (node) => node.getAttribute("aria-label") ?? (node.querySelector("span") ?? node).textContent;

/** The code of each key that works now, with its button. */
function bindings() {
  const inTurn = (codes, selector) => $$(selector).map((node, n) => [codes[n], node]);
  // A digit that was meant for an open step must not end the turn.
  const numbered = panel.top()?.choice ? [] : inTurn(DIGITS, "[data-surface=map] #turn-actions button");
  const inBars = [...numbered, ...inTurn(LETTERS, ".gm #desk-actions button")];
  const single = Object.entries(BUTTONS).map(([code, selector]) => [code, $(selector)]);
  return [...inBars, ...single].filter(([code, node]) => code && node);
}

function showKeys() {
  const rows = [
    ...bindings()
      .filter(([code]) => code !== "Enter")
      .map(([code, node]) => [capOf(code), nameOf(node)]),
    ["+ − 0", words.zoom],
    ["Enter", words["key-confirm"]],
    ["Esc", words.close],
  ];
  const cells = rows.flatMap(([cap, name]) => [element("kbd", "", cap), element("span", "", name)]);
  const mouse = element("p", "prompt", words[isGm() ? "mouse-gm" : "mouse-player"]);
  panel.open(words.keys, mouse, element("div", "keys", ...cells));
}

function workOf({ code, key, shiftKey, target, repeat }) {
  // The question mark is on another key in the Russian layout.
  if (key === "?" || (code === "Slash" && shiftKey)) return showKeys;
  if (code in ZOOMS) return () => zoomBy(ZOOMS[code]);
  if (shiftKey || repeat) return null;
  // Enter belongs to whatever has the focus.
  if (code === "Enter" && target.closest("button, a, summary")) return null;
  const node = bindings().find(([bound]) => bound === code)?.[1];
  return node && (() => node.click());
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.isContentEditable || event.target.matches("input, textarea, select");
  if (!wide.matches || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const work = document.body.dataset.screen === "table" && workOf(event);
  if (!work) return;
  event.preventDefault();
  work();
});

const help = square(words.keys, showKeys, icon("keyboard"));
help.id = "keys";
help.title = `${words.keys} (?)`;
$("header").insertBefore(help, $("#full-screen"));
const offerHelp = () => help.toggleAttribute("hidden", !wide.matches);
wide.addEventListener("change", offerHelp);
offerHelp();

// The bars are drawn anew with each turn, so a tooltip is made when the mouse comes.
$("#table").addEventListener("mouseover", ({ target }) => {
  const node = target.closest("button");
  if (!node || node === help || !wide.matches) return;
  node.dataset.ownTitle ??= node.title;
  const code = bindings().find(([, bound]) => bound === node)?.[0];
  if (code) node.title = `${nameOf(node)} (${capOf(code)})`;
  else node.title = node.getAttribute("aria-label") ?? node.dataset.ownTitle;
});
