"""A dungeon drawn and explored in the chat alone."""

import pytest

from tests.backend.bot.test_walks_in_chat import cellar
from tests.backend.club import ANYA, BORIS, GM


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


async def test_a_room_takes_its_words_in_the_same_command(club):
    await cellar(club, "farlands")
    await club.whisper(GM, "/room G1 - H8, I1 Сырой зал. Мастеру: тут засада")
    said = await club.say(ANYA, "/open F4")
    assert "Сырой зал." in said
    assert "засада" not in said


@pytest.mark.parametrize("typed", ["Железный ключ C3", "Железный ключ 1 с3"])
async def test_loot_goes_into_the_chest_whose_cell_ends_the_command(club, typed):
    await cellar(club, "farlands")
    await club.whisper(GM, "/chest C3")
    await club.whisper(GM, f"/loot {typed}")
    assert "Ключ A1" in await club.whisper(GM, "/loot Ключ A1")
    assert "Внутри: Железный ключ." in await club.say(ANYA, "/open C3")


async def test_a_follower_who_steps_aside_to_a_chest_goes_on_following(club):
    await cellar(club, "farlands")
    await club.whisper(GM, "/chest E8")
    await club.say(ANYA, "/lead")
    await club.say(BORIS, "/open E8")
    assert "идёт на B1, следом — Глеб" in await club.say(ANYA, "/move B1")


async def test_a_walk_that_is_barred_says_so_whatever_it_has_passed(club):
    """Were the line left out after a hidden check, its absence would give the trap away."""
    await club.gather()
    await club.act(GM, "new_map", size="12x8", fog=True)
    await club.act(GM, "light", light="dark")
    await club.act(GM, "paint", terrain="#", cell="H1-H8")
    await club.act(GM, "trap", cell="E3", difficulty="hard")
    await club.act(GM, "enter", cell="B4")
    await club.act(GM, "place", creature=club.creature("Глеб").id, cell="A8")
    await club.fix_dice(1)
    said = await club.say(ANYA, "/move K4")
    assert said == "👣 Ира идёт на G4.\nЭтим путём до K4 не дойти."
    assert (await club.say(ANYA, "/move F6")).startswith("👣 Ира идёт на F6.\n👣")


async def test_a_picture_of_a_map_off_stage_says_so(club):
    await club.gather()
    await club.act(GM, "new_map_off_stage", size="8x8")
    assert await club.whisper(GM, "/map") == "За кулисами: Карта 1"


async def test_a_walk_past_a_known_lock_goes_up_to_the_door(club):
    await club.gather()
    await club.act(GM, "new_map", size="12x12", fog=True)
    await club.act(GM, "light", light="dark")
    await club.act(GM, "paint", terrain="#", cell="F1-F12")
    await club.act(GM, "door", at="F4", state="locked")
    await club.act(GM, "enter", cell="E4")
    assert "заперто" in await club.say(ANYA, "/open F4")
    await club.say(ANYA, "/move B4")
    assert "до H4 не дойти" in await club.say(ANYA, "/move H4")
    assert club.creature("Ира").cell.label == "E4"
