"""Which turn each turn card is about. This outlives the card, since a reply to it may come much later."""

from collections.abc import Container
from typing import NamedTuple

from backend.store.chat import tracked_messages
from backend.store.database import Database
from rules.engine.sight import AnySight


class Turn(NamedTuple):
    round: int
    #: Empty for a card that only asks a question outside a fight.
    creature: str

    @classmethod
    def of(cls, sight: AnySight) -> "Turn":
        return cls(sight.fight.round, sight.current.id) if sight.current else cls(0, "")


def note(db: Database, chat_id: int, card_id: int, turn: Turn) -> None:
    """Note the turn of a card that has no message yet."""
    _take(db, chat_id, card_id)
    key = f"unsent-card:{card_id}:{turn.round}:{turn.creature}"
    tracked_messages.put(db, chat_id, key, tracked_messages.NO_MESSAGE)


def sent(db: Database, chat_id: int, card_id: int, message_id: int) -> None:
    if turn := _take(db, chat_id, card_id):
        tracked_messages.put(db, chat_id, f"turn:{message_id}:{turn}", message_id)


def move_on(db: Database, chat_id: int, message_id: int, turn: Turn) -> None:
    """A card that is in the chat already is now about another turn."""
    if named := tracked_messages.named(db, chat_id, message_id, "turn"):
        tracked_messages.drop(db, chat_id, f"turn:{named}")
    tracked_messages.put(db, chat_id, f"turn:{message_id}:{turn.round}:{turn.creature}", message_id)


def outdate(db: Database, chat_id: int, creatures: Container[str]) -> None:
    """A new fight counts its rounds anew, so these creatures' earlier cards no longer name a turn."""
    for key, message_id in tracked_messages.under(db, chat_id, "turn").items():
        if key.split(":", 2)[2] in creatures:
            move_on(db, chat_id, message_id, Turn(0, ""))


def find(db: Database, chat_id: int, message_id: int) -> Turn | None:
    if not (named := tracked_messages.named(db, chat_id, message_id, "turn")):
        return None
    _, number, creature = named.split(":", 2)
    return Turn(int(number), creature)


def _take(db: Database, chat_id: int, card_id: int) -> str:
    turn = ""
    for key in tracked_messages.under(db, chat_id, f"unsent-card:{card_id}"):
        tracked_messages.drop(db, chat_id, f"unsent-card:{key}")
        turn = key.partition(":")[2]
    return turn
