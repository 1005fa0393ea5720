// The text box and the bot's command menu above it.

import { element } from "./dom.js";

export class Composer {
  #offered = [];
  #selected = -1;

  constructor(pane) {
    this.pane = pane;
    this.input = pane.root.querySelector("input[name=text]");
    this.menu = pane.root.querySelector(".suggestions");
    const toggle = pane.root.querySelector(".commands");
    // These keep the focus in the text box, whose blur closes the menu.
    this.menu.onmousedown = toggle.onmousedown = (event) => event.preventDefault();
    toggle.onclick = () => {
      this.input.focus();
      this.#offer(this.menu.hidden ? "/" : "");
    };
    this.input.oninput = () => this.#offer(this.input.value);
    this.input.onblur = () => this.#offer("");
    this.input.onkeydown = (event) => this.#key(event);
    this.input.form.onsubmit = (event) => {
      event.preventDefault();
      this.#send(this.#offered[this.#selected] ?? this.input.value);
    };
  }

  async #send(text) {
    if (!text.trim()) return;
    this.input.value = "";
    this.#offer("");
    if (!(await this.pane.say(text))) this.input.value ||= text;
  }

  #offer(typed) {
    const all = typed.startsWith("/") ? this.pane.commands : [];
    const matching = all.filter(({ command }) => `/${command}`.startsWith(typed.toLowerCase()));
    this.#offered = matching.map(({ command }) => `/${command}`);
    this.#selected = -1;
    this.menu.hidden = !matching.length;
    this.menu.replaceChildren(
      ...matching.map(({ command, description }) => {
        const properties = { type: "button", role: "option", tabIndex: -1, onclick: () => this.#send(`/${command}`) };
        return element("button", properties, element("b", {}, `/${command}`), description);
      }),
    );
  }

  #key(event) {
    const count = this.#offered.length;
    if (!count) return;
    if (event.key === "ArrowDown") this.#select((this.#selected + 1) % count);
    else if (event.key === "ArrowUp") this.#select((Math.max(this.#selected, 0) + count - 1) % count);
    else if (event.key === "Escape") this.#offer("");
    else if (event.key === "Tab") {
      this.input.value = `${this.#offered[Math.max(this.#selected, 0)]} `;
      this.#offer("");
    } else return;
    event.preventDefault();
  }

  #select(index) {
    this.#selected = index;
    [...this.menu.children].forEach((option, at) => option.setAttribute("aria-selected", at === index));
    this.menu.children[index].scrollIntoView({ block: "nearest" });
  }
}
