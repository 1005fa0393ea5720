"""Telegram misbehaves, a chat floods, and a handler has a bug."""

import asyncio
import re

import pytest

from backend.bot.outgoing import backlog
from backend.bot.telegram import chat_queues
from backend.sandbox.telegram.errors import ApiError
from backend.store import packing
from backend.store.chat import outbox
from tests.backend.club import ANYA, BORIS, GM, OWNER
from tests.backend.process import arranging
from tests.backend.process.site import until


def meddle(hall, monkeypatch, interference):
    """Await `interference(method, params)` before each call to the stand-in."""
    methods = hall.telegram._endpoint._methods
    call = methods.call

    async def meddled(method, params):
        await interference(method, params)
        return await call(method, params)

    monkeypatch.setattr(methods, "call", meddled)


def stall(hall, monkeypatch, chat):
    """Calls about this chat hang until the event is set."""
    freed = asyncio.Event()

    async def hang(method, params):
        if params.get("chat_id") == chat:
            await freed.wait()

    meddle(hall, monkeypatch, hang)
    return freed


async def roll(hall, label):
    assert (await hall.send(ANYA, {"type": "roll", "expression": f"1d20 метка{label}"}))[0] == 200


def labels(hall):
    return [int(number) for number in re.findall(r"метка(\d+)", " ".join(hall.texts().values()))]


@pytest.mark.parametrize(
    ("failure", "wait"), [((429, "Too Many Requests: retry after 137", 137), 137), ((502, "Bad Gateway"), 1)]
)
async def test_a_failed_message_is_sent_again_after_a_wait_and_in_its_order(hall, failure, wait):
    hall.expects_trouble, failed_at = True, int(hall.clock.now)
    hall.telegram.fail_next("sendMessage", *failure)
    hall.telegram.say(ANYA, hall.group, "/r 1d4")
    await hall.say(ANYA, "/r 1d6")
    assert ["1d4" in message.text for message in hall.bot_messages()] == [True, False]
    assert hall.bot_messages()[0].date >= failed_at + wait


async def test_a_deleted_card_is_posted_anew(hall):
    await hall.start_fight()
    old = hall.keyboard()
    hall.telegram.fail_next("editMessageText", 400, "Bad Request: message to edit not found")
    await hall.press(ANYA, "Идти")
    assert hall.keyboard().id > old.id


@pytest.mark.parametrize("announce", [True, False])
async def test_the_campaign_follows_its_group_into_a_supergroup(hall, announce):
    await hall.start_fight()
    hall.group = hall.telegram.members.migrate(hall.group, announce=announce)
    await hall.act(ANYA, "roll", expression="1d12")
    assert sum("1d12" in message.text for message in hall.bot_messages()) == 1
    assert "ходит Ира" in hall.keyboard().text
    assert "ходит Глеб" in await hall.say(ANYA, "/end")


async def test_an_update_that_cannot_be_parsed_holds_up_no_other(hall):
    hall.expects_trouble = True
    hall.telegram.say(ANYA, hall.group, "/r d4")
    hall.telegram.updates.push("message", {"message_id": "of a kind not yet invented"})
    await hall.say(ANYA, "/r d6")
    assert ["1d4" in text for text in hall.texts().values()] == [True, False]


async def test_when_update_ids_start_lower_new_ones_are_heard_and_old_ones_are_not_rolled_again(hall):
    await hall.gather()
    typed = hall.telegram.say(ANYA, hall.group, "/r d20 метка1")
    await hall.settle()
    pressed = hall.telegram.press(ANYA, hall.bot_messages()[-1], "Ещё")
    await hall.settle()
    entries = hall.log_length()
    # A quiet spell: the long poll comes back empty.
    hall.telegram.release()
    await until(lambda: "offset" not in hall.telegram.calls[-1].params and hall.telegram.updates.polling)
    hall.telegram.updates.start_lower(1000)
    hall.telegram.updates.push("message", hall.telegram.wire(typed))
    hall.telegram.updates.push("callback_query", hall.telegram._delivered[pressed]["callback_query"])
    await hall.say(ANYA, "/r d20 метка2")
    assert (labels(hall), hall.log_length()) == ([1, 1, 2], entries + 1)


@pytest.mark.arranged(steps=[arranging.impatience])
async def test_polling_outlasts_failures_and_a_start_removes_a_webhook(hall):
    hall.expects_trouble = True
    await hall.stop()
    hall.telegram.webhook_url = "https://other.example/hook"
    await hall.start()
    for failure in ((409, "Conflict: terminated by other getUpdates request"), (502, "Bad Gateway")):
        hall.telegram.fail_next("getUpdates", *failure)
        assert "1d4" in await hall.say(ANYA, "/r d4")
        assert "1d6" in await hall.say(ANYA, "/r d6")
        assert failure[1] in hall.said


