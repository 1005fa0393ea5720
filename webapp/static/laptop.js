// The entry of the second bundle, which only a wide screen loads. It stands the panes side by side.

import { $ } from "./dom.js";
import "./laptop-dragging.js";
import "./laptop-keys.js";
import { standBeside } from "./navigation.js";
import * as panel from "./panel.js";
import { isGm } from "./seat.js";
import { wide } from "./screen.js";

function arrange() {
  if (wide.matches) standBeside(["map", "log"], isGm() ? "party" : "sheet");
  else standBeside([], "map");
}

wide.addEventListener("change", arrange);
document.addEventListener("seated", arrange);
// On a phone the panel hides these bars. Here their buttons begin afresh, and not on top of an open step.
$("main").addEventListener(
  "click",
  ({ target }) => wide.matches && target.closest(".action-bar button:not(.secrecy)") && panel.close(),
  true,
);
arrange();
