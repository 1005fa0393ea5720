import io

import pytest
from aiogram import exceptions
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BufferedInputFile, ReplyParameters
from aiogram.types import InlineKeyboardMarkup as Markup
from PIL import Image

from backend.sandbox import Person, StandIn


def keyboard(*rows):
    return Markup.model_validate({"inline_keyboard": rows})


def refused(text, kind=exceptions.TelegramBadRequest):
    return pytest.raises(kind, match=text)


def picture(width=40, height=30):
    file = io.BytesIO()
    Image.new("RGB", (width, height)).save(file, "PNG")
    return BufferedInputFile(file.getvalue(), "map.png")


GO = {"text": "Go", "callback_data": "go"}


async def test_wrong_token_and_unknown_method(connect, telegram, bot, group):
    assert (await bot.get_me()).has_main_web_app
    with refused("Unauthorized", exceptions.TelegramUnauthorizedError):
        await (await connect(telegram, "1:wrong")).get_me()
    with refused("Not Found", exceptions.TelegramNotFound):
        await bot.send_dice(group)


async def test_html_becomes_text_and_entities(telegram, bot, group):
    html = ' 🔥 <b>A &lt; <i>B</i></b> <a href="tg://user?id=11">Anna</a> /roll <code>/no</code> & >'
    sent = await bot.send_message(group, html)
    assert [(entity.type, entity.extract_from(sent.text)) for entity in sent.entities] == [
        ("bold", "A < B"),
        ("italic", "B"),
        ("text_mention", "Anna"),
        ("bot_command", "/roll"),
        ("code", "/no"),
    ]
    [message] = telegram.messages(group)
    assert (message.text, message.html, message.from_bot) == ("🔥 A < B Anna /roll /no & >", html, True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag ""'),
        ("a <", "Unclosed start tag"),
        ("<b>a", "Can't find end tag"),
        ("a</b>", "Unexpected end tag"),
        ("<b><i>a</b></i>", "Unmatched end tag"),
        ("<span>a</span>", "must have class"),
        ("", "message text is empty"),
        ("<b> </b>", "text must be non-empty"),
        pytest.param("я" * 4097, "message is too long", id="long"),
    ],
)
async def test_bad_text(telegram, bot, group, text, reason):
    with refused(reason):
        await bot.send_message(group, text)
    assert not telegram.messages(group)
    assert not telegram.calls[-1].ok


async def test_length_is_counted_after_parsing(bot, group):
    await bot.send_message(group, f"<b>{'&lt;' * 4096}</b>")


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[GO | {"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[GO | {"callback_data": ""}]], "Text buttons are unallowed"),
        ([[GO] * 9], "reply markup is too long"),
        ([[GO]] * 101, "reply markup is too long"),
        ([[{"text": "App", "web_app": {"url": "https://example.org"}}]], "BUTTON_TYPE_INVALID"),
        ([[{"text": "Link", "url": "javascript:void(0)"}]], "Wrong HTTP URL"),
    ],
)
async def test_bad_keyboard(bot, group, rows, reason):
    with refused(reason):
        await bot.send_message(group, "Choose", reply_markup=keyboard(*rows))


async def test_only_the_own_app_may_do_without_https(telegram, bot, anna):
    def app(url):
        return keyboard([{"text": "App", "web_app": {"url": url}}])

    telegram.say(anna, anna.id, "/start")
    telegram.app_url = "http://127.0.0.1:808"
    await bot.send_message(anna.id, "Open", reply_markup=app("http://127.0.0.1:808/?c=1"))
    with refused("Only HTTPS"):
        await bot.send_message(anna.id, "Open", reply_markup=app("http://127.0.0.1:8080/"))


async def test_edits_and_deletion(telegram, bot, group, anna):
    sent = await bot.send_message(group, "<b>One</b>", reply_markup=keyboard([GO]))
    where = {"chat_id": group, "message_id": sent.message_id}
    with refused("message is not modified"):
        await bot.edit_message_text("<strong>One</strong> ", reply_markup=keyboard([GO]), **where)
    await bot.edit_message_text("Two", **where)
    [card] = telegram.messages(group)
    assert (card.text, card.buttons, card.edits) == ("Two", [], 1)
    await bot.edit_message_reply_markup(reply_markup=keyboard([GO]), **where)
    assert card.buttons[0][0].data == "go"
    await bot.delete_message(**where)
    with refused("message to edit not found"):
        await bot.edit_message_text("Three", **where)
    with refused("message can't be deleted"):
        await bot.delete_message(group, telegram.say(anna, group, "Mine").id)


async def test_reply_to_a_missing_message(bot, group):
    with refused("message to be replied not found"):
        await bot.send_message(group, "Yes", reply_parameters=ReplyParameters(message_id=9))
    lenient = ReplyParameters(message_id=9, allow_sending_without_reply=True)
    assert (await bot.send_message(group, "Yes", reply_parameters=lenient)).reply_to_message is None


async def test_photos(telegram, bot, group):
    sent = await bot.send_photo(group, picture(), caption="<i>Map</i>")
    await bot.send_photo(group, sent.photo[0].file_id)
    assert [(m.text, m.photo) for m in telegram.messages(group)] == [
        ("Map", picture().data),
        ("", picture().data),
    ]
    with refused("caption is too long"):
        await bot.send_photo(group, picture(), caption="a" * 1025)
    with refused("PHOTO_INVALID_DIMENSIONS"):
        await bot.send_photo(group, picture(210, 10))
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(group, BufferedInputFile(b"text", "map.png"))


