"""In a private chat people answer a question by just typing, without Telegram's Reply."""

from backend.bot.heard import Heard
from backend.bot.letters import Keyboard
from backend.store import slots
from backend.store.database import Database

_SLOT = "prompt"
#: Later than this, a stray «hello» would become a post.
_SECONDS = 3600


def slot_for(buttons: Keyboard, now: float) -> str:
    """Under which to remember a message with these buttons, if it asks for words."""
    data = (button.data for row in buttons for button in row if button.data)
    return next((f"{_SLOT}:{int(now)}:{each}" for each in data if each.startswith("type:")), "")


def take(db: Database, chat_id: int, now: float) -> Heard | None:
    """The question that is still open, which from now on is not."""
    found = None
    for key, message_id in slots.under(db, chat_id, _SLOT).items():
        slots.drop(db, chat_id, f"{_SLOT}:{key}")
        asked_at, _, data = key.partition(":")
        if now - int(asked_at) < _SECONDS:
            found = Heard(message_id=message_id, buttons=(data,))
    return found
