// The text box, with the bot's command menu, the reply, the edit or the file above it.

import { element } from "./dom.js";
import { state } from "./server.js";

// The box has one line, so this sign stands for a line break.
const BREAK = "⏎";

export class Composer {
  #offered = [];
  #selected = -1;
  #pending = {};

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
    this.input.onpaste = (event) => {
      event.preventDefault();
      this.#insert(event.clipboardData.getData("text").replace(/\r?\n/g, BREAK));
    };
    this.bar = pane.root.querySelector(".pending");
    this.bar.querySelector("button").onclick = () => this.clear();
    pane.root.querySelector(".attach").onclick = () => this.#pickFile();
    this.input.form.onsubmit = (event) => {
      event.preventDefault();
      this.#send(this.#offered[this.#selected] ?? this.input.value);
    };
  }

  reply(message) {
    this.#hold({ file: this.#pending.file, reply: message });
  }

  edit(message) {
    this.input.value = message.text.replaceAll("\n", BREAK);
    this.#hold({ edit: message });
  }

  clear() {
    if (this.#pending.edit) this.input.value = "";
    this.#pending = {};
    this.bar.hidden = true;
  }

  #hold(pending) {
    const { reply, edit, file } = (this.#pending = pending);
    const { words } = state;
    const parts = [file && `📎 ${file.name}`, reply && `${words.reply}: ${reply.text || words.photo}`, edit && words.edit];
    this.bar.firstElementChild.textContent = parts.filter(Boolean).join(" · ");
    this.bar.hidden = false;
    this.input.focus();
  }

  #pickFile() {
    const picker = element("input", { type: "file" });
    picker.onchange = () => {
      const [file] = picker.files;
      const reader = new FileReader();
      reader.onload = () => this.#hold({ reply: this.#pending.reply, file: { name: file.name, isImage: file.type.startsWith("image/"), body: reader.result.split(",")[1] } });
      reader.readAsDataURL(file);
    };
    picker.click();
  }

  #insert(text) {
    this.input.setRangeText(text, this.input.selectionStart, this.input.selectionEnd, "end");
  }

  async #send(typed) {
    const pending = this.#pending;
    const { reply, edit, file } = pending;
    if (!typed.trim() && !file) return;
    const text = typed.replaceAll(BREAK, "\n");
    this.clear();
    this.input.value = "";
    this.#offer("");
    const sent = edit
      ? this.pane.act({ type: "edit", chat: edit.chat, message: edit.id, text })
      : this.pane.say(text, { reply: reply?.id, ...(file && (file.isImage ? { photo: file.body } : { document: [file.name, file.body] })) });
    if (await sent) return;
    this.input.value ||= typed;
    if (reply || edit || file) this.#hold(pending);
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
    if (event.key === "Enter" && event.shiftKey) {
      event.preventDefault();
      return this.#insert(BREAK);
    }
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
