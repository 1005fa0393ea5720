// Draws one message from its plain text and entities.

import { element } from "./dom.js";
import { seatOf, state } from "./server.js";

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre", blockquote: "blockquote" };

/** `pane` is told of every tap: `say(text)`, `openLink(url)` and `press(message, button, node)`. */
export function drawMessage(message, pane) {
  const { sender, photo, reply, buttons, reaction } = message;
  const time = new Date(message.date * 1000).toLocaleTimeString(state.language, { timeStyle: "short", hourCycle: "h23" });
  const own = Boolean(sender) && sender.id === pane.owner?.id;
  const bubble = element(
    "div",
    { className: "bubble" },
    message.chat < 0 && !own && drawSender(sender),
    message.onlyFor && drawOnlyFor(message.onlyFor, pane),
    reply && drawReply(reply, pane),
    photo && drawPhoto(photo),
    message.document && drawDocument(message.document, message.media),
    element("span", { className: "text" }, ...formatted(message, pane)),
    reaction && element("span", { className: "reaction" }, reaction),
    element("span", { className: "stamp" }, !sender && !message.silent && element("span", { title: state.words.sound }, "🔔 "), message.edits ? `${state.words.edited} ${time}` : time, ...drawTools(message, pane)),
  );
  const node = element("article", { className: "message" }, bubble, buttons.length && drawKeyboard(message, pane));
  node.classList.toggle("bot", !sender);
  node.classList.toggle("own", own);
  node.classList.toggle("ephemeral", Boolean(message.onlyFor));
  node.dataset.id = message.id;
  return node;
}

function coloured(node, sender) {
  const seat = sender && seatOf(sender.id);
  if (seat) node.dataset.seat = seat;
  return node;
}

function drawSender(sender) {
  const name = sender ? (state.people[seatOf(sender.id)]?.name ?? sender.first_name) : state.words.bot;
  return coloured(element("span", { className: "sender" }, name), sender);
}

function drawOnlyFor(id, pane) {
  const text = pane.owner ? state.words["only-you"] : `${state.words["only-for"]} ${state.people[seatOf(id)]?.name}`;
  return element("span", { className: "only-for" }, text);
}

/** A moment in the reader's own zone. With no format, the sender's text stands. */
function localTime({ unix_time, date_time_format: format }) {
  const options = { hourCycle: "h23" };
  if (/w/.test(format)) options.weekday = "short";
  if (/d/i.test(format)) Object.assign(options, { day: "numeric", month: /D/.test(format) ? "long" : "numeric", year: "2-digit" });
  if (/t/i.test(format)) Object.assign(options, { hour: "2-digit", minute: "2-digit" });
  return format && new Date(unix_time * 1000).toLocaleString(state.language, options);
}

function drawReply({ id, sender, text }, pane) {
  const properties = { className: "reply", onclick: () => pane.reveal(id) };
  return coloured(element("div", properties, drawSender(sender), text || state.words.photo), sender);
}

function drawPhoto({ id, size: [width, height] }) {
  const src = `/sandbox/photos/${id}`;
  const image = element("img", { className: "photo", src, width, height, alt: state.words.photo });
  return element("a", { href: src, target: "_blank" }, image);
}

function drawDocument({ id, name }, media) {
  const player = { voice: "audio", audio: "audio", video: "video" }[media];
  if (player) return element(player, { className: "clip", src: `/sandbox/documents/${id}`, controls: true });
  return element("a", { className: "document", href: `/sandbox/documents/${id}`, download: name }, `📄 ${name}`);
}

/** The group's window belongs to nobody, and can edit what any of the three has sent. */
function drawTools(message, pane) {
  const tool = (name, onclick) => element("button", { type: "button", className: `to-${name}`, title: state.words[name], ariaLabel: state.words[name], onclick });
  const editable = message.sender && (pane.owner ?? message.sender).id === message.sender.id;
  return [editable && tool("edit", () => pane.edit(message)), tool("reply", () => pane.composer.reply(message))];
}

function drawKeyboard(message, pane) {
  const drawButton = (button) => {
    const node = element("button", { type: "button" }, button.text);
    node.onclick = () => pane.press(message, button, node);
    node.classList.toggle("opens", Boolean(button.url || button.web_app));
    if (button.style) node.dataset.style = button.style;
    return node;
  };
  const rows = message.buttons.map((row) => element("div", {}, ...row.map(drawButton)));
  return element("div", { className: "keyboard" }, ...rows);
}

/** Entities come in order, the outer one first. Their offsets are UTF-16 units, as JavaScript's are. */
function formatted({ text, entities }, pane) {
  const waiting = [...entities];
  const between = (start, end) => {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(entity.offset, start);
      const to = Math.min(entity.offset + entity.length, end);
      const node = drawEntity(entity, text.slice(from, to), pane);
      node.append(...between(from, to));
      if (entity.type === "date_time") node.textContent = localTime(entity) || node.textContent;
      nodes.push(text.slice(start, from), node);
      // A block already ends its line.
      start = node.matches("blockquote, pre") && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(start, end)];
  };
  return between(0, text.length);
}

function drawEntity({ type, url }, text, pane) {
  const link = (href, follow) => {
    const onclick = (event) => {
      event.preventDefault();
      follow();
    };
    return element("a", { href, onclick });
  };
  const onclick = (event) => event.currentTarget.classList.toggle("revealed");
  switch (type) {
    case "bot_command":
      return link("#", () => pane.say(text));
    case "text_link":
      return link(url, () => pane.openLink(url));
    case "text_mention":
    case "date_time":
      return element("span", { className: "mention" });
    case "spoiler":
      return element("span", { className: "spoiler", onclick });
    case "expandable_blockquote":
      return element("blockquote", { className: "expandable", onclick });
    default:
      return element(TAGS[type] ?? "span");
  }
}
