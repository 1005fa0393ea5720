// Draws the story's passages: a scene, a post, or a run of mechanics with its working folded.

import { element, icon } from "./dom.js";
import { attachment } from "./media.js";
import { moment } from "./moment.js";
import { image } from "./pictures.js";
import { words } from "./telegram.js";

const dotted = (...parts) => parts.filter(Boolean).join(" · ");

function conceal(spoiler) {
  function reveal(event) {
    if (!spoiler.matches(".covered") || (event.key && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    spoiler.classList.remove("covered");
    for (const name of ["role", "tabindex", "aria-label"]) spoiler.removeAttribute(name);
  }
  spoiler.classList.add("covered");
  spoiler.tabIndex = 0;
  spoiler.setAttribute("role", "button");
  spoiler.setAttribute("aria-label", words["show-spoiler"]);
  spoiler.addEventListener("click", reveal);
  spoiler.addEventListener("keydown", reveal);
}

/** `html` is the server's, which has escaped what people wrote. */
function prose(tag, className, html) {
  const node = element(tag, `prose ${className}`);
  // A quote stands on lines of its own anyway.
  node.innerHTML = html.replaceAll("</blockquote>\n", "</blockquote>");
  node.querySelectorAll(".tg-spoiler").forEach(conceal);
  for (const link of node.querySelectorAll("a")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
  return node;
}

/** A picture's id ends in its size, so its room is kept before it has loaded. */
function illustration(id, isBlurred) {
  const node = image(id, "medium", words.picture);
  const [, width, height] = id.match(/(\d+)x(\d+)$/) ?? [];
  node.className = "illustration";
  node.style.setProperty("--shape", width / height || 1);
  if (isBlurred) conceal(node);
  return node;
}

function attached(view) {
  const node = attachment(view);
  if (view.blurred) conceal(node);
  return node;
}

function portrait({ emblem, sign, portrait, side }) {
  const node = element(
    "span",
    `badge ${side}`,
    sign ?? icon(emblem),
    portrait && image(portrait, "small", ""),
  );
  node.setAttribute("aria-hidden", "true");
  return node;
}

const secrecy = (text, picture = "eye-off") => element("small", "secret", icon(picture), text);

function audience(passage) {
  if (passage.audience) return secrecy(`${words["whisper-to"]} ${passage.audience}`, "ear");
  if (passage.speaker?.hidden) return secrecy(words["name-hidden"]);
  // A note has a label of its own.
  return passage.secret && (passage.html || passage.aside) && secrecy(words.secret);
}

function body(passage) {
  const { html, pictures, dice, aside, note, choices, check } = passage;
  return [
    html && prose("div", "words", html),
    ...pictures.map((id) => illustration(id, passage.entry.blurred)),
    ...(passage.entry.attachments ?? []).map(attached),
    choices?.length && element("ol", "choices", ...choices.map((choice) => prose("li", "", choice))),
    check && element("p", "thrown", `🎲 ${words["scene-check"]} ${check}`),
    ...dice.map((line) => element("p", "thrown", line)),
    aside && element("div", "aside", element("small", "", words.aside), prose("div", "", aside)),
    note && element("div", "gm-note", secrecy(words["note-to-gm"], "lock"), prose("div", "", note)),
  ];
}

function written(passage, controls) {
  const { speaker, entry, group, kind } = passage;
  const name = speaker?.name ?? (kind === "scene" ? passage.title || words.scene : words.narrator);
  const author = entry.author !== name && entry.author;
  const marks = dotted(group && `📍 ${group}`, author, moment(passage.at), passage.edited && words.edited);
  const about = element("span", "about", element("b", "", name), element("small", "", marks));
  const { beside, below } = controls(entry);
  const head = element("div", "byline", speaker && portrait(speaker), about, ...beside);
  const node = element("li", kind, head, audience(passage), ...body(passage), footer(below));
  node.classList.toggle("narrated", !speaker);
  node.classList.toggle("private", passage.secret);
  node.classList.toggle("continued", !!passage.continues);
  node.dataset.entry = entry.id;
  return node;
}

const footer = (buttons) => buttons.length && element("footer", "", ...buttons);

function workingOf(entry, buttons) {
  const marks = dotted(entry.author, moment(entry.at), entry.undone && words.undone);
  const lines = element("div", "about", ...entry.html.map((line) => prose("p", "", line)));
  lines.append(element("small", "", marks));
  const node = element("div", entry.undone ? "entry undone" : "entry", lines, ...buttons);
  node.dataset.entry = entry.id;
  return node;
}

function mechanics(passage, controls) {
  const { entries, group } = passage;
  // A turn that only passes, or an undo, has no gist. Its last line says what the fold holds.
  const lastLine = entries.findLast((entry) => !entry.undone)?.lines.slice(-1) ?? [];
  const gist = passage.gist.length ? passage.gist : lastLine;
  const offered = entries.map(controls);
  const hasUndone = entries.some((entry) => entry.undone);
  const count = entries.length > 1 && String(entries.length);
  const label = dotted(words.working, count, hasUndone && words["has-undone"], group && `📍 ${group}`);
  const summary = element(
    "summary",
    "",
    element("span", "gist", ...gist.map((line) => element("span", "", line))),
    element("span", "unfold", element("small", "", label), icon("chevron-down")),
  );
  if (passage.secret) summary.lastChild.append(secrecy(words.secret));
  const working = entries.map((entry, place) => workingOf(entry, offered[place].beside));
  const fold = element("details", "", summary, ...working);
  const below = footer(offered.flatMap((each) => each.below));
  const node = element("li", "mechanics", fold, ...passage.pictures.map((id) => illustration(id)), below);
  node.classList.toggle("private", passage.secret);
  return node;
}

/** `controls` gives an entry's buttons: those `beside` it, and those `below` its passage, which no fold hides. */
export function draw(passage, controls = () => ({ beside: [], below: [] })) {
  return (passage.kind === "mechanics" ? mechanics : written)(passage, controls);
}
