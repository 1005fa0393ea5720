// Who speaks in a post and who reads it: the composer's two lists.

import { element, icon, toast } from "./dom.js";
import { isGm } from "./seat.js";
import { campaign } from "./server.js";
import { words } from "./telegram.js";

const EVERYONE = "";
// No name holds a line break.
const ANOTHER_NAME = "\n";

function list(name, options, chosen, onChange) {
  const select = Object.assign(element("select"), { name });
  select.append(...options.map(({ label, value }) => new Option(label, value)));
  select.value = chosen;
  select.addEventListener("change", () => {
    const { value } = select;
    // The list shows a choice only once the server has taken it, and the composer is drawn anew.
    select.value = chosen;
    onChange(value);
  });
  return element("label", "", element("small", "", words[`composer-${name}`]), icon("chevron-down"), select);
}

function nameField(onName) {
  const input = Object.assign(element("input"), { name: "speaker", enterKeyHint: "done" });
  input.addEventListener("change", () => input.value.trim() && onName(input.value.trim()));
  return input;
}

function lists({ speakers, hearers }, draft, readdress) {
  const speaker = draft.speaker ?? speakers[0].value;
  const to = draft.to ?? EVERYONE;
  const address = (speaker, to) =>
    readdress(to ? { type: "whisper", speaker, to } : { type: "say", speaker });
  const labelOf = (id) => hearers.find(({ value }) => value === id)?.label;
  if (!speakers.some(({ value }) => value === speaker)) speakers.push({ value: speaker, label: speaker });
  if (isGm()) speakers.push({ value: ANOTHER_NAME, label: words["another-name"] });
  const audiences = [{ value: EVERYONE, label: words.everyone }, ...hearers];
  const chosen = to.split(" ").filter(Boolean);
  if (chosen.length > 1) audiences.push({ value: to, label: chosen.map(labelOf).join(", ") });
  // A GM whispers to several by adding them one at a time.
  const others = isGm() && to ? hearers.filter(({ value }) => !chosen.includes(value)) : [];
  audiences.push(...others.map(({ value, label }) => ({ value: `${to} ${value}`, label: `+ ${label}` })));
  const who = list("speaker", speakers, speaker, (value) => {
    if (value !== ANOTHER_NAME) return address(value, to);
    who.lastChild.replaceWith(nameField((name) => address(name, to)));
    who.lastChild.focus();
  });
  return [who, list("audience", audiences, to, (value) => address(speaker, value))];
}

/** `readdress` is given the draft of the post as it is now to go. */
export function addressing(draft, readdress) {
  const row = element("div", "addressing");
  campaign
    .get("screens/voices")
    .then((voices) => row.replaceChildren(...lists(voices, draft, readdress)))
    .catch((error) => toast(error.message));
  return row;
}
