"""What people get wrong when they post, and how they mend it."""

import pytest

from tests.backend.bot.test_posting import newest, send, story
from tests.backend.club import ANYA, BORIS, GM, OWNER


@pytest.fixture
async def club(club):
    club.telegram.privacy_mode = False
    await club.gather()
    await club.say(GM, "/story вкл")
    return club


async def edit(club, message, text):
    club.telegram.edit(message, text)
    await club.settle()


@pytest.mark.parametrize("typed", ["Прыгаю [[d20+]]", "/say Прыгаю [[d20+]]", "/sey Прыгаю", "((думаю))"])
async def test_a_message_that_was_not_kept_becomes_one_post_when_it_is_mended(club, typed):
    entries = club.log_length()
    message = await send(club, ANYA, typed)
    assert club.log_length() == entries
    await edit(club, message, "Прыгаю [[d20+1]]")
    await edit(club, message, "Лечу [[d20+1]]")
    assert club.log_length() == entries + 1
    assert "Ира: Лечу [🎲 1d20 + 1 = " in await story(club)


async def test_a_refused_scene_says_so_once_and_is_posted_when_mended(club):
    assert "Не записано. " in await club.say(GM, "/scene Брод.\n1. Да\n2. Да")
    message = await send(club, GM, "/scene Мост.\n1. Да\n2. Да")
    said = club.texts()
    club.telegram.react(message)
    await club.settle()
    assert club.texts() == said
    await edit(club, message, "/scene Мост.\n1. Да\n2. Нет")
    assert club.buttons()[1].text == "2. Нет"


async def test_a_refused_post_that_was_sent_anew_is_not_posted_again_by_an_edit(club):
    message = await send(club, ANYA, "Прыгаю [[d20+]]")
    await send(club, ANYA, "Прыгаю [[d20]]")
    entries = club.log_length()
    await edit(club, message, "Прыгаю")
    assert club.log_length() == entries


async def test_a_slip_in_say_is_answered_and_another_bots_command_is_not(club):
    assert "/sey" in await club.say(ANYA, "/sey Иду к реке")
    assert not await club.say(ANYA, "/weather Москва")


async def test_a_bare_number_picks_a_choice_of_the_open_scene_only(club):
    old = await send(club, GM, "/scene Брод.\n1. Плыть\n2. Ждать")
    scene = await send(club, GM, "/scene Мост.\n1. Перейти\n2. Искать брод")
    card = club.keyboard()
    for text, answered in (("2", old), ("3", scene)):
        await send(club, ANYA, text, reply_to=answered)
        assert newest(club).action == "say"
    reply = await send(club, ANYA, "2", reply_to=scene)
    await send(club, BORIS, "1.")
    assert (reply.reaction, "Ира — Искать брод" in card.text, "Глеб — Перейти" in card.text) == (
        "✍",
        True,
        True,
    )


@pytest.mark.parametrize(
    ("typed", "code"),
    [("Внимание: мост горит", "narration"), ("Страж: Стой!", "posted"), ("/say Страж: стой!", "posted")],
)
async def test_a_word_before_a_colon_is_not_always_a_speaker(club, typed, code):
    await send(club, GM, typed)
    assert newest(club).events[0].phrase.code == code


async def test_a_public_post_confirmed_on_a_menu_for_its_writer_alone_is_not_repeated(club):
    club.telegram.members.promote_bot(OWNER, club.group)
    await club.say(ANYA, "Иду к двери.\nМастеру - краду")
    assert club.keyboard().only_for == ANYA.id
    await club.press(ANYA, "Записка")
    assert "Иду к двери." in await story(club)
    assert not any("💬" in message.text and not message.only_for for message in club.bot_messages())


@pytest.mark.parametrize("by_menu", [False, True])
async def test_a_plain_text_refuses_a_spoiler_and_keeps_a_links_address(club, by_menu):
    await club.start_fight()
    if by_menu:
        await club.say(ANYA, "/try")
    command, how = ("", {"reply_to": club.keyboard()}) if by_menu else ("/try ", {})
    entries = club.log_length()
    await send(club, ANYA, f"{command}Зову <tg-spoiler>брата</tg-spoiler>", html=True, **how)
    assert ("спойлер оказался бы открыт" in club.bot_messages()[-1].text, club.log_length()) == (
        True,
        entries,
    )
    await send(club, ANYA, f'{command}Пою <a href="https://a.test/">гимн</a> громко', html=True, **how)
    assert "Пою гимн (https://a.test/) громко" in await story(club)
