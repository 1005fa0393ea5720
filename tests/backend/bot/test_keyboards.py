"""A keyboard of any size reaches the chat, and each of its buttons can be pressed."""

from dataclasses import replace

import pytest

from backend.store.campaign import log
from backend.table import games
from rules.engine.display.pages import Block, FormField, Page, PageLink
from rules.engine.feature import PageRoute
from rules.engine.steps.choices import Option
from tests.backend.club import ANYA, GM, STRANGER


async def open_choices(club, monkeypatch, labels):
    choices = [Option(f"вариант {number}", label) for number, label in enumerate(labels)]
    page = Page("Выбор", [Block(parts=[FormField("Слово", {"type": "say"}, "", "text", choices=choices)])])
    ruleset = games.ruleset("farlands")
    route = PageRoute("pick", lambda *_: page, lambda *_: [PageLink("pick", "Выбор", "book")])
    monkeypatch.setattr(ruleset, "routes", {"pick": route})
    await club.gather()
    await club.say(ANYA, "/pages")
    await club.press(ANYA, "Выбор")
    await club.press(ANYA, "Слово")
    return club.keyboard()


@pytest.mark.parametrize(("count", "padding"), [(80, "🔥я" * 30), (250, "")])
async def test_a_keyboard_too_large_for_telegram_is_leafed_through(club, monkeypatch, count, padding):
    labels = [f"{number}.{padding}" for number in range(count)]
    menu = await open_choices(club, monkeypatch, labels)
    text, seen = menu.text, []
    while True:
        *rows, arrows, last = menu.buttons
        seen += [int(button.text.partition(".")[0]) for row in rows for button in row]
        assert ("Ответом" in last[0].text, "Назад" in last[1].text, menu.text) == (True, True, text)
        if "▶" not in arrows[-1].text:
            break
        assert await club.press(ANYA, "▶", menu) == ""
    assert seen == list(range(count))
    await club.press(ANYA, rows[-1][-1], menu)
    assert club.bot_messages()[-1].text == f"💬 Ира: вариант {count - 1}"


async def test_a_choice_can_be_typed_on_any_leaf_of_a_long_list(club, monkeypatch):
    menu = await open_choices(club, monkeypatch, [f"Слово {number}" for number in range(250)])
    await club.say(ANYA, "Слово 240", reply_to=menu)
    [said] = log.newest(club.db, club.campaign.row).events
    assert said.phrase.values["text"] == "вариант 240"


async def test_an_arrow_works_only_for_members_and_in_its_own_chat(club, monkeypatch):
    menu = await open_choices(club, monkeypatch, [f"{number}." for number in range(150)])
    first_page, arrow = menu.buttons, menu.buttons[-2][-1]
    await club.whisper(GM, "/pages")
    assert await club.press(STRANGER, arrow, menu)
    assert await club.press(GM, arrow, club.keyboard(GM.id))
    assert await club.press(ANYA, replace(arrow, data=arrow.data.rpartition(":")[0]), menu)
    assert menu.buttons == first_page
