"""Notes to the GM as people type them in the chat: in posts, captions and edits."""

import pytest

from tests.backend.bot.test_posting import photo, send, story
from tests.backend.club import ANYA, BORIS, GM


@pytest.fixture
async def club(club):
    await club.gather()
    return club


async def public(club):
    return f"{club.texts()}{club.texts(BORIS.id)}{await story(club)}"


@pytest.mark.parametrize(("answer", "is_public"), [("Записка", False), ("как есть", True)])
async def test_a_doubtful_note_waits_with_its_photo_for_the_senders_word(club, answer, is_public):
    entries = club.log_length()
    asked = await club.say(ANYA, "/say Иду к двери.\nМастеру — краду ключ", ANYA.id, photo=photo())
    assert ("«Мастеру — краду ключ»" in asked, club.log_length()) == (True, entries)
    await club.press(ANYA, answer, club.keyboard(ANYA.id))
    assert ("Иду к двери" in await public(club), "краду" in await public(club)) == (True, is_public)
    assert "краду ключ" in await story(club, GM)
    assert len([message for message in club.bot_messages() if message.photo]) == 1


async def test_photos_with_only_a_note_for_a_caption_are_the_gms(club):
    club.telegram.say(ANYA, ANYA.id, "/say мастеру : вот что я украла", photo=photo(), album="a")
    await send(club, ANYA, "", ANYA.id, photo=photo("blue"), album="a")
    assert not [message for message in club.bot_messages() if message.photo]
    shown = [
        sum(len(entry.get("pictures", ())) for entry in (await club.get(person, "/log"))["entries"])
        for person in (BORIS, ANYA, GM)
    ]
    assert shown == [0, 2, 2]


async def test_an_edit_that_adds_a_note_keeps_it_private_or_asks(club):
    message = await send(club, ANYA, "/say Иду.", ANYA.id)
    club.telegram.edit(message, "/say Бегу. DM: краду ключ")
    await club.settle()
    club.telegram.edit(message, "/say Лечу.\nDM - краду нож")
    await club.settle()
    assert ("Бегу" in await public(club), "Лечу" in await public(club)) == (True, False)
    await club.press(ANYA, "Записка", club.keyboard(ANYA.id))
    assert ("Лечу" in await public(club), "краду" in await public(club)) == (True, False)
    assert "краду нож" in await story(club, GM)


@pytest.mark.parametrize("typed", ["Тихо мастеру: там засада", "Мастер: там засада", "DM: там засада"])
async def test_the_gms_note_is_never_taken_for_a_speakers_name(club, typed):
    assert "там засада" in await club.whisper(GM, f"/say {typed}")
    assert "засада" not in await public(club)
