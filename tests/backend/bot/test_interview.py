"""The chat asks the questionnaire one question after another."""

import pytest

from rules.trepet.origin import questionnaire
from tests.backend.bot.test_first_steps import press
from tests.backend.bot.test_newcomer import begin
from tests.backend.bot.test_posting import photo
from tests.backend.club import ANYA, GM
from tests.rules.trepet.road import ANSWERS


def last(club):
    return club.bot_messages(ANYA.id)[-1]


def labels(club):
    return [button.text for row in last(club).buttons for button in row]


async def tap(club, *texts):
    for text in texts:
        await press(club, ANYA, text)
    return last(club).text


async def all_but(club, *left):
    await begin(club, "trepet")
    for field, value in ANSWERS.items():
        if field not in left:
            await club.act(ANYA, "form", field=field, value=value)
    await club.whisper(ANYA, "/menu")
    await tap(club, "👉 Анкета")


async def test_each_answer_brings_the_next_question_across_the_sections(club):
    await begin(club, "trepet")
    assert "Основное · вопрос 1 из 35" in await tap(club, "Отвечать по порядку")
    shown = await club.whisper(ANYA, "Ира Лесная")
    assert "вопрос 2 из 35" in shown
    assert "Алхимик варит зелья" in shown
    assert "Мировоззрение" in await tap(club, "Ходок")
    shown = await tap(club, "Пропустить")
    assert "Внешность · вопрос 4 из 35" in shown
    assert "На броски не влияет" in shown
    assert "Ориентация" in await club.whisper(ANYA, "19")
    assert "Возраст: 19" in await tap(club, "К списку")
    assert "вопрос 5 из 35" in await tap(club, "Отвечать по порядку")
    await tap(club, "К списку", "✏️ Вес")
    assert "Телосложение" in await club.whisper(ANYA, "60")


@pytest.mark.parametrize("typed", ["Алхимик", "алхимиком", "алх", "Alchemist"])
async def test_a_typed_answer_names_a_choice(club, typed):
    await all_but(club, "class", "age")
    assert "Класс" in await tap(club, "Отвечать по порядку")
    assert "Возраст" in await club.whisper(ANYA, typed)
    assert club.creature("Ира").wished_calling == "alchemist"


async def test_words_that_name_no_one_choice_leave_the_question_open(club):
    await all_but(club, "class", "faith", "tone")
    await tap(club, "Отвечать по порядку")
    assert "Не знаю, что такое «Бард». Подойдёт: Ходок, Алхимик." in await club.whisper(ANYA, "Бард")
    assert "Нажмите кнопку или ответьте" in await club.whisper(ANYA, "ходок")
    assert "подходит к нескольким: Пантеизм, Политеизм" in await club.whisper(ANYA, "п")
    await club.whisper(ANYA, "Теизм")
    sight = club.campaign.sight(club.campaign.viewer(ANYA.id))
    answers = questionnaire.of(sight, club.creature("Ира")).answers
    assert (answers["class"], answers["faith"]) == ("walker", "theist")


async def test_a_faulty_answer_is_asked_again_and_the_last_leads_to_handing_in(club):
    await all_but(club, "picture", "weaknesses", "period5")
    assert "Картинка" in await tap(club, "Отвечать по порядку")
    assert any("Портрет" in label for label in labels(club))
    await tap(club, "Пропустить")
    assert "нужно 2, а указано 1" in await club.whisper(ANYA, "лень")
    assert "вопрос 35 из 35" in await club.whisper(ANYA, "лень, страх")
    assert "Заполнено 34 из 35" in await club.whisper(ANYA, "Ушла из дома")
    assert "Картинка" in await tap(club, "Отвечать по порядку")
    assert "Заполнено 35 из 35" in await club.whisper(ANYA, "нет")
    assert not any("по порядку" in label for label in labels(club))
    assert "Ждёт мастера" in await tap(club, "Отправить мастеру")


async def test_an_old_question_shows_the_answers_once_the_form_is_approved(club):
    await begin(club, "trepet")
    await tap(club, "Отвечать по порядку")
    question = last(club)
    await club.act(ANYA, "quick_start", like="veresk")
    (request,) = (r for r in club.campaign.world.records.values() if getattr(r, "topic", "") == "form")
    await club.act(GM, "decide", matter=request.id, verdict="equip")
    await club.press(ANYA, question.buttons[-1][-1], question)
    assert any("Класс — Ходок" in message.text for message in club.bot_messages(ANYA.id))


async def test_a_portrait_answers_the_question_about_the_picture(club):
    await all_but(club, "picture", "period5")
    await tap(club, "Отвечать по порядку", "Портрет")
    assert "вопрос 35 из 35" in await club.say(ANYA, "", chat=ANYA.id, photo=photo())
