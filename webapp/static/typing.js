// Steps that take text, a number or a picture.

import { attachments, fileButton, uploaded } from "./attachments.js";
import { composerStep } from "./composer.js";
import { element, icon } from "./dom.js";
import { narrows, optionList, prompt } from "./options.js";
import { fail, fill } from "./panel.js";
import { campaign } from "./server.js";
import * as storage from "./storage.js";
import { guardClosing, words } from "./telegram.js";

/** The field's text outlasts the panel and the app, until its action is saved. */
function keep(field, choice) {
  const name = `${choice.kept}text`;
  field.value = storage.get(name) ?? field.value;
  field.addEventListener("input", () => (field.value ? storage.set(name, field.value) : storage.drop(name)));
}

export function pictureStep(step, title, pick) {
  const upload = (file) => pick(async () => ({ value: (await campaign.upload(file)).id }));
  const choose = fileButton(words["choose-picture"], upload, { className: "primary", picture: "image-up" });
  return { draw: () => fill(title, prompt(step.prompt), ...choose, optionList(step, pick)) };
}

export function typedStep(step, title, pick, choice) {
  if (step.long && (choice.takes_spans || choice.takes_note)) return composerStep(step, title, pick, choice);
  const input = element(step.long ? "textarea" : "input");
  const isNumber = step.accepts === "number";
  const placeholder = words[step.options.length ? "own-value" : isNumber ? "type-number" : "type-text"];
  Object.assign(input, { id: "typed", name: step.field, autocomplete: "off", placeholder });
  keep(input, choice);
  const label = Object.assign(element("label", "prompt", step.prompt || title), { htmlFor: "typed" });
  const done = element("button", "button primary", step.long ? element("span", "", words.ok) : icon("check"));
  done.setAttribute("aria-label", words.ok);
  const form = element("form", `typing${step.long ? " long" : ""}`, input, done);
  const pictures = `${choice.kept}pictures`;
  if (isNumber) input.inputMode = "numeric";
  form.addEventListener("input", () => guardClosing("step", step.long && !!input.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    const number = /^[+−-]?\d{1,9}$/.test(text) ? Number(text.replace("−", "-")) : null;
    // The server reads a name with its count, and asks if the text only narrowed the list.
    if (step.noun && text) return pick({ typed: text });
    const hasPictures = attached && attached.querySelector(".square");
    if (isNumber ? number === null : !text && !hasPictures) return fail({ message: words[isNumber ? "number-needed" : "text-needed"] });
    return pick(async () => ({ value: isNumber ? number : text, extras: hasPictures ? { pictures: await uploaded(pictures) } : {} }));
  });
  const list = optionList(step, pick);
  const chips = narrows(input, list);
  const attached = step.long && choice.takes_pictures && attachments(pictures);
  return {
    draw() {
      fill(title, label, step.readers && element("p", "readers", step.readers), form, attached, chips, list);
      if (!step.options.length) input.focus();
      // A number left from another time gives way to a new one.
      if (isNumber && !step.options.length) input.select();
    },
    leave: () => guardClosing("step", false),
  };
}
