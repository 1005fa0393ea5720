// The story page: its passages, the mark at the first unread, and the search of its text.

import * as chooser from "./chooser.js";
import { $, button, element, icon, square, toast } from "./dom.js";
import { isShown } from "./navigation.js";
import * as panel from "./panel.js";
import { draw } from "./passages.js";
import { seat } from "./seat.js";
import { campaign, request, untilAnswered } from "./server.js";
import { isInView, words } from "./telegram.js";

// In pixels: this near the end, the page follows what arrives.
const NEAR_THE_END = 48;
// What has stood on the screen for this long has been read.
const READ_AFTER = 3000;

const scroller = $("#story-scroll");
const unreadMark = element("li", "unread-mark", words.unread);

// Oldest first.
let passages = [];
// The ids of their entries in the order of the log, which a post about an earlier turn does not keep.
let order = [];
let next = null;
let sought = "";
// The id of the entry that the mark stands before.
let firstUnread = null;
// The page is fetched only while it is open. Until then this has the ids of the entries that have changed.
let changed = new Set();
let isLoaded = false;
let isAtTheEnd = true;
// Counts the times that the page has begun afresh, so that a late answer is dropped.
let generation = 0;
let queue = Promise.resolve();
// Each node under the passage that it shows, so that a voice plays on and a spoiler stays open.
let nodes = new Map();
const unfolded = new Set();

const isOpen = () => isShown("log");
const entriesOf = (passage) => passage.entries ?? [passage.entry];
const placeOf = (id) => passages.findIndex((passage) => entriesOf(passage).some((entry) => entry.id === id));

function tool(name, picture, onTap) {
  const node = square(words[name], onTap, icon(picture));
  node.classList.add(name);
  return node;
}

/** `last` is the entry that goes at a tap. The server says what else can be done with an entry. */
function controls(entry, last) {
  if (entry.undone) return { beside: [], below: [] };
  const edit = () => chooser.beginWith(words.edit, { type: "reword", entry: entry.id });
  const amend = () => chooser.beginWith(words.entry, { type: "amend", entry: entry.id });
  const [type, name] = entry.can_undo ? ["undo", "undo"] : ["take_back", "take-back"];
  const undo = () => panel.patiently(() => chooser.send({ type, entry: entry.id }));
  const beside = [
    entry.writer === seat.user && tool("edit", "pencil", edit),
    entry.can_undo && tool("amend", "ellipsis-vertical", amend),
  ];
  const below = entry === last ? [button(words[name], undo, { className: name, picture: "undo-2" })] : [];
  return { beside: beside.filter(Boolean), below };
}

function lastToUndo() {
  const standing = passages.flatMap(entriesOf).filter((entry) => !entry.undone);
  const last = standing.findLast((entry) => entry.can_undo || entry.by === seat.user);
  return !sought && (last?.can_undo || last?.retractable) ? last : null;
}

function drawn(passage, last) {
  const node = draw(passage, (entry) => controls(entry, last));
  const fold = node.querySelector("details");
  node.dataset.passage = passage.id;
  if (!fold) return node;
  // What was sought may be in the working alone.
  fold.open = !!sought || unfolded.has(passage.id);
  fold.firstChild.addEventListener("click", () => unfolded[fold.open ? "delete" : "add"](passage.id));
  return node;
}

function redraw() {
  const [old, last] = [nodes, lastToUndo()];
  nodes = new Map();
  for (const passage of passages) {
    const key = JSON.stringify([{ ...passage, unread: null }, entriesOf(passage).includes(last) && last.id]);
    nodes.set(key, old.get(key) ?? drawn(passage, last));
  }
  const rows = [...nodes.values()];
  if (placeOf(firstUnread) >= 0) rows.splice(placeOf(firstUnread), 0, unreadMark);
  if (!rows.length && !next) rows.push(element("li", "nothing", words[sought ? "no-entries" : "no-story"]));
  const wanted = new Set(rows);
  for (const node of [...$("#log").children]) if (!wanted.has(node)) node.remove();
  let following = $("#log").firstChild;
  for (const node of rows) {
    if (node === following) following = node.nextSibling;
    else $("#log").insertBefore(node, following);
  }
  $("#older").hidden = !next;
}

/** What is being read stays where it is. */
function redrawInPlace() {
  const anchor = [...nodes.values()].find((node) => node.offsetTop + node.offsetHeight > scroller.scrollTop);
  const offset = anchor && anchor.offsetTop - scroller.scrollTop;
  redraw();
  const same = anchor?.isConnected ? anchor : $(`#log [data-passage="${anchor?.dataset.passage}"]`);
  if (same) scroller.scrollTop = same.offsetTop - offset;
}

function scrollTo(top) {
  scroller.scrollTop = top;
  noteScroll();
}

function fetchPage(query, asked) {
  const ask = () => campaign.get("story", { ...query, q: sought });
  return untilAnswered(ask, () => asked === generation && isOpen());
}

/** One request at a time, and none for a page that has since begun afresh. */
function load(query, take) {
  const asked = generation;
  queue = queue.then(async () => {
    const wanted = asked === generation && query();
    if (!wanted) return;
    try {
      let page = await fetchPage(wanted, asked);
      // A search may have to look through several stretches of the log before it finds anything.
      while (!page.passages.length && page.next && asked === generation) {
        page = await fetchPage({ before: page.next }, asked);
      }
      if (asked === generation) take(page, wanted);
    } catch (error) {
      if (asked === generation) isLoaded = false;
      if (error.code !== "no-answer") toast(error.message);
    }
  });
}

