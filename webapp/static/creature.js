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
import { isGm } from "./seat.js";
import { strikeCard } from "./strike.js";
import { words } from "./telegram.js";

function openSheet(creature) {
  panel.close();
  link.show({ watch: creature });
  showTab("sheet");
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
  const strike = strikeCard(creature, () => showCreature(creature));
  const content = [
    element("div", "glance", badge, element("span", "", vitals), toSheet),
    element("div", "chips", token.matches(".concealed") && chip(words.hidden), ...statuses.map((status, n) => chip(status, terms[n]))),
    ...strike.parts,
    planning.cardButtons(token),
    ...(isGm() ? toolButtons(creature, token.dataset.name, staging.map((type) => chooser.buttonFor(type, { creature })).filter(Boolean)) : []),
  ];
  panel.close();
  strike.open(() => panel.fill(token.dataset.name, ...content));
}

onTap("main", "[data-token]", ({ dataset }) => (isReadable(dataset.token) && !isGm() ? openSheet : showCreature)(dataset.token));
