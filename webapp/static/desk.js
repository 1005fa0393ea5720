// The GM's quick tools, done openly or in secret to one or several.

import { beginWith } from "./chooser.js";
import { $, $$, button, element, setIcon, toast } from "./dom.js";
import * as panel from "./panel.js";
import { seat } from "./seat.js";
import { buzz, words } from "./telegram.js";

const MOST_ON_A_CARD = 11;
let secret = false;
/** The creatures selected on a laptop's map. The desk's bar acts on them without asking whom. */
export const selected = new Set();

const secrecyExplained = () => words[secret ? "secret-but-seen" : "openly-about"];

function showSecrecy(node) {
  node.setAttribute("aria-pressed", secret);
  node.title = secrecyExplained();
  node.lastChild.textContent = words[secret ? "in-secret" : "openly"];
  setIcon(node.firstChild, secret ? "eye-off" : "eye");
  return node;
}

function secrecy() {
  const toggle = () => {
    secret = !secret;
    buzz();
    toast(secrecyExplained());
    $$(".secrecy").forEach(showSecrecy);
  };
  return showSecrecy(button("", toggle, { className: "secrecy", picture: "eye" }));
}

function toolButton(type, creatures) {
  const { label, icon } = seat.labels[type];
  const caption = words[`quick-${type}`] ?? label;
  const start = () => beginWith(caption, { type: "each", action: type, secret, creatures: creatures ?? ([...selected].join(" ") || undefined) });
  return button(caption, start, { picture: icon || "circle-dot", action: type });
}

/** A creature's card. With too many, the rarer ones go into drawers, as does `staging` but for its first. */
export function toolButtons(creature, name, staging) {
  const tools = [...new Set([...seat.bar, ...seat.tools])];
  const buttons = (types) => [secrecy(), ...types.map((type) => toolButton(type, creature))];
  if (tools.length <= MOST_ON_A_CARD) return [element("div", "tools", ...buttons(tools), ...staging)];
  const often = tools.filter((type) => seat.bar.includes(type) || !seat.labels[type].drawer);
  const within = (key) => buttons(tools.filter((type) => !often.includes(type) && seat.labels[type].drawer === key));
  const drawer = (key, picture, content) => {
    const title = words[`drawer-${key}`];
    const node = button(title, () => panel.pushContent(`${name} · ${title}`, element("div", "tools", ...content())), { picture });
    node.dataset.drawer = key;
    return node;
  };
  const drawers = [drawer("body", "heart-pulse", () => within("body")), drawer("sheet", "scroll-text", () => within("sheet")), staging.length > 1 && drawer("token", "ellipsis", () => staging.slice(1))];
  return [element("div", "tools", ...buttons(often), staging[0]), element("div", "drawers", ...drawers)];
}

export function drawDesk(lookAs) {
  $("#desk-actions").replaceChildren(...(seat.bar.length ? [secrecy(), ...seat.bar.map((type) => toolButton(type))] : []));
  const players = seat.players.map((player) => button(player.name, () => lookAs(player), { hint: player.plays, picture: "eye" }));
  const look = button(words["look-as"], () => panel.open(words["look-as"], element("div", "options", ...players)), { picture: "glasses" });
  look.id = "look-as";
  $("#invite").hidden = players.length > 0 || !seat.open;
  $("#desk-extras").replaceChildren(players.length ? look : "");
}
