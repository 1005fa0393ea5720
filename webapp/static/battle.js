// The map tab: the actions at hand, and what a tap on a token or a cell does.

import * as board from "./board.js";
import { labelOf } from "./cells.js";
import * as chooser from "./chooser.js";
import { showCreature } from "./creature.js";
import { $, $$, button, element, onTap, toast } from "./dom.js";
import { doorAt } from "./doors.js";
import { openPage } from "./navigation.js";
import * as panel from "./panel.js";
import * as planning from "./planning.js";
import { isGm, offered, seat } from "./seat.js";
import { campaign } from "./server.js";
import { buzz, words } from "./telegram.js";
import * as traces from "./traces.js";
import * as tray from "./tray.js";
import * as viewport from "./viewport.js";

const upNow = () => $("[data-current]")?.dataset.current;
let wasUp;
let stoodOn;
let hasNews = false;
// No more fit in a row on a phone. The rest are on the desk.
const MOST_TOOLS = 4;

/** The action that a tap on a cell begins: a player's walk, outside a fight. The GM's taps only read the map. */
const walk = () => seat.open && !isGm() && seat.own.length > 0 && upNow() === undefined && Object.values(seat.labels).find((named) => named.on_cell);

// A player who waits for the GM has nothing to answer, so the way to withdraw must not look like a call.
const lookOf = (offer) =>
  offer.emphasis === "quiet" ? { className: "answer", picture: offer.icon } : { className: "primary answer", picture: "message-circle-question-mark" };

const answerButtons = () => offered("question").map((offer) => button(offer.label, () => chooser.begin(offer), { hint: offer.step.prompt, ...lookOf(offer) }));

function showMore() {
  return panel.patiently(async () => {
    const list = chooser.offerList(await campaign.get("screens/menu/more"));
    const lastResort = Object.values(seat.labels).find((named) => named.last_resort);
    list.append(chooser.buttonFor(lastResort?.type) || "");
    panel.open(words["other-actions"], list);
  });
}

// The turn that the GM has taken over from a player.
let takenOver = null;

async function playForThem() {
  const turn = (takenOver = offered("stand-in")[0].draft.turn);
  const main = await campaign.get("screens/menu/main").catch((error) => toast(error.message));
  if (!main || offered("stand-in")[0]?.draft.turn !== turn) return;
  seat.offers = [...offered("question", "gm", "stand-in", "plan"), ...main];
  drawActions();
  board.redraw();
}

/** A turn has one main button. The one that ends it stands beside that, or takes its place. The rest are quiet. */
function mainButtons(tools) {
  const offers = offered("main");
  const leads = offers.filter(({ emphasis, refusal }) => emphasis === "primary" && !refusal);
  const ends = offers.filter(({ emphasis }) => emphasis === "quiet");
  const rest = offers.filter(({ emphasis }) => !emphasis).map((offer) => chooser.offerButton(offer));
  if (offers.some(({ draft }) => draft.turn)) rest.push(button(words.more, showMore, { picture: "ellipsis" }));
  rest.push(...tools);
  const leadButton = (offer) =>
    offer.on_token
      ? button(offer.label, () => showCreature(offer.step.options[0].creature), { className: "primary", picture: offer.icon, action: offer.type })
      : chooser.offerButton(offer, { className: "primary" });
  const first = [...leads.map(leadButton), ...ends.map((offer) => chooser.offerButton(offer, { className: leads.length ? "" : "primary" }))];
  return [rest.length && element("div", "quiet-actions", ...rest), first.length && element("div", "main-actions", ...first)].filter(Boolean);
}

function drawActions() {
  tray.draw();
  const hasTurn = offered("main").length > 0;
  const goesOn = (offer) => ["primary", "foremost"].includes(offer.emphasis);
  const hasForemost = offered("gm").some(({ emphasis }) => emphasis === "foremost");
  const tools = offered("gm").filter(({ emphasis }) => !(hasForemost && emphasis === "primary"));
  tools.sort((a, b) => goesOn(a) - goesOn(b));
  const toolButtons = tools.slice(-MOST_TOOLS).map((offer) => chooser.offerButton(offer, { className: goesOn(offer) ? "primary" : "" }));
  const atHand = offered("sheet").map((offer) => chooser.offerButton(offer));
  const standIn = (hasTurn ? [] : offered("stand-in")).map(({ label }) => button(label, playForThem, { className: "stand-in", picture: "hand-helping" }));
  $("#turn-actions").replaceChildren(...answerButtons(), ...planning.barButtons(), ...standIn, ...(hasTurn ? mainButtons(toolButtons) : toolButtons), ...atHand, walk() ? chooser.buttonFor(walk().type, {}, { className: "primary" }) : "");
}

export function apply(frame) {
  hasNews ||= frame.entries.length > 0;
  if (frame.offers_follow) board.redraw();
  else showOffers(frame);
  traces.show(frame.traces);
}

