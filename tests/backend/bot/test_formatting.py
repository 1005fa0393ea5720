"""Formatting survives each way into a post and each way out, and so do long and rich texts."""

import pytest

from tests.backend.bot.test_posting import newest, photo, story
from tests.backend.club import ANYA, BORIS, GM

TYPED = (
    '😀 <b>Это</b> <span class="tg-spoiler">дворецкий</span>, <s>верю</s> <i>и</i> <u>жду</u> '
    '<a href="https://example.org/?a=1&amp;b=2">письма</a> &lt;b&gt; <blockquote>цитата</blockquote>'
)
#: Telegram Desktop cuts at a blank line past half of the limit.
FIRST_HALF = "Долгий рассказ. " * 135


@pytest.fixture
async def club(club):
    return await gathered(club)


async def gathered(club):
    club.telegram.privacy_mode = False
    await club.gather()
    for person in (GM, ANYA, BORIS):
        await club.whisper(person, "/start")
    return club


async def write(club, person, text, chat=None, **how):
    message = club.telegram.say(person, chat or person.id, text, html=True, **how)
    await club.settle()
    return message


async def logged(club, person=BORIS):
    return "\n".join((await club.get(person, "/log"))["entries"][0]["html"])


def shown(club, chat=None):
    return "\n".join(message.html for message in club.bot_messages(chat))


@pytest.mark.parametrize(("person", "opening"), [(ANYA, "/say"), (GM, "/say <b>Страж:</b>"), (GM, "/scene")])
async def test_a_post_from_the_private_chat_reaches_the_group_and_the_log_as_typed(club, person, opening):
    await write(club, person, f"{opening} {TYPED}")
    assert TYPED in shown(club)
    assert TYPED in shown(club, person.id)
    assert TYPED in await logged(club)
    assert "Это ▒▒▒▒▒▒▒▒▒, верю" in await story(club)


async def test_a_scene_calls_its_players_with_its_formatting(club):
    await write(club, GM, f"/scene {TYPED}\n1. <b>Войти</b>\n2. Уйти", club.group)
    assert f"{TYPED}\n1. <b>Войти</b>" in shown(club, ANYA.id)
    assert club.buttons()[0].text == "1. Войти"
    await write(club, ANYA, TYPED, club.group, reply_to=club.keyboard())
    assert await logged(club) == f"💬 Ира: {TYPED}"


async def test_the_chats_log_and_the_search_keep_a_spoiler_and_a_cut_one_stays_closed(club):
    await write(club, ANYA, f"/say {TYPED}")
    await write(club, ANYA, f"/say <tg-spoiler>{FIRST_HALF}</tg-spoiler>")
    await club.whisper(BORIS, "/log")
    assert TYPED in shown(club, BORIS.id)
    assert club.bot_messages(BORIS.id)[-1].html.endswith("…</span>")
    assert len((await club.get(BORIS, "/log?q=дворецкий"))["entries"]) == 1


async def test_the_app_can_send_the_longest_post(club):
    body = {"key": "k", "action": {"type": "say", "text": "я" * 32_768}}
    assert (await club.request(ANYA, "POST", "/actions", json=body))[0] == 200
    await club.settle()
    assert shown(club).count("я") >= 32_768


async def test_a_note_an_aside_and_a_roll_each_keep_their_own_part(club):
    club.chance.script.append(7)
    await write(club, ANYA, "/say <b>Бью [[d20]] сильно ((шучу)) да\nМастеру: тайком</b> <i>краду</i>")
    assert (await logged(club, GM)).split("\n")[::3] == [
        "💬 Ира: <b>Бью [🎲 1d20 = 7] сильно  да</b>",
        "🔒 Ира → Мастер: <b>тайком</b> <i>краду</i>",
    ]
    assert "<b>шучу</b>" in shown(club)
    assert "тайком" not in shown(club) + await logged(club)


