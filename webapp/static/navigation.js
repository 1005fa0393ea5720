// Tabs, the pages behind them, and the way back.

import { $, $$, onTap } from "./dom.js";
import * as link from "./link.js";
import { onBack } from "./telegram.js";

let tab = "map";
// The keys of the open page and of those that led to it.
let pages = [];
let panelBack = null;
// On a wide screen some tabs are always open. The others share a pane, which shows `home` until one is chosen.
let beside = [];
let home = "map";

const chosenTab = () => (beside.includes(tab) ? home : tab);
export const currentTab = () => (pages.length ? "page" : chosenTab());
export const isShown = (name) => name === currentTab() || beside.includes(name);

export function standBeside(tabs, first) {
  [beside, home] = [tabs, first];
  draw();
}

function draw() {
  for (const section of $$("[data-tab]")) section.hidden = !isShown(section.dataset.tab);
  for (const each of $$("[data-go]")) each.setAttribute("aria-current", each.dataset.go === chosenTab());
  document.body.dataset.open = currentTab();
  link.show({ page: pages.at(-1) ?? "", tab: currentTab(), beside });
  if (["sheet", "gear", "log"].includes(chosenTab())) $(`[data-go=${chosenTab()}]`).classList.remove("news");
  document.dispatchEvent(new Event("navigated"));
  offerBack();
}

function offerBack() {
  onBack(panelBack ?? (pages.length || chosenTab() !== home ? back : null));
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
