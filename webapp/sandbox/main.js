import { markChoice, onChoice } from "./dom.js";
import { GroupWindow } from "./pane.js";
import { Phone } from "./phone.js";
import { onChange, start, state } from "./server.js";

// Four panes need the full width. Down to the narrow one, where desk.css turns to tabs, they shrink to fit.
const FULL_WIDTH = 1440;
const NARROW_WIDTH = 1100;

const all = (selector) => [...document.querySelectorAll(selector)];
const phones = all(".phone").map((root) => new Phone(root, phoneOf));
const group = new GroupWindow(document.querySelector(".window"), phoneOf);
const panes = [group, ...phones];

function phoneOf(seat) {
  showTab(seat);
  return phones.find((phone) => phone.seat === seat);
}

function showTab(name) {
  markChoice(document, "tab", name);
  for (const { root } of panes) root.classList.toggle("current", root.dataset.pane === name);
}

function fit() {
  const shrunk = innerWidth >= NARROW_WIDTH && innerWidth < FULL_WIDTH;
  document.body.style.setProperty("--scale", shrunk ? innerWidth / FULL_WIDTH : "");
}

function reword() {
  const { words, people, language } = state;
  if (document.documentElement.lang !== language) phones.forEach((phone) => phone.relaunch());
  document.documentElement.lang = language;
  markChoice(document, "language", language);
  for (const node of all("[data-word]")) node.textContent = words[node.dataset.word];
  for (const node of all("[data-label]")) node.ariaLabel = words[node.dataset.label];
  for (const node of all("[data-name]")) node.textContent = people[node.dataset.name].name;
  for (const node of all("[data-initial]")) node.textContent = people[node.dataset.initial].name[0];
  for (const node of all("[data-group-title]")) node.textContent = state.group.title;
  for (const node of all("input[name=text]")) node.placeholder = words.message;
}

onChoice(document, "tab", showTab);
onChoice(document, "language", (language) => {
  // A leftover ?lang= would undo the choice at the next reload.
  history.replaceState(null, "", location.pathname);
  group.act({ type: "language", language });
});
addEventListener("resize", fit);
fit();
onChange((frame) => {
  if (frame.type === "snapshot") reword();
  for (const pane of panes) pane.draw();
});
start(JSON.parse(document.getElementById("snapshot").textContent));
