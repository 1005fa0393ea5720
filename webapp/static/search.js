// The field above a page. On the search's page it asks the server, and on a long page it filters the rows.

import { $, $$, button } from "./dom.js";
import { filterField, LONG_FROM, narrowing } from "./filter.js";
import { openPage, openPageKey, replacePage, showTab } from "./navigation.js";
import * as panel from "./panel.js";
import { words } from "./telegram.js";

// As in backend/table/search.py.
const PREFIX = "find/";
const LONGEST_QUERY = 60;
const PAUSE = 200;

const page = $("[data-fragment=page]");
const query = Object.assign($("#query"), { placeholder: words["find-what"], maxLength: LONGEST_QUERY });
const filter = filterField();
const isSearch = () => openPageKey()?.startsWith(PREFIX) ?? false;
const rowsOf = (block) => [...block.querySelectorAll(".list > *")];

function listed() {
  if (isSearch()) return [];
  return $$("[data-fragment=page] .block").flatMap((block) =>
    rowsOf(block).map((node) => ({ node, group: block.dataset.key })),
  );
}

function hideEmptyBlocks() {
  const isNarrowed = listed().some(({ node }) => node.hidden);
  for (const block of page.querySelectorAll(".block")) {
    const rows = rowsOf(block);
    // The buttons that end a form stay under whichever part of it is shown.
    const isEnding = !rows.length && !block.nextElementSibling;
    block.hidden = isNarrowed && !isEnding && rows.every((row) => row.hidden);
  }
}

function searchTheStory() {
  const field = $("#search");
  field.value = query.value;
  field.dispatchEvent(new Event("input"));
  showTab("log");
}

const rows = narrowing(filter, listed, hideEmptyBlocks);
const inStory = Object.assign(button(words["search-log"], searchTheStory, { picture: "book-open-text" }), {
  id: "in-story",
});
$("#page-filter").append(filter, rows.chips);
page.after(inStory);

let shown;
/** Each frame may redraw the page, so it calls this too. */
export function apply() {
  if (shown !== openPageKey()) rows.reset();
  shown = openPageKey();
  page.parentNode.classList.toggle("search", isSearch());
  if (isSearch() && document.activeElement !== query) query.value = shown.slice(PREFIX.length);
  inStory.hidden = !isSearch() || shown === PREFIX;
  $("#page-filter").hidden =
    page.firstChild?.dataset.key !== shown || (listed().length < LONG_FROM && !filter.value);
  rows.refresh();
}

function openSearch() {
  panel.close();
  if (!isSearch()) openPage(PREFIX);
  query.focus();
  query.select();
}

let timer;
query.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(() => isSearch() && replacePage(PREFIX + query.value.trim()), PAUSE);
});
query.addEventListener("keydown", ({ key }) => key === "Enter" && query.blur());
$("#find").addEventListener("click", openSearch);
document.addEventListener("navigated", apply);
// A group that opens at the foot of the screen would open out of view.
$("main").addEventListener(
  "toggle",
  ({ target }) => target.matches(".fold[open]") && target.scrollIntoView({ block: "nearest" }),
  true,
);
