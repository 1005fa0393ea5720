// What whoever is up can do to a creature, on its card: the best way with its path and odds, then the others.

import * as board from "./board.js";
import * as chooser from "./chooser.js";
import { diceRow } from "./dice.js";
import { button, element } from "./dom.js";
import { prompt } from "./options.js";
import { choose } from "./outbox.js";
import * as panel from "./panel.js";
import { offered } from "./seat.js";

const optionFor = (offer, creature) => offer.step?.options?.find((option) => option.creature === creature);

function otherButton(offer, creature, isEnemy) {
  const look = { picture: offer.icon, action: offer.type };
  if (offer.on_token || offer.refusal) return null;
  if (offer.target === creature) return chooser.offerButton(offer);
  const begin = (draft) => () => chooser.beginWith(offer.label, draft);
  if (offer.aims_later && isEnemy)
    return button(offer.label, begin({ ...offer.draft, target: creature }), look);
  const option = optionFor(offer, creature);
  if (!option) return null;
  const className = option.refusal ? "refused" : "";
  return button(offer.label, begin(chooser.withOption(offer, option)), { ...look, className });
}

function showPath({ path = [], risky }) {
  const options = path.map((value, n) => ({ value, via: path[n - 1], risky }));
  board.highlight(
    path.length ? { step: { accepts: "cell", options }, picked: path.at(-1), isSettled: true } : null,
  );
}

function wayButtons(offer, choice, showAgain) {
  return choice.step.options.map((option, n) => {
    const play = () =>
      chooser.attempt(async () => {
        await chooser.start(offer.label, chooser.withOption(choice, option));
        if (option.stays && !panel.top()) showAgain();
      });
    const className = n ? "" : `confirm ${option.risky ? "risky" : "primary"}`;
    const picture = option.risky ? "triangle-alert" : option.stays ? "dices" : offer.icon;
    const node = button(option.label, play, { hint: option.hint, className, picture });
    node.append(diceRow(option.dice));
    return Object.assign(node, { value: option.value });
  });
}

/** `parts` go on the card, and `open` shows it by its `fill`. The best way is fetched only then. */
export function strikeCard(creature, showAgain) {
  const offer = offered("main").find((each) => each.on_token && optionFor(each, creature));
  const best = element("div", "strike");
  const others = offered("main").map((each) => otherButton(each, creature, !!offer));
  const layer = {};

  async function fetchWays() {
    const draft = chooser.withOption(offer, optionFor(offer, creature));
    try {
      layer.choice = await choose(draft);
    } catch (error) {
      if (panel.top() !== layer) return;
      if (error.code === "no-answer") throw error;
      best.replaceChildren(prompt(error.message));
      return;
    }
    best.replaceChildren(prompt(layer.choice.step.prompt), ...wayButtons(offer, layer.choice, showAgain));
    if (panel.top() === layer) layer.draw();
  }

  function open(fill) {
    layer.draw = () => {
      fill();
      showPath(layer.choice?.step.options.find(({ path }) => path) ?? {});
    };
    layer.leave = () => board.highlight(null);
    layer.walk = { label: offer?.label, typed: [] };
    panel.push(layer);
    if (offer) fetchWays().catch((error) => panel.fail(error, showAgain));
  }

  return { parts: [best, element("div", "quiet-actions", ...others)], open };
}
