// What waits for this person: the app opens on it, and the header keeps it one tap away.

import { $ } from "./dom.js";
import { isShown, openPage, openPageKey, showTab } from "./navigation.js";
import * as panel from "./panel.js";

let tasks = [];
let hasLanded = false;

/** A key that begins with "@" names a tab. */
const isTab = (key) => key.startsWith("@");
const isOpen = ({ page }) =>
  isTab(page) ? isShown(page.slice(1)) : `${openPageKey()}/`.startsWith(`${page}/`);
const next = () => tasks.find((task) => !isOpen(task));

function go(key) {
  if (isTab(key)) showTab(key.slice(1));
  else openPage(key);
}

function draw() {
  $("#task").hidden = !next();
  $("#task span").textContent = next()?.title ?? "";
  $("[data-go=game]").classList.toggle(
    "news",
    tasks.some(({ page }) => !isTab(page)),
  );
}

/** Only a campaign's first frame moves the app, so a reconnection takes nobody from what they are doing. */
export function apply(frame) {
  if (!frame.tasks) return;
  tasks = frame.tasks;
  if (!hasLanded) go(tasks[0]?.page ?? frame.home);
  hasLanded = true;
  draw();
}

export function forget() {
  [tasks, hasLanded] = [[], false];
}

document.addEventListener("navigated", draw);
$("#task").addEventListener("click", () => {
  const { page } = next();
  panel.close();
  go(page);
});
