"""The log is parsed only as far as it is read, and at length only off the loop."""

import threading

import pytest

from backend.store import columns
from backend.store.campaign import images, log
from backend.table import search
from backend.table.history import catch_up
from tests.backend.club import ANYA, GM


class Calls:
    """Counts a function's calls on the loop and in threads."""

    def __init__(self, monkeypatch, owner, name):
        self.on_loop = self.off_loop = 0
        real = getattr(owner, name)

        def counted(*given):
            if threading.current_thread() is threading.main_thread():
                self.on_loop += 1
            else:
                self.off_loop += 1
            return real(*given)

        counted.__name__ = name
        monkeypatch.setattr(owner, name, counted)


def pay(club, name, times=1):
    """The id of the first of these entries."""
    action = {"type": "set", "creature": club.creature(name).id, "field": "money", "value": "+5"}
    changes = [club.table.act(club.campaign, GM.id, action) for _ in range(times)]
    return changes[0].entry.id


async def test_an_old_entrys_menu_unpacks_only_the_images_around_it(club, monkeypatch):
    await club.gather()
    entry = pay(club, "Ира", 20)
    await club.settle()
    parsed, unpacked = Calls(monkeypatch, columns, "events"), Calls(monkeypatch, images, "_unpacked")

    _, choice = await club.request(GM, "POST", "/choices", json={"draft": {"type": "amend", "entry": entry}})

    assert "rollback" in [option["value"] for option in choice["step"]["options"]]
    assert (parsed.on_loop, parsed.off_loop) == (1, 19)
    # The hero before the entry, and after it.
    assert (unpacked.on_loop, unpacked.off_loop) == (0, 2)


async def test_a_correction_that_meets_an_earlier_one_is_off_the_loop_too(club, monkeypatch):
    await club.gather()
    money, first, second = club.creature("Ира").money, pay(club, "Ира"), pay(club, "Ира")
    await club.act(GM, "amend", entry=first, how="correct", amount=1, reason="sum")
    unpacked = Calls(monkeypatch, images, "_unpacked")

    await club.act(GM, "amend", entry=second, how="correct", amount=2, reason="sum")

    assert club.creature("Ира").money == money + 3
    assert unpacked.on_loop == 0 < unpacked.off_loop


async def test_an_undone_creature_keeps_its_place_and_shares_what_did_not_change(club):
    await club.gather()
    world, ira = club.campaign.world, club.creature("Ира")
    pay(club, "Ира")

    await club.act(GM, "undo")

    assert club.campaign.world == world
    assert list(club.campaign.world.creatures) == list(world.creatures)
    assert club.creature("Ира").items is ira.items
    assert club.campaign.world.records is world.records


async def test_catching_up_counts_the_earlier_entries_without_parsing_them(club, monkeypatch):
    await club.gather()
    await club.get(ANYA, "/catchup")
    monkeypatch.setattr(catch_up, "MOST_MISSED", log.PAGE + 1)
    pay(club, "Глеб", log.PAGE + 10)
    await club.settle()
    parsed = Calls(monkeypatch, columns, "events")

    missed = await club.get(ANYA, "/catchup")

    assert (len(missed["entries"]), missed["earlier"]) == (log.PAGE + 1, 9)
    assert (parsed.on_loop, parsed.off_loop) == (0, log.PAGE + 1)


@pytest.mark.parametrize("way", ["app", "chat"])
async def test_the_search_draws_the_pages_once_and_off_the_loop(club, monkeypatch, way):
    await club.gather()
    socket = await club.socket(GM)
    await socket.receive_json()
    drawn = Calls(monkeypatch, search, "_rows_of")
    counts = []
    for text in ("ме", "меч"):
        if way == "app":
            await socket.send_json({"tab": "page", "page": search.key_of(text)})
            assert "Меч" in "".join(map(str, (await socket.receive_json())["fragments"]["page"]))
        else:
            assert "Меч" in await club.say(GM, f"/find {text}", GM.id)
        counts.append(drawn.off_loop)

    assert drawn.on_loop == 0 < counts[0] == counts[1]
    await socket.close()
