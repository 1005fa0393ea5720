// What has changed is outlined for a few seconds. A closed tab gets a dot, and its outlines when it is opened.

import { $ } from "./dom.js";
import { isShown } from "./navigation.js";
import { seat } from "./seat.js";

const SHOWN_FOR = 5000;
const timers = new WeakMap();

export function dot(tab) {
  if (!isShown(tab)) $(`[data-go=${tab}]`).classList.add("news");
}

export function mark(changes) {
  for (const [node, amount] of changes) {
    node.dataset.changed = amount;
    clearTimeout(timers.get(node));
    timers.set(node, setTimeout(() => delete node.dataset.changed, SHOWN_FOR));
    if (node.matches(".token") && seat.own.includes(node.dataset.key)) dot("sheet");
  }
}
