"""What the bot remembers about a group or a topic itself, whichever campaign runs there."""

from typing import Literal

from backend.store.chat import tracked_messages
from backend.store.database import Database

#: `muted`: the bot was last unable to write there. `vacated`: its last campaign has moved away.
Flag = Literal["muted", "vacated"]
#: A flag is stored as a tracked message, with an id that no message has.
_NO_MESSAGE = -1


def put(db: Database, chat_id: int, thread_id: int, flag: Flag, is_set: bool) -> None:
    if is_set:
        tracked_messages.put(db, chat_id, f"{flag}:{thread_id}", _NO_MESSAGE)
    else:
        tracked_messages.drop(db, chat_id, f"{flag}:{thread_id}")


def has(db: Database, chat_id: int, thread_id: int, flag: Flag) -> bool:
    return tracked_messages.message(db, chat_id, f"{flag}:{thread_id}") is not None
