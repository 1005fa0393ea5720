// Items, heaps and money. The server says what can be done with each.

import * as chooser from "./chooser.js";
import { $, element, onTap } from "./dom.js";
import * as panel from "./panel.js";
import { controls, seat } from "./seat.js";
import { campaign } from "./server.js";
import { words } from "./telegram.js";

function describe(row, ...content) {
  const title = [".about b", ".count"].map((part) => row.querySelector(part)?.textContent ?? "").join(" ");
  panel.open(title, element("p", "prompt", row.querySelector("small").textContent), ...content);
}

async function showOwned(row) {
  describe(row, chooser.offerList(await campaign.get(`screens/creatures/${seat.watched}/items/${row.dataset.item}`)));
}

function showLying(row) {
  const { take, beyond } = row.closest("[data-fragment] > div").dataset;
  const taking = take && chooser.buttonFor("take", { ...JSON.parse(take), item: row.dataset.item }, { className: beyond ? "refused" : "primary" });
  describe(row, beyond && element("p", "lead", beyond), taking);
}

function showPurse({ textContent }) {
  const paying = controls(seat.watched) && chooser.buttonFor("pay", { actor: seat.watched });
  const setting = chooser.buttonFor("set", { creature: seat.watched, field: "money" });
  if (paying || setting) panel.open(`${words.money}: ${textContent}`, element("div", "options", paying, setting));
}

export function drawActions() {
  const buttons = [seat.watched && chooser.buttonFor("give", { creature: seat.watched }), chooser.buttonFor("loot")];
  $("#gear-actions").replaceChildren(...buttons.filter(Boolean));
}

onTap("[data-fragment=gear]", "[data-item]", (row) => panel.patiently(() => showOwned(row)));
onTap("[data-fragment=gear]", "[data-purse]", showPurse);
onTap("[data-fragment=heaps]", "[data-item]", showLying);
