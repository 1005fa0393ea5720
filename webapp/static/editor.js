// A field for formatted text. It is read as text and spans, so no markup that gets into it ever leaves it.

import { element } from "./dom.js";

// The browser toggles these itself, even for what is about to be typed.
const COMMANDS = { bold: "bold", italic: "italic", underline: "underline", strike: "strikeThrough" };
const TAGS = { bold: "b", italic: "i", underline: "u", strike: "s" };
const STYLE_OF_TAG = { B: "bold", I: "italic", U: "underline", S: "strike", STRIKE: "strike" };

// Here a text is a list of letters, one for each code point: {letter, styles}. `styles` has `true` for each
// style of the letter, but the address for a link.

function lettersOf({ text, spans = [] }) {
  const letters = [...text].map((letter) => ({ letter, styles: {} }));
  for (const { style, start, end, url } of spans) {
    for (const { styles } of letters.slice(start, end)) styles[style] = url || true;
  }
  return letters;
}

function proseOf(letters) {
  const spans = [];
  const last = {};
  letters.forEach(({ styles }, place) => {
    for (const [style, value] of Object.entries(styles)) {
      const url = style === "link" ? value : "";
      if (last[style]?.end === place && last[style].url === url) last[style].end++;
      else {
        last[style] = { style, start: place, end: place + 1, url };
        spans.push(last[style]);
      }
    }
  });
  return { text: letters.map(({ letter }) => letter).join(""), spans };
}

