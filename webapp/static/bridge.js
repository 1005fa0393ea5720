// Carries events to and from Telegram's client: over its native bridge, or to the page that frames the app.

const isFramed = parent !== window;
// Where the browser does not name the parent, each page that may frame the app is addressed, and one hears.
const hosts = [location.origin, ...document.body.dataset.hosts.split(" ")];
const parents = hosts.filter((origin) => origin === (location.ancestorOrigins?.[0] ?? origin));
const events = new EventTarget();

export function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

export function post(eventType, eventData = "") {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (isFramed) {
    for (const origin of parents) parent.postMessage(JSON.stringify({ eventType, eventData }), origin);
  }
}

export function on(eventType, handler) {
  events.addEventListener(eventType, ({ detail }) => handler(detail ?? {}));
}

function receiveEvent(eventType, eventData) {
  events.dispatchEvent(new CustomEvent(eventType, { detail: eventData }));
}

// Each native client calls one of these three.
window.Telegram = { WebView: { receiveEvent } };
window.TelegramGameProxy = { receiveEvent };
window.TelegramGameProxy_receiveEvent = receiveEvent;

if (isFramed) {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || !parents.includes(origin)) return;
    const { eventType, eventData } = parsed(data);
    receiveEvent(eventType, eventData);
  });
  on("reload_iframe", () => {
    post("iframe_will_reload");
    location.reload();
  });
  post("iframe_ready", { reload_supported: true });
}
