"""The HTTP session with the Bot API, and the reading of its answers."""

import logging
from typing import Any

import orjson
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import (
    ClientDecodeError,
)
from aiogram.methods import GetUpdates, Response, TelegramMethod
from aiogram.types import Update
from pydantic import ValidationError

logger = logging.getLogger(__name__)

# pydantic holds these weakly, and would build each again after a garbage collection, stalling every table.
_answer_models: set[object] = set()


class Session(AiohttpSession):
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