@pytest.mark.parametrize("way", ["named", "asked whom", "prompted"])
async def test_a_whisper_keeps_its_formatting(club, way):
    if way == "prompted":
        await club.whisper(ANYA, "/whisper")
        await club.press(ANYA, "Глеб", club.keyboard(ANYA.id))
    await write(club, ANYA, {"named": "/whisper Глеб: ", "asked whom": "/whisper Глеб "}.get(way, "") + TYPED)
    if way == "asked whom":
        await club.press(ANYA, "Глеб", club.keyboard(ANYA.id))
    assert TYPED in shown(club, BORIS.id)
    assert TYPED in await logged(club)
    assert "дворецкий" not in shown(club)


@pytest.mark.parametrize("hours", [0, 2])
async def test_the_answer_to_a_prompt_keeps_its_formatting_however_late(club, hours):
    await club.whisper(ANYA, "/say")
    await club.wait(hours)
    await write(club, ANYA, TYPED)
    if hours:
        await club.press(ANYA, club.buttons(ANYA.id)[0], club.keyboard(ANYA.id))
    assert TYPED in await logged(club)


async def test_a_text_that_waits_for_a_question_keeps_its_formatting(club):
    await write(club, ANYA, f"/say {TYPED}\nГМ - <i>тайком</i>")
    await club.restart()
    await club.press(ANYA, club.buttons(ANYA.id)[0], club.keyboard(ANYA.id))
    assert TYPED in shown(club)
    assert "<i>тайком</i>" in await logged(club, GM)


async def test_the_question_about_a_note_does_not_bare_its_spoiler_to_the_group(club):
    await write(club, ANYA, "/say Иду. ГМ - <tg-spoiler>краду</tg-spoiler>", club.group)
    assert "«ГМ - ▒▒▒▒▒»" in club.keyboard().text
    assert "краду" not in shown(club) + str(club.buttons())
    await club.press(ANYA, "Записка")
    assert "краду" in await logged(club, GM)
    assert "краду" not in await logged(club)


async def test_an_edit_may_change_only_the_formatting_and_a_reaction_changes_nothing(club):
    message = await write(club, ANYA, "/say Это он")
    club.telegram.edit(message, "/say Это <tg-spoiler>он</tg-spoiler>", html=True)
    await club.settle()
    assert 'Это <span class="tg-spoiler">он</span>' in shown(club)
    source = await club.get(ANYA, f"/screens/posts/{newest(club).id}")
    assert source == {"text": "Это он", "spans": [{"style": "spoiler", "start": 4, "end": 6, "url": ""}]}
    await club.act(ANYA, "reword", entry=newest(club).id, **source | {"text": "Это он, клянусь"})
    club.telegram.react(message)
    await club.settle()
    assert "он</span>, клянусь" in await logged(club)


@pytest.mark.parametrize(
    ("typed", "edited", "answer"),
    [("/say Иду", "/say", "остался прежний текст. Нужен"), ("/whisper тсс", "/whisper тише", "не правится")],
)
async def test_an_edit_that_cannot_be_kept_is_answered_once(club, typed, edited, answer):
    message = await write(club, ANYA, typed)
    club.telegram.edit(message, edited)
    club.telegram.react(message)
    await club.settle()
    assert shown(club, ANYA.id).count(answer) == 1


async def test_a_spoiler_is_never_bared_by_a_name_a_button_or_a_refused_message(club):
    await write(club, GM, "/scene Кто?\n1. <tg-spoiler>Дворецкий</tg-spoiler>")
    assert "на кнопке спойлер не спрятать" in shown(club, GM.id)
    await write(club, GM, "/say <tg-spoiler>Дворецкий</tg-spoiler>: это я")
    assert '<span class="tg-spoiler">Дворецкий</span>: это я' in shown(club)
    club.expects_trouble = True
    club.telegram.fail_next("sendMessage", 400, "Bad Request: ENTITIES_TOO_LONG")
    await club.act(
        GM, "say", text="Повар", spans=[{"style": s, "start": 0, "end": 5} for s in ("bold", "spoiler")]
    )
    assert club.bot_messages()[-1].html == '<span class="tg-spoiler">Повар</span>'


