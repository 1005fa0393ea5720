"""What players have asked for, until the GM rules on it."""

from typing import Literal, Self

from rules.core.phrases import Refusal, Value
from rules.core.world import Record
from rules.farlands.state import Fighter, Table, View

Topic = Literal["miracle", "spell", "upgrade", "invention", "report", "poisoning"]
_MOST_EACH = 8


class Request(Record):
    kind = "request"
    topic: Topic
    creature: str
    #: Orders the list.
    number: int = 0
    #: What is asked, as the GM reads it.
    about: Value = ""
    #: The player's own words, or the key of a spell.
    words: str = ""
    item: str = ""
    target: str = ""

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.topic != "poisoning" or self.creature in creatures else None


def waiting(sight: View, topic: Topic | None = None, asker: Fighter | None = None) -> list[Request]:
    """Those of this scene, the oldest first."""
    present = {c.id for c in ([asker] if asker else sight.creatures) if not c.dead}
    found = (r for r in sight.records(Request) if r.creature in present and topic in (None, r.topic))
    return sorted(found, key=lambda request: request.number)


def need_room(sight: View, asker: Fighter) -> None:
    if len(waiting(sight, asker=asker)) >= _MOST_EACH:
        raise Refusal("farlands-too-many-requests", limit=_MOST_EACH)


def file(play: Table, request: Request) -> None:
    need_room(play, play.creature(request.creature))
    number = 1 + max((other.number for other in play.records(Request)), default=0)
    play.keep(request.but(id=play.chance.new_id(), number=number))
