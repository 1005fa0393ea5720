// The short recap under the map, for whoever comes back to a fight.

import { loadExtras } from "./deferred.js";
import { $, button, element } from "./dom.js";
import * as panel from "./panel.js";
import { seat } from "./seat.js";
import { campaign, request } from "./server.js";
import { words } from "./telegram.js";

let loads = 0;

const catchUp = async () => (await loadExtras()).catchUp();

export function hide() {
  loads += 1;
  $("#recap").hidden = true;
  $("#recap-lines").replaceChildren();
}

function draw({ lines, earlier, posts, characters }) {
  const own = characters.map(({ name, changes }) =>
    element("p", "own", element("b", "", name), `: ${changes.join(" · ")}`),
  );
  const label = posts ? `${words["recap-posts"]} ${posts}` : words["recap-in-full"];
  const more = button(label, () => panel.patiently(catchUp), { picture: "history" });
  const turns = [...(earlier ? ["…"] : []), ...lines].map((line) => element("p", "", line));
  $("#recap-lines").replaceChildren(...own, ...turns, more);
  $("#recap").hidden = false;
}

/** The table works without a recap, so a failure is not shown. */
export async function load() {
  if (campaign.guise) return;
  const thisLoad = ++loads;
  const path = campaign.path("screens/recap");
  const recap = await request(path).catch(() => null);
  if (!recap || thisLoad !== loads) return;
  draw(recap);
  // It counts as told only once it is on the screen, since an answer may be lost.
  request(path, {}).catch(() => {});
}

/** Whoever has acted is back in the game, and needs the room for their turn. */
export function follow(entries) {
  if (entries.some((entry) => entry.by === seat.user)) hide();
}

$("#recap-close").addEventListener("click", hide);
