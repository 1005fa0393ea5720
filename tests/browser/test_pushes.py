"""What an open app does when the game changes, and when the link breaks."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_link import BadLink

SLOW_UNPACKING = """{
  const read = Response.prototype.json;
  Response.prototype.json = async function () {
    if (!this.url) await new Promise((done) => setTimeout(done, 300));
    return read.call(this);
  };
}"""


def test_a_change_is_marked_and_disturbs_nothing(venue):
    hero, _ = venue.gather("farlands")
    phone = venue.phone("anya")
    phone.tab("sheet")
    sheet = phone('[data-fragment="sheet"]')
    sheet.evaluate("node => node.scrollTop = 300")
    phone.press("Бросок")
    phone("#typed").fill("2d6 на уда")
    venue.act("gm", "set", creature=hero, field="health", value="-5")
    venue.act("gm", "give", creature=hero, item="<img src=x onerror=alert(1)>")
    expect(phone('.meter[data-field="health"]')).to_have_attribute("data-changed", "−5")
    expect(phone("#typed")).to_have_value("2d6 на уда")
    expect(phone("#typed")).to_be_focused()
    assert sheet.evaluate("node => node.scrollTop") == 300
    expect(phone('[data-go="gear"]')).to_contain_class("news")
    phone.tab("gear")
    expect(phone(".item[data-changed] b")).to_have_text("<img src=x onerror=alert(1)>")
    expect(phone('img[src="x"]')).to_have_count(0)


def test_the_log_stays_where_it_is_being_read(venue):
    venue.gather("trepet")
    for number in range(12):
        venue.act("boris", "say", text=f"Шаг {number}")
    phone = venue.phone("anya")
    phone.tab("log")
    read = phone("#log .post", "Шаг 4")
    read.wait_for()
    phone('[data-tab="log"] .scroll').evaluate("node => node.scrollTop = 200")
    expect(phone("#to-end")).to_be_visible()
    before = read.bounding_box()["y"]
    venue.act("boris", "roll", expression="d6")
    expect(phone.entry()).to_contain_text("1d6")
    assert abs(read.bounding_box()["y"] - before) <= 1


@pytest.mark.parametrize("can_unpack", [True, False])
def test_a_short_frame_waits_for_the_long_one_before_it(venue, can_unpack):
    venue.gather("farlands")
    phone, frames = venue.blank_phone(), []
    phone.page.add_init_script(SLOW_UNPACKING if can_unpack else "delete window.DecompressionStream")
    phone.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    phone.open(venue.link("anya"))
    phone.tab("log")
    # Or the second post would not be made until the phone had shown the first.
    phone.is_live = False
    venue.act("boris", "say", text="Длинная речь. " * 200)
    venue.act("boris", "say", text="Коротко.")
    expect(phone.entry(1)).to_contain_text("Длинная речь.")
    expect(phone.entry()).to_contain_text("Коротко.")
    assert any(isinstance(frame, bytes) for frame in frames) == can_unpack


@pytest.mark.parametrize("goes_on", [True, False])
def test_a_tap_before_the_new_offers_counts_only_if_its_turn_goes_on(venue, goes_on):
    venue.face_an_enemy("farlands")
    enemy = venue.creature("Разбойник").id
    venue.give_turn_to(enemy)
    link = BadLink(venue, "gm")
    phone, turn = link.phone, venue.sight.fight.turn
    phone.is_live = False
    phone.page.evaluate("() => { const lags = [0, 1000]; link.lag = () => lags.shift() ?? 0; }")
    if goes_on:
        venue.act("gm", "move", cell="F5")
    else:
        venue.act("gm", "end")
    shown = f'.token[data-key="{enemy}"]' + ('[data-cell="F5"]' if goes_on else ":not(.up)")
    tap = """(shown) => {
      if (!document.querySelector(shown)) return false;
      document.querySelector('#turn-actions [data-action="end"]').click();
      return true;
    }"""
    phone.page.wait_for_function(tap, arg=shown)
    phone.page.wait_for_function("(count) => link.sent.length === count", arg=int(goes_on))
    phone.rest()
    phone.await_revision(venue.campaign.members[phone.user_id].revision)
    assert [each["action"] for each in link.sent] == ([{"type": "end", "turn": turn}] if goes_on else [])


def test_a_lost_link_shows_and_heals(venue):
    hero, _ = venue.gather("farlands")
    phone, sockets = venue.blank_phone(), []

    def relay(socket):
        sockets.append(socket)
        if len(sockets) != 2:
            socket.connect_to_server()

    # The second connection stalls: it opens, and nothing comes through it.
    phone.page.route_web_socket("**/ws", relay)
    phone.page.clock.install()
    phone.open(venue.link("anya"))
    phone.is_live = False
    phone.tab("sheet")
    sockets[0].close()
    expect(phone("#offline")).to_be_visible()
    venue.act("gm", "set", creature=hero, field="health", value=9)
    phone.shot("offline")
    while len(sockets) < 3:
        phone.page.clock.fast_forward(5000)
    expect(phone("#offline")).to_be_hidden()
    expect(phone('.meter[data-field="health"]')).to_have_attribute("data-changed", "−9")
    expect(phone.latest).to_contain_text("18 → 9")


def test_the_story_is_asked_for_until_it_comes(venue):
    venue.gather("trepet")
    venue.act("boris", "say", text="Кто здесь?")
    link = BadLink(venue, "anya")
    # A request gives up after three tries.
    spell = ["lose answer"] * 3
    link.befall("story", *spell, "pass")
    link.phone.tab("log")
    expect(link.phone("#log .post", "Кто здесь?")).to_have_count(1)
    link.befall("story", *spell, "pass")
    venue.act("boris", "say", text="Сдавайся!")
    expect(link.phone("#log .post", "Сдавайся!")).to_have_count(1)


def test_the_last_entries_are_asked_for_until_they_come(venue):
    venue.gather("trepet")
    link = BadLink(venue, "anya")
    link.phone.is_live = False
    link.cut()
    venue.act("boris", "say", text="Сдавайся!")
    link.befall("log", *["lose answer"] * 3, "pass")
    link.reconnect()
    expect(link.phone.latest).to_contain_text("Сдавайся!")


def test_a_story_page_with_nothing_on_it_catches_up_after_a_lost_link(venue):
    venue.gather("trepet")
    link = BadLink(venue, "anya")
    phone = link.phone
    phone.tab("log")
    phone("#search").fill("Сдавайся")
    expect(phone("#log .nothing")).to_be_visible()
    assert phone("#toast").is_hidden()
    phone.is_live = False
    link.cut()
    venue.act("boris", "say", text="Сдавайся!")
    link.mend()
    expect(phone("#log .post", "Сдавайся!")).to_have_count(1)


def test_a_form_keeps_its_text_through_changes_refusals_and_a_lost_link(venue):
    venue.start("farlands", "en")
    hero = venue.join("anya")
    phone = venue.phone("anya")
    phone.open_page("spellbook")
    field = phone(".blank input")
    field.fill("Lady of")
    venue.act("gm", "set", creature=hero, field="mana", value=1)
    expect(phone(".pinned")).to_contain_text("1/6")
    expect(field).to_have_value("Lady of")
    expect(field).to_be_focused()

    phone.fill("Deity", "x" * 1200)
    expect(phone(".blank .problem")).to_contain_text("Deity: ")
    expect(field).to_have_value("x" * 1200)

    phone.page.route("**/actions", lambda route: route.abort())
    phone.fill("Deity", "Lady of <Fords>")
    expect(phone(".blank .problem")).to_contain_text("not saved yet")
    phone.page.unroute("**/actions")
    phone.page.evaluate("() => dispatchEvent(new Event('online'))")
    expect(phone(".blank .saved")).to_be_visible()
    assert "Lady of <Fords>" in venue.creature(hero).model_dump_json()


def test_a_post_is_written_and_edited_in_the_app(venue):
    venue.gather("trepet", "en")
    anya, boris = venue.phone("anya"), venue.phone("boris")
    anya.tab("log")
    anya.tap('#log-actions [data-action="say"]')
    anya("#typed").fill("Veresk draws. [[1d20]]")
    anya.close_panel()
    anya.tap('#log-actions [data-action="say"]')
    expect(anya("#typed")).to_have_text("Veresk draws. [[1d20]]")
    anya.check("post")
    venue.dice.script.append(17)
    anya.tap(".typing .send")
    anya.tap("#log .edit")
    expect(anya("#typed")).to_have_text("Veresk draws. [[1d20]]")
    anya.answer("Veresk waits. [[1d20]]")
    expect(boris.latest).to_contain_text("Veresk waits.")
    expect(boris.latest).to_contain_text("17")

    boris.tab("log")
    expect(boris.entry()).to_contain_text("Veresk waits.")
    expect(boris("#log .edit")).to_have_count(0)
    boris("#search").fill("waits")
    expect(boris("#log li")).to_have_count(1)
    for choice, shown in (("What I missed", ".passages"), ("Are the dice fair?", ".chart")):
        boris.close_panel()
        boris.tap("#log-menu")
        boris.press(choice)
        expect(boris(f"#panel {shown}")).to_be_visible()
        boris.check(shown.lstrip("."))
