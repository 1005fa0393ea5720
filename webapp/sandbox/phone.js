// One person's phone: the group, their private chat with the bot, and the Mini App.

import { markChoice, onChoice } from "./dom.js";
import { MiniApp } from "./mini-app.js";
import { Pane } from "./pane.js";
import { messagesOf, state } from "./server.js";

export class Phone extends Pane {
  #view = "group";
  #lastRead = new Map();
  #launched = null;

  constructor(root, phoneOf) {
    super(root, root.dataset.pane, phoneOf);
    this.app = new MiniApp(this);
    this.menuButton = root.querySelector(".menu-button");
    this.menuButton.onclick = () => this.launch({ url: this.owner.menuUrl });
    onChoice(root, "say", (command) => this.say(command));
    onChoice(root, "view", (view) => {
      if (view === "app" && !this.app.frame) this.launch({ url: this.owner.menuUrl });
      else this.show(view);
    });
  }

  get owner() {
    return state.people[this.seat];
  }

  show(view) {
    const moved = view !== "app" && view !== this.place;
    if (moved) this.place = view;
    if (moved) this.composer.clear();
    this.#view = this.root.dataset.showing = view;
    markChoice(this.root, "view", view);
    this.app.setVisible(view === "app");
    this.draw();
    if (moved) this.history.follow();
  }

  async launch(how) {
    this.show("app");
    this.app.close();
    const signed = await this.act({ type: "launch", start_param: how.startParam });
    if (!signed) return this.show(this.place);
    this.#launched = how;
    this.app.open(how, signed.initData);
  }

  /** Launch data holds the language, so an open app needs new data when that changes. */
  async relaunch() {
    if (!this.app.frame) return;
    const signed = await this.act({ type: "launch", start_param: this.#launched.startParam });
    if (signed && this.app.frame) this.app.open(this.#launched, signed.initData);
  }

  closeApp() {
    this.app.close();
    this.show(this.place);
  }

  draw() {
    super.draw();
    this.hint.hidden = messagesOf(this.chat).length > 0;
    Object.assign(this.menuButton, { textContent: this.owner.menuText, hidden: this.place !== "private" || !this.owner.menuUrl });
    this.#countUnread("group", state.group.id);
    this.#countUnread("private", this.owner.id);
  }

  #countUnread(view, chat) {
    const messages = messagesOf(chat);
    const newest = messages.at(-1)?.id ?? 0;
    const read = view === this.#view ? newest : Math.min(this.#lastRead.get(chat) ?? newest, newest);
    this.#lastRead.set(chat, read);
    const unread = messages.filter(({ id, sender }) => id > read && sender?.id !== this.owner.id).length;
    const badge = this.root.querySelector(`[data-view="${view}"] .badge`);
    Object.assign(badge, { textContent: unread || "", hidden: !unread });
  }
}