async def test_a_private_chat_is_the_persons_to_open_and_close(telegram, bot, group, anna):
    with refused("chat not found"):
        await bot.send_message(anna.id, "Psst")
    telegram.say(anna, group, "Hello")
    with refused("can't initiate", exceptions.TelegramForbiddenError):
        await bot.send_message(anna.id, "Psst")
    telegram.say(anna, anna.id, "/start")
    await bot.send_message(anna.id, "Psst")
    telegram.block(anna)
    with refused("blocked", exceptions.TelegramForbiddenError):
        await bot.send_message(anna.id, "Psst")
    assert (await bot.get_updates())[-1].my_chat_member.new_chat_member.status == "kicked"


async def test_topics(telegram, bot, anna):
    forum = telegram.add_group("Club", forum=True)
    telegram.say(anna, forum, "/roll", thread_id=7)
    assert (await bot.get_updates())[0].message.is_topic_message
    await bot.send_message(forum, "4", message_thread_id=7)
    assert telegram.messages(forum)[-1].thread_id == 7
    with refused("message thread not found"):
        await bot.send_message(forum, "4", message_thread_id=1)


async def test_migration(telegram, bot, group):
    new = telegram.members.migrate(group)
    with refused("upgraded", exceptions.TelegramMigrateToChat) as error:
        await bot.send_message(group, "Hello")
    assert error.value.migrate_to_chat_id == new
    left, joined, arrived = await bot.get_updates()
    assert (left.message.migrate_to_chat_id, arrived.message.migrate_from_chat_id) == (new, group)
    assert joined.my_chat_member.chat.id == new


async def test_command_menus(telegram, bot, group, anna):
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="бросок", description="Бросок")])
    scope = BotCommandScopeAllGroupChats()
    await bot.set_my_commands([BotCommand(command="help", description="Помощь")])
    await bot.set_my_commands([BotCommand(command="roll", description="Roll")], scope, "en")
    assert (await bot.get_my_commands(scope, "en"))[0].command == "roll"
    assert telegram.menus.shown(anna, group) == telegram.menus.commands["all_group_chats", "en"]
    assert telegram.menus.shown(Person(12, "Борис", "ru"), group) == telegram.menus.commands["default", ""]


async def test_planned_failure_happens_once(telegram, bot, group):
    telegram.fail_next("sendMessage", 429, "Too Many Requests: retry after 3", retry_after=3)
    with refused("retry after 3", exceptions.TelegramRetryAfter):
        await bot.send_message(group, "Hello")
    await bot.send_message(group, "Hello")


async def test_rate_limits(connect):
    now = 1000.0
    telegram = StandIn(clock=lambda: now)
    bot, group = await connect(telegram), telegram.add_group("Friends")

    async def wait_asked(chat_id):
        with refused("Too Many", exceptions.TelegramRetryAfter) as error:
            await bot.send_message(chat_id, "More")
        return error.value.retry_after

    for _ in range(5):
        await bot.send_message(group, "Burst")
    assert await wait_asked(group) == 1
    for number in range(15):
        now += 2
        await bot.edit_message_text(str(number), chat_id=group, message_id=1)
    assert await wait_asked(group) == 30
    now += 30
    for _ in range(30):
        await bot.send_message(telegram.add_group("Another"), "Hello")
    assert await wait_asked(group) == 1
    now += 1
    await bot.send_message(group, "At last")
    telegram.close()


async def test_a_groups_permissions_bind_a_bot_that_is_no_admin(telegram, bot, group):
    chat = telegram.chats.by_id[group]
    chat.forbidden += ["photos", "documents"]
    with refused("not enough rights to send photos"):
        await bot.send_photo(group, picture())
    with refused("not enough rights to send documents"):
        await bot.send_document(group, picture())
    chat.bot_is_admin = True
    assert (await bot.send_photo(group, picture())).photo


async def test_a_keyboard_is_limited_in_bytes(bot, group):
    rows = [[GO | {"text": "я" * 60}]] * 70
    assert await bot.send_message(group, "Fits", reply_markup=keyboard(*rows[:60]))
    with refused("reply markup is too long"):
        await bot.send_message(group, "Too large", reply_markup=keyboard(*rows))


async def test_the_first_edit_of_a_deleted_message_is_refused_in_other_words(telegram, bot, group):
    await bot.send_message(group, "https://example.org")
    [message] = telegram.messages(group)
    assert message.has_link_preview
    telegram.delete(message)
    for reason in ("MESSAGE_ID_INVALID", "message to edit not found"):
        with refused(reason):
            await bot.edit_message_text("New", chat_id=group, message_id=message.id)


async def test_a_relays_page_and_an_older_servers_answer_do_not_fit_aiogram(telegram, bot, group, anna):
    telegram.say(anna, group, "Hello")
    telegram.chats.by_id[group].admins.append(anna.id)
    assert (await bot.get_chat_member(group, anna.id)).status == "administrator"
    telegram.link.unknown_fields.add("can_send_welcome_messages")
    telegram.link.largest_upload = 10
    with refused("can_send_welcome_messages", exceptions.ClientDecodeError):
        await bot.get_chat_member(group, anna.id)
    with refused("413", exceptions.ClientDecodeError):
        await bot.send_photo(group, picture())
