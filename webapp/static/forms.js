// The fields and counters of a page. A field is saved when it is left; until that succeeds, the storage holds its answer.

import { $, $$, element, icon, onTap, refuse, toast } from "./dom.js";
import { openPageKey } from "./navigation.js";
import { act, deliver, inTurn, isSending } from "./outbox.js";
import * as panel from "./panel.js";
import { campaign, toAction } from "./server.js";
import * as storage from "./storage.js";
import { buzz, guardClosing, isInView, words } from "./telegram.js";

const RETRY_EVERY = 2000;

const page = $("[data-fragment=page]");
// "typing", "saving" or "lost", for each answer by its name in the storage. One that is refused has a `problem` instead.
const states = new Map();
const queued = new Set();
let wasAnswered = false;
let timer;

const fields = () => $$("[data-fragment=page] .blank :is(input, textarea, select)");
const nameOf = (field) => `answer:${campaign.id}:${campaign.guise}:${field.closest(".blank").dataset.key}`;
const fieldOf = (name) => fields().find((field) => nameOf(field) === name);

/** A long text is sent with a stamp of the one that it was typed over, so that it replaces nobody else's. */
const stampOf = (field) => field?.closest(".blank").dataset.seen;
const baseOf = (name) => `base:${name}`;

/** What is typed from now on is typed over the text that the server has. */
function rebase(name) {
  const stamp = storage.get(name) && stampOf(fieldOf(name));
  if (stamp) storage.set(baseOf(name), stamp);
  else storage.drop(baseOf(name));
}

function report(field, className, picture, text) {
  const blank = field.closest(".blank");
  if (blank.querySelector("[data-local]")?.textContent === text) return;
  blank.querySelector("[data-local]")?.remove();
  const note = element("small", className, icon(picture), text);
  note.dataset.local = "yes";
  note.setAttribute("role", "status");
  blank.append(note);
}

function troubleWith(name) {
  const { label, problem } = storage.get(name) ?? {};
  const text = problem ?? (states.get(name) === "lost" && words["saved-later"]);
  return label !== undefined && text ? `${label}: ${text}` : "";
}

/** Puts an answer that the server does not have back into its field. */
function draw(field) {
  const name = nameOf(field);
  const answer = storage.get(name);
  if (!answer) return;
  if (field.value !== answer.text) field.value = answer.text;
  field.dataset.unsaved = answer.problem ? "refused" : (states.get(name) ?? "saving");
  if (!troubleWith(name)) return;
  field.setAttribute("aria-invalid", true);
  report(field, "problem", "circle-alert", troubleWith(name));
}

function note(field) {
  const { dataset, firstElementChild } = field.closest(".blank");
  const value = field.matches("select") ? JSON.parse(field.value) : field.value;
  const action = toAction({ ...JSON.parse(dataset.saves), [dataset.field]: value });
  const answer = { campaign: campaign.id, action, label: firstElementChild.querySelector("span").textContent, text: field.value };
  const isNew = !storage.get(nameOf(field));
  storage.set(nameOf(field), campaign.guise ? { ...answer, problem: words["only-looking"] } : answer);
  if (isNew) rebase(nameOf(field));
  states.set(nameOf(field), "typing");
  draw(field);
}

function showSaved(name, label) {
  const [field, wasLost] = [fieldOf(name), states.get(name) === "lost"];
  if (!states.delete(name)) return;
  guardClosing(states, states.size > 0);
  if (wasLost && !field?.offsetParent) toast(`${label}: ${words.saved}`);
  if (!field) return;
  delete field.dataset.unsaved;
  field.removeAttribute("aria-invalid");
  report(field, "saved", "check", words.saved);
}

