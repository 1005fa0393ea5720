"""The HTTP session with the Bot API, and the reading of its answers."""

import logging
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

import orjson
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.exceptions import ClientDecodeError, TelegramAPIError, TelegramEntityTooLarge
from aiogram.methods import GetUpdates, Response, TelegramMethod
from aiogram.types import ChatMemberAdministrator, ChatMemberRestricted, TelegramObject, Update
from aiohttp import ClientSession
from pydantic import ValidationError

from backend import bot_api
from backend.bot.outgoing.failures import ForeignPage
from backend.settings import Settings

logger = logging.getLogger(__name__)

# pydantic holds these models weakly, and would rebuild each after a garbage collection, which is slow.
_answer_models: set[object] = set()
#: aiogram requires every right of its own version of the API, and an older server knows fewer.
_NO_RIGHTS = {
    status: {name: False for name, field in model.model_fields.items() if field.annotation is bool}
    for status, model in (("administrator", ChatMemberAdministrator), ("restricted", ChatMemberRestricted))
}
#: The bot reads only that a message was forwarded, so that it is not taken for its sender's own words.
_ANY_ORIGIN = {"type": "hidden_user", "date": 0, "sender_user_name": ""}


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
                # Every update is confirmed. After a quiet week ids may start lower, and an offset would skip
                # them.
                method.offset = None
            return response
        except TelegramAPIError as error:
            # aiogram keeps no status. The label opens the error's text, in its own log too.
            error.label = f"HTTP {status_code}"
            raise
        except ClientDecodeError as error:
            answer = error.data
        if not (isinstance(answer, dict) and answer.get("ok") is True):
            is_too_large = status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE
            kind = TelegramEntityTooLarge if is_too_large else ForeignPage
            raise kind(method, f"HTTP {status_code}, another server's page in place of the Bot API's answer")
        result: Any = answer.get("result")
        if isinstance(method, GetUpdates):
            readable = orjson.dumps({"ok": True, "result": [_readable(update) for update in result]})
            return super().check_response(bot, method, status_code, readable.decode())
        return Response.model_construct(ok=True, result=_unchecked(method.__returning__, result))


def _readable(update: dict[str, Any]) -> dict[str, Any]:
    """The update without the parts that aiogram cannot parse, which would stall every chat."""
    change = update.get("my_chat_member") or update.get("chat_member") or {}
    for side in change.keys() & {"old_chat_member", "new_chat_member"}:
        change[side] = _NO_RIGHTS.get(change[side].get("status"), {}) | change[side]
    message = update.get("message") or update.get("edited_message") or {}
    if isinstance(reply := message.get("reply_to_message"), dict):
        # What a message answers decides who reads it, and the id is enough for that.
        reply |= {name: message.get(name) for name in ("date", "chat") if name not in reply}
    for each in (message, reply):
        if isinstance(each, dict) and "forward_origin" in each:
            each["forward_origin"] = _ANY_ORIGIN
    while True:
        try:
            Update.model_validate(update)
        except ValidationError as invalid:
            # Of a union's several complaints, the deepest costs the least.
            parts = (_part_at(update, error["loc"]) for error in reversed(invalid.errors()))
            path, holder = max(parts, key=lambda part: len(part[0]))
            del holder[path[-1]]
            logger.warning("Update %s is read without %s", update["update_id"], ".".join(map(str, path)))
        else:
            return update


def _part_at(update: dict[str, Any], location: Iterable[Any]) -> tuple[list[str | int], Any]:
    """The path to the innermost part of an error's location that the update has, and what holds that part."""
    path: list[str | int] = []
    holder: Any = None
    part: Any = update
    for key in location:
        # A location also names the missing field, and the member of a union that was tried.
        if (isinstance(part, dict) and key in part) or (isinstance(part, list) and isinstance(key, int)):
            path.append(key)
            holder, part = part, part[key]
    return path, holder


def _unchecked(model: Any, result: object) -> object:
    """The result's own fields as attributes, which is all that the bot reads of one."""
    if not isinstance(result, dict):
        return result
    return getattr(model, "model_construct", TelegramObject.model_construct)(**result)
