// A change stays marked until its tab has been looked at for a few seconds.

import { $, $$ } from "./dom.js";
import { seat } from "./seat.js";

const SEEN_AFTER = 5000;
let timer;

export function mark(changes) {
  for (const [node, amount] of changes) node.dataset.changed = amount;
  if (changes.length) review();
}

export function review() {
  for (const tab of ["sheet", "gear"]) {
    $(`[data-go=${tab}]`).classList.toggle("news", seat.own.includes(seat.watched) && !!$(`[data-tab=${tab}][hidden] [data-changed]`));
  }
  clearTimeout(timer);
  timer = setTimeout(() => {
    const waiting = ":is([data-tab=sheet], [data-tab=gear])[hidden] *";
    for (const node of $$(`[data-changed]:not(${waiting})`)) delete node.dataset.changed;
  }, SEEN_AFTER);
}
