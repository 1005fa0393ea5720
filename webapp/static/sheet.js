// The sheet: whose it is, what a number is made of, and who changed what.

import * as chooser from "./chooser.js";
import { $, button, element, onTap } from "./dom.js";
import * as link from "./link.js";
import { moment } from "./moment.js";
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

function change({ at, author, what, changes, undone }) {
  const about = element("small", "", [author, moment(at), undone && words.undone].filter(Boolean).join(" · "));
  return element("li", undone ? "undone" : "", element("p", "changes", changes.join("\n")), what && element("p", "cause", what), about);
}

async function showHistory() {
  const [route, list] = [`creatures/${seat.watched}/history`, element("ol", "history")];
  let next;
  async function more() {
    const page = await campaign.page(route, { before: next });
    list.append(...page.entries.map(change));
    next = page.next;
    older.hidden = !next;
  }
  const older = button(words.older, () => panel.patiently(more));
  await more();
  panel.open(words.history, list.children.length || next ? list : element("p", "nothing", words["no-history"]), older);
}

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
