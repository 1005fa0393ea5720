"""An update with a part that aiogram cannot parse is read without that part."""

import warnings

import pytest

from tests.backend.bot.test_posting import story
from tests.backend.club import ANYA, GM


@pytest.fixture
async def club(club):
    await club.gather()
    return club


async def deliver(club, text, **odd):
    """Gives what the bot then said in the group."""
    telegram, before = club.telegram, club.texts()
    message = telegram.chats.post(telegram.chats.by_id[club.group], text=text, sender=ANYA)
    telegram.updates.push("message", telegram.wire(message) | odd)
    await club.settle()
    return club.said_since(before)


@pytest.mark.parametrize(
    "odd",
    [
        {"external_reply": {"origin": {"type": "hologram"}}},
        {"entities": [{"type": "bold", "offset": "first", "length": 1}], "quote": 5},
    ],
)
async def test_a_command_is_done_without_the_part_that_cannot_be_read(club, odd):
    club.expects_trouble = True
    assert "1d6" in await deliver(club, "/r d6", **odd)


async def test_a_reply_that_gives_only_an_id_still_answers_its_scene(club):
    await club.say(GM, "/scene Мост.")
    await deliver(club, "Иду по мосту.", reply_to_message={"message_id": club.bot_messages()[-1].id})
    assert "Иду по мосту." in await story(club)


async def test_a_forward_of_an_unknown_origin_is_still_not_its_senders_own_command(club):
    assert await deliver(club, "/r d6", forward_origin={"type": "hologram", "date": 1}) == ""


async def test_an_update_with_nothing_readable_is_passed_over(club):
    club.expects_trouble = True
    with warnings.catch_warnings(record=True) as warned:
        assert await deliver(club, "/r d6", chat="nowhere") == ""
    assert not [each for each in warned if each.category is RuntimeWarning]
    assert "1d6" in await club.say(ANYA, "/r d6")
