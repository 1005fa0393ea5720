// Tabs, the pages behind them, and the way back.

import { $, $$, onTap } from "./dom.js";
import * as link from "./link.js";
import { onBack } from "./telegram.js";

let tab = "map";
// The keys of the open page and of those that led to it.
let pages = [];
let panelBack = null;

export const currentTab = () => (pages.length ? "page" : tab);

function draw() {
  for (const section of $$("[data-tab]")) section.hidden = section.dataset.tab !== currentTab();
  for (const each of $$("[data-go]")) each.setAttribute("aria-current", each.dataset.go === tab);
  document.body.dataset.open = currentTab();
  link.show({ page: pages.at(-1) ?? "", tab: currentTab() });
  if (["sheet", "gear", "log"].includes(tab)) $(`[data-go=${tab}]`).classList.remove("news");
  document.dispatchEvent(new Event("navigated"));
  offerBack();
}

function offerBack() {
  onBack(panelBack ?? (pages.length || tab !== "map" ? back : null));
}

function back() {
  if (pages.length) pages.pop();
  else tab = "map";
  draw();
}

export function showTab(name) {
  [tab, pages] = [name, []];
  draw();
}

export function openPage(key) {
  if (pages.at(-1) !== key) pages.push(key);
  $("[data-fragment=page]").scrollTop = 0;
  draw();
}

/** Show another page in the place of the open one. */
export function replacePage(key) {
  pages.pop();
  openPage(key);
}

/** Show the map for a while. Gives the way to return. */
export function visitMap() {
  const before = [tab, pages];
  showTab("map");
  return () => {
    [tab, pages] = before;
    draw();
  };
}

export const openPageKey = () => pages.at(-1);

/** An open panel takes the back button first. */
export function backGoesTo(handler) {
  panelBack = handler;
  offerBack();
}

onTap("nav", "[data-go]", ({ dataset }) => showTab(dataset.go));
onTap("main", "[data-page]", ({ dataset }) => openPage(dataset.page));
$("#back").addEventListener("click", back);