async function save(name) {
  const answer = storage.get(name);
  const wasLost = states.get(name) === "lost";
  if (!answer || answer.problem) return states.delete(name);
  if (queued.has(answer)) return;
  queued.add(answer);
  // By its turn it may have been typed over, or have turned out to be saved.
  const isDue = () => storage.get(name) === answer;
  if (!wasLost) states.set(name, "saving");
  fields().forEach(draw);
  async function send() {
    const edited = storage.get(baseOf(name));
    const action = edited ? { ...answer.action, seen: { edited } } : answer.action;
    await deliver({ campaign: answer.campaign, action, texts: { [name]: answer }, isAnswer: true });
    rebase(name);
  }
  try {
    await inTurn(() => isDue() && send());
  } catch (error) {
    if (error.code === "text-rewritten") rebase(name);
    if (isDue()) fail(name, error, wasLost);
  }
  queued.delete(answer);
  if (!storage.get(name)) showSaved(name, answer.label);
}

function fail(name, error, wasLost) {
  const isLost = ["lost", "not-sent", "too-fast", "disk-full"].includes(error.code) || error.code?.startsWith("sign-in");
  if (isLost) {
    states.set(name, "lost");
    clearTimeout(timer);
    timer = setTimeout(saveDue, RETRY_EVERY);
  } else {
    states.delete(name);
    storage.set(name, { ...storage.get(name), problem: error.message });
  }
  fields().forEach(draw);
  if (isLost && wasLost) return;
  buzz("error");
  if (!fieldOf(name)?.offsetParent) toast(troubleWith(name));
}

/** Answers that the link lost, or that the app was closed on, whichever page they are of. */
export function saveDue() {
  for (const name of Object.keys(storage.under("answer:"))) if ((states.get(name) ?? "lost") === "lost") save(name);
}

/** Until the server sends the page that was asked for, the last one is not shown in its place. */
export function apply() {
  const isCurrent = page.firstChild?.dataset.key === openPageKey() || page.firstChild?.dataset.key === "";
  page.classList.toggle("stale", !isCurrent);
  $("#page-title").textContent = isCurrent ? page.firstChild?.dataset.title : "";
  fields().forEach(draw);
  // A field that goes from under the finger sends no event.
  for (const [name, state] of states) if (state === "typing" && !(isCurrent && fieldOf(name))) save(name);
}

/** A field that is left as it was found sends no "change". */
function leave(field) {
  if (states.get(nameOf(field)) !== "typing") return;
  if (wasAnswered) return save(nameOf(field));
  storage.drop(nameOf(field));
  states.delete(nameOf(field));
  delete field.dataset.unsaved;
  guardClosing(states, states.size > 0);
}

/** Counters and switches stay where they are, so their taps queue and none waits for the last. */
async function nudge(action, label) {
  try {
    await act({ action, label });
    buzz("success");
  } catch (error) {
    panel.fail(error);
  }
}

page.addEventListener("focusin", ({ target }) => (wasAnswered = fields().includes(target) && !!storage.get(nameOf(target))));
page.addEventListener("input", ({ target }) => {
  note(target);
  target.closest(".blank").querySelector(".saved")?.remove();
  guardClosing(states, true);
});
page.addEventListener("change", ({ target }) => {
  note(target);
  save(nameOf(target));
});
page.addEventListener("focusout", ({ target }) => fields().includes(target) && leave(target));
page.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !target.matches("input")) return;
  // The key would otherwise be typed into the next field.
  event.preventDefault();
  const all = fields();
  target.blur();
  all[all.indexOf(target) + 1]?.focus();
});
document.addEventListener("visibilitychange", () => isInView() || (page.contains(document.activeElement) && document.activeElement.blur()));
document.addEventListener("navigated", apply);
document.addEventListener("outcome", ({ detail: { tap, outcome } }) => {
  for (const [name, { label }] of Object.entries(tap.isAnswer ? tap.texts : {})) {
    if (outcome === "saved") rebase(name);
    if (!storage.get(name)) showSaved(name, label);
  }
});
onTap("[data-fragment=page]", "[data-whole]", (tapped) => {
  const draft = JSON.parse(tapped.dataset.whole);
  // While taps are on their way, the refusal on the button may be out of date.
  if (tapped.dataset.refusal && !isSending()) refuse(tapped.dataset.refusal, draft);
  else nudge(toAction(draft), tapped.getAttribute("aria-label") ?? tapped.querySelector(".about span").textContent);
});
