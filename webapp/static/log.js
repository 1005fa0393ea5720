// The log, with undo for the GM, and the search for rules.

import * as chooser from "./chooser.js";
import { $, button, element, toast } from "./dom.js";
import { campaign } from "./server.js";
import { language, words } from "./telegram.js";

const clock = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

// Newest first.
let entries = [];
let next = null;

function undo(entry, withLater = false) {
  return chooser.patiently(async () => {
    try {
      await campaign.act({ type: "undo", entry: entry.id, with_later: withLater });
      chooser.close();
    } catch (error) {
      if (error.code !== "undo-takes-later") throw error;
      const confirm = button(words["undo-all"], () => undo(entry, true), { className: "risky" });
      chooser.close();
      chooser.show(words.undo, element("p", "prompt", error.message), confirm);
    }
  });
}

const story = (entry) => entry.lines.map((line) => element("p", "", line));

function draw() {
  const rows = entries.map((entry) => {
    const marks = [entry.author, clock.format(entry.at * 1000), entry.secret && words.secret, entry.undone && words.undone];
    const control = entry.can_undo && !entry.undone && button(words.undo, () => undo(entry), { className: "undo" });
    const foot = element("footer", "", element("small", "", marks.filter(Boolean).join(" · ")), control);
    const row = element("li", `card${entry.undone ? " undone" : ""}`, ...story(entry), foot);
    row.dataset.entry = entry.id;
    return row;
  });
  $("#log").replaceChildren(...rows);
  $("#latest").replaceChildren(...entries.slice(0, 2).map((entry) => element("div", entry.undone ? "undone" : "", ...story(entry))));
  $("#older").hidden = !next;
}

function merge(newer, older) {
  const known = new Set(older.map((entry) => entry.id));
  entries = [...newer.filter((entry) => !known.has(entry.id)), ...older];
  const undone = new Set(newer.flatMap((entry) => entry.undoes ?? []));
  for (const entry of entries) entry.undone ||= undone.has(entry.id);
  draw();
}

let newsTimer;

/** A small screen has no room for the result below the dice, so it slides into view for a while. */
export function add(news, turnHasPassed) {
  if (!news.length) return;
  merge([...news].reverse(), entries);
  const [area, result] = [$("#turn"), $("#latest").firstChild];
  const isCutOff = result.offsetTop + result.offsetHeight > area.clientHeight;
  area.scrollTop = isCutOff && !turnHasPassed && entries[0].lines.length > 1 ? result.offsetTop - 4 : 0;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (area.scrollTop = 0), Math.min(7000, 1500 + 25 * result.textContent.length));
}

export async function load(before) {
  const asked = campaign.id;
  // After a reconnection the first page replaces all but what arrives meanwhile.
  if (!before) entries = [];
  try {
    const page = await campaign.get(before ? `log?before=${encodeURIComponent(before)}` : "log");
    if (asked !== campaign.id) return;
    next = page.next;
    merge(entries, page.entries);
  } catch (error) {
    toast(error.message);
  }
}

$("#older").addEventListener("click", () => load(next));

let searchTimer;
$("#rule-search").addEventListener("input", ({ target }) => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(async () => {
    const text = target.value.trim();
    const found = text ? await campaign.get(`rules?q=${encodeURIComponent(text)}`).catch((error) => toast(error.message)) : [];
    if (!found || text !== target.value.trim()) return;
    const cards = found.map(({ title, body }) => element("article", "card", element("b", "", title), element("p", "", body)));
    $("#rules").replaceChildren(...(text && !cards.length ? [element("p", "empty", words["no-rule"])] : cards));
  }, 250);
});
