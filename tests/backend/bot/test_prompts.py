"""Answering the bot in its private chat."""

from tests.backend.club import ANYA, GM


async def test_in_private_a_question_is_answered_by_just_typing(club):
    await club.gather()
    await club.whisper(ANYA, "/say")
    assert "d20+" in await club.whisper(ANYA, "Иду [[d20+]]")
    assert "Иду" not in str(club.texts())
    await club.whisper(ANYA, "Иду к мосту.")
    assert "Ира: Иду к мосту." in club.bot_messages()[-1].text
    assert "Я понимаю команды" in await club.whisper(ANYA, "Спасибо")


async def test_a_question_that_was_cancelled_passed_over_or_left_for_long_takes_no_stray_words(club):
    await club.gather()
    for leave in (lambda: club.press(ANYA, "Отмена", club.keyboard(ANYA.id)), lambda: club.wait(2)):
        await club.whisper(ANYA, "/say")
        await leave()
        assert "Я понимаю команды" in await club.whisper(ANYA, "Привет")
    await club.whisper(ANYA, "/say")
    await club.whisper(ANYA, "/sheet")
    assert "Я понимаю команды" in await club.whisper(ANYA, "Привет")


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
