// How each kind of step is asked. Each gives a layer of the panel; one that uses the grid has `tapCell` too.

import * as board from "./board.js";
import { brushStep } from "./brush.js";
import { button, element, icon, toast } from "./dom.js";
import { fail, fill } from "./panel.js";
import { campaign } from "./server.js";
import { buzz, guardClosing, words } from "./telegram.js";

const SEARCH_FROM = 14;

const prompt = (text) => text && element("p", "prompt", text);

function optionButton(option, onTap) {
  const className = option.refusal ? "refused" : option.risky ? "risky" : "";
  const picture = option.risky && !option.refusal ? "triangle-alert" : "";
  const node = button(option.label ?? String(option.value), () => onTap(option, node), { hint: option.refusal ?? option.hint, className, picture });
  node.value = option.value;
  return node;
}

function optionList(step, onTap) {
  const options = [...step.options].sort((a, b) => !!a.refusal - !!b.refusal);
  const texts = options.flatMap((option) => [option.label ?? option.value, option.refusal ?? option.hint ?? ""]);
  const widest = Math.max(0, ...texts.map((text) => String(text).length));
  return element("div", `options ${widest <= 8 ? "brief" : widest <= 18 ? "pairs" : ""}`, ...options.map((o) => optionButton(o, onTap)));
}

function narrows(input, list) {
  input.addEventListener("input", () => {
    for (const row of list.children) row.hidden = !row.textContent.toLowerCase().includes(input.value.toLowerCase());
  });
}

function search(list) {
  const input = Object.assign(element("input"), { type: "search", placeholder: words.search });
  input.setAttribute("aria-label", words.search);
  narrows(input, list);
  return input;
}

function oneOption(step, title, pick) {
  const list = optionList(step, pick);
  const content = [prompt(step.prompt), step.options.length >= SEARCH_FROM && search(list), list];
  return {
    draw() {
      fill(title, ...content);
      board.highlight({ step });
    },
    leave: () => board.highlight(null),
    tapCell(cell, creature) {
      const option = creature && step.options.find((each) => each.creature === creature);
      if (option) pick(option);
      return !!option;
    },
  };
}

function severalOptions(step, title, pick) {
  const chosen = new Set();
  const go = () => (chosen.size ? pick({ value: [...chosen].join(" ") }) : toast(words["choose-some"]));
  const confirm = button(words.next, go, { className: "primary confirm", picture: "check" });
  const list = optionList(step, (option, node) => {
    if (option.refusal) return toast(option.refusal);
    buzz();
    if (!chosen.delete(option.value)) chosen.add(option.value);
    node.setAttribute("aria-pressed", chosen.has(option.value));
    confirm.lastChild.textContent = chosen.size ? `${words.next} · ${chosen.size}` : words.next;
  });
  list.className = "options pairs ticks";
  for (const node of list.children) node.setAttribute("aria-pressed", false);
  return { draw: () => fill(title, prompt(step.prompt), list, confirm) };
}

function typed(step, title, pick) {
  const input = element(step.long ? "textarea" : "input");
  const isNumber = step.accepts === "number";
  const placeholder = words[step.options.length ? "own-value" : isNumber ? "type-number" : "type-text"];
  Object.assign(input, { id: "typed", name: step.field, autocomplete: "off", placeholder }, step.long && { rows: 4 });
  const label = Object.assign(element("label", "prompt", step.prompt || title), { htmlFor: "typed" });
  const done = element("button", "button primary", step.long ? element("span", "", words.ok) : icon("check"));
  done.setAttribute("aria-label", words.ok);
  const form = element("form", `typing${step.long ? " long" : ""}`, input, done);
  if (isNumber) input.inputMode = "numeric";
  input.addEventListener("input", () => guardClosing(step.long && !!input.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    const number = /^[+−-]?\d{1,9}$/.test(text) ? Number(text.replace("−", "-")) : null;
    if (!text || (isNumber && number === null)) fail({ message: words[isNumber ? "number-needed" : "text-needed"] });
    else pick({ value: isNumber ? number : text });
  });
  const list = optionList(step, pick);
  if (step.options.length >= SEARCH_FROM) narrows(input, list);
  return {
    draw() {
      fill(title, label, form, list);
      if (!step.options.length) input.focus();
    },
    leave: () => guardClosing(false),
  };
}

function picture(step, title, pick) {
  const input = Object.assign(element("input"), { type: "file", accept: "image/*", hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files;
    if (file) pick(campaign.upload(file).then(({ id }) => ({ value: id })));
    input.value = "";
  });
  const choose = button(words["choose-picture"], () => input.click(), { className: "primary", picture: "image-up" });
  return { draw: () => fill(title, prompt(step.prompt), choose, input, optionList(step, pick)) };
}

function oneCell(step, title, pick) {
  const shortCuts = element("div", "short-cuts", ...step.options.filter((o) => o.featured).map((o) => optionButton(o, pick)));
  let picked = null;
  function draw() {
    const look = { hint: picked?.hint, className: `confirm ${picked?.risky ? "risky" : "primary"}`, picture: picked?.risky ? "triangle-alert" : "check" };
    const head = picked ? button(picked.label ?? picked.value, () => pick(picked), look) : element("p", "prompt awaits", `${step.prompt} ${words["tap-cell"]}`);
    fill(title, head, shortCuts);
    board.showSurface(step.surface);
    board.highlight({ step, picked: picked?.value });
  }
  return {
    draw,
    leave: () => board.highlight(null),
    tapCell(cell, creature) {
      const onCell = step.options.length ? step.options.find((o) => o.value === cell && !o.featured) : { value: cell };
      const onToken = creature && step.options.find((option) => option.creature === creature);
      const found = onCell && !onCell.refusal ? onCell : onToken || onCell;
      if (!found && creature) return false;
      if (!found || found.refusal) toast(found?.refusal ?? words["out-of-reach"]);
      else {
        picked = found;
        buzz();
        draw();
      }
      return true;
    },
  };
}

export const STEPS = {
  option: (step, ...rest) => (step.many ? severalOptions : oneOption)(step, ...rest),
  cell: (step, ...rest) => (step.many ? brushStep : oneCell)(step, ...rest),
  text: typed,
  number: typed,
  picture,
};
