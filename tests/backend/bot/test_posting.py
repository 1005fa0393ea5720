"""Posts and scenes in the group, with the bot's privacy mode on."""

import io

import pytest
from PIL import Image

from backend.store.campaign import log
from backend.table.history.post_edits import source
from content.wording import Reader
from rules.features.story.posts import posts_of
from tests.backend.club import ANYA, BORIS, GM, STRANGER


@pytest.fixture
async def club(club):
    await club.gather()
    return club


def photo(colour="red"):
    output = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(output, "PNG")
    return output.getvalue()


def newest(club):
    return log.newest(club.db, club.campaign.row)


async def story(club, person=BORIS):
    return "\n".join(
        line for entry in reversed((await club.get(person, "/log"))["entries"]) for line in entry["lines"]
    )


async def send(club, person, text, chat=None, **how):
    message = club.telegram.say(person, chat or club.group, text, **how)
    await club.settle()
    return message


async def test_a_scene_tracks_who_has_answered_and_calls_the_gm_when_all_have(club):
    await club.say(GM, "/scene Мост скрипит.\n1. Перейти\n2. Искать брод")
    card = club.keyboard()
    assert "Ждём: Аня, Boris" in card.text
    reply = await send(club, ANYA, "Ступаю на доски.\nОсторожно.", reply_to=card)
    assert (reply.reaction, "✅ Ира — пост" in card.text, "Ждём: Boris" in card.text) == ("✍", True, True)
    assert "Ира: Ступаю на доски.\nОсторожно." in await story(club)
    await club.wait(3)
    assert "Ждём: Boris" in await club.say(ANYA, "/turn")
    assert (card in club.bot_messages(), "(3 ч" in club.keyboard().text) == (False, True)
    assert await club.press(STRANGER, "брод")
    assert await club.press(BORIS, "брод") == "Noted."
    assert await club.press(BORIS, "брод") == "Глеб has answered already."
    assert f"tg://user?id={GM.id}" in club.bot_messages()[-1].html
    old, choice = club.keyboard(), club.buttons()[0]
    await club.say(GM, "/scene Берег.")
    assert "Глеб — Искать брод" in old.text
    assert "закрыта" in await club.press(ANYA, choice, old)
    await club.say(GM, "/undo")
    assert (club.keyboard(), club.buttons()[0]) == (old, choice)


async def test_chatter_is_neither_answered_nor_stored(club):
    await club.say(GM, "/scene Мост.")
    card = club.keyboard()
    await club.say(ANYA, "/r d6")
    roll, entries = club.bot_messages()[-1], club.log_length()
    club.telegram.privacy_mode = False
    for person, text, to in (
        (ANYA, "болтовня", None),
        (ANYA, "болтовня", roll),
        (ANYA, "((болтовня))", card),
        (STRANGER, "((болтовня))", card),
    ):
        assert await club.say(person, text, reply_to=to) == ""
    assert "Не записано" in await club.say(STRANGER, "болтовня", reply_to=card)
    assert club.log_length() == entries
    assert "болтовня" not in "".join(club.db._db.conn.iterdump())


async def test_an_edit_changes_the_chronicle_and_never_the_dice(club):
    club.chance.script.append(2)
    message = await send(club, ANYA, "/say Ира: Прыгаю [[d20]]")
    entries, said, revision = club.log_length(), club.texts(), (await club.get(BORIS))["revision"]
    await club.restart()
    club.telegram.edit(message, "/say Ира: Лечу [[d20+10]] ((опечатка))")
    await club.settle()
    assert "💬 Ира: Лечу [🎲 1d20 = 2]\n(( Ира, aside: опечатка ))" in await story(club)
    assert (club.log_length(), club.texts()) == (entries, said)
    assert (await club.get(BORIS))["revision"] > revision
    assert source(newest(club), Reader("ru")).text == "Лечу [[1d20]]\n((опечатка))"
    status, _ = await club.post(BORIS, {"type": "reword", "entry": newest(club).id, "text": "Падаю"})
    assert status == 403


