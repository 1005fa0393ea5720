"""A change to a crowd is written out and drawn off the loop, and its frames are sent in slices."""

import asyncio
import threading

import pytest

from backend.store.campaign import campaigns, images, log
from backend.table import groundwork, member_sight, pacing
from backend.table.history import sheet_history
from backend.table.input import long_steps
from backend.table.views import reference, scenes, steps
from backend.web.mini_app.session import AppSession
from rules.engine import decision
from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.steps import item_prompts
from rules.features.homebrew import entries
from tests.backend.club import ANYA, BORIS, GM


def watched(monkeypatch, owner, name):
    """Whether each call of the function was on the loop."""
    calls, function = [], getattr(owner, name)

    def noted(*given):
        calls.append(threading.current_thread() is threading.main_thread())
        return function(*given)

    monkeypatch.setattr(owner, name, noted)
    return calls


@pytest.fixture
async def crowd(club):
    await club.gather()
    for _ in range(2):
        await club.act(GM, "npc", name="Разбойник", count=groundwork.FEW_CREATURES // 2 + 1)
    return club


async def test_a_crowded_map_is_left_and_brought_back_with_no_row_written_on_the_loop(crowd, monkeypatch):
    before, rows = crowd.campaign.world, watched(monkeypatch, campaigns, "written")
    differences = watched(monkeypatch, images, "_difference")

    await crowd.act(GM, "new_map", size="8x8")
    left = crowd.campaign.world
    crowd.table.forget(crowd.campaign_id)
    assert crowd.campaign.world == left
    assert [creature.hero for creature in left.creatures.values()] == [True, True]

    await crowd.act(GM, "undo", entry=log.newest(crowd.db, crowd.campaign.row).id)
    crowd.table.forget(crowd.campaign_id)
    assert crowd.campaign.world == before
    assert min(len(rows), len(differences)) > groundwork.FEW_CREATURES
    assert not any(rows + differences)


async def test_a_crowds_fight_is_rolled_once_and_drawn_off_the_loop(crowd, monkeypatch):
    decided, drawn = watched(monkeypatch, decision, "play_out"), watched(monkeypatch, scenes, "_creature")

    await crowd.act(GM, "fight")

    assert crowd.campaign.sight(crowd.campaign.viewer(GM.id)).in_fight
    assert len(decided) == 1
    assert drawn
    assert not any(drawn)


async def test_a_crowds_turns_play_themselves_off_the_loop(crowd, monkeypatch):
    await crowd.fix_dice(1, 1, *[5] * 18)
    await crowd.act(GM, "fight")
    decided = watched(monkeypatch, decision, "play_out")

    await crowd.say(GM, "/autoplay all round")

    played = crowd.db.value("SELECT count(*) FROM entries WHERE user_id = ?", log.THE_CLOCK)
    assert decided.count(False) == played > 0


async def test_a_change_to_one_of_a_crowd_does_not_wait(crowd, monkeypatch):
    rows = watched(monkeypatch, campaigns, "written")
    await crowd.act(GM, "set", creature=crowd.creature("Ира").id, field="money", value="7")
    assert rows == [True]


async def test_in_a_larger_crowd_it_is_decided_once_and_told_off_the_loop(crowd, monkeypatch):
    monkeypatch.setattr("backend.table.campaign.CROWD", groundwork.FEW_CREATURES)
    await crowd.whisper(ANYA, "/start")
    ira = crowd.creature("Ира")
    decided, worded = (
        watched(monkeypatch, decision, "play_out"),
        watched(monkeypatch, sheet_history, "fields_of"),
    )

    await crowd.act(GM, "set", creature=ira.id, field="money", value="777")
    await crowd.act(ANYA, "roll", expression="d6")

    assert decided == [False, True]
    assert worded == [False, False]
    assert "777" in crowd.bot_messages(ANYA.id)[-1].text


async def test_the_loop_is_given_back_between_slow_frames(club, monkeypatch):
    await club.gather()
    sockets = [await club.socket(person) for person in (GM, ANYA, BORIS)]
    for socket in sockets:
        await socket.receive_json()
    order, frame = [], AppSession.frame

    def noted(session):
        order.append("frame")
        asyncio.get_running_loop().call_soon(order.append, "others")
        return frame(session)

    monkeypatch.setattr(AppSession, "frame", noted)
    monkeypatch.setattr(pacing, "SLICE", 0)
    await club.act(ANYA, "roll", expression="d6")
    for socket in sockets:
        assert (await socket.receive_json())["entries"]
        await socket.close()

    assert order == ["frame", "others"] * 3


async def test_the_game_is_built_anew_off_the_loop_when_homebrew_is_deleted(club, monkeypatch):
    await club.gather()
    await club.act(GM, "brew", kind="item", name="Жужелица")
    (entry,) = entries.entries_of(club.campaign.world)
    built = watched(monkeypatch, entries, "_built")

    await club.act(GM, "brew_delete", entry=entry.id)

    assert entry.entry not in list(club.campaign.ruleset.items)
    assert built == [False]


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize(
    ("key", "owner", "name"), [("notes", router, "page"), ("find/Жужелица", reference, "find")]
)
async def test_a_page_is_drawn_once_for_each_world_and_off_the_loop_in_a_large_campaign(
    club, monkeypatch, is_large, key, owner, name
):
    await club.gather()
    monkeypatch.setattr(member_sight, "FEW_RECORDS", -1 if is_large else 1000)
    socket = await club.socket(GM)
    await socket.receive_json()
    drawn = watched(monkeypatch, owner, name)

    for asked in ({"tab": "page", "page": key}, {}):
        await socket.send_json(asked)
        await socket.receive_json()
    assert drawn == [not is_large]

    await club.act(GM, "note", topic="place", title="Жужелица в погребе")
    assert "в погребе" in str((await socket.receive_json())["fragments"]["page"])
    assert drawn == [not is_large] * 2
    await socket.close()


async def test_the_steps_of_a_long_action_are_worded_off_the_loop(club, monkeypatch):
    await club.gather()
    worded = watched(monkeypatch, steps, "view")

    _, choice = await club.request(GM, "POST", "/choices", json={"draft": {"type": "each"}})

    assert choice["step"]["options"]
    assert worded == [False]


@pytest.mark.parametrize("way", ["app", "chat"])
async def test_a_long_list_of_options_is_made_off_the_loop(club, monkeypatch, way):
    await club.gather()
    monkeypatch.setattr(long_steps, "FEW_OPTIONS", 10)
    item_prompts._list_of.cache_clear()
    described = watched(monkeypatch, type(club.campaign.ruleset.hooks(DisplayHooks)), "describe_item")

    if way == "app":
        answer = await club.call(GM, "POST", "/choices", json={"draft": {"type": "loot"}})
        assert len((await answer.json())["step"]["options"]) > 10
    else:
        await club.whisper(GM, "/loot")

    assert described.count(False) > 10 > described.count(True)
