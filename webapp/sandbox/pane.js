// A chat as one person uses it. The group's window and the phones are both panes.

import { Composer } from "./composer.js";
import { markChoice, onChoice } from "./dom.js";
import { History } from "./history.js";
import { act, answerTo, messagesOf, seatOf, state } from "./server.js";

const TOAST_MS = 4000;

export class Pane {
  #toastTimer;

  /** `phoneOf(seat)` brings that person's phone into sight and returns it. */
  constructor(root, seat, phoneOf) {
    Object.assign(this, { root, seat, phoneOf, place: "group" });
    this.hint = root.querySelector(".hint");
    this.history = new History(this);
    this.composer = new Composer(this);
  }

  get chat() {
    return this.place === "group" ? state.group.id : state.people[this.seat].id;
  }

  get commands() {
    return state.people[this.seat].commands[this.place];
  }

  draw() {
    // The group's window belongs to nobody, and shows everyone's ephemeral messages.
    const seen = messagesOf(this.chat).filter(({ onlyFor }) => !onlyFor || !this.owner || onlyFor === this.owner.id);
    this.history.show(seen);
    const pinned = seen.findLast((message) => message.pinned);
    // As drawn, so that a time is the reader's own.
    const drawn = pinned && this.history.list.querySelector(`[data-id="${pinned.id}"] .text`);
    const text = drawn ? `📌 ${drawn.textContent.replace(/\n+/g, " · ")}` : "";
    Object.assign(this.root.querySelector(".pinned"), { hidden: !pinned, textContent: text, onclick: () => this.reveal(pinned.id) });
  }

  reveal(id) {
    this.history.reveal(id);
  }

  /** Resolves with the server's answer, or with nothing once the failure has been shown. */
  act(fields) {
    return act({ seat: this.seat, ...fields }).catch((error) => this.toast(error.message));
  }

  say(text, attached = {}) {
    this.history.follow();
    return this.act({ type: "say", chat: this.chat, text, ...attached });
  }

  edit(message) {
    this.composer.edit(message);
  }

  async press(message, button, node) {
    if (button.url) return this.openLink(button.url);
    if (button.web_app) return this.phoneOf(this.seat).launch({ url: button.web_app });
    this.toast("");
    node.ariaBusy = true;
    const pressed = await this.act({ type: "press", chat: message.chat, message: message.id, data: button.data });
    const answer = pressed && (await answerTo(pressed.query));
    node.ariaBusy = false;
    if (answer?.text) this.toast(answer.text);
  }

  openLink(address) {
    const { host, pathname, searchParams, protocol } = new URL(address);
    const [, username, appName] = pathname.split("/");
    if (host !== "t.me" || username.toLowerCase() !== state.username) {
      if (protocol.startsWith("http")) window.open(address, "_blank", "noopener");
      return;
    }
    const phone = this.phoneOf(this.seat);
    if (appName || (searchParams.has("startapp") && state.hasMainApp)) {
      return phone.launch({ startParam: searchParams.get("startapp") });
    }
    if (searchParams.has("startgroup")) {
      phone.show("group");
      return phone.say(`/start@${state.username} ${searchParams.get("startgroup")}`);
    }
    phone.show("private");
    if (searchParams.has("start")) phone.say(`/start ${searchParams.get("start")}`);
  }

  toast(text) {
    const node = this.root.querySelector(".toast");
    Object.assign(node, { textContent: text, hidden: !text });
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), TOAST_MS);
  }
}

export class GroupWindow extends Pane {
  constructor(root, phoneOf) {
    super(root, "gm", phoneOf);
    onChoice(root, "speaker", (seat) => this.#speakAs(seat));
    onChoice(root, "say", (command) => {
      this.#speakAs("gm");
      this.say(command);
    });
  }

  draw() {
    super.draw();
    this.hint.hidden = messagesOf(this.chat).some((message) => !message.sender);
  }

  edit(message) {
    this.#speakAs(seatOf(message.sender.id));
    super.edit(message);
  }

  #speakAs(seat) {
    this.seat = seat;
    markChoice(this.root, "speaker", seat);
  }
}
