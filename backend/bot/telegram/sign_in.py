"""Signing in to the Bot API, for as long as that takes."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from aiogram import Bot
from aiogram.client.session.middlewares.base import NextRequestMiddlewareType
from aiogram.exceptions import AiogramError, TelegramUnauthorizedError
from aiogram.methods import GetUpdates, TelegramMethod
from aiogram.types import User

from backend import bot_api
from backend.bot.outgoing import failures
from backend.settings import Settings

logger = logging.getLogger(__name__)

_FIRST_PAUSE = 1
_LONGEST_PAUSE = 30


async def sign_in(bot: Bot, settings: Settings, on_failure: Callable[[], None]) -> User:
    """Try until Telegram answers or rejects the token (`BadToken`). Each new cause is logged once."""
    pause, logged = _FIRST_PAUSE, ""
    while True:
        try:
            return await _try(bot, settings)
        except bot_api.Unreachable as fault:
            if fault.cause != logged:
                logger.warning("The bot cannot sign in, and keeps trying: %s", fault)
            logged = fault.cause
        on_failure()
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


async def _try(bot: Bot, settings: Settings) -> User:
    # aiogram's errors do not tell Telegram's refusal from a page that stands in its way.
    async with bot_api.client(settings) as client:
        await bot_api.ask(client, settings, "getMe")
    try:
        async with asyncio.timeout(bot_api.PATIENCE_SECONDS):
            # A webhook left by another program would make every poll a conflict.
            await bot.delete_webhook(drop_pending_updates=False)
            return await bot.me()
    except (AiogramError, TimeoutError, UnicodeDecodeError) as error:
        raise bot_api.Unreachable(settings, f"does not answer ({failures.of(error).reason})") from None


class TokenWatch:
    """Reports once that the token has been revoked. The app goes on, and the outbox waits for a new token."""

    def __init__(self) -> None:
        self._is_reported = False

    async def __call__(
        self, make_request: NextRequestMiddlewareType[Any], bot: Bot, method: TelegramMethod[Any]
    ) -> Any:
        while True:
            try:
                return await make_request(bot, method)
            except TelegramUnauthorizedError:
                if not self._is_reported:
                    self._is_reported = True
                    logger.error("%s Then start Kostyor again.", bot_api.BadToken(bot_api.REJECTED))
                # A poll is repeated here, since aiogram would log each try.
                if not isinstance(method, GetUpdates):
                    raise
            await asyncio.sleep(_LONGEST_PAUSE)
