// Small copies of the tray's dice, to show which of them a choice takes.

import { $$, element } from "./dom.js";

export function diceRow(ids = []) {
  const dice = ids.flatMap((id) => $$("#dice .die").filter(({ dataset }) => dataset.key === id));
  const copy = (die) =>
    element(
      "span",
      "",
      die.querySelector("i").cloneNode(),
      `${die.firstChild.textContent} ${die.children[1].textContent}`,
    );
  return dice.length ? element("span", "dice-row", ...dice.map(copy)) : "";
}
