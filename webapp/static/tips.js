// The few lines that explain a person's first turn.

import { $, button, element } from "./dom.js";
import { controls } from "./seat.js";
import { campaign, request } from "./server.js";

const card = $("#tips");
let wasShown = false;

function dismiss() {
  take(null);
  // If this is lost, the tips come once more.
  request(campaign.path("screens/tips"), {}).catch(() => {});
}

export function take(tips) {
  wasShown = false;
  card.hidden = true;
  card.replaceChildren();
  if (!tips) return;
  const lines = element("div", "", ...tips.lines.map((line) => element("p", "", line)));
  lines.tabIndex = 0;
  card.append(element("b", "", tips.title), button(tips.dismiss, dismiss), lines);
}

/** The tips come with one's own turn, and go for good once it is over. */
export function draw() {
  if (!card.firstChild) return;
  const current = $("#banner [data-current]")?.dataset.current;
  const isUp = !!current && controls(current) && !campaign.guise;
  if (wasShown && !isUp) return dismiss();
  if (card.hidden === isUp) card.hidden = !isUp;
  wasShown ||= isUp && !!card.offsetParent;
}
