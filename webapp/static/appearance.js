// The client's theme, height and safe areas, as the `--tg-` variables that the style sheets read.

import { on } from "./bridge.js";
import { ask, launchTheme } from "./telegram.js";

const root = document.documentElement;

function setLength(name, pixels) {
  if (Number.isFinite(pixels)) root.style.setProperty(`--tg-${name}`, `${pixels}px`);
}

function setInsets(area, insets) {
  for (const side of ["top", "right", "bottom", "left"]) setLength(`${area}-inset-${side}`, insets[side]);
}

function isDark(colour) {
  if (!colour) return matchMedia("(prefers-color-scheme: dark)").matches;
  return colour.match(/\w\w/g).reduce((sum, pair) => sum + parseInt(pair, 16), 0) < 384;
}

function setTheme(theme) {
  const colours = Object.entries(theme).filter(([, colour]) => /^#[0-9a-f]{6}$/i.test(colour));
  for (const [name, colour] of colours) {
    root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour);
  }
  const color = Object.fromEntries(colours).bg_color;
  root.dataset.theme = isDark(color) ? "dark" : "light";
  if (!color) return;
  // The client's own bars continue the app's header and tabs.
  ask("web_app_set_header_color", { color_key: "bg_color" });
  ask("web_app_set_background_color", { color });
  ask("web_app_set_bottom_bar_color", { color });
}

on("theme_changed", ({ theme_params }) => theme_params && setTheme(theme_params));
on("viewport_changed", ({ height, is_state_stable }) => {
  // A minimised app may be told that it has no height.
  if (is_state_stable && height > 0) setLength("viewport-stable-height", height);
});
on("safe_area_changed", (insets) => setInsets("safe-area", insets));
on("content_safe_area_changed", (insets) => setInsets("content-safe-area", insets));

setTheme(launchTheme);
ask("web_app_request_theme");
ask("web_app_request_viewport");
ask("web_app_request_safe_area");
ask("web_app_request_content_safe_area");
