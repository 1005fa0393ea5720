"""Pages, and the steps that a plain button cannot answer, in the chat."""

import pytest

from backend.table import games
from backend.table.campaign import action_types
from rules.engine.action import Action
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.pages import Atlas, Block, Button, FormField, Land, Page, PageLink, Row
from rules.engine.feature import PageRoute
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Option, Step
from tests.backend.bot.test_posting import photo
from tests.backend.club import ANYA, BORIS, GM


class Walk(Action, type="test_walk"):
    cell: str

    label = "action-place"
    menu = "page"

    def steps(self, sight):
        cell = yield Step(
            "cell", "Куда?", [Option(label, label) for label in ("B2", "L2")], "cell", surface="atlas"
        )
        return lambda play: play.tell("narration", text=f"идём в {cell}")


@pytest.fixture
def game(monkeypatch):
    """Pages and a world map of the test's own, so that no game's wording matters."""
    ruleset = games.ruleset("farlands")

    def diary(sight, creature, path):
        return creature and Page(
            "Дневник", [Block(parts=[FormField("Запись", {"type": "say"}, "сон", "text")])]
        )

    def camp(sight, creature, path):
        rows = [
            Row(f"Шаг {n}", "<i>", buttons=[Button("Бросок", {"type": "roll", "expression": f"{n}d6"})])
            for n in range(1, 70)
        ]
        return Page("Лагерь", [Block(parts=rows)], "клад под дубом" if sight.viewer.knows_secrets else "")

    routes = [
        PageRoute("camp", camp, lambda sight, creature: [PageLink("camp", "Лагерь", "tent")]),
        PageRoute(
            "diary", diary, lambda sight, own: [PageLink("diary", "Дневник", "book", "сон")] if own else []
        ),
        *(route for route in ruleset.routes.values() if route.section != "game"),
    ]
    atlas = Atlas("Край", ["." * 12] * 3, {".": Land("Поле", "plain")}, Cell(0, 0), {})
    buttons = [Button("В путь", {"type": "test_walk"}), Button("Портрет", {"type": "portrait"})]
    monkeypatch.setattr(ruleset, "routes", {route.name: route for route in routes})
    monkeypatch.setattr(ruleset.hooks(DisplayHooks), "atlas", lambda sight: atlas)
    monkeypatch.setattr(ruleset.hooks(DisplayHooks), "atlas_buttons", lambda sight: buttons)
    monkeypatch.setitem(action_types("farlands"), "test_walk", Walk)


async def test_a_long_page_is_leafed_through_and_its_buttons_act(club, game):
    await club.gather()
    await club.say(ANYA, "/pages")
    page = club.keyboard()
    await club.press(ANYA, "Лагерь")
    assert "Шаг 1: <i>" in page.text
    assert await club.press(BORIS, "▶")
    await club.press(ANYA, "▶")
    button = next(button for button in club.buttons() if button.text == "Шаг 40 · Бросок")
    entries = club.log_length()
    assert await club.press(ANYA, button, page) == ""
    assert await club.press(ANYA, button, page)
    assert (club.log_length(), "40d6" in club.bot_messages()[-1].text, "Шаг 40" in page.text) == (
        entries + 1,
        True,
        True,
    )


async def test_the_group_sees_a_page_only_as_the_party_knows_it(club, game):
    await club.gather()
    for person, title, secret in ((GM, "Лагерь", "клад"), (ANYA, "Дневник", "сон")):
        await club.say(person, "/pages")
        await club.press(person, title)
        assert secret not in "".join(club.texts().values()).replace("персон", "")
        link = next(button.url for button in club.buttons() if button.url)
        assert secret in await club.whisper(person, f"/start {link.partition('=')[2]}")
    assert "клад" not in await club.whisper(BORIS, "/pages")
    await club.press(ANYA, "Запись", club.keyboard(ANYA.id))
    assert "Дневник" in await club.say(ANYA, "Снился лес.", ANYA.id, reply_to=club.keyboard(ANYA.id))
    assert club.bot_messages()[-1].text == "💬 Ира: Снился лес."


async def test_outside_a_fight_the_map_is_the_world_map_and_its_keypad_picks_a_cell(club, game):
    await club.gather()
    await club.say(ANYA, "/map")
    assert (club.keyboard().text, bool(club.keyboard().photo)) == ("Край", True)
    await club.press(ANYA, "В путь")
    assert [button.text for button in club.buttons() if button.text not in "·"][:3] == ["⭐", "B2", "➡️"]
    await club.press(ANYA, "➡️")
    await club.press(ANYA, "L2")
    assert club.bot_messages()[-1].text == "идём в L2"
    await club.say(GM, "/fight")
    assert "Край" not in await club.say(ANYA, "/map")


async def test_several_cells_are_tapped_and_then_confirmed(club):
    await club.gather()
    await club.say(GM, "/paint стена")
    entries = club.log_length()
    for key in ("E5", "✅", "F5", "⬆️", "D1"):
        await club.press(GM, key)
    assert club.log_length() == entries
    await club.press(GM, "Готово: 2")
    await club.say(GM, "/paint стена A11-B11 A12")
    ground = club.campaign.sight(club.campaign.viewer(GM.id)).map
    assert {c.label for c in ground.cells() if not ground.is_open(c)} == {"F5", "D1", "A11", "B11", "A12"}


async def test_several_hearers_are_tapped_and_the_words_come_by_reply(club):
    await club.gather()
    await club.whisper(GM, "/whisper")
    for key in ("Ира", "Глеб", "Готово"):
        await club.press(GM, key, club.keyboard(GM.id))
    assert "→ Ира, Глеб: тише" in await club.say(GM, "тише", GM.id, reply_to=club.keyboard(GM.id))


async def test_a_picture_step_takes_a_photo_in_reply(club, game):
    await club.gather()
    await club.say(ANYA, "/map")
    await club.press(ANYA, "Портрет")
    menu = club.keyboard()
    assert "фотография" in await club.say(ANYA, "вот", reply_to=menu)
    await club.say(ANYA, "", reply_to=menu, photo=photo())
    assert club.creature("Ира").portrait


@pytest.mark.parametrize("game_name", games.GAMES)
async def test_every_page_of_the_starter_adventure_opens(club, game_name):
    await club.say(GM, f"/newgame {game_name} demo")
    await club.press(ANYA, club.buttons()[0])
    for person in (GM, ANYA):
        await club.whisper(person, "/pages")
        index = club.keyboard(person.id)
        for button in club.buttons(person.id):
            assert await club.press(person, button, index) == ""
            assert button.text.removeprefix("👤 ").split()[0] in index.text


async def test_help_lists_every_command_in_short_topics(club):
    await club.gather()
    said = [await club.say(ANYA, "/help")]
    message = club.keyboard()
    for button in club.buttons():
        await club.press(ANYA, button, message)
        said.append(message.text)
    assert said[0].count("\n") < 16
    firsts = [action.commands[0] for action in action_types("farlands").values() if action.commands]
    assert [command for command in firsts if f"/{command}" not in "".join(said)] == []


async def test_an_unknown_name_offers_the_nearest_first(club):
    await club.gather()
    for number in range(14):
        await club.act(GM, "npc", name=f"Волк {number}")
    await club.act(GM, "npc", name="Разбойник")
    assert "Подойдёт: Разбойник," in await club.say(GM, "/set Розбойник ОЗ 1")
    assert "Подойдёт: Глеб" in await club.whisper(GM, "/whisper Глею тише")
