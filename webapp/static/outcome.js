// The strip that says what became of a tap whose answer was lost.

import { attempt, send } from "./chooser.js";
import { $, button, element, icon, square } from "./dom.js";
import { campaign } from "./server.js";
import * as storage from "./storage.js";
import { buzz, words } from "./telegram.js";

const strip = $("#outcome");
const ICONS = { unknown: "hourglass", saved: "circle-check", unsaved: "circle-alert" };
let shown = null;

export function hide() {
  shown = null;
  strip.hidden = true;
}

function repeat({ action, label, texts }) {
  attempt(() => {
    hide();
    return send(action, label, texts);
  });
}

function show({ tap, outcome }) {
  const close = square(words.close, hide, icon("x"));
  const text = element("span", "", element("b", "", tap.label || words["last-tap"]), words[`outcome-${outcome}`]);
  const retry = outcome === "unsaved" && tap.campaign === campaign.id && button(words.retry, () => repeat(tap));
  strip.replaceChildren(icon(ICONS[outcome]), text, retry || "", close);
  strip.dataset.outcome = outcome;
  strip.hidden = false;
  shown = { tap, outcome };
}

document.addEventListener("outcome", ({ detail }) => {
  // A form's field tells of its own answer.
  if (detail.tap.isAnswer) return;
  if (detail.outcome === "saved") {
    buzz("success");
    detail.tap.onSaved?.();
  }
  show(detail);
});

const isRetyped = ({ texts = {} }) => Object.entries(texts).some(([name, text]) => typeof text === "string" && storage.get(name) !== text);

/** The same deed may be reached again by buttons that show other terms. */
const deedOf = ({ seen, ...action }) => JSON.stringify(Object.entries(action).sort());
const isSentSince = ({ texts = {} }) => Object.keys(texts).length > 0 && !Object.keys(texts).some(storage.get);

// Left there, it would seem to speak of whatever is tried next.
document.addEventListener("attempted", () => shown?.outcome === "saved" && hide());
// Once another action does what the lost one would have, a repeat would do it twice.
document.addEventListener("acting", ({ detail }) => shown && (shown.outcome === "saved" || deedOf(detail) === deedOf(shown.tap.action)) && hide());
document.addEventListener("acted", () => shown?.outcome === "unsaved" && isSentSince(shown.tap) && hide());
// A repeat would send the text as it was before.
$("#panel").addEventListener("input", () => shown?.outcome === "unsaved" && isRetyped(shown.tap) && hide());

// A toast must not cover this strip or any other.
new ResizeObserver(() => document.body.style.setProperty("--main-top", `${$("main").offsetTop}px`)).observe($("main"));
