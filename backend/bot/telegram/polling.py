"""The link to Telegram: signing in, polling, and starting what sends."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.dispatcher.middlewares.error import ErrorsMiddleware
from aiogram.dispatcher.middlewares.user_context import UserContextMiddleware
from aiogram.methods import GetUpdates, TelegramMethod
from aiogram.types import TelegramObject, Update

from backend.bot.incoming.context import BotServices
from backend.bot.notices import reminders
from backend.bot.outgoing import redirection
from backend.bot.outgoing.queue_runner import QueueRunner
from backend.bot.outgoing.send_limiter import NoLimits, SendLimiter
from backend.bot.telegram import command_menu, profile
from backend.bot.telegram.chat_queues import Arrival, ChatQueues
from backend.bot.telegram.downloads import DownloadingBot
from backend.bot.telegram.session import Session
from backend.bot.telegram.sign_in import TokenWatch, sign_in
from backend.bot.telegram.updates import dispatcher_for
from backend.settings import Settings
from backend.store.database import when_there_is_room
from backend.table import chain

_DRAIN_SECONDS = 3


class RunningBot:
    """Keeps the deadlines from the start, and talks to Telegram once it has signed in."""

    def __init__(
        self, bot: Bot, services: BotServices, settings: Settings, limiter: SendLimiter | None
    ) -> None:
        self._bot = bot
        self._settings = settings
        self.services, table = services, services.table
        #: Set when the first try at signing in has ended, either way.
        self.tried = asyncio.Event()
        self.signed_in = asyncio.Event()
        self._queue_runner = QueueRunner(bot, self.services, limiter or NoLimits())
        self._menus = command_menu.CommandMenu(bot, table)
        self._dispatcher = dispatcher_for(self.services, self._menus)
        self._dispatcher.startup.register(self._on_startup)
        self._tasks = [
            asyncio.create_task(work) for work in (self._keep_ticking(), chain.keep_playing(table))
        ]
        #: This task ends before `stop` only by an error, such as a rejected token.
        self.work = asyncio.create_task(self._sign_in_and_poll())

    async def stop(self) -> None:
        """Raises the error that ended the work, if one did."""
        if self.signed_in.is_set() and not self.work.done():
            await self._dispatcher.stop_polling()
        else:
            self.work.cancel()
        await asyncio.wait([self.work])
        for task in self._tasks:
            task.cancel()
        await self._menus.stop()
        await self._queue_runner.stop(_DRAIN_SECONDS)
        if not self.work.cancelled():
            self.work.result()

    async def _sign_in_and_poll(self) -> None:
        bot, services = self._bot, self.services
        me = await sign_in(bot, self._settings, on_failure=self.tried.set)
        bot.session.middleware(TokenWatch())
        services.links.bot_username = me.username or ""
        services.links.has_main_web_app = bool(me.has_main_web_app)
        # Only now: a mistyped token is no new bot.
        await when_there_is_room(partial(redirection.note_bot, services, bot.id))
        await command_menu.set_default(bot)
        self._queue_runner.start()
        self._tasks += [
            asyncio.create_task(_queue_by_chat(bot, self._dispatcher, ChatQueues(services.outbox))),
            asyncio.create_task(profile.set_up(bot, services.links.public_url), name="profile"),
        ]
        # One update at a time: each is committed or set aside before Telegram forgets it.
        await self._dispatcher.start_polling(
            bot, handle_as_tasks=False, handle_signals=False, close_bot_session=False
        )

    async def _on_startup(self) -> None:
        self.signed_in.set()
        self.tried.set()

    async def _keep_ticking(self) -> None:
        """With Telegram out of reach deadlines still fall, since play goes on in the app."""
        await self.tried.wait()
        await reminders.keep_ticking(self.services)


@asynccontextmanager
async def running_bot(
    services: BotServices, settings: Settings, limiter: SendLimiter | None
) -> AsyncIterator[RunningBot]:
    """Poll and send until the block ends. With no `limiter` it sends at once, as the sandbox allows."""
    async with Session(settings) as session:
        running = RunningBot(DownloadingBot(settings.token, session), services, settings, limiter)
        try:
            yield running
        finally:
            await running.stop()


def _queue_by_chat(bot: Bot, dispatcher: Dispatcher, queues: ChatQueues) -> Coroutine[None, None, None]:
    """Pass the updates through the queues. Gives the coroutine that handles those that are set aside."""
    expected: dict[int, Arrival] = {}

    async def sift(
        make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        updates: Any = await make_request(bot, method)
        if isinstance(method, GetUpdates):
            # No part of an update with only its id could be read.
            read = {u.update_id: _arrival(u) for u in updates if u.model_fields_set != {"update_id"}}
            flooding = queues.set_floods_aside(list(read.values()))
            expected.clear()
            expected.update({number: each for number, each in read.items() if each.chat_id not in flooding})
        return updates

    async def admit(
        handle: Callable[..., Awaitable[Any]], update: TelegramObject, data: dict[str, Any]
    ) -> Any:
        if data.get("has_waited"):
            return await handle(update, data)
        if isinstance(update, Update) and (arrival := expected.get(update.update_id)):
            await queues.admit(arrival, partial(handle, update, data))
        return None

    bot.session.middleware(sift)
    dispatcher.update.outer_middleware(admit)
    # A slow handler outlives `admit`, and so the dispatcher's own catching of errors.
    dispatcher.update.outer_middleware(ErrorsMiddleware(dispatcher))
    return queues.keep_handling(lambda update: dispatcher.feed_raw_update(bot, update, has_waited=True))


def _arrival(update: Update) -> Arrival:
    chat_id = UserContextMiddleware.resolve_event_context(update).chat_id or 0
    return Arrival(chat_id, partial(update.model_dump_json, exclude_unset=True))
