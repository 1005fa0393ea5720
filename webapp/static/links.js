// Telegram opens a link to another site, which would otherwise take the app's place in the webview.

import { ask } from "./telegram.js";

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !["http:", "https:"].includes(link.protocol) || link.origin === location.origin) return;
  event.preventDefault();
  const isTaken =
    link.hostname === "t.me"
      ? ask("web_app_open_tg_link", { path_full: link.pathname + link.search })
      : ask("web_app_open_link", { url: link.href });
  if (!isTaken) open(link.href, "_blank", "noopener");
});
