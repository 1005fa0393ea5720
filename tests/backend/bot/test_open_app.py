"""An open app spares its owner private messages only while somebody is at it."""

import asyncio

import pytest

from backend.bot.notices import reminders
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.sandbox.test_sending import picture


async def opened(club, person, **fields):
    socket = await club.web.ws_connect("/ws")
    await socket.send_json({"auth": club.init_data(person), "campaign": club.campaign_id, **fields})
    await socket.receive_json()
    return socket


async def tell(socket, **fields):
    """Returns once the server has read it: only the answer to `tab` holds the sheet."""
    await socket.send_json(fields)
    await socket.send_json({"tab": "sheet"})
    while "sheet" not in (await socket.receive_json())["fragments"]:
        pass


async def after(club, minutes, person):
    """All that the bot has written to this person once that time has passed."""
    club.clock.now += minutes * 60
    reminders.tick(club.services)
    await club.settle()
    return "\n".join(club.texts(person.id).values())


@pytest.fixture
async def fight(club):
    """It is Ира's turn, and Глеб is next. Everyone's private chat is open."""
    await club.start_fight()
    for person in (GM, ANYA, BORIS):
        await club.whisper(person, "/start")
    return club


async def whisper(club, words="За вами следят"):
    await club.whisper(GM, f"/whisper Глеб {words}")


async def test_an_app_left_open_does_not_swallow_a_turn_or_a_whisper(fight):
    socket = await opened(fight, BORIS)
    fight.clock.now += 5 * 60
    # A heartbeat is not a touch.
    await tell(socket)
    await whisper(fight)
    await fight.act(ANYA, "end")
    said = "\n".join(fight.texts(BORIS.id).values())
    assert "За вами следят" in said
    assert "👉" in said


async def test_what_came_just_after_the_last_touch_is_sent_once_the_app_is_quiet(fight):
    await opened(fight, BORIS)
    await whisper(fight)
    await fight.act(ANYA, "end")
    said = await after(fight, 1, BORIS)
    assert "следят" not in said
    assert "👉" not in said
    said = await after(fight, 3, BORIS)
    assert (said.count("За вами следят"), said.count("👉")) == (1, 1)
    assert await after(fight, 10, BORIS) == said


async def test_what_was_not_seen_is_sent_once_the_app_is_closed(fight):
    socket = await opened(fight, BORIS)
    await whisper(fight)
    await socket.close()
    async with asyncio.timeout(10):
        while "За вами следят" not in await after(fight, 0, BORIS):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_a_touch_means_that_it_was_seen_and_keeps_the_app_watched(fight):
    socket = await opened(fight, BORIS)
    await whisper(fight)
    fight.clock.now += 120
    await tell(socket, touched=True)
    fight.clock.now += 120
    await whisper(fight, "Шаги ближе")
    assert "Шаги" not in await after(fight, 0, BORIS)
    said = await after(fight, 5, BORIS)
    assert "Шаги ближе" in said
    assert "следят" not in said


@pytest.mark.parametrize(
    ("idle", "is_sent"), [(600, True), (10**18, True), (5, False), ("x", False), (-9, False)]
)
async def test_a_new_connection_of_an_idle_app_is_no_touch(fight, idle, is_sent):
    await opened(fight, BORIS, idle=idle)
    await whisper(fight)
    assert ("следят" in await after(fight, 0, BORIS)) == is_sent


async def test_a_turn_that_has_passed_is_not_called(fight):
    await opened(fight, BORIS)
    await fight.act(ANYA, "end")
    await fight.say(BORIS, "/end")
    assert "👉" not in await after(fight, 5, BORIS)


async def test_secrets_keep_their_order_and_an_undone_one_stays_unsaid(fight):
    await opened(fight, BORIS)
    await whisper(fight, "Раз")
    await whisper(fight, "Ошибка")
    await fight.act(GM, "undo")
    fight.clock.now += 5 * 60
    await whisper(fight, "Два")
    said = await after(fight, 0, BORIS)
    assert said.index("Раз") < said.index("Два")
    assert "Ошибка" not in said


async def test_what_was_not_seen_outlasts_a_restart(fight):
    await opened(fight, BORIS)
    await whisper(fight)
    await fight.restart()
    assert "За вами следят" in await after(fight, 0, BORIS)


async def test_the_gm_gets_an_unseen_note_with_its_picture(fight):
    await opened(fight, GM)
    _, uploaded = await fight.request(ANYA, "POST", "/pictures", data=picture().data)
    await fight.act(ANYA, "say", text="", note="краду ключ", pictures=[uploaded["id"]])
    assert "краду ключ" not in await after(fight, 0, GM)
    assert "краду ключ" in await after(fight, 5, GM)
    assert len([message for message in fight.bot_messages(GM.id) if message.photo]) == 1


async def test_a_gm_who_looks_as_a_player_sees_nothing_for_them(fight):
    await opened(fight, BORIS)
    as_boris = await opened(fight, GM, **{"as": BORIS.id})
    await whisper(fight)
    await tell(as_boris, touched=True)
    assert "За вами следят" in await after(fight, 5, BORIS)