/** The buttons take room from the map, so the view moves only once they stand. */
export function showOffers(frame) {
  if (frame.actions) $("#answers").replaceChildren(...answerButtons());
  $("#waiting").hidden = !$("#waiting button");
  if (frame.actions || (upNow() === undefined) !== (wasUp === undefined)) drawActions();
  if (hasNews && takenOver && offered("stand-in")[0]?.draft.turn === takenOver) playForThem();
  const isMine = offered("main", "question").length > 0 && (!isGm() || !!$(".token.enemy.up"));
  if (isMine && !$("#banner").matches(".mine")) buzz("warning");
  $("#banner").classList.toggle("mine", isMine);
  $("[data-go=map]").classList.toggle("news", isMine);
  $("#surfaces").hidden = !$("[data-fragment=atlas] svg") || upNow() !== undefined;
  // The world map may arrive only after a step has asked for a cell of it.
  const step = panel.top()?.choice?.step;
  if (step?.accepts === "cell") board.showSurface(step.surface);
  else board.showSurface($("#surfaces").hidden && !step ? "map" : board.surface);
  if (upNow() !== wasUp) {
    $("#order").scrollLeft = ($("#order [aria-current]")?.offsetLeft ?? 0) - 50;
    if (upNow()) viewport.bringIntoView(board.focus());
  }
  // A walk or a leader may take a hero off the screen. The GM's view stays where the work is.
  const standsOn = board.ownToken()?.dataset.cell;
  if (standsOn !== stoodOn && !isGm() && upNow() === undefined && board.surface === "map") viewport.bringIntoView(board.focus());
  [wasUp, stoodOn, hasNews] = [upNow(), standsOn, false];
  chooser.refresh(seat.offers);
  tray.draw();
}

/** A player's tap opens a door. The GM may also change it, and an open one may be meant as a place to stand. */
function tapDoor({ key, state, name }, cell) {
  const type = state === "open" ? "close" : "open";
  panel.close();
  if (type === "open" && !isGm()) return chooser.beginWith(seat.labels.open.label, { type, door: key });
  const toCell = type === "close" && button(cell, () => tapGround(cell), { picture: "footprints" });
  panel.open(name, element("div", "options pairs", chooser.buttonFor(type, { door: key }), chooser.buttonFor("door", { at: key }), toCell));
}

/** A tap on the world map offers the journey there. A cell to which no way leads is only described. */
async function tapLand(cell) {
  const travel = $("#journey [data-on-cell]")?.dataset;
  panel.close();
  if (travel && seat.open && cell !== $(".party-marker")?.dataset.cell) {
    await chooser.beginWith(travel.title, JSON.parse(travel.draft));
    const layer = panel.top();
    // A refusal of the whole journey has been shown, and says more than the cell's name.
    if (!layer?.choice) return;
    if (board.plainCells(layer.choice.step).some((option) => option.value === cell)) return layer.tapCell(cell);
    panel.close();
  }
  toast([cell, ...board.describe(cell)].join(" · "));
}

async function tapCell(cell, point) {
  if (seat.offersDue) await seat.offersDue;
  const creature = board.tokenAt(cell);
  if (panel.top()?.tapCell?.(cell, creature, point)) return;
  if (board.surface === "atlas") return tapLand(cell);
  const door = seat.open && (isGm() || seat.own.length > 0) && doorAt(point, !!creature);
  if (door) return tapDoor(door, cell);
  // In one's turn a tap on a cell in reach is a move, whatever lies there.
  const isMove = offered("main").some((offer) => board.plainCells(offer.step).some((option) => option.value === cell));
  const page = !creature && !isMove && board.pageAt(point);
  if (!page) return tapGround(cell);
  panel.close();
  openPage(page);
}

/** `actor` is who walks, if that is known. */
export async function tapGround(cell, actor) {
  const creature = board.tokenAt(cell);
  const move = board.surface === "map" && offered("main").find((offer) => offer.step?.accepts === "cell");
  panel.close();
  if (move && creature && creature === upNow()) await chooser.begin(move);
  else if (creature) showCreature(creature);
  else if (board.plainCells(move?.step).some((option) => option.value === cell)) {
    await chooser.begin(move);
    panel.top()?.tapCell?.(cell);
  } else if (board.surface === "map" && walk() && !board.isSolid(cell)) {
    await chooser.beginWith(walk().label, { type: walk().type, actor });
    panel.top()?.tapCell?.(cell);
  } else if (move || !(await planning.moveTo(cell))) toast([cell, ...board.describe(cell)].join(" · "));
}

function showLegend() {
  const legend = $$("main .legend")[board.surface === "map" ? 0 : 1];
  panel.open(words.legend, element("ul", "legend", ...[...legend.children].map((row) => row.cloneNode(true))));
}

viewport.onCellTap((cell, point) => tapCell(labelOf(cell), point));
onTap("#order", "button", ({ dataset }) => {
  const isPicked = panel.top()?.choice?.step.accepts === "option" && panel.top().tapCell?.(null, dataset.key);
  if (!isPicked) showCreature(dataset.key);
});
onTap("#surfaces", "[data-surface]", ({ dataset }) => {
  panel.close();
  board.showSurface(dataset.surface);
});
$("#zoom").addEventListener("click", () => viewport.toggleZoom(board.focus()));
$("#legend").addEventListener("click", showLegend);
