"""The numbers that the book leaves open and the GM may change: what routines do, and prices in ОО."""

from collections.abc import Mapping

from pydantic import Field

from rules.engine.state.world import Record
from rules.trepet.book import GameSight


class HouseRules(Record):
    kind = "house"
    #: The numbers that the GM has changed, by `ROUTINE.STATE` or `price.WAY`.
    numbers: Mapping[str, int] = Field(default_factory=dict)


def of(sight: GameSight) -> HouseRules:
    return sight.record(HouseRules) or HouseRules()


def points(sight: GameSight, routine: str) -> dict[str, int]:
    changed, usual = of(sight).numbers, sight.book.routines[routine].points
    return {state: changed.get(f"{routine}.{state}", amount) for state, amount in usual.items()}


def price(sight: GameSight, way: str) -> int:
    return of(sight).numbers.get(f"price.{way}", sight.book.prices[way])
