// The live link: a socket that notices silence and reconnects.

import { campaign, pause } from "./server.js";
import { initData, isInView } from "./telegram.js";

const TIMEOUT = 8000;
const PING = 15000;
const FRAME_WAIT = 1500;
const TELL_TOUCH_EVERY = 30000;

let socket, timer, handlers;
let failures = 0;
let revision = -1;
let onRevision = () => {};
// Opening the app counts as a touch.
let touchedAt = Date.now();
let toldTouch = { at: touchedAt, revision };

/** What is open, which the server fills: `watch` is the creature on the sheet, and `beside` has the other open tabs. */
export const screen = { watch: null, tab: "map", beside: [], page: "" };

/** `onFrame` is told whether the frame opens a connection. */
export function listen(given) {
  handlers = given;
  addEventListener("online", connect);
  // With no socket the server takes the app for closed, and sends private messages instead.
  document.addEventListener("visibilitychange", () => (isInView() ? connect() : drop()));
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, noteTouch, { capture: true, passive: true });
  }
}

/** The server sends turns and secrets in private unless it hears that somebody was here to see them. */
function noteTouch() {
  touchedAt = Date.now();
  const isTold = toldTouch.revision === revision && touchedAt - toldTouch.at < TELL_TOUCH_EVERY;
  if (isTold || socket?.readyState !== WebSocket.OPEN) return;
  toldTouch = { at: touchedAt, revision };
  send({ touched: true });
}

export function connect() {
  drop();
  if (!campaign.id) return;
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const own = (socket = new WebSocket(address));
  let first = true;
  // Unpacking takes a moment, and neither a later frame nor the socket's end may overtake it.
  let queue = Promise.resolve();
  const inTurn = (step) => (queue = queue.then(step, step));
  const deflate = "DecompressionStream" in window;
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    const idle = (Date.now() - touchedAt) / 1000;
    send({ auth: initData, campaign: campaign.id, as: campaign.guise, deflate, offers_apart: true, idle, ...screen });
  };
  socket.onmessage = ({ data }) =>
    inTurn(async () => {
      const frame = typeof data === "string" ? JSON.parse(data) : await unpacked(data);
      if (socket !== own) return;
      receive(frame, first);
      first = false;
    });
  socket.onclose = () => inTurn(() => socket === own && lost());
  after(TIMEOUT, lost);
}

const unpacked = (bytes) => new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();

function receive(frame, first) {
  if (frame.error) {
    drop();
    handlers.onRefused(frame.error);
    return;
  }
  failures = 0;
  after(PING, () => send({}));
  handlers.onFrame(frame, first);
  if (frame.offers_follow) return;
  revision = frame.revision;
  onRevision();
}

export function show(changes) {
  if (Object.entries(changes).every(([name, value]) => String(screen[name]) === String(value))) return;
  send(Object.assign(screen, changes));
}

export const askForEveryTab = () => send({ all: true });

/** Wait, but not for long, until the screen shows what an action did. */
export function caughtUp(wanted) {
  const shown = new Promise((done) => (onRevision = () => revision >= wanted && done()));
  onRevision();
  return Promise.race([shown, pause(FRAME_WAIT)]);
}

function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(message));
  after(TIMEOUT, lost);
}

function lost() {
  drop();
  handlers.onOffline();
  after(Math.min(500 * 2 ** failures++, 4000), connect);
}

export function drop() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function after(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}