@pytest.mark.arranged(steps=[arranging.impatience])
async def test_a_send_that_times_out_is_tried_again(hall, monkeypatch):
    hall.expects_trouble, tries = True, []

    async def hang_once(method, params):
        if method == "sendMessage" and not tries:
            tries.append(asyncio.Event())
            await tries[0].wait()
            raise ApiError(504, "Gateway Timeout")

    meddle(hall, monkeypatch, hang_once)
    assert "1d6" in await hall.say(ANYA, "/r d6")
    tries[0].set()


async def test_an_hours_outage_is_told_afterwards_whole_in_order_and_in_few_messages(hall, monkeypatch):
    hall.expects_trouble = True
    await hall.start_fight()
    before, back_at, tries = len(hall.texts()), hall.clock.now + 3600, []

    async def outage(method, params):
        if params.get("chat_id") == hall.group and hall.clock.now < back_at:
            tries.append(hall.clock.now)
            for number in (2 * len(tries) - 1, 2 * len(tries)):
                await roll(hall, number)
            if len(tries) % 5 == 0:
                await hall.send(GM, {"type": "end"})
            raise ApiError(502, "Bad Gateway")

    meddle(hall, monkeypatch, outage)
    await roll(hall, 0)
    await hall.settle()
    assert 50 < len(tries) < 80
    assert labels(hall) == list(range(2 * len(tries) + 1))
    assert len(hall.texts()) - before <= backlog.MERGED_PAST + 3
    assert "ходит" in hall.keyboard().text
    assert hall.db.run("SELECT count(*) FROM cards").fetchone()[0] == 1


@pytest.mark.arranged(
    lowered={"backend.bot.outgoing.backlog.MOST": 30, "backend.bot.outgoing.backlog._CUT_TO": 22}
)
async def test_a_stalled_chat_delays_no_other_and_its_backlog_is_bounded(hall, monkeypatch):
    await hall.start_fight()
    freed, other = stall(hall, monkeypatch, hall.group), hall.telegram.add_group("Соседи")
    await roll(hall, 0)
    await hall.send(GM, {"type": "end"})
    for number in range(1, 60):
        # Posts are never merged.
        assert (await hall.send(ANYA, {"type": "say", "text": f"метка{number}"}))[0] == 200
        assert not outbox.exceeds(hall.db, hall.group, 30)
    hall.telegram.say(BORIS, other, "/r d12")
    await until(lambda: hall.bot_messages(other))
    freed.set()
    await hall.settle()
    heard = labels(hall)[1:]
    assert 18 < len(heard) <= 30
    assert heard == list(range(heard[0], 60))
    assert sum("пропущена" in text for text in hall.texts().values()) == 1
    assert "ходит Глеб" in hall.keyboard().text


def rolls_in_order(hall):
    logged = hall.db.run("SELECT events FROM entries WHERE action = 'roll' ORDER BY seq").fetchall()
    return [int(re.search(r"метка(\d+)", packing.text(events))[1]) for (events,) in logged]


async def flood(hall, count):
    """So many rolls in the group, and behind them in Telegram's queue roll 0 of another chat."""
    await hall.say(OWNER, "/newgame trepet", other := hall.telegram.add_group("Соседи"))
    await hall.gather()
    for number in range(1, count + 1):
        hall.telegram.say((ANYA, BORIS)[number % 2], hall.group, f"/r d6 метка{number}")
    hall.telegram.say(OWNER, other, "/r d6 метка0")


async def test_a_flooding_chat_delays_no_other_and_loses_nothing_even_to_a_kill(hall):
    await flood(hall, 250)
    await until(lambda: 0 in rolls_in_order(hall))
    await hall.kill()
    assert rolls_in_order(hall).index(0) < 100
    await hall.start()
    await hall.settle()
    assert [number for number in rolls_in_order(hall) if number] == list(range(1, 251))
    assert set(labels(hall)) == set(range(1, 251))


async def test_a_press_and_the_bots_removal_keep_their_place_in_a_flood(hall):
    await hall.start_fight()
    for _ in range(chat_queues.FLOOD):
        hall.telegram.say(BORIS, hall.group, "/r d6")
    query = hall.telegram.press(ANYA, hall.keyboard(), "Конец хода")
    hall.telegram.members.bot_status(hall.telegram.chats.by_id[hall.group], GM, "member", "left")
    await hall.settle()
    actions = [action for (action,) in hall.db.run("SELECT action FROM entries ORDER BY seq")]
    assert actions[-chat_queues.FLOOD - 1 :] == ["roll"] * chat_queues.FLOOD + ["end"]
    assert (hall.telegram.answers[query], hall.campaign.row.settings.bot_absent) == ("", True)


