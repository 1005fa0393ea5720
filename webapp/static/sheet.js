// The sheet: whose it is, and what a number is made of.

import * as chooser from "./chooser.js";
import { loadExtras } from "./deferred.js";
import { $, button, element, onTap } from "./dom.js";
import * as link from "./link.js";
import * as panel from "./panel.js";
import { articles } from "./rules.js";
import { controls, seat } from "./seat.js";
import { campaign } from "./server.js";
import { words } from "./telegram.js";

async function showStat(stat) {
  const { detail, term, field } = stat.dataset;
  const roll = stat.parentNode.querySelector(":scope > .roll")?.dataset;
  const buttons = [
    roll && chooser.draftButton(words.roll, JSON.parse(roll.draft), { className: "primary", picture: "dices" }),
    field && chooser.buttonFor("set", { creature: seat.watched, field }),
  ].filter(Boolean);
  if (!detail && !term && !buttons.length) return;
  const title = [".label", "b"].map((part) => stat.querySelector(part).textContent).join(" ");
  const rule = element("div", "rules");
  panel.open(title, detail && element("p", "breakdown", detail), element("div", "buttons", ...buttons), rule);
  // The breakdown is already on the phone, so it does not wait for the rule.
  if (term) rule.append(...(await articles(term).catch(() => [])).filter((article) => !detail?.includes(article.lastChild.textContent.split("\n\n")[0])));
}

const showHistory = async () => (await loadExtras()).showHistory();

async function showActions() {
  panel.open(words.actions, chooser.offerList(await campaign.get(`screens/creatures/${seat.watched}`)));
}

export function drawActions() {
  const mine = seat.open && controls(seat.watched);
  const buttons = [
    mine && chooser.draftButton(words.roll, { type: "roll", actor: seat.watched }, { picture: "dices" }),
    mine && button(words.actions, () => panel.patiently(showActions), { picture: "hand" }),
    button(words.history, () => panel.patiently(showHistory), { picture: "history" }),
  ];
  $("#sheet-actions").replaceChildren(...(seat.watched ? buttons.filter(Boolean) : []));
}

onTap("main", ".stat", showStat);
onTap("#cast", "[data-watch]", ({ dataset }) => {
  panel.close();
  link.show({ watch: dataset.watch });
});
