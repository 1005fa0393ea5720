"""What a feature tells the queue of requests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rules.engine.display.pages import Row
from rules.engine.language.phrases import Value
from rules.engine.sight import AnySight

#: Who knows of a request besides the GM. A player may withdraw a request of their own that they know of.
Readers = Literal["nobody", "asker", "everyone"]


@dataclass(frozen=True)
class Topic:
    """One kind of request."""

    #: Stored in each request, as `GmRequest.topic`.
    key: str
    title: Value
    #: The actions that may answer such a request. The game lists them among its own.
    decisions: tuple[type[Any], ...]
    readers: Readers = "nobody"
    #: A request is made openly, goes when the turn ends, and replaces its creature's earlier one.
    lapses: bool = False
    #: For a topic that lapses: the turn cannot go on meanwhile.
    holds_the_turn: bool = False
    #: A request is out of the queue while its creature is dead.
    needs_life: bool = False
    #: The first answer is the usual one, and its button stands out.
    has_usual_answer: bool = True
    #: What the page says under a request's prompt.
    note: Callable[[AnySight, Any], Value] | None = None
    #: The key of the page that a request's row opens, in which `{creature}` stands for the creature's id.
    page: str = ""


@dataclass(frozen=True)
class Watchlist:
    """Rows of the waiting page that follow from the game's state, with no request behind them."""

    title: Value
    rows: Callable[[AnySight], Sequence[Row]]
    #: A title for each row that waits for the GM. The page's link counts these with the requests.
    due: Callable[[AnySight], Sequence[Value]] = lambda _: ()


def topic_of(sight: AnySight, key: str) -> Topic:
    return {topic.key: topic for topic in sight.ruleset.extensions(Topic)}[key]
