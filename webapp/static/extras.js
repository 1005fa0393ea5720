// The entry of the deferred bundle: the story page, a sheet's history, and the steps that write, upload or draw.

import * as attachments from "./attachments.js";
import { brushStep } from "./brush.js";
import * as chronicle from "./chronicle.js";
import { draftingStep } from "./drafting.js";
import { gridFitStep } from "./grid-fit.js";
import { seat } from "./seat.js";
import * as sheetHistory from "./sheet-history.js";
import * as story from "./story.js";
import { pictureStep, typedStep } from "./typing.js";
import * as writing from "./writing.js";

export const steps = { brushStep, draftingStep, gridFitStep, pictureStep, typedStep };
export const catchUp = chronicle.catchUp;
export const forget = story.forget;
export const showHistory = sheetHistory.showHistory;

/** Catches up with the frames that came before this bundle. */
export function start() {
  document.body.classList.add("has-extras");
  if (!seat.user) return;
  writing.drawActions();
  story.reconnect();
}

export function apply(frame, first) {
  if (frame.seat) writing.drawActions();
  if (first) {
    story.reconnect();
    attachments.resume();
  }
  story.add(frame.entries);
}
