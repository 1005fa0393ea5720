// The strip that says what became of a tap whose answer was lost.

import { attempt, send } from "./chooser.js";
import { $, button, element, icon } from "./dom.js";
import { campaign } from "./server.js";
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
  const close = element("button", "square", icon("x"));
  close.setAttribute("aria-label", words.close);
  close.addEventListener("click", hide);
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

// Once the same kind of thing has been done anew, a repeat would do it twice.
document.addEventListener("acted", ({ detail }) => (shown?.outcome === "saved" || shown?.tap.action.type === detail.type) && hide());
