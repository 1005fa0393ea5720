// The notice for a browser that cannot run the app. That browser must parse this file, so keep it ES5.

(function () {
  // `:has()` is the newest thing that the app needs, in every engine.
  var hasSelectors = window.CSS && CSS.supports && CSS.supports("selector(:has(a))");
  window.canRunApp = Boolean(hasSelectors && [].at && [].findLast);
  if (window.canRunApp) return;
  document.getElementById("notice").style.display = "none";
  document.getElementById("table").style.display = "none";
  document.getElementById("old-browser").removeAttribute("hidden");
  // Android shows no page until it hears this.
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent("web_app_ready", '""');
  } else if (window.parent !== window) {
    var hosts = document.body.getAttribute("data-hosts").split(" ").concat("/");
    hosts.forEach(function (origin) {
      window.parent.postMessage('{"eventType":"web_app_ready","eventData":""}', origin);
    });
  }
})();
