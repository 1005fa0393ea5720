"""In a private chat people answer a question by just typing, without Telegram's Reply."""

from typing import NamedTuple

from backend.bot.outgoing.messages import Keyboard
from backend.store.chat import tracked_messages
from backend.store.database import Database

_KEY = "prompt"
#: Later than this, a stray «hello» might become a post, so its sender is asked first.
_SECONDS = 3600


class Prompt(NamedTuple):
    message_id: int
    #: The data of its button for typing, which names the draft.
    data: str
    #: The question was asked long ago, or a command has come since.
    is_old: bool


def tracking_key_for(buttons: Keyboard, now: float) -> str:
    """The tracking key for a message with these buttons, if it asks for words."""
    data = (button.data for row in buttons for button in row if button.data)
    return next((_tracking_key(each, now) for each in data if each.startswith("type:")), "")


def take(db: Database, chat_id: int, now: float) -> Prompt | None:
    """Give the open question, if there is one, and close it."""
    found = None
    for key, message_id in tracked_messages.under(db, chat_id, _KEY).items():
        tracked_messages.drop(db, chat_id, f"{_KEY}:{key}")
        asked_at, _, data = key.partition(":")
        found = Prompt(message_id, data, abs(now - int(asked_at)) >= _SECONDS)
    return found


def put_aside(db: Database, chat_id: int, prompt: Prompt) -> None:
    """Keep the question open, marked as old: people look something up, and then answer."""
    tracked_messages.put(db, chat_id, _tracking_key(prompt.data, 0), prompt.message_id)


def reopen(db: Database, chat_id: int, message_id: int, data: str, now: float) -> None:
    take(db, chat_id, now)
    tracked_messages.put(db, chat_id, _tracking_key(data, now), message_id)


def _tracking_key(data: str, asked_at: float) -> str:
    return f"{_KEY}:{int(asked_at)}:{data}"
