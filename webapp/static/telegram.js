// The launch data and theme are read from the address, so the app works even if Telegram's script never loads.

const launch = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);
const root = document.documentElement;

/** Telegram's interface, if the client is at least this version. */
const webApp = (version = "6.0") => (window.Telegram?.WebApp?.isVersionAtLeast(version) ? window.Telegram.WebApp : null);

function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

export const initData = launch.get("tgWebAppData") || webApp()?.initData || "";
const signed = new URLSearchParams(initData);
export const user = parsed(signed.get("user"));

// It only picks among the campaigns that the server lists for this person.
export const askedCampaign = signed.get("start_param") || query.get("campaign");

export const language = /^en(-|$)/i.test((initData ? user.language_code : navigator.language) ?? "") ? "en" : "ru";
export const words = JSON.parse(document.getElementById("words").textContent)[language];

let goBack = null;
let isMinimised = false;

/** Telegram's own back button calls this handler, or is hidden if there is none. */
export function onBack(handler) {
  goBack = handler;
  webApp("6.1")?.BackButton[handler ? "show" : "hide"]();
}

/** "success", "warning" or "error"; with none, the tick of a choice. */
export function buzz(kind) {
  const haptics = webApp("6.1")?.HapticFeedback;
  if (kind) haptics?.notificationOccurred(kind);
  else haptics?.selectionChanged();
}

export const isInView = () => !document.hidden && !isMinimised;

/** Closing the app asks first while there is text that has not been saved. */
export function guardClosing(isNeeded) {
  webApp("6.2")?.[isNeeded ? "enableClosingConfirmation" : "disableClosingConfirmation"]();
}

function wear(theme) {
  const colours = Object.entries(theme).filter(([, colour]) => /^#[0-9a-f]{6}$/i.test(colour));
  for (const [name, colour] of colours) root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour);
  const channels = Object.fromEntries(colours).bg_color?.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const isDark = channels ? channels[0] + channels[1] + channels[2] < 384 : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "dark" : "light";
}

function greet() {
  const app = webApp();
  if (!app) return;
  app.ready();
  app.expand();
  app.onEvent("themeChanged", () => wear(app.themeParams));
  for (const name of ["activated", "deactivated"]) {
    app.onEvent(name, () => {
      isMinimised = name === "deactivated";
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }
  // Otherwise a downward drag on the map closes the app.
  webApp("7.7")?.disableVerticalSwipes();
  webApp("6.1")?.setHeaderColor("bg_color");
  webApp("6.1")?.BackButton.onClick(() => goBack?.());
  onBack(goBack);
  // A closed app is reached only by a private message, which needs leave.
  if (initData && !user.allows_write_to_pm) webApp("6.9")?.requestWriteAccess();
}

wear(parsed(launch.get("tgWebAppThemeParams")));
if (webApp()) greet();
else document.getElementById("telegram-script")?.addEventListener("load", greet);
