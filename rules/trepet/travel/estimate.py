"""How long a route may take, nights included. Only playing it out shows when the party would tire."""

from functools import lru_cache
from typing import NamedTuple

from rules.engine.language.phrases import Value, say
from rules.engine.scene import clock
from rules.engine.scene.clock import HOUR
from rules.trepet.book import GameSight
from rules.trepet.survival import care
from rules.trepet.tables import LandRule
from rules.trepet.travel import journey


class _Arrival(NamedTuple):
    moment: int
    #: Minutes of the day's march so far.
    marched: int
    tired: bool

    def further(self, ground: LandRule, *, tires: bool) -> "_Arrival":
        """The arrival a cell later. With `tires` the party stays tired; without, a night rests it."""
        moment, marched, tired = self
        if journey.is_too_long(marched, journey.hours_at(ground, tired=tired) * HOUR):
            moment, marched, tired = moment + care.night_from(moment), 0, tires
        minutes = journey.hours_at(ground, tired=tired) * HOUR
        return _Arrival(moment + minutes, marched + minutes, tired or tires)


class Estimate(NamedTuple):
    start: int
    soonest: _Arrival
    latest: _Arrival

    @classmethod
    def at_start(cls, sight: GameSight, marched: int) -> "Estimate":
        here = _Arrival(sight.scene.clock, marched, journey.is_tired(sight))
        return cls(sight.scene.clock, here, here)

    def further(self, ground: LandRule) -> "Estimate":
        return Estimate(
            self.start, self.soonest.further(ground, tires=False), self.latest.further(ground, tires=True)
        )

    @property
    def span(self) -> Value:
        return _span(self.soonest.moment - self.start, self.latest.moment - self.start)


@lru_cache(maxsize=512)
def _span(least: int, most: int) -> Value:
    if least == most:
        return clock.show_span(least)
    return say("trepet-span-between", least=clock.show_span(least), most=clock.show_span(most))
