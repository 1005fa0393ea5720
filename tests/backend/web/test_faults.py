"""A bug in one offer or page costs only that offer or page."""

import pytest

from backend.table import games
from rules.engine.feature import PageRoute
from rules.features.gear.loot import Give
from rules.features.gear.transfers import Stash
from tests.backend.club import ANYA, GM


def broken(*_):
    raise KeyError("a bug")


@pytest.fixture
async def table(club):
    club.expects_trouble = True
    await club.gather()
    return club


async def test_a_failing_offer_is_greyed_and_logged_and_the_rest_play_on(table, monkeypatch, caplog):
    monkeypatch.setattr(Give, "steps", broken)
    offers = {offer["type"]: offer for offer in (await table.get(GM))["actions"]}
    assert "ошибки в программе" in offers["give"]["refusal"]
    assert offers["npc"]["refusal"] is None
    assert "Could not draw Give" in caplog.text
    await table.whisper(GM, "/menu")
    assert len(table.buttons(GM.id)) > 10


async def test_an_items_menu_outlives_one_failing_action(table, monkeypatch):
    monkeypatch.setattr(Stash, "steps", broken)
    ira = table.creature("Ира")
    offers = await table.get(ANYA, f"/screens/creatures/{ira.id}/items/{ira.items[0].id}")
    assert "drop" in {offer["type"] for offer in offers}


async def test_a_failing_page_says_so_and_leaves_the_socket_open(table, monkeypatch):
    monkeypatch.setitem(games.ruleset("farlands").routes, "build", PageRoute("build", broken, broken))
    socket = await table.socket(ANYA)
    await socket.receive_json()
    await socket.send_json({"tab": "page", "page": "build"})
    assert "не открылась" in str((await socket.receive_json())["fragments"]["page"])
    await socket.send_json({"tab": "game"})
    assert "links" in (await socket.receive_json())["fragments"]
