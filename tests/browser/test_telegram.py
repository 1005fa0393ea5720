"""The app in Telegram's clients, with every other host out of reach."""

import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.clients import RECEIVERS, NativeClient, WebClient
from tests.browser.venue import THEMES

SCRIPT = Path(sys.prefix) / "telegram-web-apps.js"
#: What the app does in the tour below, in the terms of Telegram's script.
TOUR = """() => {
  const app = Telegram.WebApp;
  app.ready();
  app.expand();
  app.disableVerticalSwipes();
  app.setHeaderColor("secondary_bg_color");
  app.setHeaderColor("bg_color");
  app.setBottomBarColor("bg_color");
  app.BackButton.show().hide();
  app.enableClosingConfirmation();
  app.disableClosingConfirmation();
  app.HapticFeedback.selectionChanged().notificationOccurred("success");
  app.requestWriteAccess();
  app.openLink("https://example.org/a?b");
  app.openTelegramLink("https://t.me/some_bot?start=x");
  app.close();
}"""


def follow_link(phone, address):
    phone("body").evaluate(
        "(body, href) => body.appendChild(Object.assign(document.createElement('a'), { href })).click()",
        address,
    )


@pytest.mark.parametrize("kind", ["web", "native"])
def test_the_app_lives_in_telegram(venue, kind):
    hero, _ = venue.gather("farlands")
    client = {"web": WebClient, "native": NativeClient}[kind](venue).open()
    phone = client.phone
    client.hears("web_app_ready")
    client.hears("web_app_expand")
    client.hears("web_app_setup_swipe_behavior", allow_vertical_swipe=False)

    # The back button closes a panel, then returns to the map, and then is not needed.
    phone.tab("sheet")
    client.hears("web_app_setup_back_button", is_visible=True)
    phone.tap(".stat", "КЗ")
    client.tell("back_button_pressed")
    expect(phone("#panel")).to_be_hidden()
    expect(phone('[data-tab="sheet"]')).to_be_visible()
    phone.tap(".roll")
    phone.finish()
    client.hears("web_app_trigger_haptic_feedback", notification_type="success")
    client.tell("back_button_pressed")
    expect(phone('[data-tab="map"]')).to_be_visible()
    client.hears("web_app_setup_back_button", is_visible=False)

    client.tell("safe_area_changed", top=24, bottom=20, left=0, right=0)
    client.tell("content_safe_area_changed", top=46, bottom=0, left=0, right=0)
    client.tell("viewport_changed", height=600, is_expanded=True, is_state_stable=True)
    client.tell("viewport_changed", height=300, is_expanded=True, is_state_stable=False)
    client.tell("theme_changed", theme_params=THEMES["dark"])
    expect(phone("header")).to_have_css("background-color", "rgb(23, 33, 43)")
    expect(phone("html")).to_have_attribute("data-theme", "dark")
    client.hears("web_app_set_bottom_bar_color", color="#17212b")
    assert phone("#campaigns").bounding_box()["y"] == 24 + 46
    tab = phone('[data-go="map"]').bounding_box()
    assert tab["y"] + tab["height"] == 600 - 20
    phone.check(f"telegram-{kind}")

    # A minimised app counts as closed, and catches up when it is back.
    def is_watching():
        return venue.do(lambda: venue.table.is_watching(venue.id, phone.user_id))

    phone.tab("sheet")
    assert is_watching()
    client.tell("visibility_changed", is_visible=False)
    while is_watching():
        phone.page.wait_for_timeout(20)
    venue.act("gm", "set", creature=hero, field="health", value=7)
    client.tell("visibility_changed", is_visible=True)
    expect(phone('.meter[data-field="health"] b')).to_have_text("7/18")
    assert client.asked_elsewhere == []


def test_each_native_client_is_heard(venue):
    venue.gather("trepet")
    client = NativeClient(venue).open()
    for client.receiver in RECEIVERS:
        client.phone.tab("sheet")
        client.tell("back_button_pressed")
        expect(client.phone('[data-tab="map"]')).to_be_visible()


@pytest.mark.parametrize("host", ["weba", "webk", "webz"])
def test_every_web_client_may_frame_the_app_and_reload_it(venue, host):
    client = WebClient(venue, f"https://{host}.telegram.org/").open(venue.address)
    client.hears("iframe_ready", reload_supported=True)
    client.hears("web_app_ready")
    client.tell("reload_iframe")
    client.hears("iframe_will_reload")


