// What has just happened: the last few entries under the map, and a toast on any tab but the story's.

import { $, element, toast } from "./dom.js";
import { dot } from "./marks.js";
import { currentTab, isShown } from "./navigation.js";
import { seat } from "./seat.js";
import { campaign, untilAnswered } from "./server.js";

const SHOWN = 3;

// Newest first.
let latest = [];
let loads = 0;

function row(entry) {
  const node = element(
    "div",
    entry.undone ? "undone" : "",
    ...entry.lines.map((line) => element("p", "", line)),
  );
  node.dataset.entry = entry.id;
  node.classList.toggle("worded", !entry.writer);
  return node;
}

function show(newer, older) {
  const isNew = (entry) => !older.some(({ id }) => id === entry.id);
  latest = [...newer.filter(isNew), ...older].slice(0, SHOWN);
  $("#latest").replaceChildren(...latest.map(row));
}

function announce(entry) {
  const isOnForm = currentTab() === "page" && $(":is(.blank, .counter)");
  const isQuiet = isShown("log") || (isOnForm && entry.secret && entry.lines.length < 2);
  // A correction is made far up the story, where its own entry is out of view.
  if (entry.correction && entry.by === seat.user) toast(...entry.correction);
  // An earlier toast may still show the words that have been taken down.
  else if (!isQuiet || entry.withdrawn) toast(...(entry.gist ?? entry.lines)).classList.add("result");
}

export function add(arrived) {
  if (!arrived.length) return;
  const news = arrived.filter((entry) => !entry.reworded);
  const rewritten = arrived.flatMap((entry) => (entry.reworded ? entry : (entry.withdrawn ?? [])));
  const undone = new Set(news.flatMap((entry) => entry.undoes));
  for (const entry of [...news, ...latest]) {
    Object.assign(
      entry,
      rewritten.findLast(({ id }) => id === entry.id),
    );
    entry.undone ||= undone.has(entry.id);
  }
  show([...news].reverse(), latest);
  if (news.some((entry) => entry.writer && entry.writer !== seat.user)) dot("log");
  if (news.length) announce(news.at(-1));
}

/** After a reconnection this replaces all but what arrives meanwhile. */
export async function load() {
  const thisLoad = ++loads;
  const isWanted = () => thisLoad === loads;
  latest = [];
  try {
    const { entries } = await untilAnswered(() => campaign.page("log", {}), isWanted);
    if (isWanted()) show(latest, entries);
  } catch (error) {
    if (error.code !== "no-answer") toast(error.message);
  }
}
