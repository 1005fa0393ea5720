"""Telegram misbehaves. test_delivery.py has 429, 5xx, a deleted card and a migrated chat."""

import asyncio
import re
from functools import partialmethod

import pytest

from backend.bot import backlog, polling, reception
from backend.bot.letters import Letter
from backend.sandbox.errors import ApiError
from backend.store import outbox
from backend.table import throttle
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.process.site import until


def meddle(club, monkeypatch, interference):
    """Await `interference(method, params)` before each call to the stand-in."""
    methods = club.telegram._endpoint._methods
    call = methods.call

    async def meddled(method, params):
        await interference(method, params)
        return await call(method, params)

    monkeypatch.setattr(methods, "call", meddled)


def stall(club, monkeypatch, chat):
    """Calls about this chat hang until the event is set."""
    freed = asyncio.Event()

    async def hang(method, params):
        if params.get("chat_id") == chat:
            await freed.wait()

    meddle(club, monkeypatch, hang)
    return freed


def roll(club, label):
    club.table.act(club.campaign, ANYA.id, {"type": "roll", "expression": f"1d20 метка{label}"})


def labels(club):
    return [int(number) for number in re.findall(r"метка(\d+)", " ".join(club.texts().values()))]


@pytest.mark.filterwarnings("ignore:Detected unknown update type")
async def test_an_update_that_cannot_be_parsed_holds_up_no_other(club):
    club.expects_trouble = True
    club.telegram.say(ANYA, club.group, "/r d4")
    club.telegram.updates.push("message", {"message_id": "of a kind not yet invented"})
    await club.say(ANYA, "/r d6")
    assert ["1d4" in text for text in club.texts().values()] == [True, False]


async def test_when_update_ids_start_lower_new_ones_are_heard_and_old_ones_are_not_rolled_again(club):
    await club.gather()
    typed = club.telegram.say(ANYA, club.group, "/r d20 метка1")
    await club.settle()
    pressed = club.telegram.press(ANYA, club.bot_messages()[-1], "Ещё")
    await club.settle()
    entries = club.log_length()
    # A quiet spell: the long poll comes back empty.
    club.telegram.release()
    await until(lambda: "offset" not in club.telegram.calls[-1].params and club.telegram.updates.polling)
    club.telegram.updates.start_lower(1000)
    club.telegram.updates.push("message", club.telegram.wire(typed))
    club.telegram.updates.push("callback_query", club.telegram._delivered[pressed]["callback_query"])
    await club.say(ANYA, "/r d20 метка2")
    assert (labels(club), club.log_length()) == ([1, 1, 2], entries + 1)


