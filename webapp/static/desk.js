// The GM's quick tools, done openly or in secret to one or several.

import { beginWith } from "./chooser.js";
import { $, $$, button, element, setIcon } from "./dom.js";
import * as panel from "./panel.js";
import { seat } from "./seat.js";
import { buzz, words } from "./telegram.js";

const IN_THE_BAR = ["hurt", "heal", "status", "give", "call"];
let secret = false;

function showSecrecy(node) {
  node.setAttribute("aria-pressed", secret);
  node.lastChild.textContent = words[secret ? "in-secret" : "openly"];
  setIcon(node.firstChild, secret ? "eye-off" : "eye");
  return node;
}

function secrecy() {
  const toggle = () => {
    secret = !secret;
    buzz();
    $$(".secrecy").forEach(showSecrecy);
  };
  return showSecrecy(button("", toggle, { className: "secrecy", picture: "eye" }));
}

function toolButton(type, creatures) {
  const { label, icon } = seat.labels[type];
  const caption = words[`quick-${type}`] ?? label;
  const start = () => beginWith(caption, { type: "each", action: type, secret, ...(creatures && { creatures }) });
  const node = button(caption, start, { picture: icon || "circle-dot" });
  node.dataset.action = type;
  return node;
}

const quick = () => IN_THE_BAR.filter((type) => seat.tools.includes(type));

export const toolButtons = (creature) => [secrecy(), ...[...new Set([...quick(), ...seat.tools])].map((type) => toolButton(type, creature))];

export function drawDesk(lookAs) {
  $("#desk-actions").replaceChildren(...(quick().length ? [secrecy(), ...quick().map((type) => toolButton(type))] : []));
  const players = seat.players.map((player) => button(player.name, () => lookAs(player), { hint: player.plays, picture: "eye" }));
  const look = button(words["look-as"], () => panel.open(words["look-as"], element("div", "options", ...players)), { picture: "glasses" });
  look.id = "look-as";
  $("#desk-extras").replaceChildren(players.length ? look : "");
}
