"""The HTTP session with the Bot API, and the reading of its answers."""

import logging
from http import HTTPStatus
from typing import Any

import orjson
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError, TelegramEntityTooLarge, TelegramNetworkError
from aiogram.methods import GetUpdates, Response, TelegramMethod
from aiogram.types import ChatMemberAdministrator, ChatMemberRestricted, TelegramObject, Update
from aiohttp import ClientSession
from pydantic import ValidationError

from backend import bot_api
from backend.settings import Settings

logger = logging.getLogger(__name__)

# pydantic holds these weakly, and would build each again after a garbage collection, stalling every table.
_answer_models: set[object] = set()
#: aiogram requires every right of its own version of the API, and an older server knows fewer.
_NO_RIGHTS = {
    status: {name: False for name, field in model.model_fields.items() if field.annotation is bool}
    for status, model in (("administrator", ChatMemberAdministrator), ("restricted", ChatMemberRestricted))
}


class Session(AiohttpSession):
    def __init__(self, settings: Settings, **how: Any) -> None:
        super().__init__(api=TelegramAPIServer.from_base(str(settings.telegram_api_url)), **how)
        self._settings = settings

    async def create_session(self) -> ClientSession:
        if self._session is None or self._session.closed:
            self._session = bot_api.client(self._settings)
        return self._session

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        """An answer that says `ok` is a success, whether or not it fits aiogram's models."""
        _answer_models.add(Response.__class_getitem__(method.__returning__))
        try:
            response = super().check_response(bot, method, status_code, content)
            if isinstance(method, GetUpdates) and not response.result:
                # All is confirmed. After a quiet week ids may start lower, and this would skip them.
                method.offset = None
            return response
        except ClientDecodeError as error:
            answer = error.data
        if not (isinstance(answer, dict) and answer.get("ok") is True):
            # A relay's own page. Its 403 or 404 says nothing of the chat or the token.
            is_too_large = status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            kind = TelegramEntityTooLarge if is_too_large else TelegramNetworkError
            raise kind(method, f"HTTP {status_code}, with no answer of the Bot API")
        result: Any = answer.get("result")
        if isinstance(method, GetUpdates):
            readable = orjson.dumps({"ok": True, "result": [_readable(update) for update in result]})
            return super().check_response(bot, method, status_code, readable.decode())
        return Response.model_construct(ok=True, result=_unchecked(method.__returning__, result))


def _readable(update: dict[str, Any]) -> dict[str, Any]:
    """One update that aiogram cannot parse would be fetched again and again, and stall every chat."""
    change = update.get("my_chat_member") or update.get("chat_member") or {}
    for side in change.keys() & {"old_chat_member", "new_chat_member"}:
        change[side] = _NO_RIGHTS.get(change[side].get("status"), {}) | change[side]
    try:
        Update.model_validate(update)
    except ValidationError:
        logger.warning("Update %s cannot be read, and is skipped", update["update_id"])
        return {"update_id": update["update_id"]}
    return update


def _unchecked(model: Any, result: object) -> object:
    """The result's own fields as attributes, which is all that the bot reads of one."""
    if not isinstance(result, dict):
        return result
    return getattr(model, "model_construct", TelegramObject.model_construct)(**result)
