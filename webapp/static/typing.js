// Steps that take text, a number or a picture.

import { button, element, icon } from "./dom.js";
import { SEARCH_FROM, narrows, optionList, prompt } from "./options.js";
import { fail, fill, patiently } from "./panel.js";
import { showPicture } from "./pictures.js";
import { campaign } from "./server.js";
import { guardClosing, words } from "./telegram.js";

// Long texts that were begun and not sent, so that closing the panel loses none.
const unsent = new Map();

function fileButton(label, onFile, look) {
  const input = Object.assign(element("input"), { type: "file", accept: "image/*", hidden: true });
  input.addEventListener("change", () => {
    if (input.files.length) onFile(input.files[0]);
    input.value = "";
  });
  return [button(label, () => input.click(), look), input];
}

export function pictureStep(step, title, pick) {
  const upload = (file) => pick(campaign.upload(file).then(({ id }) => ({ value: id })));
  const choose = fileButton(words["choose-picture"], upload, { className: "primary", picture: "image-up" });
  return { draw: () => fill(title, prompt(step.prompt), ...choose, optionList(step, pick)) };
}

/** A row of thumbnails, which keeps `ids` in step with itself. A tap on one takes it off. */
function attachments(ids) {
  const row = element("div", "attachments");
  async function attach(file) {
    const { id } = await campaign.upload(file);
    const thumbnail = element("button", "square", Object.assign(element("img"), { alt: words["remove-picture"] }), icon("x"));
    thumbnail.firstChild.dataset.picture = `${id}?size=small`;
    showPicture(thumbnail.firstChild);
    thumbnail.addEventListener("click", () => ids.delete(id) && thumbnail.remove());
    ids.add(id);
    row.append(thumbnail);
  }
  row.append(...fileButton(words.picture, (file) => patiently(() => attach(file)), { picture: "image-plus" }));
  return row;
}

export function typedStep(step, title, pick, choice) {
  const input = element(step.long ? "textarea" : "input");
  const isNumber = step.accepts === "number";
  const name = JSON.stringify([campaign.id, choice.draft]);
  const placeholder = words[step.options.length ? "own-value" : isNumber ? "type-number" : "type-text"];
  Object.assign(input, { id: "typed", name: step.field, autocomplete: "off", placeholder, value: unsent.get(name) ?? choice.given ?? "" });
  const label = Object.assign(element("label", "prompt", step.prompt || title), { htmlFor: "typed" });
  const done = element("button", "button primary", step.long ? element("span", "", words.ok) : icon("check"));
  done.setAttribute("aria-label", words.ok);
  const form = element("form", `typing${step.long ? " long" : ""}`, input, done);
  const pictures = new Set();
  if (isNumber) input.inputMode = "numeric";
  input.addEventListener("input", () => {
    if (step.long) unsent.set(name, input.value);
    guardClosing(step.long && !!input.value);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    const number = /^[+−-]?\d{1,9}$/.test(text) ? Number(text.replace("−", "-")) : null;
    if (isNumber ? number === null : !text && !pictures.size) return fail({ message: words[isNumber ? "number-needed" : "text-needed"] });
    return pick({ value: isNumber ? number : text, extras: pictures.size ? { pictures: [...pictures] } : {}, taken: () => unsent.delete(name) });
  });
  const list = optionList(step, pick);
  if (step.options.length >= SEARCH_FROM) narrows(input, list);
  const attached = step.long && choice.takes_pictures && attachments(pictures);
  return {
    draw() {
      fill(title, label, form, attached, list);
      if (!step.options.length) input.focus();
    },
    leave: () => guardClosing(false),
  };
}
