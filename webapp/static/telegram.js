// What Telegram's client tells the app at its launch, and what the app asks of the client.

import { on, parsed, post } from "./bridge.js";

// Older clients do not know these events.
const SINCE = {
  web_app_open_link: "6.1",
  web_app_open_tg_link: "6.1",
  web_app_set_background_color: "6.1",
  web_app_set_header_color: "6.1",
  web_app_setup_back_button: "6.1",
  web_app_trigger_haptic_feedback: "6.1",
  web_app_setup_closing_behavior: "6.2",
  web_app_request_write_access: "6.9",
  web_app_setup_swipe_behavior: "7.7",
  web_app_set_bottom_bar_color: "7.10",
  web_app_request_content_safe_area: "8.0",
  web_app_request_safe_area: "8.0",
  web_app_request_fullscreen: "8.0",
  web_app_exit_fullscreen: "8.0",
};

export const launch = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);
const version = launch.get("tgWebAppVersion") || "6.0";

export const launchTheme = parsed(launch.get("tgWebAppThemeParams"));
export const initData = launch.get("tgWebAppData") ?? "";
const signed = new URLSearchParams(initData);
export const user = parsed(signed.get("user"));

// It only picks among the campaigns that the server lists for this person.
export const askedCampaign = signed.get("start_param") || query.get("campaign");

const languageCode = initData ? user.language_code || query.get("language") : navigator.language;
export const language = /^en(-|$)/i.test(languageCode ?? "") ? "en" : "ru";
export const words = JSON.parse(document.getElementById("words").textContent)[language];

/** Launch data may name no language. The server then chooses one, and the page starts again in it. */
export function followLanguage(chosen) {
  if (chosen === language || user.language_code) return;
  const address = new URL(location.href);
  address.searchParams.set("language", chosen);
  location.replace(address);
}

export const knows = (eventType) => version.localeCompare(SINCE[eventType] ?? "6.0", "en", { numeric: true }) >= 0;

/** Gives false, and sends nothing, if the client is too old for the event. */
export function ask(eventType, eventData) {
  const isKnown = knows(eventType);
  if (isKnown) post(eventType, eventData);
  return isKnown;
}

let goBack = null;
let isMinimised = false;
const unsaved = new Set();

/** Telegram's own back button calls this handler, or is hidden if there is none. */
export function onBack(handler) {
  if (!handler !== !goBack) ask("web_app_setup_back_button", { is_visible: !!handler });
  goBack = handler;
}

/** "success", "warning" or "error"; with none, the tick of a choice. */
export function buzz(kind) {
  const feedback = kind ? { type: "notification", notification_type: kind } : { type: "selection_change" };
  ask("web_app_trigger_haptic_feedback", feedback);
}

export const isInView = () => !document.hidden && !isMinimised;

/** Closing the app asks first while any work is unsaved. `work` is any value that stands for one. */
export function guardClosing(work, isUnsaved) {
  const wasGuarded = unsaved.size > 0;
  if (isUnsaved) unsaved.add(work);
  else unsaved.delete(work);
  const isGuarded = unsaved.size > 0;
  if (isGuarded !== wasGuarded) ask("web_app_setup_closing_behavior", { need_confirmation: isGuarded });
}

export const closeApp = () => ask("web_app_close", {});

/** Android keeps the page behind a placeholder until this is called. */
export function announceReady() {
  ask("web_app_ready");
  ask("web_app_expand");
  // Otherwise a downward drag on the map closes the app.
  ask("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

on("back_button_pressed", () => goBack?.());
on("visibility_changed", ({ is_visible }) => {
  isMinimised = !is_visible;
  document.dispatchEvent(new Event("visibilitychange"));
});

// The client keeps both through a reload of the page.
ask("web_app_setup_back_button", { is_visible: false });
ask("web_app_setup_closing_behavior", { need_confirmation: false });