async def test_a_post_from_elsewhere_is_echoed_without_its_note_and_follows_its_edits(club):
    message = await send(club, ANYA, "/say Иду <b>к огню</b>.\nМастеру: и краду нож", ANYA.id)
    echo = club.bot_messages()[-1]
    assert echo.text == "💬 Ира: Иду <b>к огню</b>."
    club.telegram.edit(message, "/say Бегу.\nМастеру: и краду меч")
    await club.settle()
    assert echo.text == "💬 Ира: Бегу.\n(исправлено)"
    assert ("краду меч" in await story(club, GM), "краду" in await story(club)) == (True, False)
    assert "здесь её видят все" in await club.say(ANYA, "/say Стою.\nGM: жду")


async def test_say_in_reply_records_an_earlier_message_once(club):
    forgotten = await send(club, ANYA, "Открываю дверь.")
    assert "только своё" in await club.say(BORIS, "/say", reply_to=forgotten)
    await club.say(ANYA, "/say", reply_to=forgotten)
    entries = club.log_length()
    club.telegram.edit(forgotten, "Выбиваю дверь.")
    await club.say(ANYA, "/say", reply_to=forgotten)
    assert club.log_length() == entries
    assert "Ира: Выбиваю дверь." in await story(club)


async def test_a_post_spans_messages_and_the_longest_arrives_whole(club):
    text = "😀" * 4090
    club.telegram.say(ANYA, ANYA.id, f"/say {text}")
    await club.whisper(ANYA, "конец")
    assert "".join(club.texts().values()).count("😀") == 4090
    await club.say(ANYA, "/say и ещё")
    ira = club.creature("Ира").id
    assert posts_of(club.campaign.sight(club.campaign.viewer(GM.id)), ira) == 1
    assert "(continued): конец" in await story(club)
    await club.say(GM, "/say Старый трактирщик: Закрыто!")
    await club.say(ANYA, "/say Ухожу.")
    assert posts_of(club.campaign.sight(club.campaign.viewer(GM.id)), ira) == 2
    assert "💬 Старый трактирщик: Закрыто!" in await story(club)


async def test_the_rest_of_a_note_that_telegram_has_cut_stays_private(club):
    club.telegram.say(ANYA, ANYA.id, "/say Иду.\nМастеру: " + "тайна " * 650)
    await club.whisper(ANYA, "хвост тайны")
    assert ("хвост" in await story(club, GM), "тайн" in await story(club) + str(club.texts())) == (
        True,
        False,
    )
    await club.wait(0.1)
    assert "/say" in await club.whisper(ANYA, "просто так")


async def test_pictures_go_into_a_post_and_only_then_to_the_party(club):
    club.telegram.say(ANYA, ANYA.id, "/say Вот карта.", photo=photo(), album="a")
    await send(club, ANYA, "", ANYA.id, photo=photo("blue"), album="a")
    assert len([message for message in club.bot_messages() if message.photo]) == 2
    _, picture = newest(club).pictures
    assert log.shows_picture(club.db, club.campaign.id, picture)
    entries = club.log_length()
    club.telegram.fail_next("getFile", 400, "Bad Request: file is too big")
    assert "20 МБ" in await club.say(ANYA, "/say Ещё одна.", photo=photo())
    assert (await club.post(ANYA, {"type": "say", "text": "x", "pictures": ["nothing"]}))[0] == 422
    assert club.log_length() == entries


async def test_a_post_is_written_in_reply_to_its_menu_and_acknowledged_in_words_if_need_be(club):
    await club.say(ANYA, "/say")
    menu = club.keyboard()
    assert await club.say(BORIS, "что это?", reply_to=menu) == ""
    await club.say(ANYA, "Жду.", reply_to=menu)
    assert (menu.buttons, "Ира: Жду." in await story(club)) == ([], True)
    club.telegram.chats.by_id[club.group].allows_reactions = False
    assert "Записано" in await club.say(BORIS, "/say Тоже жду.")


