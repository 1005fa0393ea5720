// The fields and counters of a page. A field is saved when it is left; until then its text is the phone's.

import { send } from "./chooser.js";
import { $, $$, element, icon, onTap, refuse, toast } from "./dom.js";
import { openPageKey } from "./navigation.js";
import * as panel from "./panel.js";
import { campaign, toAction } from "./server.js";
import { buzz, guardClosing, isInView, words } from "./telegram.js";

const page = $("[data-fragment=page]");
const unsaved = () => $$("[data-fragment=page] [data-unsaved]");

function report(blank, className, picture, text) {
  blank.querySelector("[data-local]")?.remove();
  const note = element("small", className, icon(picture), text);
  note.dataset.local = "yes";
  note.setAttribute("role", "status");
  blank.append(note);
}

async function save(field) {
  const blank = field.closest(".blank");
  const typed = field.value;
  const value = field.matches("select") ? JSON.parse(typed) : typed;
  field.dataset.unsaved = "saving";
  try {
    await campaign.act(toAction({ ...JSON.parse(blank.dataset.saves), [blank.dataset.field]: value }));
    if (field.value === typed) delete field.dataset.unsaved;
    field.removeAttribute("aria-invalid");
    report(blank, "saved", "check", words.saved);
  } catch (error) {
    buzz("error");
    const isLost = error.code === "no-answer";
    const text = `${blank.querySelector("span").textContent}: ${isLost ? words["saved-later"] : error.message}`;
    field.dataset.unsaved = isLost ? "lost" : "refused";
    field.setAttribute("aria-invalid", true);
    report(blank, "problem", "circle-alert", text);
    if (!field.offsetParent) toast(text);
  }
  guardClosing(unsaved().length > 0);
}

/** Until the server sends the page that was asked for, the last one is not shown in its place. */
export function apply() {
  const isCurrent = page.firstChild?.dataset.key === openPageKey() || page.firstChild?.dataset.key === "";
  page.classList.toggle("stale", !isCurrent);
  $("#page-title").textContent = isCurrent ? page.firstChild?.dataset.title : "";
}

export function reconnected() {
  for (const field of unsaved()) if (field.dataset.unsaved === "lost") save(field);
}

page.addEventListener("input", ({ target }) => {
  target.dataset.unsaved = "typing";
  target.closest(".blank").querySelector(".saved")?.remove();
  guardClosing(true);
});
page.addEventListener("change", ({ target }) => save(target));
page.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || !target.matches("input")) return;
  const fields = $$("[data-fragment=page] :is(input, textarea, select)");
  target.blur();
  fields[fields.indexOf(target) + 1]?.focus();
});
document.addEventListener("visibilitychange", () => isInView() || (page.contains(document.activeElement) && document.activeElement.blur()));
document.addEventListener("navigated", apply);
onTap("[data-fragment=page]", "[data-whole]", ({ dataset }) => {
  if (dataset.refusal) refuse(dataset.refusal, JSON.parse(dataset.whole));
  else panel.patiently(() => send(toAction(JSON.parse(dataset.whole))));
});
