"""Telegram's side of the Mini App's events: a native client's bridge, and a web client's frame."""

from playwright.sync_api import expect

#: Each native client calls the app by one of these names.
RECEIVERS = (
    "Telegram.WebView.receiveEvent",
    "TelegramGameProxy.receiveEvent",
    "TelegramGameProxy_receiveEvent",
)

_BRIDGE = """window.heard = [];
window.TelegramWebviewProxy = {
  postEvent: (eventType, json) => heard.push({ eventType, eventData: JSON.parse(json) }),
};"""
_HOST = """<meta name="viewport" content="width=device-width"><body style="margin:0">
<iframe title="App" src="%s" style="display:block;width:360px;height:640px;border:0"></iframe>
<script>
  window.heard = [];
  addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
</script>"""


class Client:
    def __init__(self, venue, who="anya"):
        self.venue, self.who = venue, who
        self.phone = venue.blank_phone(who)
        self._requested = []
        self.phone.page.on("request", lambda r: r.is_navigation_request() or self._requested.append(r.url))

    def open(self, link=None):
        """With no link, it opens the person's table and waits for that."""
        self._load(link or self.venue.link(self.who))
        if not link:
            expect(self.phone.latest).to_be_attached()
            expect(self.phone('[data-fragment="sheet"] > *')).to_be_attached()
        return self

    @property
    def asked_elsewhere(self):
        return [url for url in self._requested if self.venue.address not in url]

    @property
    def heard(self):
        return self.phone.page.evaluate("() => heard")

    def hears(self, event, **data):
        """Waits until the newest event of this type holds these values."""
        self.phone.page.wait_for_function(
            """([event, data]) => {
              const last = heard.findLast(({ eventType }) => eventType === event);
              return last && Object.entries(data).every(([name, value]) => last.eventData[name] === value);
            }""",
            arg=[event, data],
        )


class NativeClient(Client):
    receiver = RECEIVERS[0]

    def _load(self, link):
        self.phone.page.add_init_script(_BRIDGE)
        # The bridge is put only into a new document, which a new fragment alone does not make.
        self.phone.page.evaluate(f"() => {{ {_BRIDGE} }}")
        self.phone.page.goto(link)

    def tell(self, event, **data):
        self.phone.page.evaluate(f"([event, data]) => {self.receiver}(event, data)", [event, data or None])


class WebClient(Client):
    """Its address is answered inside the browser, so nothing leaves the machine."""

    def __init__(self, venue, address="https://web.telegram.org/"):
        super().__init__(venue)
        self._address = address

    def _load(self, link):
        page = self.phone.page
        page.context.grant_permissions(["local-network-access"])
        page.route(f"{self._address}**", lambda r: r.fulfill(body=_HOST % link, content_type="text/html"))
        page.goto(self._address)
        self.phone.app = page.frame_locator("iframe")

    def tell(self, event, **data):
        self.phone.page.evaluate(
            "(event) => frames[0].postMessage(JSON.stringify(event), '*')",
            {"eventType": event, "eventData": data},
        )