@pytest.mark.parametrize(
    ("span", "code"),
    [({"end": 3}, "span-outside-text"), ({"start": 2, "end": 1}, "span-outside-text"), ({"style": "x"}, "")],
)
async def test_the_api_refuses_a_span_that_does_not_fit(club, span, code):
    spans = [{"style": "spoiler", "start": 0, "end": 1} | span]
    status, body = await club.post(ANYA, {"type": "say", "text": "😀a", "spans": spans})
    assert (status, body["error"]["field"][:5]) == (422, "spans")
    assert code in body["error"]["code"]


async def test_a_premium_post_is_one_entry_and_arrives_whole(club):
    club.telegram.premium.add(ANYA.id)
    entries = club.log_length()
    await write(club, ANYA, f"/say <tg-spoiler>{'слово ' * 1300}конец</tg-spoiler>")
    assert (club.log_length(), shown(club).count("слово")) == (entries + 1, 1300)
    halves = club.bot_messages()[-3:]
    assert all(each.html.endswith("</span>") for each in halves)


async def cut(club, person, first, rest, chat=None, **how):
    """Both halves wait through downtime, so only their own dates tell that they belong together."""
    await club.stop()
    for text in (first, rest):
        club.telegram.say(person, chat or person.id, text, html=True, **how)
    club.clock.now += 600
    await club.restart()
    await club.settle()


async def test_the_second_half_of_a_post_follows_it_and_later_chatter_does_not(club):
    await cut(club, ANYA, f"/say (Мастеру: тайком) {FIRST_HALF}", "<i>Конец</i>", club.group)
    assert await logged(club) == "💬 Ира (continued): <i>Конец</i>"
    await club.stop()
    club.telegram.say(ANYA, club.group, f"/say {FIRST_HALF}")
    club.clock.now += 60
    club.telegram.say(ANYA, club.group, "кто за пиццей?")
    await club.restart()
    await club.settle()
    assert "пиццей" not in await story(club)


async def test_the_second_half_keeps_its_speaker_past_another_post(club):
    club.telegram.say(GM, club.group, f"/say Страж: {FIRST_HALF}")
    club.telegram.say(ANYA, club.group, "/say Слушаю.")
    await club.say(GM, "Конец")
    assert await logged(club) == "💬 Страж: Конец"


async def test_the_second_half_of_a_whisper_is_a_whisper(club):
    await cut(club, GM, f"/whisper Ира: {FIRST_HALF}", "<b>Конец</b>")
    assert "<b>Конец</b>" in shown(club, ANYA.id)
    assert "Конец" not in shown(club) + shown(club, BORIS.id) + await story(club)


async def test_the_second_half_of_an_answer_to_a_prompt_is_kept(club):
    await club.say(ANYA, "/say")
    await cut(club, ANYA, FIRST_HALF, "Конец", club.group, reply_to=club.keyboard())
    assert "(continued): Конец" in await story(club)


@pytest.mark.parametrize(("first", "rest"), [("", "Конец.\n1. Войти\n2. Уйти"), ("\n1. Войти", "2. Уйти")])
async def test_a_cut_scene_gets_the_choices_of_its_second_half(club, first, rest):
    await cut(club, GM, f"/scene {FIRST_HALF}{first}", rest)
    assert [button.text for button in club.buttons()[:2]] == ["1. Войти", "2. Уйти"]
    assert ("Конец." in shown(club)) == ("Конец." in rest)


async def test_the_rest_of_a_text_that_waits_for_a_question_is_not_posted_unasked(club):
    await cut(club, ANYA, f"/say Иду.\nГМ - {FIRST_HALF}", "хвост тайны")
    assert "хвост" not in shown(club) + await story(club)
    await club.press(ANYA, club.buttons(ANYA.id)[0], club.keyboard(ANYA.id))
    assert "хвост тайны" in await story(club)


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


