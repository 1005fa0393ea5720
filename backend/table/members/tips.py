"""The few lines that explain a first turn. Each person gets them once for each game, at any table."""

from typing import Literal, get_args

from backend.store.chat import tracked_messages
from backend.store.database import Database
from backend.table.views import glossary
from content.wording import Reader

Place = Literal["chat", "app"]
PLACES: tuple[Place, ...] = get_args(Place)


def is_due(db: Database, user_id: int, game: str, place: Place) -> bool:
    """A game that has a glossary has tips too."""
    return bool(glossary.entries(game)) and tracked_messages.message(db, user_id, _key(game, place)) is None


def note_told(db: Database, user_id: int, game: str, *places: Place) -> None:
    for place in places:
        tracked_messages.put(db, user_id, _key(game, place), tracked_messages.NO_MESSAGE)


def lines(game: str, place: Place, read: Reader) -> list[str]:
    example = glossary.entries(game)[0].term
    how_to_ask = read.say("tips-in-chat", term=example) if place == "chat" else read.say("tips-in-app")
    # The chat's card has no room for the word that the game's tips use.
    strike = [read.say("tips-strike-in-chat")] if place == "chat" else []
    return [*read.say(f"{game}-tips").splitlines(), *strike, how_to_ask]


def _key(game: str, place: Place) -> str:
    return f"tips:{game}:{place}"
