"""The link to Telegram: aiogram polls, and each update goes to the reception."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import orjson
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import TelegramAPIServer
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.exceptions import (
    AiogramError,
    ClientDecodeError,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetUpdates, Response, TelegramMethod
from aiogram.types import CallbackQuery, ChatMemberUpdated, ErrorEvent, Message, TelegramObject, Update, User
from aiogram.utils.token import TokenValidationError
from pydantic import ValidationError

from backend.bot import damage, ending, groups, listing, packs, reception, reminders
from backend.bot.alerts import Alerts
from backend.bot.cards import Cards
from backend.bot.courier import Courier
from backend.bot.floods import Arrival, Floods
from backend.bot.heard import Document, Heard
from backend.bot.letters import Postbox
from backend.bot.links import Links
from backend.bot.pace import Pace
from backend.bot.stories import Stories
from backend.bot.visit import Host, Visit
from backend.settings import CannotStart, Settings
from backend.store.database import DiskFull
from backend.table.membership import Person
from backend.table.table import Table
from backend.table.throttle import Throttle, TooFast
from content.wording import Reader, language_of
from rules.core.phrases import say

logger = logging.getLogger(__name__)

_START_TIMEOUT = 15
_DRAIN_SECONDS = 3
_CHOOSE_A_CAMPAIGN = ("game", "choose", "turn")
# pydantic holds these weakly, and would build each again after a garbage collection, stalling every table.
_answer_models: set[object] = set()


class _Session(AiohttpSession):
    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        """One update that aiogram cannot parse would be fetched again and again, and stall every chat."""
        _answer_models.add(Response.__class_getitem__(method.__returning__))
        try:
            response = super().check_response(bot, method, status_code, content)
            if isinstance(method, GetUpdates) and not response.result:
                # All is confirmed. After a quiet week ids may start lower, and this would skip them.
                method.offset = None
            return response
        except ClientDecodeError as error:
            updates = error.data.get("result") if isinstance(error.data, dict) else None
            if not isinstance(method, GetUpdates) or not isinstance(updates, list):
                raise
        for number, update in enumerate(updates):
            try:
                Update.model_validate(update)
            except ValidationError:
                logger.warning("Update %s cannot be read, and is skipped", update["update_id"])
                updates[number] = {"update_id": update["update_id"]}
        return super().check_response(
            bot, method, status_code, orjson.dumps({"ok": True, "result": updates}).decode()
        )


@asynccontextmanager
async def running_bot(table: Table, settings: Settings, pace: Pace | None) -> AsyncIterator[Host]:
    """Poll and send until the block ends. With no `pace` it sends at once, as the sandbox allows."""
    session = _Session(api=TelegramAPIServer.from_base(str(settings.telegram_api_url)))
    try:
        bot, me = await _sign_in(session, settings)
        public_url = str(settings.public_url) if settings.public_url else None
        links = Links(me.username or "", public_url, settings.mini_app_name, bool(me.has_main_web_app))
        postbox = Postbox(table.db)
        host = Host(
            table,
            postbox,
            Cards(table, postbox, links),
            Stories(table, postbox),
            Alerts(table, postbox, links),
            links,
            settings.gms,
        )
        table.heralds += [host.stories.announce, host.cards.announce, host.alerts.announce]
        table.heralds.append(partial(packs.send_template, host))
        table.last_heralds.append(partial(ending.tell_of_deletion, postbox))
        table.damage_watchers.append(partial(damage.tell_soon, host))
        courier = Courier(bot, host, pace)
        courier.start()
        menus = listing.Listing(bot, table)
        dispatcher, started = _dispatcher(host, menus), asyncio.Event()

        @dispatcher.startup()
        async def on_startup() -> None:
            started.set()

        backlog = asyncio.create_task(_take_turns(bot, dispatcher, Floods(postbox)))
        # One update at a time: each is committed or set aside before Telegram forgets it.
        polling = asyncio.create_task(
            dispatcher.start_polling(
                bot, handle_as_tasks=False, handle_signals=False, close_bot_session=False
            )
        )
        await started.wait()
        clock = asyncio.create_task(reminders.keep_ticking(host))
        try:
            yield host
        finally:
            clock.cancel()
            await dispatcher.stop_polling()
            await polling
            backlog.cancel()
            await menus.stop()
            await courier.stop(_DRAIN_SECONDS)
    finally:
        await session.close()


def _take_turns(bot: Bot, dispatcher: Dispatcher, floods: Floods) -> Coroutine[None, None, None]:
    """Has floods set aside as they are fetched, and gives the work of handling them."""
    aside: set[int] = set()

    async def sift(
        make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        updates: Any = await make_request(bot, method)
        if isinstance(method, GetUpdates):
            arrivals = {
                update.update_id: Arrival(chat_id, partial(update.model_dump_json, exclude_unset=True))
                for update in updates
                if (chat_id := UserContextMiddleware.resolve_event_context(update).chat_id)
            }
            flooding = floods.set_aside(list(arrivals.values()))
            aside.clear()
            aside.update(number for number, arrival in arrivals.items() if arrival.chat_id in flooding)
        return updates

    async def admit(
        handle: Callable[..., Awaitable[Any]], update: TelegramObject, data: dict[str, Any]
    ) -> Any:
        if data.get("has_waited"):
            return await handle(update, data)
        if isinstance(update, Update) and update.update_id not in aside:
            await handle(update, data)
            # No handler awaits, so a poll's hundred updates would otherwise hold up every phone.
            await asyncio.sleep(0)
        return None

    bot.session.middleware(sift)
    dispatcher.update.outer_middleware(admit)
    return floods.keep_handling(lambda update: dispatcher.feed_raw_update(bot, update, has_waited=True))


async def _sign_in(session: AiohttpSession, settings: Settings) -> tuple[Bot, User]:
    try:
        bot = Bot(settings.token, session)
        async with asyncio.timeout(_START_TIMEOUT):
            me = await bot.me()
            # A webhook left by another program would make every poll a conflict.
            await bot.delete_webhook(drop_pending_updates=False)
    except TokenValidationError:
        raise CannotStart(
            "BOT_TOKEN is not a token. Copy it whole from @BotFather; it looks like 123456:ABC."
        ) from None
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise CannotStart(
            "Telegram rejected BOT_TOKEN. Ask @BotFather for the bot's current token."
        ) from None
    except (AiogramError, TimeoutError):
        where = settings.telegram_api_url
        raise CannotStart(
            f"Cannot reach the Bot API at {where}. Check the network and TELEGRAM_API_URL."
        ) from None
    await listing.set_default(bot)
    return bot, me


def _dispatcher(host: Host, menus: listing.Listing) -> Dispatcher:
    """No filters, which aiogram runs in threads."""
    dispatcher = Dispatcher(disable_fsm=True)
    answers: set[asyncio.Task[None]] = set()

    throttle = Throttle()

    def in_background(call: Coroutine[None, None, None]) -> None:
        answers.add(task := asyncio.create_task(call))
        task.add_done_callback(answers.discard)

    @dispatcher.error()
    async def on_failure(failure: ErrorEvent, bot: Bot) -> None:
        """Nothing was stored, so the answer cannot go through the outbox."""
        error, query, message = failure.exception, failure.update.callback_query, failure.update.message
        if isinstance(error, TooFast):
            if not error.is_first:
                return
            trouble = error.phrase
        else:
            is_full = isinstance(error, DiskFull)
            logger.error("An update failed: %s", error, exc_info=None if is_full else error)
            trouble = say("disk-full" if is_full else "internal-error")
        if query:
            in_background(_answer(bot, query.id, Reader(language_of(query.from_user.language_code))(trouble)))
        elif message and message.from_user:
            in_background(_reply(message, Reader(language_of(message.from_user.language_code))(trouble)))

    @dispatcher.message()
    async def on_message(message: Message) -> None:
        if message.migrate_to_chat_id:
            groups.move_chat(host, message.chat.id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            groups.move_chat(host, message.migrate_from_chat_id, message.chat.id)
        elif message.left_chat_member:
            groups.person_left(host, message.chat.id, message.message_id, message.left_chat_member.id)
        elif message.write_access_allowed:
            with host.table.db.transaction():
                host.alerts.reached(message.chat.id)
        elif message.from_user and message.document and message.chat.type == "private":
            # Forwarding is the easy way to hand a file on.
            throttle.spend(message.from_user.id)
            reception.hear(_visit(host, message.from_user, message))
        elif (
            message.from_user
            and (message.text or message.caption or message.photo)
            and not message.forward_origin
        ):
            throttle.spend(message.from_user.id)
            reception.hear(visit := _visit(host, message.from_user, message))
            if visit.heard.command:
                menus.check(visit.chat_id)

    @dispatcher.edited_message()
    async def on_edit(message: Message) -> None:
        if message.from_user:
            throttle.spend(message.from_user.id)
            reception.hear_edit(_visit(host, message.from_user, message))

    @dispatcher.my_chat_member()
    async def on_own_status(event: ChatMemberUpdated) -> None:
        was_in, is_in = (
            member.status not in ("left", "kicked") and getattr(member, "is_member", True)
            for member in (event.old_chat_member, event.new_chat_member)
        )
        if event.chat.type not in ("group", "supergroup") or was_in == is_in:
            return
        if is_in:
            language = language_of(event.from_user.language_code)
            groups.bot_added(host, event.chat.id, language, int(event.date.timestamp()))
        else:
            groups.bot_removed(host, event.chat.id)

    @dispatcher.callback_query()
    async def on_press(query: CallbackQuery, bot: Bot) -> None:
        throttle.spend(query.from_user.id)
        if isinstance(query.message, Message):
            operation, campaign_id, *arguments = f"{query.data}:".split(":")
            visit = _visit(host, query.from_user, query.message, campaign_id)
            notice = reception.press(visit, query.id, operation, arguments[:-1])
            if operation in _CHOOSE_A_CAMPAIGN:
                menus.check(visit.chat_id)
        else:
            notice = Reader(language_of(query.from_user.language_code)).say("button-stale")
        in_background(_answer(bot, query.id, notice))

    return dispatcher


def _visit(host: Host, user: User, message: Message, pressed_in: str | None = None) -> Visit:
    return Visit(
        host,
        Person.of_telegram(user.id, user.first_name, user.username or "", language_of(user.language_code)),
        user.username or "",
        message.chat.id,
        # An ordinary reply has a thread id too, but only a forum topic is a table of its own.
        (message.message_thread_id or 0) if message.is_topic_message else 0,
        message.message_id,
        private=message.chat.type == "private",
        pressed=pressed_in is not None,
        campaign_id=pressed_in or "",
        heard=_heard(message) if pressed_in is None else Heard(chat_title=message.chat.title or ""),
    )


def _heard(message: Message) -> Heard:
    reply, sender = message.reply_to_message, message.from_user
    # Anyone's bot can post buttons that look like ours.
    is_ours = sender and message.bot and sender.id == message.bot.id
    rows = message.reply_markup.inline_keyboard if message.reply_markup and is_ours else []
    file = message.document
    is_own = not message.forward_origin
    return Heard(
        message_id=message.message_id,
        sender_id=sender.id if sender and not sender.is_bot and (is_own or file) else 0,
        text=(message.text or message.caption or "") if is_own or not file else "",
        document=file and Document(file_id=file.file_id, name=file.file_name or "", size=file.file_size or 0),
        photo=message.photo[-1].file_id if message.photo else "",
        album=message.media_group_id or "",
        anonymous=message.sender_chat is not None,
        chat_title=message.chat.title or "",
        buttons=tuple(button.callback_data for row in rows for button in row if button.callback_data),
        # In a topic, a message that answers nothing quotes the topic's opening.
        reply=_heard(reply) if reply and not reply.forum_topic_created else None,
    )


async def _reply(message: Message, text: str) -> None:
    with suppress(AiogramError):
        await message.reply(text)


async def _answer(bot: Bot, query_id: str, notice: str) -> None:
    # A press that waited through a restart is too old to answer.
    with suppress(AiogramError):
        await bot.answer_callback_query(query_id, text=notice or None)
