"""Messages in a group that only their asker sees. They may be lost, or go to all, so none holds a secret."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from aiogram.exceptions import TelegramBadRequest, TelegramNotFound
from aiogram.types import EphemeralMessageParameters, Message, ReplyParameters

from backend.bot.incoming import ephemeral_ids
from backend.bot.outgoing.messages import Asker

#: For this long after a press or an ephemeral message, even a bot that is no admin may answer with one.
_WINDOW_SECONDS = 15


def id_of(message: Message) -> int:
    """The id by which the bot knows any message."""
    if message.ephemeral_message_id:
        # An answer that does not fit aiogram's models has its date as a number, or none.
        date = getattr(message, "date", 1)
        return ephemeral_ids.of(
            int(date.timestamp()) if isinstance(date, datetime) else date, message.ephemeral_message_id
        )
    return message.message_id


def ways(asker: Asker, now: float, *, is_admin: bool) -> Iterator[dict[str, Any]]:
    """The parameters with which Telegram may allow the message, the best first."""
    to = EphemeralMessageParameters(receiver_user_id=asker.user_id)
    # An answer to the press or the message goes to the very device that is in its sender's hand.
    if now - asker.at < _WINDOW_SECONDS and asker.query_id:
        yield {"ephemeral_message_parameters": to.model_copy(update={"callback_query_id": asker.query_id})}
    elif now - asker.at < _WINDOW_SECONDS and asker.message_id:
        reply = ReplyParameters(ephemeral_message_id=ephemeral_ids.in_telegram(asker.message_id))
        yield {"ephemeral_message_parameters": to, "reply_parameters": reply}
    if is_admin:
        yield {"ephemeral_message_parameters": to}


async def change(
    method: Callable[..., Awaitable[object]], asker: Asker | None, message_id: int, **fields: Any
) -> bool:
    """Edit or delete with this method. Gives False if the message is gone, as it may be at any time."""
    if asker is None:
        return False
    with suppress(TelegramNotFound):
        try:
            own_id = ephemeral_ids.in_telegram(message_id)
            await method(receiver_user_id=asker.user_id, ephemeral_message_id=own_id, **fields)
        except TelegramBadRequest as error:
            return "not modified" in error.message.lower().replace("_", " ")
        return True
    return False
