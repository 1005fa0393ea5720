"""No message silences a chat, and none vanishes unseen."""

import asyncio
import io

import pytest
from PIL import Image

from backend.bot.notices import reminders
from backend.bot.outgoing import queue_runner
from backend.bot.outgoing.messages import OutgoingMessage
from backend.bot.telegram import sign_in
from backend.sandbox.telegram.errors import ApiError, bad_request
from backend.store.chat import outbox
from tests.backend.bot.test_posting import photo, story
from tests.backend.club import ANYA, BORIS, GM, OWNER
from tests.backend.guards.test_telegram_fails import meddle
from tests.backend.process.site import until


@pytest.fixture
async def club(club):
    await club.gather()
    await club.whisper(GM, "/start")
    return club


def refuse(club, monkeypatch, error, when):
    """Every call that `when(method, params)` picks fails with this error."""
    club.expects_trouble = True

    async def interfere(method, params):
        if when(method, params):
            raise error

    meddle(club, monkeypatch, interfere)


def calls(club, method):
    return [call for call in club.telegram.calls if call.method == method]


def warnings_to_gm(club):
    return "\n".join(club.texts(GM.id).values()).count("⚠️")


async def test_a_picture_too_large_for_a_relay_is_tried_once_and_holds_up_nothing(club):
    club.expects_trouble, club.telegram.link.largest_upload = True, 10
    club.telegram.say(ANYA, club.group, "/map")
    said = await club.say(ANYA, "/r d6")
    assert said.index("Картинку отправить не удалось") < said.index("1d6")
    assert len(calls(club, "sendPhoto")) == 1
    assert "413" in club.bot_messages(GM.id)[-1].text


@pytest.mark.parametrize("command", ["/export", "/chronicle"])
async def test_a_file_too_large_for_a_relay_is_tried_once_and_its_reader_is_told(club, command):
    club.expects_trouble, club.telegram.link.largest_upload = True, 10
    assert "Файл слишком велик" in await club.whisper(GM, command)
    assert len(calls(club, "sendDocument")) == 1


@pytest.mark.parametrize("error", [ApiError(500, "Internal Server Error"), ApiError(404, "Not Found")])
async def test_one_message_that_always_fails_gives_way_to_a_notice(club, monkeypatch, error):
    refuse(club, monkeypatch, error, lambda method, params: "яд" in params.get("text", ""))
    began = club.clock.now
    club.telegram.say(ANYA, club.group, "/r d4 яд")
    said = await club.say(ANYA, "/r d6")
    assert said.index("не удалось отправить") < said.index("1d6")
    assert club.clock.now - began < 60
    assert warnings_to_gm(club) == 1


async def test_an_edit_that_always_fails_goes_as_a_new_message(club, monkeypatch):
    await club.say(GM, "/scene Мост.\n1. Перейти")
    old = club.keyboard()
    refuse(club, monkeypatch, ApiError(500, "Internal"), lambda _, params: params.get("message_id") == old.id)
    await club.press(ANYA, "Перейти")
    assert (club.keyboard().id > old.id, "✅ Ира" in club.keyboard().text) == (True, True)


@pytest.mark.parametrize("page", [200, 400, 403, 404, 429, 502])
async def test_nothing_is_dropped_while_a_relay_answers_every_call_with_its_own_page(club, page):
    club.expects_trouble = True
    club.telegram.say(ANYA, club.group, "/say Смотрите.", photo=photo())
    club.services.outbox.wake, wake = (lambda chat_id: None), club.services.outbox.wake
    await club.send(GM, {"type": "whisper", "to": club.creature("Ира").id, "text": "тайна"})
    await club.send(ANYA, {"type": "roll", "expression": "1d12"})
    await until(lambda: outbox.has_fetch(club.db, club.group))
    club.telegram.chats.save(club.telegram._enter(ANYA, ANYA.id))
    club.telegram.link.page, club.services.outbox.wake = page, wake
    before = len(club.telegram.calls)
    wake(club.group), wake(ANYA.id)
    await until(lambda: len(club.telegram.calls) > before + 8 * queue_runner.MOST_TRIES)
    club.telegram.link.page = None
    await club.settle()
    assert ("1d12" in club.bot_messages()[-1].text, "тайна" in club.bot_messages(ANYA.id)[-1].text) == (
        True,
        True,
    )
    assert ("Смотрите." in await story(club), warnings_to_gm(club)) == (True, 0)


