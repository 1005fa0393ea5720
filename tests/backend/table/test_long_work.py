"""Long work runs in a thread, and the request that needs it is run again."""

import asyncio
import threading

import pytest

from backend.bot.telegram import chat_queues
from backend.store.campaign import log
from backend.table import long_work
from backend.table.corrections.timeline import Timeline
from content.wording import Reader
from rules.engine.scene import clock
from tests.backend.club import ANYA, GM, OWNER
from tests.backend.process.site import until


class Gate:
    """Holds whatever passes time, until it is opened."""

    def __init__(self, monkeypatch):
        self.reached, self.opened, self.threads = threading.Event(), threading.Event(), []
        advance = clock.advance

        def held(*given, **named):
            self.threads.append(threading.current_thread())
            self.reached.set()
            assert self.opened.wait(20)
            return advance(*given, **named)

        monkeypatch.setattr(clock, "advance", held)


@pytest.fixture
async def gate(club, monkeypatch):
    await club.gather()
    return Gate(monkeypatch)


def now(club):
    return next(iter(club.campaign.world.scenes.values())).clock


async def test_play_goes_on_while_time_passes_and_neither_change_is_lost(club, gate):
    before, ira = now(club), club.creature("Ира")
    passing = asyncio.create_task(club.send(GM, {"type": "time", "span": "2h"}))
    await asyncio.to_thread(gate.reached.wait, 20)

    await club.act(ANYA, "roll", expression="d6")
    await club.act(GM, "set", creature=ira.id, field="money", value="77")
    assert now(club) == before
    gate.opened.set()

    assert (await passing)[0] == 200
    assert (now(club), club.creature("Ира").money) == (before + 120, 77)
    assert threading.main_thread() not in gate.threads


async def test_a_request_that_is_sent_again_meanwhile_is_done_once(club, gate):
    before = now(club)
    both = asyncio.gather(*(club.send(GM, {"type": "time", "span": "2h"}, "same") for _ in range(2)))
    await asyncio.to_thread(gate.reached.wait, 20)
    gate.opened.set()

    assert [status for status, _ in await both] == [200, 200]
    assert now(club) == before + 120


async def test_a_typed_command_and_a_preview_leave_the_loop_too(club, gate):
    gate.opened.set()
    before = now(club)
    draft = {"type": "time", "span": "3h", "manner": "active"}

    _, choice = await club.request(GM, "POST", "/choices", json={"draft": draft})
    await club.say(GM, "/time 2h")

    assert choice["step"]["field"] == "until"
    assert now(club) == before + 120
    # The preview, then the command's own preview and its decision.
    assert len(gate.threads) == 3
    assert threading.main_thread() not in gate.threads


async def test_a_correction_is_worked_through_off_the_loop(club, monkeypatch):
    await club.gather()
    ira, threads, run = club.creature("Ира"), [], Timeline.run
    monkeypatch.setattr(Timeline, "run", lambda self: threads.append(threading.current_thread()) or run(self))
    await club.act(GM, "set", creature=ira.id, field="money", value="+5")
    first = log.newest(club.db, club.campaign.row).id
    for _ in range(10):
        await club.act(GM, "set", creature=ira.id, field="money", value="+1")

    await club.act(GM, "amend", entry=first, how="correct", amount=2, reason="sum")

    assert club.creature("Ира").money == ira.money + 12
    assert len(threads) == 1
    assert threading.main_thread() not in threads


async def hold_the_group(club, gate, behind):
    """The group waits for `/time`, with so many rolls behind it. Another group then rolls."""
    await club.say(OWNER, "/newgame trepet", other := club.telegram.add_group("Соседи"))
    logged = club.db.value("SELECT max(seq) FROM entries")

    def actions():
        return [each for (each,) in club.db.run("SELECT action FROM entries WHERE seq > ?", logged)]

    club.telegram.say(GM, club.group, "/time 2h")
    for _ in range(behind):
        club.telegram.say(ANYA, club.group, "/r d6")
    club.telegram.say(OWNER, other, "/say Привет")
    await until(lambda: actions() and gate.reached.is_set() and not club.telegram.pending)
    assert actions() == ["say"]
    return actions


@pytest.mark.parametrize("behind", [2, chat_queues.FLOOD + 1])
@pytest.mark.parametrize("stopped", [False, True])
async def test_other_chats_go_on_meanwhile_and_this_one_keeps_its_order(club, gate, behind, stopped):
    before = now(club)
    actions = await hold_the_group(club, gate, behind)
    if stopped:
        await club.stop()
    gate.opened.set()
    if stopped:
        await club.restart()
    await club.settle()
    assert (actions(), now(club)) == (["say", "time", *["roll"] * behind], before + 120)


async def test_a_slow_command_that_fails_is_answered_and_its_chat_goes_on(club, gate, monkeypatch):
    club.expects_trouble = True
    patiently = long_work.patiently

    async def failing(request):
        monkeypatch.setattr(long_work, "patiently", patiently)
        await asyncio.to_thread(gate.opened.wait, 20)
        raise RuntimeError("a bug")

    monkeypatch.setattr(long_work, "patiently", failing)
    club.telegram.say(GM, club.group, "/time 2h")
    await until(lambda: club.db.value("SELECT 1 FROM inbox"))
    gate.opened.set()
    assert "1d8" in await club.say(ANYA, "/r d8")
    await until(lambda: any(Reader("ru").say("internal-error") in text for text in club.texts().values()))
