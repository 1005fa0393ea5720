import pytest

from rules.engine.gear import heaps
from tests.backend.club import ANYA, GM


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_a_map_holds_only_so_many_heaps(club, game, monkeypatch):
    monkeypatch.setattr(heaps, "MOST_HEAPS", 2)
    await club.gather(game)
    for cell in ("A1", "A2", "A1"):
        await club.act(GM, "loot", item="свеча", heap="cell", cell=cell)
    await club.say(GM, "/give Ира булыжник")
    ira = club.creature("Ира")
    for person, action in (
        (GM, {"type": "loot", "item": "свеча", "heap": "cell", "cell": "A3"}),
        (ANYA, {"type": "drop", "actor": ira.id, "item": ira.items[-1].id}),
    ):
        assert (await club.post(person, action))[1]["error"]["code"] == "too-many-heaps"
    await club.act(GM, "loot", item="свеча")
