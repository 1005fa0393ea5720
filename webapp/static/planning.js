// Out of turn, the buttons under the map, the grid and the tokens make a plan.

import * as board from "./board.js";
import * as chooser from "./chooser.js";
import { $$, button, element } from "./dom.js";
import { openPage } from "./navigation.js";
import { choose } from "./outbox.js";
import * as panel from "./panel.js";
import { isGm, offered } from "./seat.js";
import { words } from "./telegram.js";

const MOST_AIMED = 6;

const intents = () => offered("plan").filter(({ draft }) => draft.intent);
const titleOf = ({ label }) => `${words.plan} · ${label.replace(/^\P{L}+/u, "")}`;

function planButton(offer, fields = {}, label = offer.label, className = "") {
  const begin = () => chooser.beginWith(words.plan, { ...offer.draft, ...fields });
  return button(label, begin, {
    className,
    picture: offer.icon,
    action: `plan-${offer.draft.intent ?? "other"}`,
  });
}

/** A player's plan so far, which opens its page, and what can be added to it. */
export function barButtons() {
  if (isGm()) return [];
  return offered("plan").map((offer) =>
    offer.page
      ? button(offer.label, () => openPage(offer.page), {
          className: "plan",
          picture: offer.icon,
          action: "plans",
        })
      : planButton(offer),
  );
}

/** On a creature's card: a player's plan against it, or the GM's plan for it. */
export function cardButtons(token) {
  const creature = token.dataset.key;
  const [first] = intents();
  if (!first || !token.matches(".enemy")) return "";
  if (!isGm())
    return element("div", "options", planButton(first, { target: creature }, titleOf(first), "primary"));
  if (token.matches(".up")) return "";
  const toPage = () => {
    panel.close();
    openPage(`plans/${creature}`);
  };
  const whole = button(words.plan, toPage, { picture: "list-todo", action: "plans" });
  const own = intents()
    .filter((offer) => offer === first || offer.draft.intent === "move")
    .map((offer) => planButton(offer, { actor: creature }, titleOf(offer)));
  const heroes = $$(".token.party:not(.health-0)").slice(0, MOST_AIMED);
  const aimedAt = (offer, { key, name }) =>
    planButton(offer, { actor: creature, target: key }, `${offer.label} · ${name}`);
  const aimed = intents()
    .filter((offer) => offer.aims_last)
    .flatMap((offer) => heroes.map(({ dataset }) => aimedAt(offer, dataset)));
  return element("div", "tools plans", ...own, whole, ...aimed);
}

/** Begins a planned move to the cell. Gives whether it is within reach. */
export async function moveTo(cell) {
  const move = !isGm() && intents().find(({ draft }) => draft.intent === "move");
  const choice = move && (await choose(move.draft).catch(() => null));
  if (!board.plainCells(choice?.step).some(({ value }) => value === cell)) return false;
  await chooser.begin({ ...choice, label: words.plan });
  panel.top()?.tapCell?.(cell);
  return true;
}
