// The step in which a post, a whisper or a scene is written. All of it is kept until its action is saved.

import { addressing } from "./addressing.js";
import { attachments, preset, uploaded } from "./attachments.js";
import { element, icon } from "./dom.js";
import { editor, withMarksRead } from "./editor.js";
import { formatting } from "./formatting.js";
import { fail, fill } from "./panel.js";
import { campaign } from "./server.js";
import * as storage from "./storage.js";
import { guardClosing, words } from "./telegram.js";

const ADDRESSED = ["say", "whisper"];
// What the storage holds of a composer, each under the step's name with this ending.
const PARTS = ["prose", "note", "pictures"];

const unsentName = () => `unsent:${campaign.id}:${campaign.guise}`;
const holdsAnything = (kept) => PARTS.some((part) => Object.keys(storage.get(kept + part) ?? "").length);

/** The draft of the post or whisper that was last left half written. */
export function unsent() {
  const { draft, kept } = storage.get(unsentName()) ?? {};
  return kept && holdsAnything(kept) ? draft : null;
}

/** A post takes its words along to another speaker or audience, unless other words wait there. */
function carry(from, to) {
  if (holdsAnything(to)) return;
  for (const part of PARTS) {
    if (storage.get(from + part)) storage.set(to + part, storage.get(from + part));
    storage.drop(from + part);
  }
}

function noteField(choice) {
  const field = Object.assign(element("textarea", "note"), {
    name: "note",
    rows: 1,
    placeholder: words.note,
  });
  field.setAttribute("aria-label", words.note);
  field.hidden = !choice.takes_note;
  field.value = storage.get(`${choice.kept}note`) ?? choice.given?.note ?? "";
  return field;
}

export function composerStep(step, title, pick, choice) {
  const { kept, draft } = choice;
  const pictures = `${kept}pictures`;
  if (choice.carries) carry(choice.carries, kept);
  if (choice.given?.pictures) preset(pictures, choice.given.pictures);
  const writing = editor(storage.get(`${kept}prose`) ?? choice.given ?? { text: "" });
  const { rows, follow } = formatting(writing);
  const note = noteField(choice);
  writing.field.id = "typed";
  writing.field.dataset.prompt = step.prompt;
  writing.field.setAttribute("aria-label", step.prompt);
  const send = element("button", "button primary send", icon("send-horizontal"));
  send.append(
    element("span", "", ADDRESSED.includes(draft.type) || draft.type === "scene" ? words.send : words.ok),
  );
  const attached = choice.takes_pictures && attachments(pictures);
  const foot = element("div", "foot", attached, send);
  const form = element("form", "typing long composer", writing.field, ...rows, note, foot);

  function remember() {
    const { type, speaker, to } = draft;
    if (ADDRESSED.includes(type)) storage.set(unsentName(), { draft: { type, speaker, to }, kept });
  }

  function keep() {
    const prose = writing.prose();
    for (const [part, value] of Object.entries({ prose: prose.text && prose, note: note.value })) {
      if (value) storage.set(kept + part, value);
      else storage.drop(kept + part);
    }
    writing.field.classList.toggle("blank-text", !writing.field.textContent);
    guardClosing("step", !!(prose.text || note.value));
  }

  async function readdress(other) {
    // A picture on its way would arrive under the old name.
    await uploaded(pictures);
    return other;
  }

  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { text, spans } = withMarksRead(writing.prose());
    const extras = choice.takes_note ? { spans, note: note.value.trim() } : { spans };
    const hasPictures = attached?.querySelector(".square");
    if (!text && !extras.note && !hasPictures) return fail({ message: words["text-needed"] });
    return pick(async () => ({
      value: text,
      extras: attached ? { ...extras, pictures: await uploaded(pictures) } : extras,
    }));
  });
  const lists =
    ADDRESSED.includes(draft.type) && addressing(draft, (other) => choice.turnTo(() => readdress(other)));
  return {
    draw() {
      fill(title, lists, step.readers && element("p", "readers", step.readers), form);
      writing.field.classList.toggle("blank-text", !writing.prose().text);
      document.addEventListener("selectionchange", follow);
      remember();
      writing.field.focus();
      if (writing.field.firstChild) {
        getSelection().selectAllChildren(writing.field);
        getSelection().collapseToEnd();
      }
    },
    leave() {
      document.removeEventListener("selectionchange", follow);
      guardClosing("step", false);
    },
  };
}