async def test_nothing_is_dropped_while_no_message_at_all_gets_through(club, monkeypatch):
    back_at = club.clock.now + 1800
    down = ApiError(502, "Bad Gateway")
    refuse(club, monkeypatch, down, lambda method, _: method == "sendMessage" and club.clock.now < back_at)
    said = await club.say(ANYA, "/r d12")
    assert ("1d12" in said, "⚠️" in said, warnings_to_gm(club)) == (True, False, 0)


async def test_the_outbox_waits_for_a_new_token(club, monkeypatch, caplog):
    revoked = [True]
    refuse(
        club, monkeypatch, ApiError(401, "Unauthorized"), lambda _, params: revoked and "chat_id" in params
    )
    await club.send(ANYA, {"type": "roll", "expression": "1d12"})
    await until(lambda: len(calls(club, "sendChatAction")) > 2 * queue_runner.MOST_TRIES)
    assert caplog.text.count("BOT_TOKEN.") == len(caplog.records) == 1
    await club.stop()
    revoked.clear()
    await club.restart()
    await club.settle()
    assert "1d12" in club.bot_messages()[-1].text


async def test_a_message_whose_answer_cannot_be_parsed_is_sent_once_and_can_be_edited(club):
    club.telegram.link.unknown_fields.add("date")
    before = len(club.bot_messages())
    await club.act(GM, "scene", text="Мост.\n1. Перейти")
    await club.act(ANYA, "say", text="Иду.")
    _, card, _ = club.bot_messages()[before:]
    assert "✅ Ира" in card.text


async def test_an_older_servers_administrators_are_understood(club):
    chat = club.telegram.chats.by_id[club.group]
    chat.admins += [ANYA.id, GM.id]
    as_of_today = [await club.say(person, "/takeover") for person in (ANYA, OWNER)]
    club.telegram.link.unknown_fields.add("can_send_welcome_messages")
    assert [await club.say(person, "/takeover") for person in (ANYA, OWNER)] == as_of_today
    # One is about the bot's own rights.
    assert len(calls(club, "getChatMember")) == 7
    club.telegram.members.bot_status(chat, GM, "administrator", "kicked")
    await club.settle()
    assert club.campaign.row.settings.bot_absent


async def test_where_photos_are_forbidden_the_caption_and_buttons_go_and_the_gm_is_told_once(club):
    buttons = club.services.links.to_app(club.campaign_id, club.campaign.group_reader)
    club.telegram.chats.by_id[club.group].forbidden.append("photos")
    await club.say(ANYA, "/say Вот.", ANYA.id, photo=photo())
    (picture,) = club.db.run("SELECT id FROM pictures").fetchone()
    await club.wait(50)
    with club.db.transaction():
        club.services.outbox.post(club.group, OutgoingMessage(text="Край", photo=picture, buttons=[buttons]))
    await club.settle()
    last = club.bot_messages()[-1]
    assert last.text == "Край\n🖼 Без картинки: в этой группе боту запрещено отправлять фото."
    assert [button.url.partition("?")[2] for button in last.buttons[0]] == [f"startapp={club.campaign_id}"]
    assert "Без картинки" in await club.say(ANYA, "/map")
    assert (warnings_to_gm(club), "Разрешите фото" in club.bot_messages(GM.id)[-1].text) == (1, True)
    assert ("Разрешите фото" in await story(club, GM), "Разрешите" in await story(club, ANYA)) == (
        True,
        False,
    )


async def test_the_text_in_a_pictures_place_is_taken_down_with_its_post(club):
    club.telegram.chats.by_id[club.group].forbidden.append("photos")
    before = club.texts()
    await club.say(ANYA, "/say Вот.", ANYA.id, photo=photo())
    await club.whisper(GM, "/undo")
    assert not {"Вот.", "картинки:"} & {*club.said_since(before).split()}


async def test_each_cause_is_told_by_itself_and_in_the_gms_language(club):
    await club.act(GM, "role", member=BORIS.id, role="gm")
    await club.whisper(BORIS, "/start")
    forbidden = club.telegram.chats.by_id[club.group].forbidden
    forbidden.append("documents")
    assert "в личном чате" in await club.say(ANYA, "/chronicle")
    forbidden.append("text messages")
    for _ in range(2):
        assert await club.say(ANYA, "/r d6") == ""
    told = "\n".join(club.texts(BORIS.id).values())
    assert (told.count("let the bot send files"), told.count("let the bot write")) == (1, 1)


