// The one way through a long list, on a page or in a step: a filter, and a chip for each group.

import { button, element } from "./dom.js";
import { words } from "./telegram.js";

export const LONG_FROM = 14;

const folded = (text) => text.toLowerCase().replaceAll("ё", "е");
// A long word may be typed in another case or number, so its ending does not count.
const stems = (text) =>
  folded(text)
    .split(/\s+/)
    .map((word) => (word.length > 4 ? word.replace(/[аеиоуыюяйь]{1,2}$|s$/, "") : word));

export function filterField() {
  const input = Object.assign(element("input"), { type: "search", placeholder: words.filter });
  input.setAttribute("aria-label", words.filter);
  return input;
}

/** `listed` gives each row as {node, group}. Call `refresh` when the rows have changed, and `reset` for another list. */
export function narrowing(input, listed, onNarrowed = () => {}) {
  const chips = element("div", "group-chips");
  let chosen = null;
  let drawn = "";

  function narrow() {
    const wanted = stems(input.value);
    for (const { node, group } of listed()) {
      const text = folded(`${group} ${node.textContent}`);
      node.hidden = (chosen !== null && group !== chosen) || !wanted.every((stem) => text.includes(stem));
    }
    for (const chip of chips.children) chip.setAttribute("aria-pressed", chip.textContent === chosen);
    onNarrowed();
  }

  function choose(group) {
    chosen = chosen === group ? null : group;
    narrow();
    // Brings the next chip into sight.
    chips.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  function refresh() {
    const rows = listed();
    const groups =
      rows.length < LONG_FROM ? [] : [...new Set(rows.map(({ group }) => group).filter(Boolean))];
    if (!groups.includes(chosen)) chosen = null;
    if (drawn !== groups.join())
      chips.replaceChildren(
        ...(groups.length > 1 ? groups : []).map((group) => button(group, () => choose(group))),
      );
    drawn = groups.join();
    narrow();
  }

  function reset() {
    chosen = null;
    input.value = "";
  }

  input.addEventListener("input", () => {
    // What is typed is looked for in every group.
    chosen = null;
    narrow();
  });
  refresh();
  return { chips, refresh, reset };
}
