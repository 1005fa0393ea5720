// The page's copy of the chats, kept fresh over a WebSocket, and the way to act on them.

const RETRY_MS = 700;
const ANSWER_MS = 15000;

export const state = {};
const messages = new Map();
const answers = new Map();
const listeners = [];
let lastAct = Promise.resolve();

export const onChange = (listener) => listeners.push(listener);
export const messagesOf = (chat) => [...(messages.get(chat)?.values() ?? [])].sort((a, b) => a.id - b.id);
export const seatOf = (id) => Object.keys(state.people).find((seat) => state.people[seat].id === id);

/** The page comes with a snapshot, so it works before the socket opens. */
export function start(snapshot) {
  receive(snapshot);
  connect();
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/sandbox/feed`);
  socket.onopen = () => (document.body.dataset.connection = "online");
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    document.body.dataset.connection = "offline";
    setTimeout(connect, RETRY_MS);
  };
}

/** Acts go one at a time, so that quick typing reaches the bot in order. */
export function act(fields) {
  const result = lastAct.then(() => post(fields));
  lastAct = result.catch(() => {});
  return result;
}

/** Resolves with the bot's answer to a press, whether or not that has already arrived. */
export async function answerTo(query) {
  const { promise, resolve } = expected(query);
  const timer = setTimeout(() => resolve({ text: state.words["no-answer"] }), ANSWER_MS);
  const answer = await promise;
  clearTimeout(timer);
  return answer;
}

async function post(fields) {
  let body;
  try {
    const headers = { "Content-Type": "application/json" };
    body = await (await fetch("/sandbox/act", { method: "POST", headers, body: JSON.stringify(fields) })).json();
  } catch {
    throw new Error(state.words.unreachable);
  }
  if (body.error) throw new Error(body.error);
  return body;
}

function expected(query) {
  if (!answers.has(query)) {
    const slot = {};
    slot.promise = new Promise((resolve) => (slot.resolve = resolve));
    answers.set(query, slot);
    setTimeout(() => answers.delete(query), ANSWER_MS);
  }
  return answers.get(query);
}

function keep(message) {
  if (!messages.has(message.chat)) messages.set(message.chat, new Map());
  messages.get(message.chat).set(message.id, message);
}

function receive(frame) {
  switch (frame.type) {
    case "answer":
      return expected(frame.query).resolve(frame);
    case "message":
      keep(frame.message);
      break;
    case "deleted":
      messages.get(frame.chat)?.delete(frame.id);
      break;
    case "snapshot":
      Object.assign(state, frame);
      messages.clear();
      frame.messages.forEach(keep);
  }
  for (const listener of listeners) listener(frame);
}