@pytest.mark.parametrize(("size", "sent"), [((2500, 100), [2500, 125]), ((3, 900), [45, 900])])
async def test_a_narrow_picture_is_padded(club, size, sent):
    Image.new("RGB", size, "red").save(raw := io.BytesIO(), "PNG")
    _, upload = await club.request(ANYA, "POST", "/pictures", data=raw.getvalue())
    await club.act(ANYA, "say", text="Свиток.", pictures=[upload["id"]])
    assert [message.photo_size for message in club.bot_messages() if message.photo] == [sent]


async def test_a_whisper_whose_app_button_is_refused_goes_without_it(club, monkeypatch):
    await club.whisper(ANYA, "/start")
    error = bad_request("BUTTON_URL_INVALID")
    refuse(club, monkeypatch, error, lambda _, params: "web_app" in str(params.get("reply_markup")))
    await club.whisper(GM, "/whisper Ира: беги")
    whisper = club.bot_messages(ANYA.id)[-1]
    assert ("беги" in whisper.text, bool(whisper.buttons), warnings_to_gm(club)) == (True, True, 1)


async def test_a_whisper_that_is_refused_in_any_form_is_missed_by_nobody(club, monkeypatch):
    await club.whisper(BORIS, "/start")

    def is_the_whisper(method, params):
        return params.get("chat_id") == BORIS.id and "беги" in params.get("text", "")

    refuse(club, monkeypatch, bad_request("SOMETHING_NEW"), is_the_whisper)
    await club.whisper(GM, "/whisper Глеб: беги")
    assert "A message could not be sent here" in club.bot_messages(BORIS.id)[-1].text
    assert "Boris: личное сообщение не удалось" in club.bot_messages(GM.id)[-1].text
    assert "беги" in await story(club, BORIS)


async def test_a_whisper_to_a_chat_that_takes_nothing_waits_for_its_reader(club, monkeypatch):
    await club.whisper(ANYA, "/start")
    shut = [ANYA.id]
    refuse(club, monkeypatch, bad_request("SOMETHING_NEW"), lambda _, params: params.get("chat_id") in shut)
    await club.whisper(GM, "/whisper Ира: беги")
    assert "не доставлено" in club.bot_messages(GM.id)[-1].text
    shut.clear()
    assert "беги" in await club.whisper(ANYA, "/start")


async def test_whoever_asks_for_a_file_with_the_private_chat_closed_is_told_in_the_group(club):
    club.telegram.block(GM)
    assert "Мастер, бот не может прислать вам файл" in await club.say(GM, "/export")


async def test_broken_formatting_costs_only_the_formatting(club):
    club.expects_trouble = True
    with club.db.transaction():
        club.services.outbox.post(club.group, OutgoingMessage(text="<b>Мост &lt;цел&gt;<br>"))
    await club.settle()
    assert club.bot_messages()[-1].text == "Мост <цел>"


async def test_a_card_that_cannot_be_drawn_leaves_a_notice(club, monkeypatch):
    club.expects_trouble = True
    monkeypatch.setattr(club.services.cards, "draw", lambda *given: 1 / 0)
    await club.say(GM, "/npc Манекен")
    assert "не удалось отправить" in await club.say(GM, "/fight")
    assert "ZeroDivisionError" in "\n".join(club.texts(GM.id).values())


async def test_a_deleted_card_returns_with_its_first_edit(club):
    await club.say(GM, "/scene Мост.")
    club.telegram.delete(club.keyboard())
    await club.act(ANYA, "say", text="Иду.")
    assert ("✅ Ира" in club.keyboard().text, warnings_to_gm(club)) == (True, 0)


async def test_an_address_gets_no_preview_when_sent_or_edited(club):
    typed = club.telegram.say(GM, GM.id, "/scene Карта: https://example.org/map")
    await club.settle()
    scene = next(message for message in club.bot_messages() if "https://" in message.text)
    assert not scene.has_link_preview
    club.telegram.edit(typed, "/scene Вот карта: https://example.org/map")
    await club.settle()
    assert (scene.edits, scene.has_link_preview) == (1, False)


