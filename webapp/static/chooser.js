// The panel that walks through any action's steps. It knows no rule: the server gives each step.

import { highlight, plainCells } from "./board.js";
import { $, button, element, showTab, toast } from "./dom.js";
import { campaign, pause } from "./server.js";
import { onBack, words } from "./telegram.js";

const panel = $("#panel");
const SEARCH_FROM = 16;
const DOUBLE_TAP = 400;

// The steps behind the open one, for going back. Each is {label, choice}.
let trail = [];
let busy = false;

const current = () => trail.at(-1);

export function close() {
  trail = [];
  panel.hidden = true;
  highlight(null);
  onBack(null);
}

function back() {
  trail.pop();
  if (current()) draw();
  else close();
}

export function show(title, ...content) {
  $("#panel-title").textContent = title;
  $("#panel-body").replaceChildren(...content.filter(Boolean));
  $("#panel-body").scrollTop = 0;
  $("#panel-back").hidden = trail.length < 2;
  panel.hidden = false;
  onBack(back);
}

/** One request at a time, so that a double tap does one thing. A refusal leaves the panel as it is. */
export async function patiently(work) {
  if (busy) return;
  busy = true;
  document.body.classList.add("busy");
  try {
    await work();
  } catch (error) {
    toast(error.message);
  } finally {
    busy = false;
    document.body.classList.remove("busy");
  }
}

async function follow(label, choice) {
  if (choice.step && !choice.step.options) choice = await campaign.choose(choice.draft);
  if (choice.step) {
    trail.push({ label, choice });
    draw();
  } else {
    await campaign.act(choice.action);
    close();
    // The next turn's button is now under the same thumb, and the second tap of a double one must miss it.
    await pause(DOUBLE_TAP);
  }
}

/** Start an offer from the list of legal actions. */
export function begin(offer) {
  if (offer.refusal) return toast(offer.refusal);
  return patiently(() => {
    trail = [];
    return follow(offer.label, offer);
  });
}

/** Start an action with some of its fields filled in. */
export function beginWith(label, draft) {
  return patiently(async () => {
    trail = [];
    await follow(label, await campaign.choose(draft));
  });
}

export const withOption = (choice, option) => ({ ...option.also, ...choice.draft, [choice.step.field]: option.value });

function pick(option) {
  if (option.refusal) return toast(option.refusal);
  const { label, choice } = current();
  return patiently(async () => follow(label, await campaign.choose(withOption(choice, option))));
}

function optionButton(option) {
  const className = option.refusal ? "refused" : option.risky ? "risky" : "";
  const node = button(option.label ?? String(option.value), () => pick(option), { hint: option.refusal ?? option.hint, className });
  node.value = option.value;
  return node;
}

function typing(step) {
  const input = element("input");
  Object.assign(input, { name: step.field, required: true, autocomplete: "off", placeholder: words["own-value"] });
  input.setAttribute("aria-label", step.prompt);
  if (step.accepts === "number") input.type = "number";
  const form = element("form", "typing", input, element("button", "button primary", words.ok));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    pick({ value: step.accepts === "number" ? Number(input.value) : input.value });
  });
  return form;
}

function filter(list) {
  const input = element("input");
  Object.assign(input, { type: "search", placeholder: words.search });
  input.setAttribute("aria-label", words.search);
  input.addEventListener("input", () => {
    for (const row of list.children) row.hidden = !row.textContent.toLowerCase().includes(input.value.toLowerCase());
  });
  return input;
}

function draw(picked) {
  const { label, choice } = current();
  const { step } = choice;
  const title = [label, ...choice.chosen].join(" · ");
  highlight(step, picked?.value);
  if (step.accepts === "cell") {
    showTab("map");
    const confirm = picked && button(`✓ ${picked.value}`, () => pick(picked), { hint: picked.hint, className: `confirm ${picked.risky ? "risky" : "primary"}` });
    const shortCuts = element("div", "short-cuts", ...step.options.filter((option) => option.featured).map(optionButton));
    show(title, confirm || element("p", "prompt", `${step.prompt} ${words["tap-cell"]}`), shortCuts);
    return;
  }
  const options = [...step.options].sort((a, b) => !!a.refusal - !!b.refusal);
  const widest = Math.max(0, ...options.flatMap((option) => [option.label ?? option.value, option.refusal ?? option.hint ?? ""]).map((text) => String(text).length));
  const list = element("div", `options ${widest <= 8 ? "brief" : widest <= 18 ? "pairs" : ""}`, ...options.map(optionButton));
  const entry = step.accepts !== "option" ? typing(step) : options.length >= SEARCH_FROM && filter(list);
  show(title, element("p", "prompt", step.prompt), entry, list);
}

/** A tap on the grid while a step is open. False if the step has no use for it. */
export function tapGrid(cell, creature) {
  const step = current()?.choice.step;
  if (!step) return false;
  const onCell = plainCells(step).find((option) => option.value === cell);
  const onToken = creature && step.options.find((option) => option.creature === creature);
  if (onCell) draw(onCell);
  else if (onToken?.featured) draw(onToken);
  else if (onToken) pick(onToken);
  else if (step.accepts === "cell" && !creature) toast(words["out-of-reach"]);
  else return false;
  return true;
}

/** The game has changed: drop a choice whose turn has passed, and mark the new tokens. */
export function refresh(actions) {
  const open = current()?.choice;
  if (!open) return;
  const { turn, question } = open.draft;
  const stillOffered = actions.some(({ draft }) => draft.turn === turn && draft.question === question);
  if (stillOffered) highlight(open.step, $("#reach .picked")?.dataset.reach);
  else close();
}

$("#panel-close").addEventListener("click", close);
$("#panel-back").addEventListener("click", back);
