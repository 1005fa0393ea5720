"""A hidden group's player is answered in private, and answers there."""

import pytest

from tests.backend.bot.test_posting import photo, send, story
from tests.backend.bot.test_readers import hide, in_the_open, merge
from tests.backend.club import ANYA, BORIS, GM


@pytest.fixture(params=["trepet", "farlands"])
async def club(club, request):
    await club.gather(request.param)
    for person in (GM, ANYA, BORIS):
        await club.whisper(person, "/start")
    club.hidden = await hide(club, "Глеб")
    return club


def told(club, person, words):
    return next(message for message in reversed(club.bot_messages(person.id)) if words in message.text)


@pytest.mark.parametrize(
    "command", ["/sheet", "/inv", "/check", "/r d20", "/turn", "/log", "/pages", "/sheet Ира"]
)
async def test_a_command_in_the_group_is_answered_as_if_it_were_sent_in_private(club, command):
    group, private = club.texts(), club.texts(BORIS.id)
    message = await send(club, BORIS, command)
    answer = club.said_since(private, BORIS.id)
    assert (club.texts(), message.reaction) == (group, "👌")
    if command == "/r d20":
        assert "🎲 Глеб" in answer
    else:
        assert answer == await club.whisper(BORIS, command)
    if command in ("/sheet", "/inv"):
        assert ("Глеб" in answer, "Ира" in answer) == (True, False)


async def test_words_typed_in_the_group_go_to_the_hidden_group_with_a_warning(club):
    assert "здесь это сообщение видят все" in await club.say(BORIS, "/say Крадусь", photo=photo())
    assert ("Глеб: Крадусь" in await story(club, GM), "Крадусь" in await in_the_open(club)) == (True, False)


async def test_a_player_whom_the_bot_cannot_reach_is_shown_the_way(club):
    await club.wait(1)
    club.telegram.fail_next("sendMessage", 403, "Forbidden: bot was blocked by the user")
    await club.act(GM, "say", text="Тихо")
    assert "в личном чате" in await club.say(BORIS, "/sheet")
    assert "start=" in club.buttons()[0].url


@pytest.mark.parametrize("by_reply", [True, False])
async def test_an_answer_to_the_scene_in_private_is_a_post(club, by_reply):
    await club.act(GM, "scene", text="Тайный ход")
    reply_to = told(club, BORIS, "Тайный ход") if by_reply else None
    assert "Only Глеб and the GM see this" in await club.say(BORIS, "Крадусь", BORIS.id, reply_to=reply_to)
    assert ("Глеб: Крадусь" in await story(club, GM), "Крадусь" in await in_the_open(club)) == (True, False)
    assert "/say" in await club.whisper(BORIS, "thanks")


async def test_the_gms_reply_to_a_hidden_post_goes_to_that_group(club):
    await club.act(GM, "turn_to", group=club.creature("Ира").scene)
    await club.whisper(BORIS, "/say Крадусь")
    await club.say(GM, "Скрипит пол", GM.id, reply_to=told(club, GM, "Крадусь"))
    assert ("Скрипит" in await story(club, BORIS), "Скрипит" in await in_the_open(club)) == (True, False)


async def test_a_reply_to_a_secret_is_never_published_unasked(club):
    await club.act(GM, "scene", text="Тайный ход")
    await merge(club, club.hidden)
    asked = await club.say(BORIS, "Крадусь", BORIS.id, reply_to=told(club, BORIS, "Тайный ход"))
    assert "Everyone will read this" in asked
    await club.act(GM, "whisper", to=club.creature("Ира").id, text="Сон")
    await club.act(GM, "scene", text="Утро")
    await club.say(ANYA, "Крадусь во сне", ANYA.id, reply_to=told(club, ANYA, "Утро"))
    assert "Проверьте, кому вы пишете" in club.keyboard(ANYA.id).text
    assert "Крадусь" not in f"{club.texts()}{await story(club, GM)}"


async def test_a_reply_in_private_to_an_open_scene_is_a_post_too(club):
    await club.act(GM, "turn_to", group=club.creature("Ира").scene)
    await club.act(GM, "scene", text="Утро")
    assert "Объявлено в группе" in await club.say(ANYA, "Встаю", ANYA.id, reply_to=told(club, ANYA, "Утро"))
    assert "Ира: Встаю" in str(club.texts())
