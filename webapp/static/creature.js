// A creature's card, with all that can be done to it now.

import * as chooser from "./chooser.js";
import { toolButtons } from "./desk.js";
import { $, button, element, onTap } from "./dom.js";
import * as link from "./link.js";
import { showTab } from "./navigation.js";
import * as panel from "./panel.js";
import { showRule } from "./rules.js";
import { isGm, offered } from "./seat.js";
import { words } from "./telegram.js";

function openSheet(creature) {
  panel.close();
  link.show({ watch: creature });
  showTab("sheet");
}

function aimedAt(creature) {
  return offered("main").flatMap((offer) => {
    if (offer.target === creature) return [chooser.offerButton(offer, { className: "primary" })];
    const option = offer.step?.options?.find((each) => each.creature === creature);
    if (!option) return [];
    const label = option.featured ? `${offer.label} · ${option.label}` : offer.label;
    const start = () => chooser.beginWith(offer.label, chooser.withOption(offer, option));
    const className = option.refusal ? "refused" : option.risky ? "risky" : "primary";
    const node = button(label, start, { hint: option.refusal ?? option.hint, className, picture: offer.icon });
    node.dataset.action = offer.type;
    return [node];
  });
}

function status({ textContent, dataset }) {
  if (!dataset.term) return element("span", "chip", textContent);
  return button(textContent, () => showRule(dataset.term), { className: "chip", picture: "book-open" });
}

export function showCreature(creature) {
  const row = $(`.creature[data-token="${creature}"]`);
  const glance = element("div", "glance", row.querySelector(".badge").cloneNode(true), element("span", "", row.querySelector(".vitals").textContent));
  if ("readable" in row.dataset) glance.append(button(words["tab-sheet"], () => openSheet(creature), { className: "to-sheet", picture: "user-round" }));
  const staging = ("hero" in row.dataset ? ["place", "seat"] : ["place", "hide", "seat", "remove"]).map((type) => chooser.buttonFor(type, { creature }));
  panel.open(
    row.querySelector("b").textContent,
    glance,
    element("div", "chips", ...[...row.querySelectorAll(".statuses > *")].map(status)),
    element("div", "options", ...aimedAt(creature)),
    isGm() && element("div", "tools", ...toolButtons(creature), ...staging),
  );
}

onTap("[data-fragment=party]", "[data-token]", ({ dataset }) => ("readable" in dataset && !isGm() ? openSheet : showCreature)(dataset.token));
