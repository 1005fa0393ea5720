"""Characters can be made without end, so an unapproved one's gear never becomes the party's goods."""

import pytest

from tests.backend.club import ANYA, GM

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
