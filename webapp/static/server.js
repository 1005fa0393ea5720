// Requests to the server.

import { initData, words } from "./telegram.js";

const TIMEOUT = 8000;
const UPLOAD_TIMEOUT = 90000;
const TRIES = 3;

export class Refused extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Safe to repeat: reading changes nothing, and an action carries its key. */
export async function request(path, body, read = "json", method = body ? "POST" : "GET") {
  const isFile = body instanceof Blob;
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), isFile || read === "blob" ? UPLOAD_TIMEOUT : TIMEOUT);
    try {
      const response = await fetch(`api/${path}`, {
        method,
        headers: { Authorization: `tma ${initData}`, "Content-Type": isFile ? "application/octet-stream" : "application/json" },
        body: isFile ? body : body && JSON.stringify(body),
        signal: patience.signal,
      });
      if (response.ok) return await response[read]();
      const { error } = await response.json();
      if (error) throw new Refused(error);
    } catch (error) {
      if (error instanceof Refused) throw error;
    } finally {
      clearTimeout(timer);
    }
    if (attempt < TRIES) await pause(400 * attempt);
  }
  throw new Refused({ code: "no-answer", message: words["no-answer"] });
}

let queue = Promise.resolve();

/** In the order of the taps, so that a form's last field is saved before its button acts. */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

// The key of each action that got no answer. Doing it again reuses the key, so it is applied once.
const unanswered = new Map();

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
  erase: (id) => request(`campaigns/${id}?confirm=${id}`, undefined, "json", "DELETE").catch((error) => error.code === "campaign-unknown" || Promise.reject(error)),
  download: (path) => request(path, undefined, "blob"),
  upload: (file) => request(`campaigns/${campaign.id}/pictures`, file),
  choose: (draft) => inTurn(() => request(campaign.path("choices"), { draft })).catch((error) => Promise.reject(Object.assign(error, { draft }))),

  async act(action) {
    if (campaign.guise) throw new Refused({ code: "in-guise", message: words["only-looking"] });
    const [path, same] = [campaign.path("actions"), JSON.stringify([campaign.id, action])];
    const key = unanswered.get(same) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    unanswered.delete(same);
    try {
      const answer = await inTurn(() => request(path, { key, action }));
      // The player has moved on, so the same tap later is a new action.
      unanswered.clear();
      return answer;
    } catch (error) {
      if (error.code === "no-answer") unanswered.set(same, key);
      throw Object.assign(error, { draft: action });
    }
  },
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
