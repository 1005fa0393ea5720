// Requests to the server.

import { toast } from "./dom.js";
import { guardClosing, initData, isInView, words } from "./telegram.js";

// How long each try waits before the next one starts. An earlier try may still answer.
const WAITS = [2000, 5000, 13000];
const FILE_WAITS = [90000, 90000, 90000];
// A large map file takes longer than that, and sending it again would only slow the first try.
const SLOW_BYTES_A_MILLISECOND = 170;
const BETWEEN_TRIES = 300;
const ASK_AGAIN_AFTER = 1000;

export class Refused extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Gives {data} or {error}, and rejects if the answer is lost. */
async function ask(path, body, read, method, signal) {
  const isFile = body instanceof Blob;
  const response = await fetch(`api/${path}`, {
    method,
    headers: { Authorization: `tma ${initData}`, "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : body && JSON.stringify(body),
    signal,
  });
  if (response.ok) return { data: await response[read]() };
  const { error } = await response.json();
  if (!error?.code) throw new Error(response.statusText);
  return { error };
}

/** Safe to repeat: reading changes nothing, and an action carries its key. A refusal `isFinal` if no other try was made. */
export async function request(path, body, { read = "json", method = body ? "POST" : "GET", waits } = {}) {
  waits ??= body instanceof Blob || read === "blob" ? FILE_WAITS.map((wait) => Math.max(wait, (body?.size ?? 0) / SLOW_BYTES_A_MILLISECOND)) : WAITS;
  const patience = new AbortController();
  const tries = [];
  guardClosing(tries, body instanceof Blob);
  try {
    for (const wait of waits) {
      tries.push(ask(path, body, read, method, patience.signal));
      const first = Promise.any(tries).catch(() => (tries.length < waits.length ? pause(BETWEEN_TRIES) : null));
      const answer = await Promise.race([first, pause(wait)]);
      if (answer?.error) throw Object.assign(new Refused(answer.error), { isFinal: tries.length === 1 && answer.error.code !== "internal-error" });
      if (answer) return answer.data;
    }
  } finally {
    patience.abort();
    guardClosing(tries, false);
  }
  throw new Refused({ code: "no-answer", message: words["no-answer"] });
}

/** Requests can be lost while the socket holds, and then no reconnection comes to refresh the screen. */
export async function untilAnswered(ask, isWanted) {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (error.code !== "no-answer") throw error;
      if (!failures && isWanted()) toast(words.offline);
      await pause(ASK_AGAIN_AFTER);
      if (!isWanted() || !isInView()) throw error;
    }
  }
}

export const campaign = {
  id: null,
  /** The member as whom the GM is looking at the table. */
  guise: null,

  path(route, query = {}) {
    const given = Object.entries({ ...query, as: campaign.guise }).filter(([, value]) => value);
    return `campaigns/${campaign.id}/${route}${given.length ? (route.includes("?") ? "&" : "?") + new URLSearchParams(given) : ""}`;
  },
  get: (route, query) => request(campaign.path(route, query)),
  /** A search may have to look through several stretches of the log before it finds anything. */
  async page(route, query) {
    const page = await campaign.get(route, query);
    return page.entries.length || !page.next ? page : campaign.page(route, { ...query, before: page.next });
  },
  /** A repeat after a lost answer finds it gone already. */
  erase: (id) => request(`campaigns/${id}?confirm=${id}`, undefined, { method: "DELETE" }).catch((error) => error.code === "campaign-unknown" || Promise.reject(error)),
  download: (path) => request(path, undefined, { read: "blob" }),
  upload: (file, id = campaign.id) => request(`campaigns/${id}/pictures`, file),
};

/** A draft's dotted names fill the keys of a mapping. */
export function toAction(draft) {
  const action = {};
  for (const [name, value] of Object.entries(draft)) {
    const [, outer, inner] = name.match(/^([^.]*)(?:\.(.*))?$/s);
    action[outer] = inner === undefined ? value : { ...action[outer], [inner]: value };
  }
  return action;
}
