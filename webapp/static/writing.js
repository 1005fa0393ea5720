// The bar under the story, and the way from it into the composer.

import * as chooser from "./chooser.js";
import { unsent } from "./composer.js";
import { $, button, onTap } from "./dom.js";
import { openPage } from "./navigation.js";
import { isGm, seat } from "./seat.js";
import { words } from "./telegram.js";

/** A post that was left half written opens as it was addressed, so a whisper never turns public by itself. */
function compose() {
  const begin = (draft) => chooser.start(seat.labels[draft.type].label, draft);
  const fresh = { type: "say", speaker: isGm() ? "narrator" : seat.own.length > 1 ? seat.own[0] : undefined };
  return chooser.attempt(async () => {
    try {
      await begin(unsent() ?? fresh);
    } catch (error) {
      // Its speaker or hearer may have left the game.
      if (!unsent() || ["no-answer", "not-sent"].includes(error.code)) throw error;
      await begin(fresh);
    }
  });
}

function actions() {
  const look = { picture: "feather", className: "primary", action: "say" };
  const drafts = button(words.drafts, () => openPage("drafts"), {
    picture: "notebook-pen",
    action: "drafts",
  });
  return [
    button(seat.labels.say.label, compose, look),
    ...(isGm() ? [chooser.buttonFor("scene"), drafts] : []),
    chooser.buttonFor("roll"),
    chooser.buttonFor("gmroll"),
  ];
}

export function drawActions() {
  const mayWrite = seat.open && seat.labels.say && (isGm() || seat.own.length);
  $("#log-actions").replaceChildren(...(mayWrite ? actions().filter(Boolean) : []));
}

onTap("#open-scene", "[data-composes]", compose);
