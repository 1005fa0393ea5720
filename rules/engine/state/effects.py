"""Timed effects. They count their bearer's turns, so editing the turn order never shortens one."""

from typing import Literal, TypeVar

from rules.engine.state.frozen import Frozen

Moment = Literal["start", "end"]


class Effect(Frozen):
    key: str
    level: int = 1
    #: How many more of the bearer's turns must begin; None lasts until something lifts it.
    turns: int | None = None
    #: Whether the effect ends as the last of those turns starts, or as that turn ends.
    ends: Moment = "end"


AnEffect = TypeVar("AnEffect", bound=Effect)


def tick(effects: tuple[AnEffect, ...], moment: Moment) -> tuple[tuple[AnEffect, ...], tuple[AnEffect, ...]]:
    """The effects that last and the effects that expire, as their bearer's turn starts or ends."""
    if moment == "start":
        effects = tuple(e if e.turns is None else e.but(turns=max(0, e.turns - 1)) for e in effects)
    expired = tuple(e for e in effects if e.turns == 0 and e.ends == moment)
    return tuple(e for e in effects if e not in expired), expired
