// The sheet that slides up from below, and the patience that does one thing at a time.

import { $, button, element, icon, refuse } from "./dom.js";
import { noteRedraw } from "./finger.js";
import { backGoesTo } from "./navigation.js";
import { buzz, words } from "./telegram.js";

const panel = $("#panel");
// What is open and what led to it. Each is {draw, leave}; `draw` calls `fill`.
let trail = [];
let busy = false;

export const top = () => trail.at(-1);
export const root = () => trail[0];

export function fill(title, ...content) {
  $("#panel-title").textContent = title;
  $("#failure").replaceChildren();
  $("#panel-body").replaceChildren(...content.filter(Boolean));
  $("#panel-body").scrollTop = 0;
  $("#panel-back").hidden = trail.length < 2;
  panel.hidden = false;
  backGoesTo(back);
  noteRedraw();
}

/** Open a layer over whatever is there, to which the back button returns. */
export function push(layer) {
  top()?.leave?.();
  trail.push(layer);
  layer.draw();
}

/** Put a layer in the place of the top one. */
export function replace(layer) {
  const old = trail.pop();
  old.leave?.();
  trail.push(Object.assign(layer, { closed: old.closed }));
  layer.draw();
}

export const pushContent = (title, ...content) => push({ draw: () => fill(title, ...content) });

export function open(title, ...content) {
  close();
  pushContent(title, ...content);
}

export function close() {
  top()?.leave?.();
  const closed = trail;
  trail = [];
  panel.hidden = true;
  backGoesTo(null);
  noteRedraw();
  for (const layer of closed) layer.closed?.();
}

export function back() {
  if (trail.length < 2) return close();
  const layer = trail.pop();
  layer.leave?.();
  layer.closed?.();
  top().draw();
}

/** A refusal stays above what was typed. A question that got no answer can be asked again. */
export function fail(error, again) {
  buzz("error");
  // The strip at the top tells of a lost action.
  if (error.code === "lost") return;
  if (error.code === "not-sent") return refuse(error.message);
  const isLost = error.code === "no-answer";
  if (panel.hidden && !isLost) return refuse(error.message, error.draft);
  if (panel.hidden) open(words["no-link"]);
  const field = $("#panel-body .typing :is(input, textarea, .editor)");
  field?.setAttribute("aria-invalid", !isLost);
  const retry = isLost && again && button(words.retry, again, { className: "retry", picture: "refresh-cw" });
  $("#failure").replaceChildren(element("p", "warning", icon("circle-alert"), error.message), retry || "");
  if (!isLost) refuse("", error.draft);
}

/** One piece of work at a time. */
export async function patiently(work) {
  if (busy) return;
  busy = true;
  document.body.classList.add("busy");
  try {
    await work();
  } catch (error) {
    fail(error, () => patiently(work));
    if (!error.code) throw error;
  } finally {
    busy = false;
    document.body.classList.remove("busy");
  }
}

// A repeat would send the text as it was before.
panel.addEventListener("input", () => $("#failure .retry")?.remove());
$("#panel-close").addEventListener("click", close);
$("#panel-back").addEventListener("click", back);
addEventListener("keydown", ({ key }) => key === "Escape" && close());
