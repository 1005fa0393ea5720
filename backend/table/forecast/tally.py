"""What many fights add up to. Every margin is a 95% confidence interval."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rules.features.tactics.simulation import Outcome

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The longer side of the interval."""
        return max(self.high - self.value, self.value - self.low)


def share(hits: Iterable[bool]) -> Estimate:
    """The share of hits, with Wilson's interval, which has a width even if all fights went the same way."""
    seen = list(hits)
    count, rate = len(seen), fmean(seen)
    scale = 1 + _Z**2 / count
    centre = (rate + _Z**2 / (2 * count)) / scale
    half = _Z * sqrt(rate * (1 - rate) / count + _Z**2 / (4 * count**2)) / scale
    return Estimate(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)))


@dataclass(frozen=True)
class Tally:
    """The figures of two fights or more."""

    outcomes: Sequence[Outcome]

    def won_by(self, side: str) -> Estimate:
        return share(outcome.winner == side for outcome in self.outcomes)

    def falls(self, hero_id: str = "") -> Estimate:
        """The chance that this hero falls, or with no id that any does."""
        return share(hero_id in o.fallen if hero_id else bool(o.fallen) for o in self.outcomes)

    @property
    def rounds(self) -> Estimate:
        lengths = [outcome.rounds for outcome in self.outcomes]
        mean, half = fmean(lengths), _Z * stdev(lengths) / sqrt(len(lengths))
        return Estimate(mean, max(0.0, mean - half), mean + half)