def test_only_the_parent_is_obeyed(venue):
    venue.gather("trepet")
    client = WebClient(venue).open()
    client.phone.tab("sheet")
    client.phone("body").evaluate("""() => postMessage('{"eventType": "back_button_pressed"}', "*")""")
    client.phone.page.evaluate(
        """() => ["{", "null", {}].forEach((odd) => frames[0].postMessage(odd, "*"))"""
    )
    client.tell("theme_changed", theme_params=THEMES["dark"])
    expect(client.phone("html")).to_have_attribute("data-theme", "dark")
    expect(client.phone('[data-tab="sheet"]')).to_be_visible()


@pytest.mark.skipif(not SCRIPT.exists(), reason="scripts/test fetches Telegram's script when npm is there")
def test_the_events_are_those_of_telegrams_own_script(venue):
    venue.gather("farlands")
    client = NativeClient(venue).open()
    phone = client.phone
    phone.tab("sheet")
    phone.tap(".roll")
    phone.finish()
    phone.tab("log")
    phone.tap("#log-actions button")
    phone("#typed").fill("Тише")
    follow_link(phone, "https://example.org/a?b")
    follow_link(phone, "https://t.me/some_bot?start=x")
    expired = NativeClient(venue).open(venue.link("anya", age=49 * 3600))
    expired.phone.tap("#notice button", "Закрыть")
    expired.hears("web_app_close")

    oracle = NativeClient(venue).open("about:blank#" + venue.link("anya").partition("#")[2])
    oracle.phone.page.add_script_tag(path=SCRIPT)
    oracle.phone.page.evaluate(TOUR)
    ours, theirs = client.heard + expired.heard, oracle.heard
    assert [event for event in ours if event not in theirs] == []
    unused = {event["eventType"] for event in theirs} - {event["eventType"] for event in ours}
    assert unused == {"web_app_setup_secondary_button"}


def test_an_older_client_is_sent_only_what_it_knows(venue):
    venue.gather("trepet")
    known = {"ready", "expand", "request_theme", "request_viewport"}
    for version, added in (
        ("6.0", ""),
        ("6.1", "setup_back_button set_header_color set_background_color"),
        ("7.9", "setup_closing_behavior request_write_access setup_swipe_behavior"),
        ("7.10", "set_bottom_bar_color"),
        ("10.0", "request_safe_area request_content_safe_area"),
    ):
        known |= set(added.split())
        client = NativeClient(venue).open(venue.link("anya").replace("Version=8.0", f"Version={version}"))
        assert {event["eventType"].removeprefix("web_app_") for event in client.heard} == known, version


def test_leave_to_write_is_asked_for_once(venue):
    venue.gather("trepet")
    client = NativeClient(venue).open()
    client.hears("web_app_request_write_access")
    client.tell("write_access_requested", status="cancelled")
    client.phone.page.reload()
    client.hears("web_app_ready")
    assert "web_app_request_write_access" not in [event["eventType"] for event in client.heard]


@pytest.mark.parametrize(
    ("kind", "lack"),
    [(NativeClient, "delete Array.prototype.at"), (WebClient, "CSS.supports = () => false")],
)
def test_a_browser_that_is_too_old_is_told_so(venue, kind, lack):
    venue.gather("trepet")
    client = kind(venue)
    client.phone.page.add_init_script(f"if (location.hash) {lack}")
    client.open(venue.link("anya"))
    client.hears("web_app_ready")
    for words in ("браузер слишком старый", "browser is too old"):
        expect(client.phone("#old-browser p", words)).to_be_visible()
    expect(client.phone("#notice")).to_be_hidden()
    assert [event["eventType"] for event in client.heard] == ["web_app_ready"]
    client.phone.shot("old-browser")


def test_the_check_for_an_old_browser_has_no_newer_syntax():
    source = (Path(__file__).parents[2] / "webapp/static/old-browser.js").read_text("utf-8")
    code = re.sub(r"//.*", "", source)
    assert re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:let|const|class|of|import|async)\b", code) == []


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
    expect(phone("#latest")).not_to_contain_text("Бран")
