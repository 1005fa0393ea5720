"""The numbers that the book leaves open and the GM may change: what routines do, and prices in ОО."""

from collections.abc import Mapping

from pydantic import Field

from rules.core.world import Record
from rules.trepet.book import View


class HouseRules(Record):
    kind = "house"
    #: Only those changed, as `ROUTINE.STATE` or `price.WAY`.
    numbers: Mapping[str, int] = Field(default_factory=dict)


def of(sight: View) -> HouseRules:
    return sight.record(HouseRules) or HouseRules()


def points(sight: View, routine: str) -> dict[str, int]:
    changed, usual = of(sight).numbers, sight.book.routines[routine].points
    return {state: changed.get(f"{routine}.{state}", amount) for state, amount in usual.items()}


def price(sight: View, way: str) -> int:
    return of(sight).numbers.get(f"price.{way}", sight.book.prices[way])
