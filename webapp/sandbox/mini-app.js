// Frames the Mini App and plays Telegram's side of the conversation with it.

import { element } from "./dom.js";
import { state } from "./server.js";

const VERSION = "8.0";
const dark = matchMedia("(prefers-color-scheme: dark)");

// Each colour in the light theme, then in the dark one.
const COLOURS = {
  bg_color: ["#ffffff", "#17212b"],
  secondary_bg_color: ["#f1f1f4", "#0e1621"],
  section_bg_color: ["#ffffff", "#17212b"],
  header_bg_color: ["#ffffff", "#17212b"],
  bottom_bar_bg_color: ["#ffffff", "#17212b"],
  section_separator_color: ["#e4e4e8", "#26323f"],
  text_color: ["#1b1f24", "#f1f4f7"],
  hint_color: ["#68717b", "#93a2b1"],
  subtitle_text_color: ["#68717b", "#93a2b1"],
  section_header_text_color: ["#1c74ba", "#71bafa"],
  link_color: ["#1c74ba", "#71bafa"],
  accent_text_color: ["#1c74ba", "#71bafa"],
  destructive_text_color: ["#c9372c", "#f0675c"],
  button_color: ["#2a7cc4", "#2a7cc4"],
  button_text_color: ["#ffffff", "#ffffff"],
};

const theme = () => Object.fromEntries(Object.entries(COLOURS).map(([name, pair]) => [name, pair[+dark.matches]]));

export class MiniApp {
  frame = null;

  constructor(phone) {
    this.phone = phone;
    this.holder = phone.root.querySelector(".app");
    this.back = phone.root.querySelector(".app-back");
    this.back.onclick = () => this.#tell("back_button_pressed");
    phone.root.querySelector(".app-close").onclick = () => phone.closeApp();
    phone.root.querySelector(".app-wide").onclick = () => this.#setFull(!this.#isFull);
    dark.addEventListener("change", () => this.#tellTheme());
    new ResizeObserver(() => this.#tellViewport()).observe(this.holder);
    addEventListener("message", ({ source, data }) => {
      if (this.frame && source === this.frame.contentWindow) this.#hear(data);
    });
  }

  open({ url, startParam }, initData) {
    let address = new URL(url ?? "/", location.href);
    // The bot may say 127.0.0.1 where the reader typed localhost; the app must share the page's origin.
    if (state.appUrl && address.origin === new URL(state.appUrl).origin) {
      address = new URL(address.pathname + address.search, location.href);
    }
    if (startParam) address.searchParams.set("tgWebAppStartParam", startParam);
    const launch = {
      tgWebAppData: initData,
      tgWebAppVersion: VERSION,
      tgWebAppPlatform: "weba",
      tgWebAppFullscreen: Number(this.#isFull),
      tgWebAppThemeParams: JSON.stringify(theme()),
    };
    address.hash = Object.entries(launch).map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&");
    // A new element, because a change of fragment alone would not load the app again.
    this.close();
    this.frame = element("iframe", { src: address.href, title: `${state.words["view-app"]}: ${this.phone.owner.name}` });
    this.holder.prepend(this.frame);
  }

  close() {
    this.frame?.remove();
    this.frame = null;
    this.back.hidden = true;
  }

  setVisible(visible) {
    this.#tell("visibility_changed", { is_visible: visible });
  }

  get #isFull() {
    return this.phone.root.classList.contains("full");
  }

  #setFull(isFull) {
    this.phone.root.classList.toggle("full", isFull);
    // A narrow window shows one pane, which must be this one when it leaves full screen too.
    this.phone.phoneOf(this.phone.seat);
    this.#tell("fullscreen_changed", { is_fullscreen: isFull });
  }

  #tell(eventType, eventData) {
    this.frame?.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), new URL(this.frame.src).origin);
  }

  #tellTheme() {
    this.#tell("theme_changed", { theme_params: theme() });
  }

  #tellViewport() {
    const height = this.frame?.clientHeight;
    if (height) this.#tell("viewport_changed", { height, is_expanded: true, is_state_stable: true });
  }

  #hear(data) {
    let event;
    try {
      event = JSON.parse(data);
    } catch {
      return;
    }
    const details = event?.eventData ?? {};
    switch (event?.eventType) {
      case "web_app_request_theme":
        return this.#tellTheme();
      case "web_app_request_viewport":
        return this.#tellViewport();
      case "web_app_request_safe_area":
        return this.#tell("safe_area_changed", { top: 0, bottom: 0, left: 0, right: 0 });
      case "web_app_request_fullscreen":
        return this.#isFull ? this.#tell("fullscreen_failed", { error: "ALREADY_FULLSCREEN" }) : this.#setFull(true);
      case "web_app_exit_fullscreen":
        return this.#setFull(false);
      case "web_app_setup_back_button":
        this.back.hidden = !details.is_visible;
        return;
      case "web_app_open_tg_link":
        return this.phone.openLink(`https://t.me${details.path_full}`);
      case "web_app_close":
        return this.phone.closeApp();
    }
  }
}
