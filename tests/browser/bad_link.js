// Stands between the app and the network. `link.fate(route)` says what befalls each request, and `link.lag()` each frame.
{
  const [realFetch, RealSocket] = [fetch, WebSocket];
  const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const never = (signal) => new Promise((_, fail) => signal.addEventListener("abort", fail));
  const held = [];
  let socket;

  window.link = {
    isDown: false,
    fate: () => "pass",
    lag: () => 0,
    /** The actions that the app has sent, each try apart. */
    sent: [],
    hasSocket: () => socket.readyState === WebSocket.OPEN,
    cutSocket: () => socket?.close(),
    /** Delivers the requests that were held up, and gives their statuses. */
    release: () => Promise.all(held.splice(0).map(async (send) => (await send()).status)),
  };

  window.fetch = async (address, { signal, ...options }) => {
    const route = address.split("?")[0].split("/").at(-1);
    if (route === "actions") link.sent.push(JSON.parse(options.body));
    const fate = link.isDown ? "lose request" : link.fate(route);
    // With no signal: what has left the phone cannot be called back.
    const send = () => realFetch(address, options);
    if (fate === "hang") return never(signal);
    if (fate === "hold") held.push(send);
    if (fate === "hold" || fate === "lose request") throw new TypeError("lost");
    await sleep(link.lag());
    const response = await send();
    await sleep(link.lag());
    if (fate === "lose answer and link") {
      link.isDown = true;
      link.cutSocket();
    }
    if (fate === "hang answer") return never(signal);
    if (fate.startsWith("lose answer")) throw new TypeError("lost");
    return response;
  };

  window.WebSocket = class extends RealSocket {
    constructor(address) {
      super(address);
      socket = this;
      let arrived = Promise.resolve();
      this.addEventListener("open", () => link.isDown && this.close());
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        arrived = Promise.all([arrived, sleep(link.lag())]).then(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
}
