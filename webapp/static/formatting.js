// The composer's row of styles, and the field for a link's address.

import { element, icon, square, toast } from "./dom.js";
import { words } from "./telegram.js";

const ICONS = {
  bold: "bold",
  italic: "italic",
  underline: "underline",
  strike: "strikethrough",
  spoiler: "eye-off",
  quote: "quote",
  code: "code",
  link: "link",
};

/** An address is typed without its scheme more often than with it. */
const withScheme = (typed) => (!typed || /^[a-z][a-z\d+-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`);

function addressRow() {
  const input = Object.assign(element("input"), { inputMode: "url", placeholder: words["link-address"] });
  input.setAttribute("aria-label", words["link-address"]);
  let setLink;
  function finish() {
    const url = withScheme(input.value.trim());
    if (url && !/^(https?:\/\/|tg:)\S+$/i.test(url)) return toast(words["link-refused"]);
    row.hidden = true;
    setLink(url);
  }
  const row = element("div", "address", input, square(words.ok, finish, icon("check")));
  row.lastChild.type = "button";
  row.hidden = true;
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    finish();
  });
  function ask(writing) {
    setLink = writing.linker();
    if (!setLink) return false;
    input.value = writing.styles().link ?? "";
    row.hidden = false;
    input.focus();
    return true;
  }
  return { row, ask };
}

/** `follow` shows the selection's styles on the buttons. */
export function formatting(writing) {
  const address = addressRow();
  const buttons = Object.entries(ICONS).map(([style, picture]) => {
    function apply() {
      const isApplied = style === "link" ? address.ask(writing) : writing.toggle(style);
      if (!isApplied) toast(words["select-words"]);
      follow();
    }
    const node = square(words[`style-${style}`], apply, icon(picture));
    Object.assign(node, { type: "button", value: style, title: words[`style-${style}`] });
    return node;
  });
  function follow() {
    if (document.activeElement !== writing.field) return;
    const styles = writing.styles();
    for (const node of buttons) node.setAttribute("aria-pressed", !!styles[node.value]);
  }
  const bar = element("div", "formats", ...buttons);
  // The selection and the keyboard stay where they are.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  return { rows: [bar, address.row], follow };
}
