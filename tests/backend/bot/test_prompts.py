"""Answering the bot in its private chat."""

import pytest

from tests.backend.club import ANYA, BORIS, GM


async def test_in_private_a_question_is_answered_by_just_typing(club):
    await club.gather()
    await club.whisper(ANYA, "/say")
    assert "d20+" in await club.whisper(ANYA, "Иду [[d20+]]")
    assert "Иду" not in str(club.texts())
    await club.whisper(ANYA, "Иду к мосту.")
    assert "Ира: Иду к мосту." in club.bot_messages()[-1].text
    assert "Я понимаю команды" in await club.whisper(ANYA, "Спасибо")


async def test_a_cancelled_question_takes_no_stray_words(club):
    await club.gather()
    await club.whisper(ANYA, "/say")
    await club.press(ANYA, "Отмена", club.keyboard(ANYA.id))
    assert "Я понимаю команды" in await club.whisper(ANYA, "Привет")


@pytest.mark.parametrize(
    "leave", [lambda club: club.wait(2), lambda club: club.whisper(ANYA, "/sheet")], ids=["hours", "command"]
)
async def test_words_for_an_old_question_are_kept_and_asked_about(club, leave):
    await club.gather()
    await club.whisper(ANYA, "/say")
    await leave(club)
    assert "ответ на этот вопрос?" in await club.whisper(ANYA, "Иду к мосту.")
    assert "Иду" not in str(club.texts())
    offer = club.keyboard(ANYA.id)
    await club.press(ANYA, "Да, это ответ", offer)
    assert "Ира: Иду к мосту." in club.bot_messages()[-1].text
    assert "Я понимаю команды" in await club.whisper(ANYA, "Спасибо")


async def test_the_button_for_typing_makes_an_old_question_wait_again(club):
    await club.gather()
    await club.whisper(ANYA, "/say")
    await club.wait(2)
    await club.press(ANYA, "Ответом", club.keyboard(ANYA.id))
    await club.whisper(ANYA, "Иду к мосту.")
    assert "Ира: Иду к мосту." in club.bot_messages()[-1].text


async def test_late_words_reach_a_field_of_a_page(club):
    await club.gather()
    await club.act(GM, "table_rule", topic="Прыжки", text="На 2 м.")
    await club.whisper(GM, "/pages")
    for button in ("Домашние правила", "✏️ Прыжки"):
        await club.press(GM, button, club.keyboard(GM.id))
    await club.wait(2)
    assert "Прыжки" in await club.whisper(GM, "На 3 м.")
    await club.press(GM, "Да, это ответ", club.keyboard(GM.id))
    assert "На 3 м." in await club.whisper(GM, "/rule Прыжки")


@pytest.mark.parametrize("waiting", [["/ego"], ["/ego", "/ratio"]])
async def test_a_question_to_ego_that_is_open_takes_the_answer_as_typed(club, waiting):
    await club.gather("trepet")
    for person, command in zip((ANYA, BORIS), waiting, strict=False):
        await club.whisper(person, f"{command} Мост выдержит?")
    await club.whisper(GM, "/decide")
    if len(waiting) > 1:
        await club.press(GM, "Ира", club.keyboard(GM.id))
    assert "Промолчать" in str(club.buttons(GM.id))
    await club.whisper(GM, "Опоры сгнили.")
    assert "Опоры сгнили." in club.bot_messages(ANYA.id)[-1].text


async def test_ratio_is_asked_and_answered_in_private_by_just_typing(club):
    await club.gather("trepet")
    await club.whisper(GM, "/start")
    await club.whisper(ANYA, "/ratio")
    await club.whisper(ANYA, "Мост выдержит?")
    await club.press(GM, "К игре", club.bot_messages(GM.id)[-1])
    assert "Мост выдержит?" in club.keyboard(GM.id).text
    await club.press(GM, "Ответить", club.keyboard(GM.id))
    await club.whisper(GM, "Опоры сгнили.")
    assert "Опоры сгнили." in club.bot_messages(ANYA.id)[-1].text
    assert "Один вопрос на пост" in await club.whisper(ANYA, "/ego А всё же?")
    assert not [text for text in club.texts().values() if "Мост" in text or "Опоры" in text]
