// Walks through any action's steps in the panel. It knows no rule: the server gives each step.

import * as board from "./board.js";
import { $, button, element, onTap, refuse, unsigned } from "./dom.js";
import { caughtUp } from "./link.js";
import { currentTab, visitMap } from "./navigation.js";
import * as panel from "./panel.js";
import { seat } from "./seat.js";
import { campaign, pause } from "./server.js";
import { STEPS } from "./steps.js";
import { buzz } from "./telegram.js";

const DOUBLE_TAP = 400;

// On a grid, the GM points at where new creatures stand.
const PREFERRED = { npc: { on_cells: true } };

export const withOption = (choice, option) => ({ ...option.also, ...choice.draft, [choice.step.field]: option.value });

export async function send(action) {
  const { revision } = await campaign.act(action);
  buzz("success");
  panel.close();
  // The next turn's button is now under the same thumb, and the second tap of a double one must miss it.
  await Promise.all([caughtUp(revision), (action.turn || action.question) && pause(DOUBLE_TAP)]);
  document.dispatchEvent(new CustomEvent("acted", { detail: action }));
}

/** `extras` are fields that no step asks for, such as a post's pictures. `route` is a path chosen earlier. */
async function follow(label, choice, extras, route) {
  choice.draft = { ...PREFERRED[choice.draft.type], ...choice.draft };
  if (choice.step && !choice.step.options) choice = await campaign.choose(choice.draft);
  if (!choice.step) return send({ ...choice.action, ...extras });
  const { step } = choice;
  const title = [...new Set([...(choice.draft.type === "each" ? [] : [label]), ...choice.chosen].map(unsigned))].join(" · ") || unsigned(label);
  const pick = (option) => {
    if (option.refusal) return refuse(option.refusal, withOption(choice, option));
    buzz();
    return panel.patiently(async () => {
      const chosen = await option;
      const way = step.accepts === "cell" && !step.many ? { step, picked: chosen.value, isSettled: true } : route;
      await follow(label, await campaign.choose(withOption(choice, chosen)), { ...extras, ...chosen.extras }, way);
      chosen.taken?.();
    });
  };
  const layer = { choice, ...STEPS[step.accepts](step, title, pick, choice) };
  // A choice that began on a page returns to it.
  if (step.accepts === "cell" && currentTab() !== "map") {
    const [isOnPage, goBack] = [currentTab() === "page", visitMap()];
    if (isOnPage) layer.closed = goBack;
  }
  panel.push(layer);
  if (route && step.accepts === "option" && !step.options.some((option) => option.creature)) board.highlight(route);
}

/** Start an offer from a list of legal actions. */
export function begin(offer) {
  return offer.refusal ? refuse(offer.refusal, offer.draft) : panel.patiently(() => follow(offer.label, offer));
}

/** Start an action with some of its fields filled in. */
export const beginWith = (label, draft) => panel.patiently(() => start(label, draft));

/** `given` is the text that its first step starts with. */
export const start = async (label, draft, given) => follow(label, { ...(await campaign.choose(draft)), given });

export function offerButton(offer, { className = "", explained = false } = {}) {
  const look = { picture: offer.icon || "circle-dot", className: offer.refusal ? "refused" : className, hint: explained && offer.refusal };
  const node = button(offer.label, () => begin(offer), look);
  node.dataset.action = offer.type;
  return node;
}

export function draftButton(label, draft, look) {
  const node = button(label, () => beginWith(label, draft), look);
  node.dataset.action = draft.action ?? draft.type;
  return node;
}

/** A button for an action, if this person has it. */
export function buttonFor(type, fields, look) {
  const named = seat.labels[type];
  return named && (seat.open || type === "chronicle") && draftButton(named.label, { type, ...fields }, { picture: named.icon || "circle-dot", ...look });
}

/** What can be done comes first; the rest says why not. */
export function offerList(offers) {
  const sorted = [...offers].sort((a, b) => !!a.refusal - !!b.refusal);
  return element("div", "options", ...sorted.map((offer) => offerButton(offer, { explained: true })));
}

/** The game has changed: drop a choice whose turn or question has passed. */
export function refresh(offers) {
  const { turn, question } = panel.top()?.choice?.draft ?? {};
  if ((turn || question) && !offers.some(({ draft }) => draft.turn === turn && draft.question === question)) panel.close();
  board.redraw();
}

onTap("main", "[data-draft]", ({ dataset }) => {
  if (dataset.refusal) return refuse(dataset.refusal, JSON.parse(dataset.draft));
  if (document.body.matches(".busy")) return;
  if (!$("#panel").hidden) panel.close();
  return beginWith(dataset.title, JSON.parse(dataset.draft));
});
