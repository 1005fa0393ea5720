// A chat's scrolling list. It follows the newest message until the reader scrolls up.

import { drawMessage } from "./message.js";
import { state } from "./server.js";

const NEAR_BOTTOM_PX = 24;

export class History {
  #drawn = new Map();
  #following = true;
  #lastTop = 0;

  constructor(pane) {
    this.pane = pane;
    this.scroller = pane.root.querySelector(".scroller");
    this.list = pane.root.querySelector(".messages");
    this.latest = pane.root.querySelector(".latest");
    this.latest.onclick = () => this.follow();
    this.scroller.onscroll = () => this.#scrolled();
    const sizes = new ResizeObserver(() => this.#following && this.follow());
    sizes.observe(this.scroller);
    sizes.observe(this.list);
  }

  /** Redraws only what changed, so that a button is not swapped under a finger. */
  show(messages) {
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const message of messages) {
      const key = [state.language, message.chat, message.id, message.date, message.edits, message.reaction].join();
      this.#drawn.set(key, before.get(key) ?? drawMessage(message, this.pane));
    }
    for (const [key, node] of before) if (!this.#drawn.has(key)) node.remove();
    let next = this.list.firstChild;
    for (const node of this.#drawn.values()) {
      if (node === next) next = node.nextSibling;
      else this.list.insertBefore(node, next);
    }
  }

  follow() {
    this.#following = true;
    this.latest.hidden = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#lastTop = this.scroller.scrollTop;
  }

  reveal(id) {
    this.list.querySelector(`[data-id="${id}"]`)?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    // A new message also moves the bottom away; only a move upwards is the reader's.
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX) this.#following = true;
    else if (scrollTop < this.#lastTop) this.#following = false;
    this.#lastTop = scrollTop;
    this.latest.hidden = this.#following;
  }
}
