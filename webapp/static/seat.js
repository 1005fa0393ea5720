// What the server last said of this person's place at the table, and of what they can do at a tap.

export const seat = { own: [], players: [], tools: [], labels: {}, offers: [] };

/** Cells come packed, as "C5<C4" under the hint that they share. */
export function takeOffers(offers) {
  for (const { step } of offers) {
    for (const { cells, ...shared } of step?.packed ?? []) {
      step.options.push(...cells.trim().split(" ").map((cell) => cell.split("<")).map(([value, via]) => ({ ...shared, value, via })));
    }
  }
  seat.offers = offers;
}

export const isGm = () => seat.role === "gm";
export const controls = (creature) => isGm() || seat.own.includes(creature);
export const offered = (...menus) => seat.offers.filter((offer) => menus.includes(offer.menu));
