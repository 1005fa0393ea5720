// The strip that switches between the groups of a split party.

import { send } from "./chooser.js";
import { onTap } from "./dom.js";
import * as panel from "./panel.js";

onTap("#groups", "[data-group]", (tapped) => {
  if (tapped.ariaPressed === "true") return;
  // A half-made choice belongs to the group that is being left.
  panel.close();
  panel.patiently(() => send({ type: "turn_to", group: tapped.dataset.group }, tapped.textContent.trim()));
});
