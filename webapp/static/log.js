// The log, with undo for the GM, and one search for both the chronicle and the rules.

import { $, button, element, icon, toast } from "./dom.js";
import { caughtUp } from "./link.js";
import { currentTab } from "./navigation.js";
import * as panel from "./panel.js";
import { articles } from "./rules.js";
import { campaign } from "./server.js";
import { language, words } from "./telegram.js";

const clock = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
export const moment = (seconds) => clock.format(seconds * 1000);

// Newest first.
let entries = [];
let next = null;
let sought = "";
let loads = 0;

function undo(entry, withLater = false) {
  return panel.patiently(async () => {
    try {
      const { revision } = await campaign.act({ type: "undo", entry: entry.id, with_later: withLater });
      panel.close();
      await caughtUp(revision);
    } catch (error) {
      if (error.code !== "undo-takes-later") throw error;
      const confirm = button(words["undo-all"], () => undo(entry, true), { className: "risky confirm", picture: "undo-2" });
      panel.open(words.undo, element("p", "prompt", error.message), confirm);
    }
  });
}

const story = (entry) => entry.lines.map((line) => element("p", "", line));

function row(entry) {
  const marks = [entry.author, moment(entry.at), entry.undone && words.undone].filter(Boolean).join(" · ");
  const secret = entry.secret && element("small", "secret", icon("eye-off"), words.secret);
  const control = entry.can_undo && !entry.undone && button(words.undo, () => undo(entry), { className: "undo", picture: "undo-2" });
  const node = element("li", `card${entry.undone ? " undone" : ""}`, ...story(entry), element("footer", "", secret, element("small", "", marks), control));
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

const showLatest = (entry) => $("#latest").replaceChildren(...(entry ? story(entry) : []));

/** What happens is shown for a moment on any tab but the log, and in a form that the player is filling. */
export function add(news) {
  if (!news.length) return;
  const undone = new Set(news.flatMap((entry) => entry.undoes));
  for (const entry of [...news, ...entries]) entry.undone ||= undone.has(entry.id);
  merge(sought ? [] : [...news].reverse(), entries);
  showLatest(news.at(-1));
  const isQuiet = currentTab() === "log" || (currentTab() === "page" && news.at(-1).secret && news.at(-1).lines.length < 2 && $(":is(.blank, .counter)"));
  if (!isQuiet) toast(...news.at(-1).lines);
}

export async function load(before) {
  const thisLoad = ++loads;
  // After a reconnection the first page replaces all but what arrives meanwhile.
  if (!before) entries = [];
  try {
    const page = await campaign.get("log", { before, q: sought });
    if (thisLoad !== loads) return;
    next = page.next;
    merge(entries, page.entries);
    if (!before && !sought) showLatest(entries[0]);
  } catch (error) {
    toast(error.message);
  }
}

async function search(text) {
  sought = text;
  const [found] = await Promise.all([text ? articles(text).catch(() => []) : [], load()]);
  if (text === sought) $("#rules").replaceChildren(...found);
}

let searchTimer;
$("#older").addEventListener("click", () => load(next));
$("#search").addEventListener("input", ({ target }) => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => search(target.value.trim()), 250);
});