async def test_no_message_id_of_a_group_is_used_in_its_supergroup(club, monkeypatch):
    await club.say(GM, "/scene Мост.")
    await club.say(ANYA, "/pages")
    old, menu, card = club.group, club.keyboard(), club.bot_messages()[-2]
    freed = asyncio.Event()

    async def hang(method, params):
        if params.get("chat_id") == old:
            await freed.wait()

    meddle(club, monkeypatch, hang)
    club.telegram.say(ANYA, old, "/r d4")
    club.telegram.press(ANYA, menu, menu.buttons[0][0])
    club.telegram.say(BORIS, old, "/say Жду.")
    club.telegram.say(ANYA, old, "Вот брод.", photo=photo(), reply_to=card)
    await until(lambda: outbox.has_fetch(club.db, old))
    club.group = club.telegram.members.migrate(old)
    await until(lambda: club.campaign.row.chat_id == club.group)
    freed.set()
    await club.settle()
    there = [call for call in club.telegram.calls if call.params.get("chat_id") == club.group]
    assert all(call.ok and "reply_parameters" not in call.params for call in there)
    assert {call.params.get("message_id") for call in there} <= {
        None,
        *(m.id for m in club.telegram.messages(club.group) if m.from_bot),
    }
    assert ("1d4" in "".join(club.texts().values()), "Вот брод." in await story(club)) == (True, True)


async def test_a_card_that_reached_the_group_as_it_was_upgraded_is_posted_anew(club, monkeypatch):
    old, methods = club.group, club.telegram._endpoint._methods
    call = methods.call

    async def upgrade_before_the_answer(method, params):
        answer = await call(method, params)
        if params.get("chat_id") == old and "Раунд" in params.get("text", "") and "offer:" in str(params):
            club.group = club.telegram.members.migrate(old)
            await until(lambda: club.bot_messages())
        return answer

    await club.say(GM, "/npc Манекен")
    monkeypatch.setattr(methods, "call", upgrade_before_the_answer)
    await club.say(GM, "/fight")
    assert (club.group != old, await club.press(GM, "Конец хода")) == (True, "")


async def test_a_token_revoked_during_polling_is_reported_once_with_its_remedy(club, monkeypatch, caplog):
    club.expects_trouble = True
    monkeypatch.setattr(sign_in, "_LONGEST_PAUSE", 0)
    for _ in range(3):
        club.telegram.fail_next("getUpdates", 401, "Unauthorized")
    assert "1d6" in await club.say(ANYA, "/r d6")
    (logged,) = caplog.messages
    assert logged.startswith("Telegram rejected BOT_TOKEN. Copy it whole from @BotFather")


async def test_the_servers_log_names_the_http_status(club, caplog):
    club.expects_trouble = True
    club.telegram.fail_next("sendMessage", 502, "Bad Gateway")
    await club.say(ANYA, "/r d6")
    assert "(HTTP 502)" in caplog.text
    club.telegram.link.page = 403
    await club.send(ANYA, {"type": "roll", "expression": "1d12"})
    await until(lambda: "(HTTP 403, another server's page" in caplog.text)
    club.telegram.link.page = None


async def test_a_private_action_is_not_called_announced_while_the_bot_cannot_write_in_the_group(club):
    members, group = club.telegram.members, club.telegram.chats.by_id[club.group]

    async def is_announced():
        return "Объявлено в группе" in await club.whisper(ANYA, "/r d6")

    members.mute_bot(OWNER, club.group)
    assert not await is_announced()
    members.mute_bot(OWNER, club.group, muted=False)
    assert await is_announced()
    # Telegram does not tell of a change in the whole group's permissions, so only a message shows it.
    for forbidden in (["text messages"], []):
        group.forbidden = forbidden
        await club.whisper(ANYA, "/say Иду.")
        assert await is_announced() == (not forbidden)
    members.remove_bot(OWNER, club.group)
    assert not await is_announced()
    assert "/movehere" in str(club.texts(GM.id))


@pytest.mark.parametrize("is_watching", [False, True])
async def test_a_secret_that_has_arrived_is_not_called_undelivered_again(club, monkeypatch, is_watching):
    monkeypatch.setattr(club.table, "is_watching", lambda _, user_id: is_watching and user_id == GM.id)
    await club.act(GM, "whisper", to=club.creature("Ира").id, text="Ключ под камнем")
    assert "Ключ под камнем" in await club.whisper(ANYA, "/start")
    before, is_watching = club.texts(GM.id), False
    reminders.tick(club.services)
    await club.whisper(ANYA, "/whisper беру ключ")
    told = club.said_since(before, GM.id)
    assert ("беру ключ" in told, "не доставлено" in told) == (True, False)
