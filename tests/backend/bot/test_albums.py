"""Downloads and reactions cost a group nothing, and posts keep their order around an album."""

import asyncio

import pytest

from backend.store.chat import outbox
from tests.backend.bot.test_posting import newest, photo
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.guards.test_telegram_fails import meddle
from tests.backend.process.site import until


@pytest.fixture
async def club(club):
    club.telegram.privacy_mode = False
    await club.gather()
    await club.wait(1)
    return club


def send_album(club, count=10):
    return [
        club.telegram.say(GM, club.group, "" if n else "/say Руины.", photo=photo((n * 20, 0, 0)), album="a")
        for n in range(count)
    ]


def authors(club):
    return [user for (user,) in club.db.run("SELECT user_id FROM entries WHERE action = 'say' ORDER BY seq")]


async def test_an_album_gets_one_reaction_and_a_roll_after_it_does_not_wait(club):
    began, album = club.clock.now, send_album(club)
    assert "1d6" in await club.say(ANYA, "/r d6")
    assert club.clock.now - began < 5
    assert [message.reaction for message in album] == ["✍"] + [None] * 9
    assert (authors(club), len(newest(club).pictures)) == ([GM.id], 10)


async def test_reactions_and_member_checks_leave_the_allowance_whole(club):
    began = club.clock.now
    for number in range(25):
        await club.say((ANYA, BORIS)[number % 2], f"/say {number}")
    await club.say(ANYA, "/takeover")
    assert "1d6" in await club.say(ANYA, "/r d6")
    assert club.clock.now - began < 2


async def test_no_post_lands_inside_an_album_and_a_typed_one_keeps_its_place(club, monkeypatch):
    fetched, freed = [], asyncio.Event()

    async def slow_fourth_photo(method, params):
        fetched.extend([method] * (method == "getFile"))
        if method == "getFile" and len(fetched) == 4:
            await freed.wait()

    meddle(club, monkeypatch, slow_fourth_photo)
    send_album(club, 6)
    await until(lambda: len(fetched) == 4)
    await club.send(BORIS, {"type": "say", "text": "Из приложения."})
    typed = club.telegram.say(ANYA, club.group, "/say Какие руины!")
    await until(lambda: any("Какие" in queued.body for queued in outbox.waiting(club.db, club.group)))
    freed.set()
    await club.settle()
    assert (authors(club), typed.reaction) == ([BORIS.id, GM.id, ANYA.id], "✍")


async def test_a_download_that_fails_once_is_tried_again_by_itself(club):
    club.expects_trouble = True
    club.telegram.fail_next("getFile", 502, "Bad Gateway")
    send_album(club, 3)
    await club.settle()
    assert (authors(club), len(newest(club).pictures)) == ([GM.id], 3)
    assert sum(call.method == "getFile" for call in club.telegram.calls) == 4


async def test_a_download_that_always_fails_is_given_up_in_words(club):
    club.expects_trouble = True
    for _ in range(20):
        club.telegram.fail_next("getFile", 500, "Internal Server Error")
    assert "не отдал фотографию" in await club.say(ANYA, "/say Вот.", photo=photo())


async def test_a_limit_on_reactions_holds_up_no_message(club):
    began = club.clock.now
    club.telegram.fail_next("setMessageReaction", 429, "Too Many Requests: retry after 300", 300)
    assert "Записано" in await club.say(ANYA, "/say Иду.")
    assert club.clock.now - began < 2


async def test_a_photo_with_a_caption_of_its_own_goes_on_with_the_albums_post(club):
    for number, caption in enumerate(("/say Руины.", "", "А это вход.", "")):
        club.telegram.say(GM, club.group, caption, photo=photo((number * 20, 0, 0)), album="a")
    await club.settle()
    entries = (await club.get(ANYA, "/log"))["entries"]
    assert [len(entry["pictures"]) for entry in entries if entry.get("pictures")] == [2, 2]
    assert "А это вход." in str(entries)


async def test_an_album_whose_caption_is_lost_with_its_photo_is_not_posted(club):
    club.telegram.fail_next("getFile", 400, "Bad Request: file is too big")
    send_album(club, 3)
    await club.settle()
    assert (authors(club), "ничего не записано" in club.bot_messages()[-1].text) == ([], True)
