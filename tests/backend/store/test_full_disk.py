"""A disk that fills at one exact write. process/test_crashes.py starves the real process of disk."""

import asyncio
import random

from backend.bot.notices import reminders
from backend.store import database
from backend.store.chat import outbox
from backend.store.database import DiskFull
from tests.backend.club import ANYA, GM
from tests.backend.process.site import until


async def test_a_full_disk_refuses_whole_actions_and_play_goes_on_once_there_is_room(club):
    club.expects_trouble = True
    await club.start_fight()
    club.db.run("VACUUM")
    club.db.run("PRAGMA max_page_count = 1")
    # Text that repeats would be packed into the room that is left.
    entries, text = (
        club.log_length(),
        "".join(map(chr, random.Random(1).choices(range(0x4E00, 0x9FFF), k=3900))),
    )
    status, body = await club.post(ANYA, {"type": "say", "text": text}, "speech")
    assert (status, body["error"]["code"]) == (507, "disk-full")
    club.telegram.say(ANYA, club.group, f"/say {text}")
    await until(lambda: "диск заполнен" in club.bot_messages()[-1].text)
    assert club.log_length() == entries
    club.db.run("PRAGMA max_page_count = 1000000")
    assert (await club.post(ANYA, {"type": "say", "text": text}, "speech"))[0] == 200
    assert "ходит Глеб" in await club.say(ANYA, "/end")
    assert club.log_length() == entries + 2


async def test_a_message_that_cannot_be_struck_off_is_not_sent_again(club, monkeypatch):
    tries, done = [], outbox.done

    def when_there_is_room(db, parcel):
        tries.append(parcel)
        if len(tries) < 4:
            raise DiskFull
        return done(db, parcel)

    monkeypatch.setattr(outbox, "done", when_there_is_room)
    monkeypatch.setattr(database, "DISK_RETRY_SECONDS", 0)
    await club.say(ANYA, "/r d6")
    assert (len(tries), len(club.texts())) == (4, 1)


async def test_a_reminder_outlasts_a_full_disk(club, monkeypatch):
    def full(*given):
        raise DiskFull

    await club.start_fight()
    await club.say(GM, "/pace напоминание 1ч")
    club.clock.now += 24 * 3600
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "post", full)
        patch.setattr(reminders, "TICK_SECONDS", 0)
        ticking = asyncio.create_task(reminders.keep_ticking(club.services))
        await asyncio.sleep(0.01)
        assert ticking.cancel()
    assert "⏰" in await club.wait(1)
