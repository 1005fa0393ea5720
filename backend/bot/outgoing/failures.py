"""Why a call to the Bot API failed."""

from typing import Literal, NamedTuple

from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramRetryAfter,
)
from aiohttp import ClientError, ClientResponseError

from backend.store.database import DiskFull

#: `unanswered` may pass with time. Every other cause would meet the same call again.
Cause = Literal[
    "unanswered",
    "shut-out",
    "topic",
    "muted",
    "photos",
    "files",
    "media",
    "size",
    "buttons",
    "markup",
    "other",
    "bug",
]
#: These errors say when or where to try again, and are no fault of the message.
POSTPONEMENTS = (DiskFull, TelegramRetryAfter, TelegramMigrateToChat)

#: Parts of Telegram's description of a refusal, in lower case. The first cause that matches is taken.
_SIGNS: dict[Cause, tuple[str, ...]] = {
    "topic": ("topic_closed", "topic_deleted", "message thread not found"),
    "photos": ("rights to send photos", "chat_send_photos_forbidden"),
    "files": ("rights to send documents", "chat_send_docs_forbidden"),
    "media": (
        *(f"rights to send {kind}" for kind in ("voice", "music", "video", "animations", "stickers")),
        *(
            f"chat_send_{kind}_forbidden"
            for kind in ("voices", "audios", "videos", "roundvideos", "gifs", "stickers")
        ),
    ),
    "muted": ("rights to send", "chat_write_forbidden", "chat_send_plain_forbidden", "chat_restricted"),
    "shut-out": ("chat not found", "peer_id_invalid"),
    "buttons": ("button", "reply markup", "reply_markup"),
    "markup": ("entities", "entity"),
}


class ForeignPage(TelegramNetworkError):
    """A relay's or a provider's own page. Its 403 or 404 says nothing of the chat or the token."""


class Failure(NamedTuple):
    cause: Cause
    #: Safe to log and to show. An error's own text may hold an address with the bot's token.
    reason: str


def of(error: Exception) -> Failure:
    if isinstance(error, TelegramEntityTooLarge):
        return Failure("size", "413 Request Entity Too Large")
    if isinstance(error, TelegramBadRequest | TelegramForbiddenError):
        for cause, signs in _SIGNS.items():
            if any(sign in error.message.lower() for sign in signs):
                return Failure(cause, error.message)
        return Failure("shut-out" if isinstance(error, TelegramForbiddenError) else "other", error.message)
    if isinstance(error, ClientResponseError):
        return Failure("unanswered", f"HTTP {error.status}")
    if isinstance(error, ForeignPage):
        return Failure("unanswered", error.message)
    if isinstance(error, TelegramAPIError) and not isinstance(error, TelegramNetworkError):
        # `Session` has put the HTTP status there.
        return Failure("unanswered", error.label)
    # A provider's page in place of the answer need not even be UTF-8.
    if isinstance(error, TelegramAPIError | ClientError | TimeoutError | UnicodeDecodeError):
        return Failure("unanswered", f"no answer: {type(error.__cause__ or error).__name__}")
    return Failure("bug", type(error).__name__)
