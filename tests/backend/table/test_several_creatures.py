"""The GM hides, reveals and removes several creatures as one entry."""

import pytest

from rules.engine.sight import Viewer
from tests.backend.club import ANYA, GM


@pytest.fixture
async def shades(club):
    """The ids of three creatures, of which the last is hidden."""
    await club.gather()
    for name, hidden in (("Тень", False), ("Морок", False), ("Упырь", True)):
        await club.act(GM, "npc", name=name, hidden=hidden)
    return [club.creature(name).id for name in ("Тень", "Морок", "Упырь")]


def hidden(club, ids):
    return [club.campaign.world.creatures[each].hidden for each in ids]


async def test_hiding_passes_over_the_hidden_without_naming_them(club, shades):
    before = club.texts()
    await club.act(GM, "hide", creature=shades[2], along=" ".join(shades), hidden=True)
    assert hidden(club, shades) == [True, True, True]
    assert "Упырь" not in club.said_since(before)
    await club.act(GM, "hide", creature=shades[0], along=shades[2], hidden=False)
    assert hidden(club, shades) == [False, True, False]


async def test_a_hero_among_them_refuses_the_hiding(club, shades):
    action = {"type": "hide", "creature": shades[0], "along": club.creature("Ира").id}
    status, body = await club.post(GM, action)
    assert status != 200
    assert "not-for-heroes" in str(body)
    assert hidden(club, shades) == [False, False, True]


async def test_removing_in_a_fight_passes_the_turn_to_one_who_stays_and_is_undone_at_once(club, shades):
    await club.fix_dice(2, 1, 8, 7, 1)
    await club.act(GM, "fight")
    while club.campaign.sight(Viewer(gm=True)).current.id != shades[0]:
        await club.act(GM, "end")
    before = club.texts()
    await club.act(GM, "remove", creature=shades[0], along=" ".join(shades[1:]))
    assert {c.name.ru for c in club.campaign.world.creatures.values()} == {"Ира", "Глеб"}
    assert "ходит Морок" not in club.said_since(before)
    assert "Упырь" not in club.said_since(before) + str(await club.get(ANYA))
    await club.say(GM, "/undo")
    assert hidden(club, shades) == [False, False, True]
