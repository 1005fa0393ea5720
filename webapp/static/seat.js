// What the server last said of this person's place at the table, and of what they can do at a tap.

export const seat = { own: [], players: [], tools: [], bar: [], labels: {}, offers: [] };

let sent = [];

/** Cells come packed, as "C5<C4" under the hint that they share. */
function unpacked(offer) {
  for (const { cells, ...shared } of offer.step?.packed ?? []) {
    offer.step.options.push(...cells.trim().split(" ").map((cell) => cell.split("<")).map(([value, via]) => ({ ...shared, value, via })));
  }
  return offer;
}

/** An offer that has not changed comes as its number among the last ones. */
export function takeOffers(offers) {
  seat.offers = sent = offers.map((offer) => (typeof offer === "number" ? sent[offer] : unpacked(offer)));
}

export const isGm = () => seat.role === "gm";
export const controls = (creature) => isGm() || seat.own.includes(creature);
export const offered = (...menus) => seat.offers.filter((offer) => menus.includes(offer.menu));
