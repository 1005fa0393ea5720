"""Things, money and the map, through the chat's commands."""

import pytest

from tests.backend.club import ANYA, BORIS, GM


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_loot_is_laid_out_taken_and_shared(club, game):
    await club.gather(game)
    for person, command, answer in (
        (GM, "/set Ира деньги 0", "Деньги"),
        (GM, "/loot Сушёная рыба 5", "Добыча: + Сушёная рыба ×5"),
        (GM, "/loot монеты 30", "Добыча: + 30"),
        (ANYA, "/take сушеная рыба 4", "Ира берёт: Сушёная рыба ×4"),
        (ANYA, "/take добыча монеты", "Ира берёт: 30"),
        (ANYA, "/hand сушеная Глебу 2", "Ира → Глеб: Сушёная рыба ×2"),
        (BORIS, "/stash сушеная", "Глеб кладёт в общие запасы: Сушёная рыба"),
        (ANYA, "/pay Глеб 10", "Ира → Глеб: 10"),
        (ANYA, "/pay 5", "Ира тратит: 5"),
        (ANYA, "/pay 16", "есть только 15"),
        (GM, "/loot убрать выложенное добыча", "убирает вещи"),
        (ANYA, "/roll длинный меч = d20+3", "«длинный меч» сохранён"),
        (ANYA, "/roll длинный меч", "1d20 + 3"),
    ):
        assert answer in await club.say(person, command), command


async def test_the_map_is_painted_and_fogged_by_ranges(club):
    await club.gather()
    await club.act(GM, "sight", on=False)
    assert "B2-D3" in await club.say(GM, "/paint стена B2-D3")
    assert "вся карта" in await club.say(GM, "/fog скрыть всё")
    assert "A1-C3" in await club.say(GM, "/fog открыть A1-C3")


async def test_a_new_campaign_has_sight_and_lamps_are_typed(club):
    await club.gather("trepet")
    await club.say(GM, "/light темнота")
    await club.act(GM, "npc", name="Тень", cells="A1")
    assert club.creature("Тень").hidden
    await club.say(GM, "/lamp свеча A4")
    assert club.creature("Тень").hidden
    assert "Тень" in await club.say(GM, "/lamp A4")
    await club.say(GM, "/lamp убрать A4")
    assert club.creature("Тень").hidden
    assert "Тень" in await club.say(GM, "/sight нет")


async def test_no_undo_leaves_anyone_off_the_map(club):
    await club.gather()
    await club.act(GM, "resize", size="20")
    resized = (await club.get(GM, "/log"))["entries"][0]["id"]
    await club.act(GM, "place", creature=club.creature("Ира").id, cell="T20")
    _, body = await club.post(GM, {"type": "undo", "entry": resized})
    assert body["error"]["code"] == "undo-takes-later"


async def test_an_encounter_is_saved_and_loaded_by_buttons(club):
    async def press(text):
        await club.press(GM, next(b for b in club.buttons(GM.id) if text in b.text), club.keyboard(GM.id))

    await club.gather()
    await club.whisper(GM, "/npc Страж")
    await club.whisper(GM, "/pages")
    for text in ("Карты", "Сохранить копию этой карты", "Карта 1"):
        await press(text)
    await club.act(GM, "new_map", size="8")
    await club.whisper(GM, "/pages")
    for text in ("Карты", "Перейти", "Да, точно"):
        await press(text)
    assert club.creature("Страж")
    assert not [message for message in club.bot_messages() if "Карта 1" in message.text]
