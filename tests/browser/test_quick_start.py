"""The app opens on what waits, and a newcomer's character is ready in a few taps."""

import pytest
from playwright.sync_api import expect

#: Sending `/join`, and the button that opens the app for the player and for the GM.
TAPS_IN_CHAT = 3


def opened(venue, who, theme="light"):
    return venue.blank_phone(who).open(venue.link(who, theme), on_map=False)


@pytest.mark.parametrize(
    ("game", "choice", "calling", "then"),
    [("trepet", "Ходок", "walker", "Вехи жизни"), ("farlands", "Разведчик", "scout", "Вступить в игру")],
)
def test_from_joining_to_a_playable_character_takes_at_most_ten_taps(venue, game, choice, calling, then):
    venue.start(game, demo=False)
    venue.join("anya", "Ира")
    player = opened(venue, "anya")
    expect(player("main h2", "Быстрый старт")).to_be_in_viewport()
    player.check(f"{game}-quick-start")
    player.press(choice)
    expect(player("main button", "Вступить в игру")).to_be_visible()

    gm = opened(venue, "gm", "dark")
    expect(gm("#page-title")).to_have_text("Ждёт мастера")
    gm.check(f"{game}-approval")
    gm.tap("main .primary", "и снарядить")
    expect(gm("main")).not_to_contain_text("и снарядить")
    venue.settle()

    hero = venue.creature("Ира")
    assert hero.calling == calling
    assert any(item.place == "held" and not item.lent for item in hero.items)
    assert TAPS_IN_CHAT + sum(phone.page.evaluate("() => clicks") for phone in (player, gm)) == 5
    expect(player("main button", then).locator("visible=true")).to_be_in_viewport()
    player.shot(f"{game}-approved")


def test_the_next_task_stays_one_tap_away(venue):
    venue.start("trepet", demo=False)
    hero = venue.join("anya", "Ира")
    player = opened(venue, "anya")
    expect(player("#task")).to_be_hidden()
    player.press("Характер")
    expect(player(".blank").first).to_contain_text("6 ответов через запятую")
    player.shot("guided-section")
    player.tab("map")
    player.tap("#task", "Анкета")
    expect(player("#page-title")).to_have_text("Анкета")

    venue.act("gm", "npc", name="Волк")
    venue.give_turn_to(hero)
    expect(player("#page-title")).to_have_text("Анкета")
    player.check("task-turn")
    player.tap("#task", "Ваш ход")
    expect(player("#board")).to_be_visible()
    player.check("task-in-fight")
