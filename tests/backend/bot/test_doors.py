"""Walls and doors, typed in the chat."""

import pytest

from backend.table.games import GAMES
from rules.engine.state.grid import read_place
from tests.backend.club import ANYA, GM


def door(club, at):
    (ground,) = club.campaign.world.maps.values()
    return ground.door(read_place(at))


@pytest.mark.parametrize("game", GAMES)
async def test_a_door_is_placed_tried_and_unlocked(club, game):
    await club.gather(game)
    await club.whisper(GM, "/wall B2-D4")
    await club.whisper(GM, "/door D3 / E3 запертая сложно Медный ключ")
    assert (door(club, "D3/E3").lock.key, door(club, "D3/E3").lock.difficulty) == ("Медный ключ", "hard")
    await club.say(ANYA, "/open E3")
    assert "заперто" in club.bot_messages()[-1].text
    assert "Медный" not in "".join(club.texts().values())
    await club.say(GM, "/give Ира Медный ключ")
    await club.say(ANYA, "/open")
    await club.press(ANYA, "Ключом")
    assert door(club, "D3/E3").state == "open"
    await club.say(ANYA, "/close")
    assert door(club, "D3/E3").state == "closed"
    await club.say(GM, "/open D3")
    assert door(club, "D3/E3").state == "open"


async def test_the_gm_changes_a_door_by_one_word(club):
    await club.gather("farlands")
    for words, state in (("", "closed"), ("locked", "locked"), ("secret", "secret"), ("открыта", "open")):
        await club.say(GM, f"/door E9 {words}")
        assert door(club, "E9").state == state
    await club.say(GM, "/door E9 убрать")
    assert door(club, "E9") is None
    await club.say(GM, "/door E9/G9")
    assert "нет общей стороны" in club.bot_messages()[-1].text
