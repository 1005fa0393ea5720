"""How long a route may take, nights included. Only playing it out shows when the party would tire."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.engine.language.phrases import Value, say
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.features.travel import journey
from rules.features.travel.hooks import TravelHooks
from rules.features.travel.world_map import Realm


class _Arrival(NamedTuple):
    moment: int
    #: Minutes of the day's march so far.
    marched: int
    tired: bool


class Estimate(NamedTuple):
    soonest: _Arrival
    latest: _Arrival


class Pace:
    """Estimates for the party as it is now."""

    def __init__(self, sight: AnySight, land: Realm) -> None:
        self._hooks = hooks = sight.hooks(TravelHooks)
        self._land, self._now = land, sight.scene.clock
        self._minutes = {
            (symbol, tired): hooks.minutes(sight, hooks.terrains[symbol], tired=tired)
            for symbol in set("".join(land.rows))
            for tired in (False, True)
        }
        here = _Arrival(self._now, land.marched, hooks.is_tired(sight))
        self.at_start = Estimate(here, here)

    def further(self, so_far: Estimate, cell: Cell) -> Estimate:
        symbol = self._land.rows[cell.y][cell.x]
        soonest = self._after(so_far.soonest, symbol, tires=False)
        return Estimate(soonest, self._after(so_far.latest, symbol, tires=True))

    def along(self, route: Iterable[Cell]) -> Value:
        estimate = self.at_start
        for cell in route:
            estimate = self.further(estimate, cell)
        return self.span(estimate)

    def span(self, estimate: Estimate) -> Value:
        return _span(estimate.soonest.moment - self._now, estimate.latest.moment - self._now)

    def _after(self, before: _Arrival, symbol: str, *, tires: bool) -> _Arrival:
        """The arrival a cell later. With `tires` the party stays tired; without, a night rests it."""
        moment, marched, tired = before
        if journey.is_too_long(marched, self._minutes[symbol, tired], self._hooks.march):
            moment, marched, tired = moment + clock.night_from(moment), 0, tires
        minutes = self._minutes[symbol, tired]
        return _Arrival(moment + minutes, marched + minutes, tired or tires)


@lru_cache(maxsize=512)
def _span(least: int, most: int) -> Value:
    if least == most:
        return clock.show_span(least)
    return say("travel-span-between", least=clock.show_span(least), most=clock.show_span(most))