async def test_a_rich_message_is_flattened_with_its_pictures(club):
    size = {
        "file_id": club.telegram.chats.keep("photo", photo()),
        "file_unique_id": "u",
        "width": 1,
        "height": 1,
    }
    cells = [[{"text": text, "align": "left", "valign": "top"} for text in ("меч", "5")]]
    link = {"type": "url", "text": {"type": "bold", "text": "карта"}, "url": "https://example.org"}
    blocks = [
        paragraph({"type": "bot_command", "text": "/scene", "bot_command": "scene"}),
        {"type": "heading", "text": "Мост", "size": 1},
        paragraph("Там ", {"type": "spoiler", "text": "тролль"}, " и ", link),
        {"type": "blockquote", "blocks": [paragraph("Стой!")], "credit": "Страж"},
        {"type": "photo", "photo": [size], "caption": {"text": "Вид"}},
        {"type": "table", "cells": cells},
        {"type": "details", "summary": "Ещё", "blocks": [paragraph("клад")]},
        {"type": "list", "items": [{"label": "1.", "blocks": [paragraph("Идти")]}]},
    ]
    await write(club, GM, "", other={"rich_message": {"blocks": blocks}})
    assert (await club.get(BORIS, "/log"))["entries"][0]["html"][0].split("\n\n") == [
        "🎬 <b>Мост</b>",
        'Там <span class="tg-spoiler">тролль</span> и <a href="https://example.org"><b>карта</b></a>',
        "<blockquote>Стой!\n— Страж</blockquote>",
        "Вид",
        "меч | 5",
        'Ещё\n<span class="tg-spoiler">клад</span>',
    ]
    assert (len(newest(club).pictures), club.buttons()[0].text) == (1, "1. Идти")


@pytest.mark.parametrize(
    ("blocks", "answer"),
    [
        ([paragraph("/say " + "я" * 32_769)], "до 32"),
        ([paragraph("/say ", *[{"type": "bold", "text": "a"}, " "] * 1001)], "оформленных"),
        ([paragraph("/say ", {"type": "url", "text": "a", "url": "https://e.org/" + "a" * 2048})], "Адрес"),
        ([paragraph("/say " + "(GM: a) " * 4000)], "Слишком много записок"),
    ],
)
async def test_a_post_past_a_limit_is_told_the_limit(club, blocks, answer):
    entries = club.log_length()
    await write(club, ANYA, "", other={"rich_message": {"blocks": blocks}})
    assert answer in club.bot_messages(ANYA.id)[-1].text
    assert club.log_length() == entries


async def test_the_longest_rich_message_arrives_whole(club):
    await write(club, ANYA, "", other={"rich_message": {"blocks": [paragraph("/say " + "слово " * 5400)]}})
    assert shown(club).count("слово") == 5400


@pytest.mark.parametrize("words", ["краду [[d20]]", "[[d20]] краду", "[[d20]]"])
async def test_a_roll_at_the_edge_of_a_spoiler_stays_under_it(club, words):
    club.chance.script.append(17)
    await write(club, ANYA, f"/say Тихо <tg-spoiler>{words}</tg-spoiler> и улыбаюсь")
    hidden = words.replace("[[d20]]", "[🎲 1d20 = 17]")
    assert f'Тихо <span class="tg-spoiler">{hidden}</span> и улыбаюсь' in shown(club)
    assert '<span class="tg-spoiler">🎲 Ира · 1d20: [17] = 17</span>' in shown(club)
    entry = (await club.get(BORIS, "/log"))["entries"][0]
    assert "17" not in "".join(entry["lines"])
    source = await club.get(ANYA, f"/screens/posts/{entry['id']}")
    assert [(span["start"], span["end"]) for span in source["spans"]] == [(5, 6 + len(words))]
    await club.act(ANYA, "reword", entry=entry["id"], text=source["text"])
    assert f"Тихо {hidden} и улыбаюсь" in await logged(club)
