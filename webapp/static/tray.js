// The dice of the turn are its controls: a tap on one rolls it again.

import * as chooser from "./chooser.js";
import { $, button, element, onTap, toast } from "./dom.js";
import * as panel from "./panel.js";
import { offered } from "./seat.js";
import { words } from "./telegram.js";

const ownTurn = () => offered("main").find(({ draft }) => draft.turn)?.draft.turn;

export function draw() {
  const dice = $("#dice");
  dice.classList.toggle("mine", !!ownTurn());
  dice.dataset.hint = ownTurn() && dice.querySelector("u") ? words["dice-hint"] : "";
}

onTap("#dice", ".die", (die) => {
  const turn = ownTurn();
  if (!turn) return toast(die.title);
  const reroll = () => chooser.beginWith(die.title, { ...JSON.parse(die.dataset.reroll), turn });
  if (!die.matches(".lucky") || !die.querySelector("u")) return reroll();
  // A stray touch must not cost a success.
  const sure = button(words["reroll-lucky"], reroll, { className: "risky", picture: "triangle-alert" });
  return panel.open(die.title, element("div", "options", sure));
});
