"""What approval hands out. Characters can be made without end, so until then their gear stays their own."""

import pytest

from tests.backend.bot.test_first_steps import follow_the_link, press
from tests.backend.bot.test_newcomer import notes
from tests.backend.club import ANYA, GM
from tests.rules.trepet.road import ANSWERS

KEPT = "стартовое снаряжение"


@pytest.mark.parametrize("game", ["farlands", "trepet"])
async def test_starting_gear_cannot_be_handed_on_stashed_or_dropped(club, game):
    await club.gather(game)
    items = club.creature("Ира").items
    name = items[-1].name.ru
    for command in (f"/hand {name} Глеб", f"/stash {name}", f"/drop {name}"):
        assert KEPT in await club.say(ANYA, command)
    assert club.creature("Ира").items == items


async def test_a_gift_can_be_handed_on_before_approval_and_the_starting_gear_after_it(club):
    await club.gather()
    await club.say(GM, "/give Ира Паёк 2")
    await club.say(GM, "/give Ира Верёвка")
    await club.say(ANYA, "/hand верёвка Глеб")
    await club.act(GM, "review_build", creature=club.creature("Ира").id, verdict="approve")
    await club.say(ANYA, "/hand нож Глеб")
    assert [item.count for item in club.creature("Ира").items if item.key == "rations"] == [3]
    assert {"rope", "knife"} <= {item.key for item in club.creature("Глеб").items if not item.lent}


async def test_the_main_button_leaves_a_hand_made_hero_armed_and_able_to_buy(club):
    await club.gather("trepet")
    await club.whisper(GM, "/start")
    for field, value in ANSWERS.items():
        await club.act(ANYA, "form", field=field, value=value)
    await club.act(ANYA, "form_send")
    await follow_the_link(club, GM)
    buttons = [button for row in club.bot_messages(GM.id)[-1].buttons for button in row]
    (main,) = (button.text for button in buttons if button.style == "primary")
    assert any("Принять без вещей" in button.text for button in buttons)
    await press(club, GM, main)
    hero = club.creature("Ира")
    assert ([item.key for item in hero.items if item.place == "held"], hero.money) == (["sword"], 50)
    assert "Мастер готовит исходы" in notes(club, ANYA, "life")


@pytest.mark.parametrize(("verdict", "money"), [("equip", 50), ("approve", 0)])
async def test_the_purse_comes_with_the_kit_and_only_once(club, verdict, money):
    await club.gather()
    hero = club.creature("Ира").id
    await club.act(GM, "review_build", creature=hero, verdict=verdict)
    assert club.creature("Ира").money == money
    await club.act(GM, "review_build", creature=hero, verdict="return", remark="")
    await club.act(GM, "review_build", creature=hero, verdict="equip")
    assert club.creature("Ира").money == money
