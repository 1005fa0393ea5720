// What the server last said of this person's place at the table, and of what they can do at a tap.

import { pause } from "./server.js";

const OFFERS_WAIT = 1500;

export const seat = { own: [], players: [], tools: [], bar: [], labels: {}, offers: [], offersDue: null };

let sent = [];
let onOffers = () => {};

/** While the screen shows a change whose offers have yet to come, a tap waits for `seat.offersDue`. */
export function expectOffers() {
  seat.offersDue ??= Promise.race([new Promise((done) => (onOffers = done)), pause(OFFERS_WAIT)]);
}

/** Cells come packed, as "C5<C4" under the hint that they share. */
function unpacked(offer) {
  for (const { cells, ...shared } of offer.step?.packed ?? []) {
    offer.step.options.push(...cells.trim().split(" ").map((cell) => cell.split("<")).map(([value, via]) => ({ ...shared, value, via })));
  }
  return offer;
}

/** An offer that has not changed comes as its number among the last ones. If none has, there are no `offers`. */
export function takeOffers(offers) {
  if (offers) seat.offers = sent = offers.map((offer) => (typeof offer === "number" ? sent[offer] : unpacked(offer)));
  seat.offersDue = null;
  onOffers();
}

export const isGm = () => seat.role === "gm";
export const controls = (creature) => isGm() || seat.own.includes(creature);
export const offered = (...menus) => seat.offers.filter((offer) => menus.includes(offer.menu));