function takeFirst(page) {
  ({ passages, order, next } = page);
  firstUnread = passages.find((passage) => passage.unread)?.id;
  nodes.clear();
  redraw();
  scrollTo(firstUnread ? unreadMark.offsetTop - NEAR_THE_END : scroller.scrollHeight);
}

function loadAfresh() {
  generation++;
  isLoaded = true;
  changed.clear();
  load(() => ({}), takeFirst);
}

/** The place in `order` of the oldest entry in the passages from this one on. */
function oldestFrom(place) {
  const ids = new Set(passages.slice(place).flatMap((passage) => entriesOf(passage).map(({ id }) => id)));
  return order.findIndex((id) => ids.has(id));
}

/** The page is asked for again from its oldest passage that has changed, and at least from its last. */
function changedPart() {
  if (!changed.size) return null;
  const ids = [...changed];
  changed = new Set();
  let from = passages.length;
  let earlier = Math.min(from - 1, ...ids.map(placeOf).filter((place) => place >= 0));
  // Passages and entries must be cut at the same point.
  while (earlier >= 0 && earlier < from) {
    from = earlier;
    const later = new Set(order.slice(oldestFrom(from)));
    earlier = passages.findIndex((passage) => entriesOf(passage).some(({ id }) => later.has(id)));
  }
  return { since: order[oldestFrom(from)] };
}

function takeChanged(page, { since }) {
  if (sought) {
    ({ passages, order, next } = page);
    return redrawInPlace();
  }
  if (!since || page.order[0] !== since) return takeFirst(page);
  const [wasAtTheEnd, end] = [isAtTheEnd, $("#log").offsetTop + $("#log").offsetHeight];
  const [known, fetched] = [new Set(order), new Set(page.order)];
  passages = [...passages.filter(({ id }) => !fetched.has(id)), ...page.passages];
  order = [...order.filter((id) => !fetched.has(id)), ...page.order];
  redrawInPlace();
  const newest = entriesOf(passages.at(-1)).at(-1);
  if (!known.has(newest.id) && newest.writer === seat.user) scrollTo(scroller.scrollHeight);
  // A long post is shown from its beginning.
  else if (wasAtTheEnd) scrollTo(Math.max(scroller.scrollTop, end - NEAR_THE_END));
  else noteScroll();
}

function takeOlder(page) {
  passages = [...page.passages, ...passages];
  order = [...page.order, ...order];
  next = page.next;
  firstUnread = page.passages.find((passage) => passage.unread)?.id ?? firstUnread;
  redrawInPlace();
}

/** Hear of the entries that a frame has brought. */
export function add(arrived) {
  for (const entry of arrived) for (const id of [entry.id, ...(entry.undoes ?? [])]) changed.add(id);
  if (!changed.size) return;
  if (!isOpen()) forget();
  else if (isLoaded) load(changedPart, takeChanged);
  else loadAfresh();
}

/** Nothing of the page is kept, so that no word that has been taken down can show again. */
export function forget() {
  generation++;
  [passages, order, next, isLoaded] = [[], [], null, false];
  changed.clear();
  nodes.clear();
  $("#log").replaceChildren();
  $("#older").hidden = true;
}

/** Anything may have changed while the link was down. */
export function reconnect() {
  if (!isOpen()) return forget();
  if (isLoaded && passages.length) add([passages[0]]);
  else loadAfresh();
}

let readTimer;
let toldRead = null;

/** Moves the bookmark past the last passage whose end is on the screen. */
function noteRead() {
  if (!isOpen() || !isInView() || sought || campaign.guise) return;
  const bottom = scroller.scrollTop + scroller.clientHeight + NEAR_THE_END;
  const place = [...nodes.values()].findLastIndex((node) => node.offsetTop + node.offsetHeight <= bottom);
  const hasRead = passages.slice(0, place + 1).some(({ unread }) => unread);
  const entry = hasRead && (place + 1 < passages.length ? order[oldestFrom(place + 1) - 1] : order.at(-1));
  if (!entry || entry === toldRead) return;
  toldRead = entry;
  request(campaign.path("screens/bookmark"), { entry }).catch(() => {
    toldRead = null;
  });
}

function noteScroll() {
  if (!isOpen()) return;
  isAtTheEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  $("#to-end").hidden = isAtTheEnd || !!sought;
  clearTimeout(readTimer);
  readTimer = setTimeout(noteRead, READ_AFTER);
}

function search(text) {
  sought = text;
  scroller.classList.toggle("searching", !!text);
  loadAfresh();
}

let searchTimer;
$("#search").addEventListener("input", ({ target }) => {
  clearTimeout(searchTimer);
  searchTimer = setTimeout(() => search(target.value.trim()), 250);
});
$("#older").addEventListener("click", () => load(() => next && { before: next }, takeOlder));
$("#to-end").addEventListener("click", () => scrollTo(scroller.scrollHeight));
// Whoever leaves by a tap has read what was on the screen.
$("nav").addEventListener("pointerdown", noteRead);
scroller.addEventListener("scroll", noteScroll, { passive: true });
// The keyboard, the panel and the open scene's card all change the room that the page has.
const room = new ResizeObserver(() => isAtTheEnd && !sought && scrollTo(scroller.scrollHeight));
room.observe(scroller);
room.observe($("#open-scene"));
document.addEventListener("navigated", () => isOpen() && !isLoaded && loadAfresh());
