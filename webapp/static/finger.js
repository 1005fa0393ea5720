// The second tap of a double tap does nothing, whatever has slid under the finger.

// In milliseconds, from lifting the finger to putting it down again.
const DOUBLE_TAP = 350;
// Nobody reads a new button sooner than this, so a tap that lands on it was meant for the old one.
const GLANCE = 250;
// In pixels. Cells are small, and neighbouring ones are tapped in a row.
const NEAR = 30;
const NEAR_ON_THE_MAP = 16;
// Each tap on a counter counts, and two in a field select a word.
const REPEATABLE = ".nudge, input, textarea, .editor";

let last = null;
let isSecond = false;
let redrawnAt = -Infinity;

/** On a slow link the answer to a tap comes just as the finger tries again. */
export function noteRedraw() {
  redrawnAt = performance.now();
}

const controlOf = ({ target }) => target.closest("button, input, textarea, select, .editor, #board-frame");

function repeatsTheLast(event) {
  if (!last || event.timeStamp > Math.max(last.at + DOUBLE_TAP, redrawnAt + GLANCE)) return false;
  const control = controlOf(event);
  const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  if (!control || control !== last.control) return distance < NEAR;
  if (control.matches("#board-frame")) return distance < NEAR_ON_THE_MAP;
  return !control.matches(REPEATABLE);
}

function onDown(event) {
  isSecond = repeatsTheLast(event);
  // It still travels on, since it may turn out to be a drag. A double click on plain text still selects a word.
  if (isSecond && (event.pointerType !== "mouse" || controlOf(event))) event.preventDefault();
}

function swallow(event) {
  if (!isSecond) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  // A click of the keyboard's, or of a script's, has no count.
  if (!event.detail) return;
  last = isSecond ? { ...last, at: event.timeStamp } : { at: event.timeStamp, x: event.clientX, y: event.clientY, control: controlOf(event) };
  swallow(event);
}

addEventListener("pointerdown", onDown, true);
addEventListener("mousedown", (event) => controlOf(event) && swallow(event), true);
addEventListener("click", onClick, true);
// A scroll comes between two taps, not inside a double one.
addEventListener("pointercancel", () => (last = null), true);
