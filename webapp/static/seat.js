// What the server last said of this person's place at the table, and of what they can do at a tap.

export const seat = { own: [], players: [], tools: [], labels: {}, offers: [] };

export const isGm = () => seat.role === "gm";
export const controls = (creature) => isGm() || seat.own.includes(creature);
export const offered = (...menus) => seat.offers.filter((offer) => menus.includes(offer.menu));
