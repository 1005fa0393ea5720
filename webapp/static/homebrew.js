// A page's button that leads on to another page, a row that takes a file, and a picture that takes a tap.

import { awaitAtlas } from "./board.js";
import { attempt, send } from "./chooser.js";
import { $, button, element, filePicker, onTap, toast } from "./dom.js";
import { caughtUp } from "./link.js";
import { openPage, showTab } from "./navigation.js";
import * as panel from "./panel.js";
import { campaign, request } from "./server.js";
import { buzz, words } from "./telegram.js";

// As in rules/engine/display/pages.py.
const BOARD = "@map";
const ATLAS = "@atlas";

let awaited = null;

onTap("main", "[data-draft]", ({ dataset }) => {
  awaited = dataset.opens && { type: JSON.parse(dataset.draft).type, page: dataset.opens };
});

document.addEventListener("acted", ({ detail }) => {
  if (awaited && awaited.type === detail.type) {
    if ([BOARD, ATLAS].includes(awaited.page)) showTab("map");
    else openPage(awaited.page);
    if (awaited.page === ATLAS) awaitAtlas();
  }
  awaited = null;
});

const share = (offset, length) => Math.min(0.999, Math.max(0, offset / length)).toFixed(3);

$("main").addEventListener("click", ({ target, offsetX, offsetY }) => {
  if (!target.dataset.spot || !target.naturalWidth) return;
  const spot = `${share(offsetX, target.clientWidth)} ${share(offsetY, target.clientHeight)}`;
  const draft = JSON.parse(target.dataset.spot);
  awaited = { type: draft.type, page: BOARD };
  attempt(() => send({ ...draft, spot }, target.alt));
});

/** Some clients deny the clipboard, so a tap also selects the whole text. */
function copyable(text) {
  const shown = element("code", "command", text);
  const copy = () => {
    getSelection().selectAllChildren(shown);
    navigator.clipboard?.writeText(text).then(() => toast(words.copied), () => {});
  };
  return [shown, button(words.copy, copy, { className: "primary confirm", picture: "copy" })];
}

async function upload(route, file) {
  try {
    const { page, revision, message, command } = await request(campaign.path(route, { name: file.name }), file);
    if (command) return panel.open(file.name, element("p", "", message), ...copyable(command));
    await caughtUp(revision);
    openPage(page);
  } catch (error) {
    buzz("error");
    // A file's errors run to several lines, which the GM reads while mending it.
    panel.open(file.name, ...error.message.split("\n").map((line) => element("p", "", line)));
  }
}

// It stands outside the page, which may be redrawn while the phone's picker is open.
const picker = filePicker((file) => panel.patiently(() => upload(picker.dataset.route, file)), { id: "file-picker" });
$("body").append(picker);

onTap("main", "[data-upload]", ({ dataset }) => {
  picker.dataset.route = dataset.upload;
  picker.click();
});
