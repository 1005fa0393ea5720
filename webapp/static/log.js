// The log, with its corrections, and one search for both the chronicle and the rules.

import * as chooser from "./chooser.js";
import { $, button, element, icon, toast } from "./dom.js";
import { currentTab } from "./navigation.js";
import * as panel from "./panel.js";
import { image } from "./pictures.js";
import { articles } from "./rules.js";
import { isGm, seat } from "./seat.js";
import { campaign } from "./server.js";
import { language, words } from "./telegram.js";
import "./waiver.js";

const clock = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
export const moment = (seconds) => clock.format(seconds * 1000);

// Newest first.
let entries = [];
let next = null;
let sought = "";
let loads = 0;

/** The newest entry goes at a tap. The server says what else can be done with an entry. */
function controls(entry) {
  if (entry.undone) return [];
  const send = (type) => () => panel.patiently(() => chooser.send({ type, entry: entry.id }));
  if (!entry.can_undo) {
    const isLast = entry.retractable && entry === entries.find((each) => each.by === seat.user && !each.undone);
    return [isLast && button(words["take-back"], send("take_back"), { className: "take-back", picture: "undo-2" })];
  }
  const isNewest = !sought && entry === entries.find((each) => each.can_undo && !each.undone);
  const menu = () => chooser.beginWith(words.entry, { type: "amend", entry: entry.id });
  const amend = button(isNewest ? "" : words.amend, menu, { className: "amend", picture: "pencil-line" });
  amend.setAttribute("aria-label", words.amend);
  return [amend, isNewest && button(words.undo, send("undo"), { className: "undo", picture: "undo-2" })];
}

const story = (entry) => entry.lines.map((line) => element("p", "", line));
const illustration = (id) => image(id, "medium", words.picture);

async function reword(entry) {
  const { text } = await campaign.get(`screens/posts/${entry.id}`);
  await chooser.start(words.edit, { type: "reword", entry: entry.id }, text);
}

function row(entry) {
  const marks = [entry.group && `📍 ${entry.group}`, entry.author, moment(entry.at), entry.undone && words.undone].filter(Boolean).join(" · ");
  const secret = entry.secret && element("small", "secret", icon("eye-off"), words.secret);
  const isOwnPost = entry.writer === seat.user && !entry.undone;
  const edit = isOwnPost && button(words.edit, () => panel.patiently(() => reword(entry)), { className: "edit", picture: "pencil" });
  const foot = element("footer", "", secret, element("small", "", marks), edit, ...controls(entry));
  const node = element("li", `card${entry.undone ? " undone" : ""}`, ...story(entry), ...(entry.pictures ?? []).map(illustration), foot);
  node.dataset.entry = entry.id;
  return node;
}

function draw() {
  const scroller = $("#log").parentNode;
  // New entries arrive above, and must not push away the one being read.
  const anchor = scroller.scrollTop > 0 && [...$("#log").children].find((node) => node.offsetTop >= scroller.scrollTop);
  const offset = anchor && anchor.offsetTop - scroller.scrollTop;
  const nothing = sought && !entries.length && !next && element("li", "nothing", words["no-entries"]);
  $("#log").replaceChildren(...entries.map(row), nothing || "");
  const same = anchor && $(`#log [data-entry="${anchor.dataset.entry}"]`);
  if (same) scroller.scrollTop = same.offsetTop - offset;
  $("#older").hidden = !next;
}

function merge(newer, older) {
  const known = new Set(older.map((entry) => entry.id));
  entries = [...newer.filter((entry) => !known.has(entry.id)), ...older];
  draw();
}

const showLatest = () => sought || $("#latest").replaceChildren(...entries.slice(0, 3).map((entry) => element("div", entry.undone ? "undone" : "", ...story(entry))));

/** What happens is shown for a moment on any tab but the log, and in a form that the player is filling. */
export function add(arrived) {
  const news = arrived.filter((entry) => !entry.reworded);
  const rewritten = arrived.flatMap((entry) => (entry.reworded ? entry : (entry.withdrawn ?? [])));
  for (const entry of [...news, ...entries]) Object.assign(entry, rewritten.findLast(({ id }) => id === entry.id));
  if (!news.length) return arrived.length && draw();
  const undone = new Set(news.flatMap((entry) => entry.undoes));
  for (const entry of [...news, ...entries]) entry.undone ||= undone.has(entry.id);
  merge(sought ? [] : [...news].reverse(), entries);
  showLatest();
  const isQuiet = currentTab() === "log" || (currentTab() === "page" && news.at(-1).secret && news.at(-1).lines.length < 2 && $(":is(.blank, .counter)"));
  // A correction is made far down the log, where its own entry is out of view.
  const isOwnCorrection = news.at(-1).correction && news.at(-1).by === seat.user;
  // An earlier toast may still show the words that have been taken down.
  if (isOwnCorrection) toast(...news.at(-1).correction);
  else if (!isQuiet || news.at(-1).withdrawn) toast(...news.at(-1).lines);
}

export async function load(before) {
  const thisLoad = ++loads;
  // After a reconnection the first page replaces all but what arrives meanwhile.
  if (!before) entries = [];
  try {
    const page = await campaign.page("log", { before, q: sought });
    if (thisLoad !== loads) return;
    next = page.next;
    merge(entries, page.entries);
    showLatest();
  } catch (error) {
    toast(error.message);
  }
}

async function search(text) {
  sought = text;
  const [found] = await Promise.all([text ? articles(text).catch(() => []) : [], load()]);
  if (text === sought) $("#rules").replaceChildren(...found);
}

export function drawActions() {
  const types = isGm() ? ["say", "scene", "whisper", "roll", "gmroll"] : seat.own.length ? ["say", "roll", "gmroll"] : [];
  $("#log-actions").replaceChildren(...types.map((type) => chooser.buttonFor(type)).filter(Boolean));
}

let searchTimer;
$("#older").addEventListener("click", () => load(next));
document.addEventListener("acted", ({ detail }) => detail.type === "table_rule" && sought && search(sought));
$("#search").addEventListener("input", ({ target }) => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => search(target.value.trim()), 250);
});
