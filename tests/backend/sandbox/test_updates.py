import asyncio

import pytest
from aiogram import Dispatcher, exceptions
from aiogram.filters import Command
from aiogram.types import InlineKeyboardMarkup
from aiogram.utils.web_app import safe_parse_webapp_init_data

from backend.sandbox import Person, StandIn

CHOICES = InlineKeyboardMarkup.model_validate(
    {"inline_keyboard": [[{"text": text, "callback_data": text} for text in ("Hit", "Hit hard", "Run")]]}
)


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def waiting_poll(telegram, bot):
    poll = asyncio.ensure_future(bot.get_updates(timeout=30))
    await until(lambda: telegram.updates.polling)
    return poll


async def test_a_polling_bot_plays(telegram, bot, group, anna):
    dispatcher = Dispatcher()

    @dispatcher.message(Command("fight"))
    async def fight(message):
        await message.reply("Your turn", reply_markup=CHOICES)

    @dispatcher.callback_query()
    async def pressed(query):
        await query.message.edit_text(query.data)
        await query.answer("Done")

    polling = asyncio.create_task(dispatcher.start_polling(bot, handle_as_tasks=False, handle_signals=False))
    telegram.say(anna, group, "/fight")
    await until(lambda: not telegram.pending)
    card = telegram.messages(group)[-1]
    run = card.buttons[0][2]
    with pytest.raises(LookupError, match="matches 2"):
        telegram.press(anna, card, "Hi")
    first, stale = telegram.press(anna, card, "hard"), telegram.press(anna, card, run)
    await until(lambda: not telegram.pending)
    await dispatcher.stop_polling()
    await polling
    assert telegram.answers == {first: "Done", stale: "Done"}
    assert (card.text, card.edits) == ("Run", 2)


async def test_privacy_mode_keeps_chatter_from_the_bot(telegram, bot, group, anna):
    for text in ("Hello", "try /roll", "/бросок", "/roll@other_bot", "/roll", "/r@kostyor_sandbox_bot d6"):
        telegram.say(anna, group, text)
    telegram.say(anna, anna.id, "Hello")
    heard = [update.message.text for update in await bot.get_updates()]
    assert heard == ["/roll", "/r@kostyor_sandbox_bot d6", "Hello"]


async def test_anonymous_admins_and_edits(telegram, bot, group, anna):
    telegram.edit(telegram.say(anna, group, "/roll", anonymous=True), "/roll d6")
    said, edited = await bot.get_updates()
    assert (said.message.from_user.id, said.message.sender_chat.id) == (1087968824, group)
    assert (said.message.text, edited.edited_message.text) == ("/roll", "/roll d6")


async def test_only_allowed_updates_are_queued(telegram, bot, group, anna):
    await bot.get_updates(allowed_updates=["message"])
    telegram.edit(telegram.say(anna, group, "/roll"), "/roll d6")
    assert telegram.pending == 1


async def test_a_redelivered_update_gets_past_the_offset(telegram, bot, group, anna):
    message = telegram.say(anna, group, "/roll")
    [update] = await bot.get_updates()
    offset = update.update_id + 1
    assert await bot.get_updates(offset) == []
    telegram.redeliver(message)
    assert [again.update_id for again in await bot.get_updates(offset)] == [update.update_id]
    assert (await bot.get_updates(offset), telegram.pending) == ([], 0)


async def test_a_second_poller_ends_the_first(telegram, bot):
    first = await waiting_poll(telegram, bot)
    await bot.get_updates()
    with pytest.raises(exceptions.TelegramConflictError):
        await first


async def test_release_ends_a_long_poll(telegram, bot):
    poll = await waiting_poll(telegram, bot)
    telegram.release()
    assert await asyncio.wait_for(poll, 5) == []


async def test_a_press_is_answered_briefly_and_once(telegram, bot, group, anna):
    await bot.send_message(group, "Your turn", reply_markup=CHOICES)
    query = telegram.press(anna, telegram.messages(group)[0], "Hit")
    with pytest.raises(exceptions.TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(query, "a" * 201)
    await bot.answer_callback_query(query)
    with pytest.raises(exceptions.TelegramBadRequest, match="query is too old"):
        await bot.answer_callback_query(query)
    assert telegram.answers == {query: ""}


async def test_everything_outlives_a_process_that_never_closed(connect, tmp_path, anna):
    before = StandIn(tmp_path / "chat.db")
    group = before.add_group("Friends")
    before.say(anna, group, "/fight")
    await (await connect(before)).send_message(group, "<b>Go</b>", reply_markup=CHOICES)
    query = before.press(anna, before.messages(group)[-1], "Run")

    after = StandIn(tmp_path / "chat.db")
    assert (after.token, after.messages(group)) == (before.token, before.messages(group))
    assert after.say(anna, group, "/end").id == 3
    bot = await connect(after)
    first, *_, last = await bot.get_updates()
    assert last.update_id == first.update_id + 2
    await bot.answer_callback_query(query)
    before.close()
    after.close()


def test_launch_data_passes_aiograms_check(telegram):
    signed = telegram.init_data(Person(5, "A + - ? / Я", "ru"), start_param="c1", auth_date=1700000000)
    data = safe_parse_webapp_init_data(telegram.token, signed)
    assert (data.user.first_name, data.start_param) == ("A + - ? / Я", "c1")
    assert "&signature=" in signed


async def test_a_restarted_bot_is_not_a_second_poller(telegram, bot):
    (await waiting_poll(telegram, bot)).cancel()
    await bot.session.close()
    await bot.get_updates()
    await bot.get_me()
    assert all(call.ok for call in telegram.calls)
