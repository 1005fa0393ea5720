// Loads the bundle of `extras.js` once the table is drawn, or sooner if a tap needs it.

import { $, element, staticPath } from "./dom.js";
import { Refused } from "./server.js";
import { words } from "./telegram.js";

const PAUSE = 2000;
const RETRY = 5000;

/** The exports of `extras.js`, once it has run. */
export let extras = null;
let loading = null;
let timer;

const arrival = (node) => new Promise((onload, onerror) => Object.assign(node, { onload, onerror }));

async function fetchExtras() {
  const styles = Object.assign(element("link"), { rel: "stylesheet", href: staticPath("extras.css") });
  const script = Object.assign(element("script"), { src: staticPath("extras.js") });
  try {
    // Before the laptop's styles, which overrule these. The story page measures itself as it starts.
    $("link[rel=stylesheet]").after(styles);
    await arrival(styles);
    document.head.append(script);
    await arrival(script);
  } catch {
    styles.remove();
    script.remove();
    loading = null;
    loadExtrasIn(RETRY);
    reloadIfUpgraded();
    throw new Refused({ code: "not-sent", message: words["not-sent"] });
  }
  extras = window.appModules["extras.js"];
  extras.start();
  return extras;
}

/** After an upgrade the server has only the new version's files, which do not fit this page. */
async function reloadIfUpgraded() {
  const answer = await fetch(staticPath("extras.js"), { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404) location.reload();
}

export function loadExtras() {
  loading ??= fetchExtras();
  return loading;
}

/** The first screen has the link to itself meanwhile. A failure here only leads to another try. */
export function loadExtrasIn(milliseconds = PAUSE) {
  clearTimeout(timer);
  timer = setTimeout(() => loadExtras().catch(() => {}), milliseconds);
}
