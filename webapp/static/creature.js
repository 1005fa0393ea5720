// A creature's card, with all that can be done to it now.

import { tokenOf } from "./board.js";
import * as chooser from "./chooser.js";
import { toolButtons } from "./desk.js";
import { $, button, element, onTap } from "./dom.js";
import * as link from "./link.js";
import { showTab } from "./navigation.js";
import * as panel from "./panel.js";
import * as planning from "./planning.js";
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
    return [button(label, start, { hint: option.refusal ?? option.hint, className, picture: offer.icon, action: offer.type })];
  });
}

function chip(status, term) {
  return term ? button(status, () => showRule(term), { className: "chip", picture: "book-open" }) : element("span", "chip", status);
}

const isReadable = (creature) => isGm() || tokenOf(creature).matches(".party");

export function showCreature(creature) {
  const token = tokenOf(creature);
  const [vitals, statuses, terms] = JSON.parse(token.dataset.mark);
  const badge = $(`#order [data-key="${creature}"] .badge`)?.cloneNode(true);
  const toSheet = isReadable(creature) && button(words["tab-sheet"], () => openSheet(creature), { className: "to-sheet", picture: "user-round" });
  const staging = token.matches(".character") ? ["place", "seat"] : ["place", "hide", "seat", "remove"];
  panel.open(
    token.dataset.name,
    element("div", "glance", badge, element("span", "", vitals), toSheet),
    element("div", "chips", token.matches(".concealed") && chip(words.hidden), ...statuses.map((status, n) => chip(status, terms[n]))),
    element("div", "options", ...aimedAt(creature)),
    planning.cardButtons(token),
    ...(isGm() ? toolButtons(creature, token.dataset.name, staging.map((type) => chooser.buttonFor(type, { creature })).filter(Boolean)) : []),
  );
}

onTap("[data-fragment=party]", "[data-token]", ({ dataset }) => (isReadable(dataset.token) && !isGm() ? openSheet : showCreature)(dataset.token));