@pytest.mark.arranged(lowered={"backend.bot.telegram.chat_queues.MOST_WAITING": 20})
async def test_a_flood_past_its_limit_is_cut_and_the_chat_is_told_once(hall):
    await flood(hall, 60)
    await hall.settle()
    assert sorted(rolls_in_order(hall)) == list(range(21))
    assert sum("не больше 20" in text for text in hall.texts().values()) == 1
    assert "1d8" in await hall.say(ANYA, "/r d8")


@pytest.mark.arranged(
    lowered={"backend.table.input.throttle.PER_SECOND": 0.01, "backend.table.input.throttle.BURST": 6}
)
async def test_a_flooding_person_is_told_once_and_others_play_on(hall):
    await hall.gather()
    hall.telegram.limits = None
    for number in range(30):
        hall.telegram.say(ANYA, hall.group, f"/r d6 метка{number}")
    await hall.say(BORIS, "/r d6 метка99")
    await until(lambda: any("Слишком много" in text for text in hall.texts().values()))
    # Her sixth was `/join`.
    assert labels(hall) == [0, 1, 2, 3, 4, 99]
    assert sum("Слишком много" in text for text in hall.texts().values()) == 1


async def test_a_player_who_blocks_the_bot_holds_up_nobody(hall):
    await hall.start_fight()
    await hall.whisper(BORIS, "/start")
    hall.telegram.block(BORIS)
    assert "ходит Глеб" in await hall.say(ANYA, "/end")
    assert "ходит Манекен" in await hall.say(BORIS, "/end")


async def test_a_closed_topic_holds_up_no_other_and_its_gm_is_told_once(hall):
    forum = hall.telegram.add_group("Форум", forum=True)
    await hall.whisper(GM, "/start")
    await hall.say(GM, "/newgame trepet", forum, thread_id=5)
    closed = hall.telegram.chats.by_id[forum].closed_threads
    closed.append(5)
    for _ in range(3):
        await hall.act(GM, "roll", expression="1d12")
    assert "1d6" in await hall.say(ANYA, "/r d6", forum, thread_id=6)
    assert " ".join(hall.texts(GM.id).values()).count("Тема кампании закрыта") == 1
    closed.clear()
    assert (await hall.say(GM, "/log", forum, thread_id=5)).count("1d12") == 3


@pytest.mark.arranged(steps=[arranging.bug_in_a_command])
async def test_a_bug_in_a_handler_is_logged_tells_the_user_and_changes_nothing(hall):
    hall.expects_trouble = True
    await hall.gather()
    before = hall.log_length(), await hall.get(GM)
    said = await hall.say(GM, "/log")
    assert ("Ничего не изменилось" in said, "Призрак" in said) == (True, False)
    assert (hall.log_length(), await hall.get(GM)) == before
    assert "ZeroDivisionError" in hall.said


@pytest.mark.arranged(steps=[arranging.bug_before_any_handler])
async def test_a_bug_outside_any_handler_is_logged_and_told_too(hall):
    hall.expects_trouble = True
    await hall.start_fight()
    world, hall.levers.armed = hall.campaign.world, True
    assert "Ничего не изменилось" in await hall.press(ANYA, "Идти")
    hall.telegram.say(ANYA, hall.group, "/end")
    await until(lambda: "Ничего не изменилось" in hall.bot_messages()[-1].text)
    assert (hall.campaign.world, "ZeroDivisionError" in hall.said) == (world, True)


@pytest.mark.parametrize(
    ("status", "creatures"),
    [
        pytest.param(500, 2, marks=pytest.mark.arranged(steps=[arranging.bug_before_the_commit])),
        pytest.param(200, 3, marks=pytest.mark.arranged(steps=[arranging.bug_after_the_commit])),
    ],
)
async def test_a_bug_in_a_request_is_a_500_that_changes_nothing_unless_committed(hall, status, creatures):
    hall.expects_trouble = True
    await hall.gather()
    hall.levers.armed = True
    assert (await hall.post(GM, {"type": "npc", "name": "Волк"}, "wolf"))[0] == status
    assert len(hall.campaign.world.creatures) == len((await hall.get(GM))["creatures"]) == creatures
    assert hall.said.count("ZeroDivisionError:") == 1
