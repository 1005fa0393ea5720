// The launch data and theme are read from the address, so the app works even if Telegram's script never loads.

const launch = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);
const webApp = () => window.Telegram?.WebApp;

function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

export const initData = launch.get("tgWebAppData") || webApp()?.initData || "";
const signed = new URLSearchParams(initData);

// It only picks among the campaigns that the server lists for this person.
export const askedCampaign = signed.get("start_param") || query.get("campaign");

const languageCode = initData ? parsed(signed.get("user")).language_code : navigator.language;
export const language = /^en(-|$)/i.test(languageCode ?? "") ? "en" : "ru";
export const words = JSON.parse(document.getElementById("words").textContent)[language];

let goBack = null;

/** Telegram's own back button calls this handler, or is hidden if there is none. */
export function onBack(handler) {
  goBack = handler;
  if (webApp()?.isVersionAtLeast("6.1")) webApp().BackButton[handler ? "show" : "hide"]();
}

function greet() {
  const app = webApp();
  if (!app) return;
  app.ready();
  app.expand();
  // Otherwise a downward drag on the map closes the app.
  if (app.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
  if (app.isVersionAtLeast("6.1")) app.BackButton.onClick(() => goBack?.());
}

for (const [name, colour] of Object.entries(parsed(launch.get("tgWebAppThemeParams")))) {
  if (/^#[0-9a-f]{6}$/i.test(colour)) document.documentElement.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour);
}
if (webApp()) greet();
else document.getElementById("telegram-script")?.addEventListener("load", greet);
