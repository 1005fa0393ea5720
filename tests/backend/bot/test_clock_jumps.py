"""The server's clock runs ahead for a while, and is put back."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from backend import maintenance
from backend.bot.notices import reminders
from backend.store.campaign import timers
from tests.backend.club import ANYA, GM

HOUR, DAY = 3600, 24 * 3600


async def tick(club):
    reminders.tick(club.services)
    await club.settle()


def hours_left(club, moment):
    (timer,) = (t for key, t in timers.of_campaign(club.db, club.campaign_id).items() if "turn:" in key)
    return round((getattr(timer, moment) - club.clock.now) / HOUR)


@pytest.fixture
async def fight(club):
    await club.start_fight()
    await club.say(GM, "/pace remind_after 1d")
    await club.say(GM, "/pace deadline 2d")
    return club


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_deadline_and_its_reminder_are_where_they_were(fight, restarts):
    fight.clock.now += 30 * DAY
    await tick(fight)
    fight.clock.now -= 30 * DAY - 5 * HOUR
    if restarts:
        await fight.restart()
    await tick(fight)
    assert (hours_left(fight, "remind_at"), hours_left(fight, "due_at")) == (19, 43)
    assert "⏰" in await fight.wait(20)


async def test_a_turn_begun_at_the_false_date_counts_from_the_correction(fight):
    fight.clock.now += 30 * DAY
    await fight.act(ANYA, "end")
    fight.clock.now -= 30 * DAY
    await tick(fight)
    assert [hours_left(fight, moment) for moment in ("since", "remind_at", "due_at")] == [0, 24, 48]


async def test_a_reminder_that_was_planned_between_two_ticks_still_comes(fight):
    await fight.say(GM, "/pace deadline off")
    fight.clock.now += 30 * DAY
    await fight.act(GM, "roll", expression="d6")
    fight.clock.now -= 30 * DAY
    await tick(fight)
    assert hours_left(fight, "remind_at") == 24


async def test_an_absence_lasts_its_span_and_no_longer(club):
    await club.gather()
    club.clock.now += 30 * DAY
    await club.act(ANYA, "away", span="3d")
    club.clock.now -= 30 * DAY
    await tick(club)
    assert round((club.campaign.members[ANYA.id].settings.away_until - club.clock.now) / HOUR) == 72


async def test_nothing_expires_in_the_hour_after_a_leap(club, monkeypatch):
    await club.gather()
    count, now, kept = "SELECT count(*) FROM receipts", time.time(), []
    (before,) = club.db.run(count).fetchone()
    offsets = [30 * DAY, HOUR]

    async def sleep(seconds):
        if seconds:
            kept.append(club.db.run(count).fetchone()[0])
            if not offsets:
                raise asyncio.CancelledError
            offset = offsets.pop(0)
            monkeypatch.setattr(time, "time", lambda: now + offset)

    monkeypatch.setattr(maintenance, "asyncio", SimpleNamespace(sleep=sleep, to_thread=asyncio.to_thread))
    with pytest.raises(asyncio.CancelledError):
        await maintenance.keep_doing(club.db, club.path, 0)
    assert before > 0
    assert kept == [before] * 3


async def test_a_post_from_the_false_date_is_not_continued_by_a_later_one(club):
    await club.gather()
    club.clock.now += 30 * DAY
    await club.whisper(ANYA, "/say Иду")
    club.clock.now -= 29 * DAY
    assert "💬 Ира: Пришла" in await club.whisper(ANYA, "/say Пришла")
