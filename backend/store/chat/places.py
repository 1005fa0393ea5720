"""What the bot remembers about a group or a topic itself, whichever campaign runs there."""

from typing import Literal

from backend.store.chat import tracked_messages
from backend.store.database import Database

#: `muted`: the bot was last unable to write there. `vacated`: its last campaign has moved away.
#: `hinted`: the chat has been told how to get past privacy mode.
Flag = Literal["muted", "vacated", "hinted"]


def put(db: Database, chat_id: int, thread_id: int, flag: Flag, is_set: bool) -> None:
    if is_set:
        tracked_messages.put(db, chat_id, f"{flag}:{thread_id}", tracked_messages.NO_MESSAGE)
    else:
        tracked_messages.drop(db, chat_id, f"{flag}:{thread_id}")


def has(db: Database, chat_id: int, thread_id: int, flag: Flag) -> bool:
    return tracked_messages.message(db, chat_id, f"{flag}:{thread_id}") is not None


def topics(db: Database, chat_id: int) -> dict[int, str]:
    """The names of the forum's topics that the bot has met. Telegram gives bots no list of them."""
    keys = (key.partition(":") for key in tracked_messages.under(db, chat_id, "topic"))
    return {int(thread_id): name for thread_id, _, name in keys}


def name_topic(db: Database, chat_id: int, thread_id: int, name: str) -> None:
    for key in tracked_messages.under(db, chat_id, f"topic:{thread_id}"):
        tracked_messages.drop(db, chat_id, f"topic:{key}")
    tracked_messages.put(db, chat_id, f"topic:{thread_id}:{name}", tracked_messages.NO_MESSAGE)
