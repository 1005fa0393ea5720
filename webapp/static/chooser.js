// Walks through any action's steps in the panel. It knows no rule: the server gives each step.

import * as board from "./board.js";
import { loadExtras } from "./deferred.js";
import { diceRow } from "./dice.js";
import { $, button, element, onTap, refuse, unsigned } from "./dom.js";
import { caughtUp } from "./link.js";
import { currentTab, isShown, visitMap } from "./navigation.js";
import { act, choose, settle } from "./outbox.js";
import * as panel from "./panel.js";
import { seat } from "./seat.js";
import { campaign } from "./server.js";
import { askerOf, TOOLS } from "./steps.js";
import * as storage from "./storage.js";
import { buzz } from "./telegram.js";

// On a grid, the GM points at where new creatures stand.
const PREFERRED = { npc: { on_cells: true } };
const SOURCES = { reword: ({ entry }) => `screens/posts/${entry}`, draft_scene: ({ prepared }) => prepared && `screens/drafts/${prepared}` };

export const withOption = (choice, option) => ({ ...option.also, ...choice.draft, [choice.step.field]: option.value });

/** `label` names it if its answer is lost, and `texts` is what the storage holds for it. */
export async function send(action, label = "", texts = {}) {
  const [origin, last, palette] = [panel.root(), panel.top(), panel.top()?.palette];
  const close = () => (palette ? panel.top() === last && panel.back() : panel.root() === origin && panel.close());
  const announce = () => document.dispatchEvent(new CustomEvent("acted", { detail: action }));
  function onSaved() {
    close();
    announce();
  }
  document.dispatchEvent(new CustomEvent("acting", { detail: action }));
  const { revision } = await act({ action, label, texts, onSaved });
  buzz("success");
  close();
  await caughtUp(revision);
  announce();
}

/** If a lost tap of this panel turns out to be saved, the panel closes, and the work is not done a second time. */
export function attempt(work) {
  return panel.patiently(async () => {
    const origin = panel.root();
    document.dispatchEvent(new Event("attempted"));
    await settle();
    try {
      if (panel.root() === origin) await work();
    } catch (error) {
      if (error.code === "terms-changed") await showAfresh();
      throw error;
    }
  });
}

/** Shows the latest step whose earlier choices still stand on the terms that they showed. */
async function showAfresh() {
  while (panel.top()?.choice) {
    const { choice, walk } = panel.top();
    const fresh = await choose(choice.draft).catch(() => null);
    if (panel.top()?.choice !== choice) return;
    if (fresh?.step?.field === choice.step.field) return panel.replace(layerOf({ ...fresh, given: choice.given }, walk));
    panel.back();
  }
  panel.close();
}

/** A step's text is kept under the buttons that led to it, so it outlasts a turn, a speaker, a new price or a mended earlier text. */
function storageName({ draft, step }, typed) {
  const fields = Object.entries(draft).filter(([name]) => !typed.includes(name) && !/^(turn$|speaker$|seen(\.|$))/.test(name));
  return `step:${JSON.stringify([campaign.id, campaign.guise, fields.sort(), step.field])}:`;
}

const titleOf = (choice, label) => [...new Set([...(choice.draft.type === "each" ? [] : [label]), ...choice.chosen].map(unsigned))].join(" · ") || unsigned(label);

function layerOf(choice, walk) {
  const { step } = choice;
  choice.kept = storageName(choice, walk.typed);
  // The composer becomes that of another speaker or audience, whose draft `readdress` gives.
  choice.turnTo = (readdress) => attempt(async () => {
    const other = await choose(await readdress());
    if (panel.top()?.choice === choice) panel.replace(layerOf({ ...other, carries: choice.kept }, { ...walk, label: seat.labels[other.draft.type].label }));
  });
  const typed = ["text", "number"].includes(step.accepts) ? [...walk.typed, step.field] : walk.typed;
  // An option that must be uploaded first comes as a function.
  const pick = (option) => {
    if (option.refusal) return refuse(option.refusal, withOption(choice, option));
    buzz();
    return attempt(async () => {
      const chosen = typeof option === "function" ? await option() : option;
      const texts = { ...walk.texts, ...storage.under(choice.kept) };
      const route = step.accepts === "cell" && !step.many ? { step, picked: chosen.value, isSettled: true } : walk.route;
      const next = await (chosen.typed ? choose(choice.draft, chosen.typed) : choose(withOption(choice, chosen)));
      await follow(next, { ...walk, extras: { ...walk.extras, ...chosen.extras }, route, typed, texts, dice: chosen.dice ?? walk.dice });
    });
  };
  return { choice, walk, ...askerOf(choice)(step, titleOf(choice, walk.label), pick, choice) };
}

/**
 * `walk` is the way so far. Its `extras` are fields that no step asks for, such as a post's pictures; `route` is a path
 * chosen earlier, and `dice` those that it takes; `typed` has the fields that were typed, and `texts` what the storage holds of them.
 */
async function follow(choice, walk) {
  choice.draft = { ...PREFERRED[choice.draft.type], ...choice.draft };
  if (choice.has_one_answer || (choice.step && !choice.step.options)) choice = await choose(choice.draft);
  if (!choice.step) return send({ ...choice.action, ...walk.extras }, titleOf(choice, walk.label), walk.texts);
  const { step } = choice;
  if (!askerOf(choice)) await loadExtras();
  const layer = layerOf(choice, walk);
  // A brush leads back to its palette, which stays open for the next terrain.
  if (step.many && panel.top()?.choice?.step.options.some(({ look }) => look)) layer.palette = panel.top();
  // A choice that began on a page returns to it.
  if ((step.accepts === "cell" || TOOLS[choice.draft.type]?.[step.field]) && !isShown("map")) {
    const [isOnPage, goBack] = [currentTab() === "page", visitMap()];
    if (isOnPage) (layer.palette ?? layer).closed = goBack;
  }
  panel.push(layer);
  if (!step.options.some(({ dice }) => dice)) $("#panel-body").prepend(diceRow(walk.dice));
  if (walk.route && step.accepts === "option" && !step.options.some((option) => option.creature)) board.highlight(walk.route);
}

/** Start an offer from a list of legal actions. */
export function begin(offer) {
  if (seat.offersDue && seat.offers.includes(offer)) return beginSuccessor(offer);
  return beginNow(offer);
}

/** A button that is about to be redrawn does what the new one would, or nothing if its turn or question has passed. */
async function beginSuccessor({ type, draft }) {
  await seat.offersDue;
  const offer = seat.offers.find((each) => each.type === type && each.draft.turn === draft.turn && each.draft.question === draft.question);
  if (offer) await beginNow(offer);
}

function beginNow(offer) {
  return offer.refusal ? refuse(offer.refusal, offer.draft) : attempt(() => follow(offer, { label: offer.label, typed: [] }));
}

/** Start an action with some of its fields filled in. */
export const beginWith = (label, draft) => attempt(() => start(label, draft));

/** An edit starts from what was written. */
export async function start(label, draft) {
  const source = SOURCES[draft.type]?.(draft);
  const [choice, given] = await Promise.all([choose(draft), source && campaign.get(source)]);
  return follow({ ...choice, given }, { label, typed: [] });
}

export function offerButton(offer, { className = "", explained = false } = {}) {
  const look = { picture: offer.icon || "circle-dot", className: offer.refusal ? "refused" : className, hint: explained && offer.refusal };
  return button(offer.label, () => begin(offer), { ...look, action: offer.type });
}

export const draftButton = (label, draft, look) => button(label, () => beginWith(label, draft), { ...look, action: draft.action ?? draft.type });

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