// What Telegram's own field turns into a style on sending. Only a spoiler may start or end inside a word.
// The group is what stands before the mark, since older iPhones have no lookbehind.
const MARKS = {
  spoiler: /()\|\|.+?\|\|/gs,
  bold: /(^|[^\p{L}\d/*])\*\*[^\s*].*?\*\*(?![\p{L}\d*])/gu,
  italic: /(^|[^\p{L}\d/_])__[^\s_].*?__(?![\p{L}\d_])/gu,
  strike: /(^|[^\p{L}\d/~])~~[^\s~].*?~~(?![\p{L}\d~])/gu,
};

/** The text with each `||…||` and the like as a style, since people type them from habit. Code stays. */
export function withMarksRead(prose) {
  let letters = lettersOf(prose);
  for (const [style, pattern] of Object.entries(MARKS)) {
    // One character for each letter, so that a match's place is the letter's.
    const text = letters.map(({ letter, styles }) => (styles.code || letter[1] ? "·" : letter)).join("");
    const marks = new Set();
    for (const { index, 0: found, 1: before } of text.matchAll(pattern)) {
      const marked = letters.slice(index + before.length, index + found.length);
      for (const { styles } of marked) styles[style] = true;
      for (const mark of [...marked.slice(0, 2), ...marked.slice(-2)]) marks.add(mark);
    }
    letters = letters.filter((each) => !marks.has(each));
  }
  return proseOf(letters);
}

const isBlank = (each) => !each || /\s/.test(each.letter);
const isBlock = (node) => ["DIV", "P"].includes(node?.nodeName);

function isLastInBlock(node) {
  return !node.nextSibling && (isBlock(node.parentNode) || isLastInBlock(node.parentNode));
}

/** The field's letters, and where the selection starts and ends among them. */
function read(field) {
  const range = getSelection().rangeCount ? getSelection().getRangeAt(0) : {};
  const found = { letters: [], start: 0, end: 0 };
  const push = (text, styles) => {
    for (const letter of text) found.letters.push({ letter, styles: { ...styles } });
  };
  function visit(node, outer) {
    const style = node.dataset?.style ?? STYLE_OF_TAG[node.nodeName];
    const styles = style ? { ...outer, [style]: node.dataset.url ?? true } : outer;
    const isText = node.nodeType === Node.TEXT_NODE;
    if (node !== field && node.previousSibling && (isBlock(node) || isBlock(node.previousSibling)))
      push("\n", outer);
    // Where each of the node's offsets lies among the letters.
    const places = [found.letters.length];
    if (isText) push(node.data, styles);
    if (node.nodeName === "BR" && !isLastInBlock(node)) push("\n", styles);
    for (const child of node.childNodes) {
      visit(child, styles);
      places.push(found.letters.length);
    }
    for (const side of ["start", "end"]) {
      if (range[`${side}Container`] !== node) continue;
      const offset = range[`${side}Offset`];
      found[side] = isText ? places[0] + [...node.data.slice(0, offset)].length : places[offset];
    }
  }
  visit(field, {});
  return found;
}

function wrapped(node, [style, value]) {
  const wrapper = element(TAGS[style] ?? "span", "", node);
  if (!TAGS[style]) wrapper.dataset.style = style;
  if (style === "link") wrapper.dataset.url = value;
  return wrapper;
}

/** Draws the letters, and selects those from `start` up to `end` if it is given them. */
function write(field, { letters, start, end }) {
  const runs = [];
  const points = letters.map(({ letter, styles }) => {
    const key = JSON.stringify(styles);
    if (runs.at(-1)?.key !== key) runs.push({ key, styles, text: "", node: document.createTextNode("") });
    const run = runs.at(-1);
    run.text += letter;
    return { node: run.node, from: run.text.length - letter.length, to: run.text.length };
  });
  for (const { node, text } of runs) node.data = text;
  field.replaceChildren(...runs.map(({ node, styles }) => Object.entries(styles).reduce(wrapped, node)));
  if (start === undefined) return;
  const after = (place) => (place ? [points[place - 1].node, points[place - 1].to] : [field, 0]);
  const from = start < end ? [points[start].node, points[start].from] : after(start);
  getSelection().setBaseAndExtent(...from, ...after(end));
}

/** With nothing selected, a quote takes the caret's line, and any other style its word. */
function widened({ letters, start, end }, style) {
  const stops = (each) => (style === "quote" ? !each || each.letter === "\n" : isBlank(each));
  if (start < end) return { letters, start, end };
  while (!stops(letters[start - 1])) start--;
  while (!stops(letters[end])) end++;
  return { letters, start, end };
}

export function editor(prose) {
  const field = element("div", "editor prose");
  field.contentEditable = "true";
  field.setAttribute("role", "textbox");
  field.setAttribute("aria-multiline", "true");
  write(field, { letters: lettersOf(prose) });

  function change(state) {
    field.focus();
    write(field, state);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function insertPlain(event, data) {
    event.preventDefault();
    const { letters, start, end } = read(field);
    const styles = letters[start - 1]?.styles ?? {};
    const pasted = [...data.getData("text/plain").replace(/\r\n?/g, "\n")].map((letter) => ({
      letter,
      styles,
    }));
    const caret = start + pasted.length;
    change({
      letters: [...letters.slice(0, start), ...pasted, ...letters.slice(end)],
      start: caret,
      end: caret,
    });
  }

  field.addEventListener("paste", (event) => insertPlain(event, event.clipboardData));
  field.addEventListener("drop", (event) => event.preventDefault());
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertParagraph") return;
    event.preventDefault();
    document.execCommand("insertLineBreak");
  });
  // A browser may copy a deleted style's look onto new text. What looks like a spoiler must be one.
  field.addEventListener("input", ({ isComposing }) => {
    if (!isComposing && field.querySelector("[style], font")) write(field, read(field));
  });

  return {
    field,
    /** The text with its spans, without the blanks around it. */
    prose() {
      const { letters } = read(field);
      const isWritten = (each) => !isBlank(each);
      return proseOf(
        letters.slice(Math.max(0, letters.findIndex(isWritten)), letters.findLastIndex(isWritten) + 1),
      );
    },
    /** The styles that the whole selection has, or else the letter before the caret. */
    styles() {
      const { letters, start, end } = read(field);
      const chosen = letters.slice(start < end ? start : Math.max(0, start - 1), end);
      const shared = Object.entries(chosen[0]?.styles ?? {}).filter(([name]) =>
        chosen.every(({ styles }) => styles[name]),
      );
      const native = Object.entries(COMMANDS).map(([name, command]) => [
        name,
        document.queryCommandState(command),
      ]);
      return Object.fromEntries([...shared, ...native]);
    },
    /** Gives a way to set a link's address on what is selected now, or nothing if no word is. */
    linker() {
      const state = widened(read(field), "link");
      if (state.start === state.end) return null;
      return (url) => {
        const { letters } = read(field);
        const end = Math.min(state.end, letters.length);
        for (const { styles } of letters.slice(state.start, end)) {
          if (url) styles.link = url;
          else delete styles.link;
        }
        change({ letters, start: end, end });
      };
    },
    /** Gives false if there is nothing to style. */
    toggle(style) {
      field.focus();
      if (COMMANDS[style]) return document.execCommand(COMMANDS[style]) || true;
      const state = read(field);
      const { letters, end } = state;
      // At the very end of a styled text, the button leads out of the style.
      if (state.start === end && end === letters.length && letters.at(-1)?.styles[style]) {
        letters.push({ letter: style === "quote" ? "\n" : " ", styles: {} });
        if (style === "quote") letters.push({ letter: "\n", styles: {} });
        change({ letters, start: end + 1, end: end + 1 });
        return true;
      }
      const wide = widened(state, style);
      const chosen = letters.slice(wide.start, wide.end);
      const isSet = chosen.every(({ styles }) => styles[style]);
      for (const { styles } of chosen) {
        if (isSet) delete styles[style];
        else styles[style] = true;
      }
      change(state);
      return chosen.length > 0;
    },
  };
}
