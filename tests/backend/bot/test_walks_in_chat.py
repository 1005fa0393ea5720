"""Walking outside a fight, by commands, buttons and the API."""

import pytest

from backend.store.campaign import log
from tests.backend.club import ANYA, GM

GAMES = ["trepet", "farlands"]


async def cellar(club, game):
    """Ира and Глеб stand west of a wall with a door in it. Beyond it, unseen, is a guard."""
    await club.gather(game)
    await club.act(GM, "new_map", size="12x8", fog=True)
    await club.act(GM, "paint", terrain="#", cell="F1-F8")
    await club.act(GM, "door", at="F4")
    await club.act(GM, "npc", name="Страж", cells="K4")
    await club.act(GM, "enter", cell="B4")
    await club.settle()


@pytest.mark.parametrize("game", GAMES)
async def test_a_move_outside_a_fight_is_a_walk_that_stops_for_the_gm(club, game):
    await cellar(club, game)
    await club.whisper(GM, "/start")
    await club.say(ANYA, "/lead")
    assert "следом — Глеб" in await club.say(ANYA, "/move E4")
    before = club.log_length()
    assert "Страж" in await club.say(ANYA, "/move J4")
    assert club.log_length() == before + 1
    assert "На виду: Страж" in club.bot_messages(GM.id)[-1].text
    assert "Отряд остановлен" in await club.say(ANYA, "/move B2")

    await club.say(GM, "/undo")
    assert club.creature("Ира").cell.label == "E4"
    assert club.creature("Страж").hidden
    await club.act(ANYA, "move", cell="J4")
    await club.say(GM, "/turn")
    await club.press(GM, "Пустить отряд")
    await club.say(ANYA, "/map")
    await club.press(ANYA, "Идти")
    await club.press(ANYA, "E2")
    assert club.creature("Ира").cell.label == "E2"


async def test_a_run_of_walks_is_one_silent_message(club):
    await cellar(club, "farlands")
    before = len(club.bot_messages())
    for cell in ("B1", "E1", "E8"):
        await club.say(ANYA, f"/move {cell}")
    (message,) = club.bot_messages()[before:]
    assert message.text.split("\n")[0] == "👣 Ира идёт на E8."
    assert message.silent
    assert [button.text for button in club.buttons()] == ["Идти", "🗺 Карта"]


async def test_only_the_gm_sees_a_beat_on_the_creatures_card(club):
    await club.gather("farlands")
    await club.act(GM, "npc", name="Страж", cells="C3")
    await club.act(GM, "patrol", creature=club.creature("Страж").id, cells="F3")
    assert "Обход: F3 → C3" in str(await club.get(GM))
    assert "Обход" not in str(await club.get(ANYA))


async def test_the_starter_dungeon_begins_in_the_chat(club):
    await club.say(GM, "/newgame trepet demo")
    await club.say(ANYA, "/join Вереск")
    await club.act(GM, "load_encounter", encounter="den")
    await club.settle()
    assert "Вы стоите в пасти зверя" in club.said_since({})
    for command in ("/open E6", "/take факел", "/equip факел", "/move C3", "/open B4"):
        await club.say(ANYA, command)
    assert {item.key for item in club.creature("Вереск").items if item.place == "held"} == {"sword", "torch"}
    assert "Костяной ключ" in await club.say(ANYA, "/take ключ")
    assert "Костяной ключ" in [item.name.ru for item in club.creature("Вереск").items]


async def test_a_long_walk_is_cut_into_messages_of_eight_and_reads_no_more_of_the_log(club, monkeypatch):
    await cellar(club, "farlands")
    before, read, page = len(club.bot_messages()), [], log.page
    monkeypatch.setattr(log, "page", lambda *given, **named: read.append(page(*given, **named)) or read[-1])
    for cell in ("B1", "E1") * 17:
        await club.say(ANYA, f"/move {cell}")
    assert len(club.bot_messages()[before:]) == 5
    assert max(map(len, read)) == 8
