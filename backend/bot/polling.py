"""The link to Telegram: aiogram polls, and each update goes to the reception."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import AiogramError, TelegramAPIError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import BotCommand, CallbackQuery, Message, User
from aiogram.utils.token import TokenValidationError

from backend.bot import commands, reception
from backend.bot.alerts import Alerts
from backend.bot.cards import Cards
from backend.bot.courier import Courier
from backend.bot.letters import Postbox
from backend.bot.links import Links
from backend.bot.pace import Pace
from backend.bot.visit import Host, Visit
from backend.settings import CannotStart, Settings
from backend.table.membership import Person
from backend.table.table import Table
from content.wording import Reader, language_of

logger = logging.getLogger(__name__)

_START_TIMEOUT = 15
_DRAIN_SECONDS = 3


@asynccontextmanager
async def running_bot(table: Table, settings: Settings, pace: Pace | None) -> AsyncIterator[Links]:
    """Poll and send until the block ends. With no `pace` it sends at once, as the sandbox allows."""
    session = AiohttpSession(api=TelegramAPIServer.from_base(str(settings.telegram_api_url)))
    try:
        bot, me = await _sign_in(session, settings)
        public_url = str(settings.public_url) if settings.public_url else None
        links = Links(me.username or "", public_url, settings.mini_app_name, bool(me.has_main_web_app))
        postbox = Postbox(table.db)
        host = Host(table, postbox, Cards(postbox, links), Alerts(table, postbox, links), links, settings.gms)
        table.heralds += [host.cards.announce, host.alerts.announce]
        courier = Courier(bot, host, pace)
        courier.start()
        dispatcher, started = _dispatcher(host), asyncio.Event()

        @dispatcher.startup()
        async def on_startup() -> None:
            started.set()

        # One update at a time: each is committed before the next is read, and before Telegram forgets it.
        polling = asyncio.create_task(
            dispatcher.start_polling(
                bot, handle_as_tasks=False, handle_signals=False, close_bot_session=False
            )
        )
        await started.wait()
        try:
            yield links
        finally:
            await dispatcher.stop_polling()
            await polling
            await courier.stop(_DRAIN_SECONDS)
    finally:
        await session.close()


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
    for language_code in (None, "en"):
        menu = commands.menu(Reader(language_of(language_code)))
        try:
            listed = [BotCommand(command=command, description=text) for command, text in menu]
            await bot.set_my_commands(listed, language_code=language_code)
        except TelegramAPIError as error:
            logger.warning("The command menu was not updated: %s", error.message)
    return bot, me


def _dispatcher(host: Host) -> Dispatcher:
    """No filters, which aiogram runs in threads, and no edited messages, which would be free rerolls."""
    dispatcher = Dispatcher(disable_fsm=True)
    answers: set[asyncio.Task[None]] = set()

    @dispatcher.message()
    async def on_message(message: Message) -> None:
        if message.migrate_to_chat_id:
            reception.move_chat(host, message.chat.id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            reception.move_chat(host, message.migrate_from_chat_id, message.chat.id)
        elif message.from_user and (text := message.text or message.caption) and not message.forward_origin:
            visit = _visit(host, message.from_user, message)
            reception.hear(visit, text, anonymous=message.sender_chat is not None)

    @dispatcher.callback_query()
    async def on_press(query: CallbackQuery, bot: Bot) -> None:
        if isinstance(query.message, Message):
            operation, campaign_id, *arguments = f"{query.data}:".split(":")
            visit = _visit(host, query.from_user, query.message, campaign_id)
            notice = reception.press(visit, query.id, operation, arguments[:-1])
        else:
            notice = Reader(language_of(query.from_user.language_code)).say("button-stale")
        answers.add(task := asyncio.create_task(_answer(bot, query.id, notice)))
        task.add_done_callback(answers.discard)

    return dispatcher


def _visit(host: Host, user: User, message: Message, pressed_in: str | None = None) -> Visit:
    return Visit(
        host,
        Person(user.id, user.first_name, language_of(user.language_code)),
        user.username or "",
        message.chat.id,
        # An ordinary reply has a thread id too, but only a forum topic is a table of its own.
        (message.message_thread_id or 0) if message.is_topic_message else 0,
        message.message_id,
        private=message.chat.type == "private",
        pressed=pressed_in is not None,
        campaign_id=pressed_in or "",
    )


async def _answer(bot: Bot, query_id: str, notice: str) -> None:
    # A press that waited through a restart is too old to answer.
    with suppress(AiogramError):
        await bot.answer_callback_query(query_id, text=notice or None)
