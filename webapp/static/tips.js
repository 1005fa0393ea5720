// The few lines that explain a person's first turn, one at a time so that the map keeps its room.

import { $, button, element, icon, square } from "./dom.js";
import { controls, offered } from "./seat.js";
import { campaign, request } from "./server.js";
import { words } from "./telegram.js";

const strip = $("#tips");
let wasShown = false;

function dismiss() {
  take(null);
  // If this is lost, the tips come once more.
  request(campaign.path("screens/tips"), {}).catch(() => {});
}

function show(tips, number) {
  const heading = element("b", "", `${tips.title} ${number + 1}/${tips.lines.length}. `);
  const onward =
    number + 1 < tips.lines.length
      ? [
          square(tips.next, () => show(tips, number + 1), icon("chevron-right")),
          square(words.close, dismiss, icon("x")),
        ]
      : [button(tips.dismiss, dismiss)];
  strip.replaceChildren(element("p", "", heading, tips.lines[number]), ...onward);
}

export function take(tips) {
  wasShown = false;
  strip.hidden = true;
  if (tips) show(tips, 0);
  else strip.replaceChildren();
}

/** The tips come with one's own turn, and go for good once it is over. */
export function draw() {
  if (!strip.firstChild) return;
  const current = $("#banner [data-current]")?.dataset.current;
  const isUp = !!current && controls(current) && !campaign.guise;
  if (wasShown && !isUp) return dismiss();
  // The GM controls everyone, but a player's turn has none of the buttons that the tips name.
  const isDue = isUp && !offered("stand-in").length;
  if (strip.hidden === isDue) strip.hidden = !isDue;
  wasShown ||= isDue && !!strip.offsetParent;
}
