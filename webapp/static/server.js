// Requests and the live link.

import { initData, words } from "./telegram.js";

const TIMEOUT = 8000;
const TRIES = 3;
const PING = 15000;

export class Refused extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Safe to repeat: reading changes nothing, and an action carries its key. */
export async function request(path, body) {
  for (let attempt = 1; attempt <= TRIES; attempt++) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), TIMEOUT);
    try {
      const response = await fetch(`api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `tma ${initData}`, "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
        signal: patience.signal,
      });
      const answer = await response.json();
      if (response.ok) return answer;
      if (answer.error) throw new Refused(answer.error);
    } catch (error) {
      if (error instanceof Refused) throw error;
    } finally {
      clearTimeout(timer);
    }
    if (attempt < TRIES) await pause(500 * attempt);
  }
  throw new Refused({ code: "no-answer", message: words["no-answer"] });
}

export const campaign = {
  id: null,
  get: (path) => request(`campaigns/${campaign.id}/${path}`),
  choose: (draft) => request(`campaigns/${campaign.id}/choices`, { draft }),
  act(action) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    return request(`campaigns/${campaign.id}/actions`, { key, action });
  },
};

/** A socket that notices silence and reconnects. `first` marks the frame that opens each connection. */
export class Link {
  #socket;
  #timer;
  #failures = 0;
  #watched;

  constructor({ onFrame, onOffline, onRefused }) {
    Object.assign(this, { onFrame, onOffline, onRefused });
    addEventListener("online", () => this.connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
  }

  connect() {
    this.#drop();
    if (!campaign.id) return;
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    let first = true;
    socket.onopen = () => {
      socket.send(JSON.stringify({ auth: initData, campaign: campaign.id }));
      if (this.#watched) this.watch(this.#watched);
    };
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.error) {
        this.#drop();
        this.onRefused(frame.error);
        return;
      }
      this.#failures = 0;
      this.#after(PING, () => this.#send({}));
      this.onFrame(frame, first);
      first = false;
    };
    socket.onclose = () => this.#lost();
    this.#after(TIMEOUT, () => this.#lost());
  }

  watch(creature) {
    this.#watched = creature;
    this.#send({ watch: creature });
  }

  #send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(TIMEOUT, () => this.#lost());
  }

  #lost() {
    this.#drop();
    this.onOffline();
    this.#after(Math.min(500 * 2 ** this.#failures++, 4000), () => this.connect());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
