"""The link to Telegram: signing in, polling, and starting what sends."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.client.telegram import TelegramAPIServer
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.exceptions import (
    AiogramError,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.methods import GetUpdates, TelegramMethod
from aiogram.types import TelegramObject, Update, User
from aiogram.utils.token import TokenValidationError

from backend.bot import damage, ending, listing, packs, profile, reminders, replacement
from backend.bot.alerts import Alerts
from backend.bot.cards import Cards
from backend.bot.courier import Courier
from backend.bot.floods import Arrival, Floods
from backend.bot.letters import Postbox
from backend.bot.links import Links
from backend.bot.pace import Pace
from backend.bot.session import Session
from backend.bot.stories import Stories
from backend.bot.updates import dispatcher_for
from backend.bot.visit import Host
from backend.settings import CannotStart, Settings
from backend.table.table import Table

_START_TIMEOUT = 15
_DRAIN_SECONDS = 3


@asynccontextmanager
async def running_bot(table: Table, settings: Settings, pace: Pace | None) -> AsyncIterator[Host]:
    """Poll and send until the block ends. With no `pace` it sends at once, as the sandbox allows."""
    session = Session(api=TelegramAPIServer.from_base(str(settings.telegram_api_url)))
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
        replacement.note_bot(host, bot.id)
        courier = Courier(bot, host, pace)
        courier.start()
        menus = listing.Listing(bot, table)
        dispatcher, started = dispatcher_for(host, menus), asyncio.Event()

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
        setting_up = asyncio.create_task(profile.set_up(bot, public_url), name="profile")
        try:
            yield host
        finally:
            clock.cancel()
            setting_up.cancel()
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
