// The room that the app has: Telegram's full screen, and the laptop's bundle once the window is wide.

import { on } from "./bridge.js";
import { $, element, icon, setIcon, square } from "./dom.js";
import * as storage from "./storage.js";
import { ask, knows, launch, words } from "./telegram.js";

const WIDE = 900;
const RETRY = 15000;
// These open the app in a window as narrow as a phone. A browser's tab is not taken over unasked.
const DESKTOPS = ["tdesktop", "macos", "unigram"];

export const wide = matchMedia(`(min-width: ${WIDE}px)`);
let isFull = launch.get("tgWebAppFullscreen") === "1";
let isLoaded = false;

function loadLaptop() {
  if (isLoaded || !wide.matches) return;
  isLoaded = true;
  const path = (name) => new URL(name, import.meta.url).pathname;
  const styles = { rel: "stylesheet", media: wide.media, href: path("laptop.css") };
  // Panes that opened before their styles would stand in one column.
  const script = Object.assign(element("script"), { type: "module", src: path("laptop.js") });
  const link = Object.assign(element("link"), styles, { onload: () => document.head.append(script) });
  // The phone's layout serves until the next try.
  link.onerror = script.onerror = () => {
    link.remove();
    isLoaded = false;
    setTimeout(loadLaptop, RETRY);
  };
  document.head.append(link);
}

function toggle() {
  storage.set("windowed", isFull);
  ask(isFull ? "web_app_exit_fullscreen" : "web_app_request_fullscreen");
}

function offerFullScreen() {
  const node = square(words["full-screen"], toggle, icon("maximize"));
  node.id = "full-screen";
  const show = (now) => {
    isFull = now;
    node.setAttribute("aria-pressed", isFull);
    setIcon(node.firstChild, isFull ? "minimize" : "maximize");
  };
  on("fullscreen_changed", ({ is_fullscreen }) => show(!!is_fullscreen));
  on("fullscreen_failed", ({ error }) => (error === "ALREADY_FULLSCREEN" ? show(true) : node.remove()));
  show(isFull);
  $("header").append(node);
  const isWanted = DESKTOPS.includes(launch.get("tgWebAppPlatform")) && !storage.get("windowed");
  if (isWanted && !isFull) ask("web_app_request_fullscreen");
}

if (knows("web_app_request_fullscreen") && screen.width >= WIDE) offerFullScreen();
wide.addEventListener("change", loadLaptop);
loadLaptop();