async def test_polling_outlasts_a_conflict_and_a_start_removes_a_webhook(club):
    club.expects_trouble = True
    club.telegram.webhook_url = "https://other.example/hook"
    await club.restart()
    await until(lambda: club.telegram.updates.polling)
    club.telegram.fail_next("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    assert "1d4" in await club.say(ANYA, "/r d4")
    assert "1d6" in await club.say(ANYA, "/r d6")


async def test_a_send_that_times_out_is_tried_again(club, monkeypatch):
    club.expects_trouble, tries = True, []

    async def hang_once(method, params):
        if method == "sendMessage" and not tries:
            tries.append(asyncio.Event())
            await tries[0].wait()
            raise ApiError(504, "Gateway Timeout")

    monkeypatch.setattr(polling._Session, "__init__", partialmethod(polling._Session.__init__, timeout=1))
    await club.restart()
    meddle(club, monkeypatch, hang_once)
    assert "1d6" in await club.say(ANYA, "/r d6")
    tries[0].set()


async def test_an_hours_outage_is_told_afterwards_whole_in_order_and_in_few_messages(club, monkeypatch):
    club.expects_trouble = True
    await club.start_fight()
    before, back_at, tries = len(club.texts()), club.clock.now + 3600, []

    async def outage(method, params):
        if params.get("chat_id") == club.group and club.clock.now < back_at:
            tries.append(club.clock.now)
            for number in (2 * len(tries) - 1, 2 * len(tries)):
                roll(club, number)
            if len(tries) % 5 == 0:
                club.table.act(club.campaign, GM.id, {"type": "end"})
            raise ApiError(502, "Bad Gateway")

    meddle(club, monkeypatch, outage)
    roll(club, 0)
    await club.settle()
    assert 50 < len(tries) < 80
    assert labels(club) == list(range(2 * len(tries) + 1))
    assert len(club.texts()) - before <= backlog.MERGED_PAST + 3
    assert "ходит" in club.keyboard().text
    assert club.db.run("SELECT count(*) FROM cards").fetchone()[0] == 1


async def test_a_stalled_and_flooded_chat_delays_no_other_and_its_backlog_is_bounded(club, monkeypatch):
    await club.start_fight()
    freed, other = stall(club, monkeypatch, club.group), club.telegram.add_group("Соседи")
    monkeypatch.setattr(backlog, "MOST", 45)
    monkeypatch.setattr(backlog, "_CUT_TO", 30)
    roll(club, 0)
    club.table.act(club.campaign, GM.id, {"type": "end"})
    for number in range(2 * backlog.MOST):
        # Too long to merge.
        club.host.postbox.post(club.group, Letter(text=f"метка{number} " + "ж" * 2000))
        assert not outbox.exceeds(club.db, club.group, backlog.MOST)
    club.telegram.say(BORIS, other, "/r d12")
    await until(lambda: club.bot_messages(other))
    freed.set()
    await club.settle()
    heard = labels(club)[1:]
    assert 25 < len(heard) <= backlog.MOST
    assert heard == list(range(heard[0], 2 * backlog.MOST))
    assert sum("пропущена" in text for text in club.texts().values()) == 1
    assert "ходит Глеб" in club.keyboard().text


async def test_a_flooding_person_is_told_once_and_others_play_on(club, monkeypatch):
    await club.gather()
    monkeypatch.setattr(throttle, "PER_SECOND", 0.01)
    monkeypatch.setattr(throttle, "BURST", 5)
    await club.restart()
    club.telegram.limits = None
    for number in range(30):
        club.telegram.say(ANYA, club.group, f"/r d6 метка{number}")
    await club.say(BORIS, "/r d6 метка99")
    await until(lambda: any("Слишком много" in text for text in club.texts().values()))
    assert labels(club) == [0, 1, 2, 3, 4, 99]
    assert sum("Слишком много" in text for text in club.texts().values()) == 1


async def test_a_player_who_blocks_the_bot_holds_up_nobody(club):
    await club.start_fight()
    await club.whisper(BORIS, "/start")
    club.telegram.block(BORIS)
    assert "ходит Глеб" in await club.say(ANYA, "/end")
    assert "ходит Манекен" in await club.say(BORIS, "/end")


async def test_a_closed_topic_holds_up_no_other_and_its_gm_is_told_once(club):
    forum = club.telegram.add_group("Форум", forum=True)
    await club.whisper(GM, "/start")
    await club.say(GM, "/newgame trepet", forum, thread_id=5)
    closed = club.telegram.chats.by_id[forum].closed_threads
    closed.append(5)
    for _ in range(3):
        await club.act(GM, "roll", expression="1d12")
    assert "1d6" in await club.say(ANYA, "/r d6", forum, thread_id=6)
    assert " ".join(club.texts(GM.id).values()).count("Тема кампании закрыта") == 1
    closed.clear()
    assert (await club.say(GM, "/log", forum, thread_id=5)).count("1d12") == 3


async def test_a_bug_outside_any_handler_is_logged_and_told_too(club, monkeypatch, caplog):
    club.expects_trouble = True
    await club.start_fight()
    world = club.campaign.world
    monkeypatch.setattr(reception, "_recognise", lambda visit: 1 / 0)
    assert "Ничего не изменилось" in await club.press(ANYA, "Идти")
    club.telegram.say(ANYA, club.group, "/end")
    await until(lambda: "Ничего не изменилось" in club.bot_messages()[-1].text)
    assert (club.campaign.world, "ZeroDivisionError" in caplog.text) == (world, True)


async def test_a_bug_in_a_request_is_a_500_that_changes_nothing_and_one_after_the_commit_is_not(club, caplog):
    club.expects_trouble = True
    await club.gather()
    for hooks, status, creatures in ((club.table.heralds, 500, 2), (club.table.watchers, 200, 3)):
        hooks.append(lambda change: 1 / 0)
        assert (await club.post(GM, {"type": "npc", "name": "Волк"}, "wolf"))[0] == status
        hooks.pop()
        club.table.forget(club.campaign.id)
        assert len(club.campaign.world.creatures) == creatures
    assert caplog.text.count("ZeroDivisionError:") == 2
