// The open campaign: fragments from the server, the legal actions as buttons, and taps on tokens and numbers.

import { plainCells, tappedCell, tokenAt } from "./board.js";
import * as chooser from "./chooser.js";
import { $, $$, button, element, showTab } from "./dom.js";
import { words } from "./telegram.js";

const SHEET_BAR = 2;

let seat = { own: [] };
let actions = [];
let watch;

const offered = (...menus) => actions.filter((offer) => menus.includes(offer.menu));
const labelOf = (type) => actions.find((offer) => offer.type === type)?.label ?? "";
const controls = (creature) => seat.role === "gm" || seat.own.includes(creature);
const moving = () => offered("main").find((offer) => offer.step?.accepts === "cell");

function offerButton(offer, className = "") {
  const node = button(offer.label, () => chooser.begin(offer), { className: offer.refusal ? "refused" : className });
  node.dataset.action = offer.type;
  return node;
}

function draftButton(label, draft, hint) {
  return button(label, () => chooser.beginWith(label, draft), { hint });
}

const forOpenSheet = ({ label, type }) => draftButton(label, { type, actor: seat.watched });

function showList(buttons) {
  chooser.close();
  chooser.show(words["other-actions"], element("div", "options", ...buttons));
}

function showMore() {
  const offers = offered("more").sort((a, b) => !!a.refusal - !!b.refusal);
  showList(offers.map((offer) => button(offer.label, () => chooser.begin(offer), { hint: offer.refusal, className: offer.refusal ? "refused" : "" })));
}

/** A label's leading sign goes above it, so that five actions fit in a row. */
function withIcon(node) {
  const [, sign, text] = node.textContent.match(/^([^\p{L}\d\s]+) (.+)/u) ?? [];
  if (sign) node.replaceChildren(element("i", "", sign), element("span", "", text));
  return node;
}

function drawActions() {
  const answers = offered("question").map((offer) =>
    button(offer.label, () => chooser.begin(offer), { hint: offer.step.prompt, className: "primary answer" }),
  );
  const main = offered("main").map((offer) => offerButton(offer, offer.type === "end" ? "" : "primary"));
  if (offered("more").length) main.splice(-1, 0, button(`☰ ${words.more}`, showMore));
  const toFight = offered("gm").filter((offer) => ["fight", "next_round"].includes(offer.type));
  $("#turn-actions").replaceChildren(...answers, ...main.map(withIcon), ...toFight.map((offer) => offerButton(offer, "primary")));
  const desk = seat.role === "gm" ? actions.filter((offer) => offer.menu === "gm" || offer.type === "roll") : [];
  $("#desk-actions").replaceChildren(...desk.map((offer) => offerButton(offer)));
  const own = controls(seat.watched) ? offered("sheet").map(forOpenSheet) : [];
  const rest = own.length > SHEET_BAR + 1 ? own.splice(SHEET_BAR) : [];
  if (rest.length) own.push(button(`☰ ${words.more}`, () => showList(rest)));
  $("#sheet-actions").replaceChildren(...own);
}

function openSheet(creature) {
  chooser.close();
  watch(creature);
  showTab("sheet");
}

/** A creature's card, with all that can be done to it now. */
function showCreature(creature) {
  const row = $(`.creature[data-token="${creature}"]`);
  const buttons = offered("main").flatMap((offer) => {
    if (offer.target === creature) return [offerButton(offer, "primary")];
    const option = offer.step?.options?.find((each) => each.creature === creature);
    if (!option) return [];
    const label = option.featured ? `${offer.label} · ${option.label}` : offer.label;
    const start = () => chooser.beginWith(offer.label, chooser.withOption(offer, option));
    const node = button(label, start, { hint: option.refusal ?? option.hint, className: option.refusal ? "refused" : "primary" });
    node.dataset.action = offer.type;
    return [node];
  });
  const others = "readable" in row.dataset ? [button(words["tab-sheet"], () => openSheet(creature))] : [];
  if (seat.role === "gm") others.push(...["set", "give", "place"].map((type) => draftButton(labelOf(type), { type, creature })));
  const facts = [...row.querySelectorAll(".vitals, .statuses")].map((node) => node.cloneNode(true));
  chooser.close();
  chooser.show(row.querySelector("b").textContent, element("p", "prompt", ...facts), element("div", "options", ...buttons), element("div", "options pairs", ...others));
}

async function tapBoard(cell, creature) {
  if (chooser.tapGrid(cell, creature)) return;
  const move = moving();
  if (move && creature && creature === $("[data-current]")?.dataset.current) await chooser.begin(move);
  else if (creature) showCreature(creature);
  else if (plainCells(move?.step).some((option) => option.value === cell)) {
    await chooser.begin(move);
    chooser.tapGrid(cell);
  } else chooser.close();
}

function showStat(stat) {
  const { detail, roll, set } = stat.dataset;
  const buttons = [
    roll && controls(seat.watched) && draftButton(labelOf("roll"), { actor: seat.watched, ...JSON.parse(roll) }),
    set && draftButton(labelOf("set"), JSON.parse(set)),
  ].filter(Boolean);
  if (!detail && !buttons.length) return;
  chooser.close();
  chooser.show(stat.textContent, detail && element("p", "prompt", detail), element("div", "options", ...buttons));
}

export function apply(frame) {
  for (const [name, html] of Object.entries(frame.fragments)) $(`[data-fragment="${name}"]`).innerHTML = html;
  seat = frame.seat ?? seat;
  actions = frame.actions ?? actions;
  if (frame.seat) $("[data-go=party] span").textContent = words[seat.role === "gm" ? "tab-desk" : "tab-party"];
  document.body.classList.toggle("closed", !seat.open);
  if (frame.seat || frame.actions) drawActions();
  if (frame.fragments.order) $("#order").scrollLeft = ($("#order [aria-current]")?.offsetLeft ?? 0) - 60;
  $("#banner").classList.toggle("mine", offered("main", "question").length > 0 && (seat.role !== "gm" || !!$(".token.enemy.up")));
  chooser.refresh(actions);
}

export function listen(watchCreature) {
  watch = watchCreature;
  $("#board").addEventListener("click", (event) => {
    const cell = tappedCell(event);
    if (cell) tapBoard(cell, tokenAt(cell));
  });
  $("main").addEventListener("click", ({ target }) => {
    const [token, stat, drafted] = ["button[data-token]", ".stat", "[data-draft]"].map((kind) => target.closest(kind));
    if (token?.matches("[data-readable]") && seat.role !== "gm") openSheet(token.dataset.token);
    else if (token) chooser.tapGrid(null, token.dataset.token) || showCreature(token.dataset.token);
    else if (stat) showStat(stat);
    else if (drafted) {
      const draft = JSON.parse(drafted.dataset.draft);
      chooser.beginWith(labelOf(draft.type), draft);
    }
  });
  for (const tab of $$("[data-go]")) {
    tab.addEventListener("click", () => {
      chooser.close();
      showTab(tab.dataset.go);
    });
  }
}
