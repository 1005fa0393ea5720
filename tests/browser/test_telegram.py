"""The app under Telegram's own script, framed from another site as Telegram Web frames it."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.venue import THEMES

SCRIPT = Path(sys.prefix) / "telegram-web-apps.js"
SCRIPT_URL = "https://telegram.org/js/telegram-web-app.js"
HOST_URL = "https://web.telegram.org/"
HOST = """<meta name="viewport" content="width=device-width"><body style="margin:0">
<iframe title="App" src="%s" style="display:block;width:360px;height:640px;border:0"></iframe>
<script>
  window.heard = [];
  addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
  window.tell = (eventType, eventData) =>
    frames[0].postMessage(JSON.stringify({ eventType, eventData }), "*");
</script>"""


class Host:
    """Both of Telegram's addresses are answered here, so nothing leaves the machine."""

    def __init__(self, venue, who):
        self.phone = venue.blank_phone(who)
        self.page = self.phone.page
        self.page.context.grant_permissions(["local-network-access"])
        self.page.route(SCRIPT_URL, lambda route: route.fulfill(path=SCRIPT))
        self.page.route(
            f"{HOST_URL}**", lambda r: r.fulfill(body=HOST % venue.link(who), content_type="text/html")
        )
        self.page.goto(HOST_URL)
        self.phone.app = self.page.frame_locator("iframe")
        expect(self.phone("#log li").first).to_be_attached()

    def tell(self, event, **data):
        self.page.evaluate("([event, data]) => tell(event, data)", [event, data])

    def hears(self, event, **data):
        """Waits until the newest event of this type holds these values."""
        self.page.wait_for_function(
            """([event, data]) => {
              const last = heard.findLast(({ eventType }) => eventType === event);
              return last && Object.entries(data).every(([name, value]) => last.eventData[name] === value);
            }""",
            arg=[event, data],
        )


@pytest.mark.skipif(not SCRIPT.exists(), reason="scripts/test fetches Telegram's script when npm is there")
@pytest.mark.parametrize("venue", [SCRIPT_URL], indirect=True)
def test_the_app_lives_in_telegram(venue):
    hero, _ = venue.gather("farlands")
    host = Host(venue, "anya")
    phone = host.phone
    host.hears("web_app_ready")
    host.hears("web_app_expand")
    host.hears("web_app_setup_swipe_behavior", allow_vertical_swipe=False)
    host.hears("web_app_request_write_access")

    # The back button closes a panel, then returns to the map, and then is not needed.
    phone.tab("sheet")
    host.hears("web_app_setup_back_button", is_visible=True)
    phone.tap(".stat", "КЗ")
    host.tell("back_button_pressed")
    expect(phone("#panel")).to_be_hidden()
    expect(phone('[data-tab="sheet"]')).to_be_visible()
    phone.tap(".roll")
    phone.finish()
    host.hears("web_app_trigger_haptic_feedback", notification_type="success")
    host.tell("back_button_pressed")
    expect(phone('[data-tab="map"]')).to_be_visible()
    host.hears("web_app_setup_back_button", is_visible=False)

    host.tell("safe_area_changed", top=24, bottom=20, left=0, right=0)
    host.tell("content_safe_area_changed", top=46, bottom=0, left=0, right=0)
    host.tell("theme_changed", theme_params=THEMES["dark"])
    expect(phone("header")).to_have_css("background-color", "rgb(23, 33, 43)")
    expect(phone("html")).to_have_attribute("data-theme", "dark")
    assert phone("#campaigns").bounding_box()["y"] == 24 + 46
    tab = phone('[data-go="map"]').bounding_box()
    assert tab["y"] + tab["height"] == 640 - 20
    phone.check("telegram-frame")

    # A minimised app counts as closed, and catches up when it is back.
    def is_watching():
        return venue.do(lambda: venue.table.is_watching(venue.id, phone.user_id))

    assert is_watching()
    host.tell("visibility_changed", is_visible=False)
    while is_watching():
        host.page.wait_for_timeout(20)
    phone.tab("sheet")
    venue.act("gm", "set", creature=hero, field="health", value=7)
    host.tell("visibility_changed", is_visible=True)
    expect(phone('.meter[data-field="health"] b')).to_have_text("7/18")


def test_the_app_says_why_it_cannot_open(venue):
    venue.gather("trepet", "en")
    for address, text in (
        (venue.address, "opens from Telegram"),
        (venue.link("anya", age=49 * 3600), "Close the app and open it again"),
    ):
        phone = venue.blank_phone()
        phone.page.goto(address)
        expect(phone("#notice")).to_contain_text(text)
        phone.check("notice")


def test_a_player_switches_between_campaigns(venue):
    venue.gather("trepet")
    venue.start("farlands", chat=-2)
    venue.join("anya")
    phone = venue.phone("anya")
    expect(phone(".hero h1")).to_have_text("Бран")
    phone.tap("#campaigns")
    phone.check("campaigns")
    phone.press("Трепет")
    expect(phone(".hero h1")).to_have_text("Вереск")
    expect(phone("#log")).not_to_contain_text("Бран")
