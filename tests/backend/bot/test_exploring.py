"""A dungeon drawn and explored in the chat alone."""

from tests.backend.bot.test_walks_in_chat import cellar
from tests.backend.club import ANYA, GM


def labels(club):
    return [button.text for button in club.buttons()]


async def test_the_gm_may_type_a_cell_that_the_keypad_does_not_show(club):
    await club.gather()
    await club.act(GM, "new_map", size="30x30", fog=True)
    assert "ещё не на карте" in await club.say(ANYA, "/search")
    await club.whisper(GM, "/enter")
    assert "не клетка" in await club.whisper(GM, "у входа")
    await club.whisper(GM, "ab 2")
    assert "AB2" in {club.creature(name).cell.label for name in ("Ира", "Глеб")}

    await club.whisper(GM, "/wall")
    await club.whisper(GM, "B2-C3")
    await club.whisper(GM, "/door")
    assert "Дверь · C2/D2" in await club.whisper(GM, "c2 / d2")
    ground = club.campaign.sight(club.campaign.viewer(GM.id)).map
    assert len(ground.walls) == 8


async def test_a_lock_that_holds_leaves_a_button_to_try_again(club):
    await cellar(club, "farlands")
    await club.act(GM, "door", at="F4", state="locked")
    await club.say(ANYA, "/menu")
    assert "Открыть" in labels(club)
    assert "заперто" in await club.say(ANYA, "/open F4")
    await club.press(ANYA, "Открыть")
    assert any(label.startswith("Выломать") for label in labels(club))


async def test_stairs_are_offered_to_a_party_that_has_come_to_them(club):
    await cellar(club, "farlands")
    sight = club.campaign.sight(club.campaign.viewer(GM.id))
    await club.act(GM, "save_encounter", name="Склеп")
    await club.whisper(GM, "/stairs E8 Склеп A1")
    await club.say(ANYA, "/move B1")
    assert "Пройти по лестнице" not in labels(club)
    await club.say(ANYA, "/move E7")
    await club.press(ANYA, "Пройти по лестнице")
    assert club.campaign.sight(club.campaign.viewer(GM.id)).map.id != sight.map.id


async def test_an_undone_walk_is_named_as_a_walk_and_not_by_whom_it_met(club):
    await cellar(club, "farlands")
    assert "Страж" in await club.say(ANYA, "/move J4")
    notice = await club.say(GM, "/undo")
    assert "Ира идёт на" in notice
    assert "Страж" not in notice
