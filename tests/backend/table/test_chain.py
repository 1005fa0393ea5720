"""Plans at the table: the chain, undo and restarts."""

import asyncio
from functools import partial

import pytest

from backend.store.campaign import timers
from backend.table import chain
from backend.table.deadlines import waits
from rules.features.plans import playing
from rules.features.plans.records import Plan
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.process.site import until


def up(club):
    return club.campaign.sight(waits.GM).current.name.ru


def plan_of(club, name):
    return club.campaign.sight(waits.GM).record(Plan, club.creature(name).id)


def played(club):
    return club.db.run("SELECT count(*) FROM entries WHERE action = 'play_plan'").fetchone()[0]


@pytest.fixture
async def planned(club):
    """Ира is up, and Глеб and the dummy have planned."""
    await club.start_fight()
    await club.act(GM, "set", creature=club.creature("Манекен").id, field="health", value=40)
    await club.whisper(BORIS, "/start")
    await club.say(BORIS, "/plan attack Манекен")
    await club.whisper(GM, "/plan Манекен defend")
    return club


async def test_plans_play_one_entry_each_and_nobody_is_called_for_them(planned):
    club = planned
    private = {person: club.texts(person.id) for person in (BORIS, GM)}
    said = await club.say(ANYA, "/end")
    assert (up(club), played(club)) == ("Ира", 2)
    assert "Глеб дважды бьёт" in said
    assert all("👉" not in club.said_since(before, person.id) for person, before in private.items())
    assert not timers.chained(club.db)


async def test_each_turn_is_undone_alone_and_does_not_fire_again(planned):
    club = planned
    health = club.creature("Манекен").health
    await club.say(ANYA, "/end")
    await club.say(GM, "/undo")
    assert up(club) == "Манекен"
    assert "Ждём: Boris" in await club.say(GM, "/undo")
    assert (up(club), club.creature("Манекен").health) == ("Глеб", health)
    await club.restart()
    await club.say(BORIS, "/end")
    assert (up(club), played(club)) == ("Манекен", 2)
    assert plan_of(club, "Глеб") is None
    await club.act(GM, "resume_plan", actor=club.creature("Манекен").id)
    assert (up(club), played(club)) == ("Ира", 3)


async def test_a_restart_in_the_middle_of_a_chain_neither_repeats_nor_drops_a_turn(planned, monkeypatch):
    club, play_next = planned, chain.play_next
    with monkeypatch.context() as patched:
        patched.setattr(
            chain, "play_next", lambda table, name: None if played(club) else play_next(table, name)
        )
        await club.send(ANYA, {"type": "end"})
        await until(lambda: played(club))
        assert (up(club), played(club)) == ("Манекен", 1)
        await club.stop()
    await club.restart()
    await club.settle()
    assert (up(club), played(club)) == ("Ира", 2)


async def test_a_chain_gives_the_loop_back_between_turns(planned):
    club, seen = planned, set()
    club.table.act(club.campaign, ANYA.id, {"type": "end"})
    while timers.chained(club.db):
        seen.add(played(club))
        await asyncio.sleep(0)
    assert seen == {0, 1}


async def test_a_turn_that_fails_to_play_itself_calls_its_player(planned, monkeypatch, caplog):
    club = planned
    monkeypatch.setattr(playing, "_go_on", lambda play, plan: 1 / 0)
    before = club.texts(BORIS.id)
    await club.say(ANYA, "/end")
    assert (up(club), played(club)) == ("Глеб", 0)
    assert "👉" in club.said_since(before, BORIS.id)
    assert "failed to play itself" in caplog.text
    caplog.clear()


async def test_the_gms_pause_holds_the_chain(planned):
    club = planned
    await club.say(GM, "/pause")
    await club.say(ANYA, "/end")
    assert up(club) == "Глеб"
    await club.say(GM, "/pause off")
    assert up(club) == "Ира"


async def test_a_planned_turn_can_be_corrected(planned):
    club = planned
    health = club.creature("Манекен").health
    await club.fix_dice(11, 3, 7, 1, 1)
    await club.say(ANYA, "/end")
    assert club.creature("Манекен").health == health - 11
    (entry,) = club.db.run("SELECT id FROM entries WHERE action = 'play_plan' ORDER BY seq").fetchone()
    draft = {"type": "amend", "entry": entry, "how": "tier"}
    step = (await club.request(GM, "POST", "/choices", json={"draft": draft}))[1]["step"]
    await club.act(
        GM, "amend", **draft, **{step["field"]: step["options"][0]["value"]} | {"tier": "miss"}, reason="call"
    )
    assert (club.creature("Манекен").health, up(club), played(club)) == (health, "Ира", 2)


async def test_a_fight_that_waits_for_nobody_pauses_after_each_round_until_a_player_plays_on(club):
    await club.start_fight()
    for name in ("Глеб", "Манекен", "Ира"):
        await club.act(GM, "plan", actor=club.creature(name).id, intent="end")
        if name == "Манекен":
            await club.say(GM, "/pause")
    club.table.after_commit.append(plan_again := partial(replan, club))
    assert "Целый раунд сыгрался сам" in await club.say(GM, "/pause off")
    club.table.after_commit.remove(plan_again)
    assert (up(club), played(club)) == ("Ира", 3)
    await club.restart()
    await club.settle()
    assert played(club) == 3
    await club.press(BORIS, "Играть дальше")
    assert (up(club), played(club)) == ("Глеб", 4)


def replan(club, change):
    """Ира plans her next turn as soon as this one has been played."""
    if change.entry.action == "play_plan" and played(club) == 1:
        club.table.act(change.after, ANYA.id, {"type": "plan", "intent": "end"})