async def test_catching_up_and_the_export_hold_only_what_the_reader_may_know(club):
    await club.say(ANYA, "/say Сплю.")
    await club.say(GM, "/say Ночью воет <волк>.")
    await club.whisper(GM, "/whisper Ира снится клад")
    await club.say(GM, "/set Ира ОЗ -3")
    in_group, in_private = await club.say(ANYA, "/catchup"), await club.whisper(ANYA, "/catchup")
    assert [word in in_group for word in ("воет <волк>", "ОЗ 18 → 15", "клад", "Сплю")] == [
        True,
        True,
        False,
        False,
    ]
    assert "клад" in in_private
    await club.say(GM, "/chronicle md")
    await club.act(ANYA, "chronicle", format="html")
    public, own = club.bot_messages()[-1], club.bot_messages(ANYA.id)[-1]
    assert (
        public.document_name[-3:],
        "клад" in public.document.decode(),
        "воет" in public.document.decode(),
    ) == (".md", False, True)
    assert "клад" in own.document.decode()
    assert "&lt;волк&gt;" in own.document.decode()


async def test_anyone_rolls_again_as_themselves_and_once(club):
    await club.say(ANYA, "/r d20+Л удача")
    roll, entries = club.bot_messages()[-1], club.log_length()
    assert await club.press(BORIS, "Ещё раз", roll) == ""
    assert "Глеб · удача" in club.bot_messages()[-1].text
    assert "already" in await club.press(BORIS, "Ещё раз", roll)
    assert club.log_length() == entries + 1
    await club.say(STRANGER, "/r 2d6 метка: х")
    await club.press(STRANGER, "Ещё раз", club.bot_messages()[-1])
    assert sum("метка: х" in text for text in club.texts().values()) == 2
    await club.say(BORIS, "/odds")
    assert club.bot_messages()[-1].photo


async def test_dice_in_a_private_note_are_not_in_the_partys_chart(club):
    await club.whisper(ANYA, "/say Иду.\nGM: краду [[d12]]")
    await club.say(BORIS, "/say Смотрю [[d6]]")
    for person, chat in ((GM, club.group), (BORIS, BORIS.id)):
        chart = await club.say(person, "/odds", chat)
        assert ("d6" in chart, "d12" in chart) == (True, False)
    assert "d12" in await club.whisper(GM, "/odds")


async def test_export_is_the_gms_file_and_goes_in_private(club):
    await club.whisper(GM, "/start")
    assert "/chronicle" in await club.say(ANYA, "/export")
    assert "в личный чат" in await club.say(GM, "/export")
    assert "вся кампания" in club.bot_messages(GM.id)[-1].text


async def test_half_an_answer_to_a_scene_names_what_is_missing(club):
    await club.say(GM, "/scene Мост.\n1. Идти\n2. Ждать\nПроверка: d20")
    card = club.keyboard()
    await club.press(ANYA, "Идти", card)
    await club.press(BORIS, "d20", card)
    assert "◻️ Ира — Идти · ждём бросок\n◻️ Глеб — ждём выбор · бросок сделан" in card.text
    for person in (ANYA, BORIS):
        await club.press(person, "Пропустить", card)
    assert "✅ Ира — Идти · без броска\n✅ Глеб — бросок сделан" in card.text


async def test_a_hidden_creature_speaks_without_giving_its_name_away(club):
    await club.gather()
    await club.act(GM, "npc", name="Оборотень", hidden=True)
    before = club.texts()
    await club.act(GM, "say", speaker=club.creature("Оборотень").id, text="Кто здесь? [[d6]] ((шорох))")
    told = club.said_since(before) + str(await club.get(ANYA, "/log"))
    assert "кто-то: Кто здесь?" in told
    assert "Оборотень" not in told
    assert "Оборотень: Кто здесь?" in str(await club.get(GM, "/log"))
