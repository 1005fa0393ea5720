// Actions on their way to the server: in the order of the taps, each once, and each with a known end.
//
// A tap is {campaign, action, label, texts}. `texts` is what the storage holds for it, and is cleared once it is saved.

import { Refused, campaign, request } from "./server.js";
import * as storage from "./storage.js";
import { words } from "./telegram.js";

const ACTION_WAITS = [1500, 2500, 3000];
const WITHDRAWAL_WAITS = [8000];
const ASK_EVERY = 1500;

// Taps that may or may not have been saved. Nothing else is sent until that is known.
const doubts = new Set(Object.values(storage.under("tap:")));
let queue = Promise.resolve();
let queued = 0;
let timer;

/** `outcome` is "unknown", "saved" or "unsaved". */
const report = (tap, outcome) => document.dispatchEvent(new CustomEvent("outcome", { detail: { tap, outcome } }));

function conclude(tap, isSaved) {
  storage.drop(`tap:${tap.key}`);
  if (!isSaved) return;
  for (const [name, sent] of Object.entries(tap.texts ?? {})) {
    if (JSON.stringify(storage.get(name)) === JSON.stringify(sent)) storage.drop(name);
  }
}

/** Learns whether a tap was saved. If it was not, the server will refuse it when it comes. */
async function withdraw(tap) {
  try {
    return await request(`campaigns/${tap.campaign}/withdrawals`, { key: tap.key }, { waits: WITHDRAWAL_WAITS });
  } catch (error) {
    if (error.code === "campaign-unknown") return { saved: false };
    throw error;
  }
}

/** Ends every doubt, or refuses. */
export async function settle() {
  for (const tap of doubts) {
    const { saved } = await withdraw(tap).catch((error) => {
      throw error.code === "no-answer" ? new Refused({ code: "not-sent", message: words["not-sent"] }) : error;
    });
    if (!doubts.delete(tap)) continue;
    conclude(tap, saved);
    report(tap, saved ? "saved" : "unsaved");
  }
}

export async function askUntilKnown() {
  clearTimeout(timer);
  try {
    await settle();
  } catch (error) {
    clearTimeout(timer);
    if (error.code === "not-sent") timer = setTimeout(askUntilKnown, ASK_EVERY);
  }
}

export const isSending = () => queued > 0;

/** In the order of the taps, so that a form's last field is saved before its button acts. */
export function inTurn(work) {
  const count = (by) => document.body.classList.toggle("sending", (queued += by) > 0);
  count(1);
  const result = queue.then(settle).then(work).finally(() => count(-1));
  queue = result.catch(() => {});
  return result;
}

/** For work that is in its turn. The refusal "lost" has been reported already. */
export async function deliver(given) {
  const tap = { ...given, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  storage.set(`tap:${tap.key}`, tap);
  let answer;
  try {
    answer = await request(`campaigns/${tap.campaign}/actions`, { key: tap.key, action: tap.action }, { waits: ACTION_WAITS });
  } catch (error) {
    // A refusal of one try says nothing of another, which may have been saved or be still on its way.
    answer = error.isFinal ? { saved: false } : await withdraw(tap).catch(() => null);
    if (!answer?.saved) throw failure(tap, error, !answer);
  }
  conclude(tap, true);
  return answer;
}

function failure(tap, error, isInDoubt) {
  if (isInDoubt) {
    doubts.add(tap);
    askUntilKnown();
  } else {
    conclude(tap, false);
    if (!["no-answer", "key-withdrawn"].includes(error.code)) return Object.assign(error, { draft: tap.action });
  }
  report(tap, isInDoubt ? "unknown" : "unsaved");
  return new Refused({ code: "lost", message: "" });
}

export async function act(tap) {
  if (campaign.guise) throw new Refused({ code: "in-guise", message: words["only-looking"] });
  const addressed = { campaign: campaign.id, ...tap };
  return inTurn(() => deliver(addressed));
}

/** `typed` is text for the server to read as the answer to the draft's next step. */
export function choose(draft, typed) {
  const path = campaign.path("choices");
  return inTurn(() => request(path, { draft, typed })).catch((error) => Promise.reject(Object.assign(error, { draft })));
}
