"""One creature's Stealth roll, and how each observer has answered it."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from pydantic import Field

from rules.engine.language.phrases import Value
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Record
from rules.farlands.state import Fighter, GamePlay, GameSight

Pace = Literal["still", "slow", "fast"]
PACES: tuple[Pace, ...] = get_args(Pace)
PENALTIES: Mapping[Pace, int] = {"still": 0, "slow": -2, "fast": -5}


class Sighting(Frozen):
    #: None for an observer that did not roll.
    total: int | None = None
    working: Value = ""
    #: Overrides the roll: the GM has ruled, or the observer was already watching.
    ruled: bool | None = None
    #: The observer saw the hider slip away and counts as Watchful. A real status would tell who noticed.
    wary: bool = False
    #: The observer has had a clear view of a hidden creature's cell, and so has had their one roll.
    in_view: bool = False


class Prowl(Record):
    """A Stealth roll that still holds, under the hider's id. Only the GM knows who has noticed."""

    kind = "prowl"
    of_party: bool
    #: The total without the pace's penalty, which can still grow.
    roll: int
    pace: Pace = "still"
    sightings: Mapping[str, Sighting] = Field(default_factory=dict)
    #: The fight began as this hider's ambush.
    sprung: bool = False

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self.but(sightings={}) if self.of_party else None

    @property
    def total(self) -> int:
        return self.roll + PENALTIES[self.pace]

    def is_noticed_by(self, observer_id: str) -> bool:
        """An observer who arrived after the roll always notices."""
        sighting = self.sightings.get(observer_id, Sighting(ruled=True))
        if sighting.ruled is not None:
            return sighting.ruled
        return sighting.total is not None and sighting.total > self.total


class Trail(Record):
    """What outlasts a hider's Stealth roll until a fight, under the hider's id."""

    kind = "trail"
    of_party: bool
    #: When the roll was made, by the game clock.
    rolled_at: int
    #: Those who have noticed the hider at some time, and whether each still has the hider in view.
    watchers: Mapping[str, bool] = Field(default_factory=dict)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self.but(watchers={}) if self.of_party else None


def keep_trails(play: GamePlay) -> None:
    """After any action: note who has noticed each hider, so that a new roll does not make them forget."""
    for trail in play.records(Trail):
        hider = play.find(trail.id)
        if hider and hider.scene != play.scene_id:
            continue
        if hider is None or play.in_fight:
            play.discard(trail)
        elif prowl := play.record(Prowl, trail.id):
            earlier = {name: sees for name, sees in trail.watchers.items() if name not in prowl.sightings}
            wary = (name for name, seen in prowl.sightings.items() if seen.wary or prowl.is_noticed_by(name))
            watchers = earlier | {name: prowl.is_noticed_by(name) for name in wary}
            if watchers != trail.watchers:
                play.keep(trail.but(watchers=watchers))


def escapes(sight: GameSight, hider: Fighter, observer: Fighter) -> bool:
    prowl = sight.record(Prowl, hider.id)
    return prowl is not None and not prowl.is_noticed_by(observer.id)


def prowling(sight: GameSight) -> list[tuple[Fighter, Prowl]]:
    return [(c, prowl) for c in sight.creatures if (prowl := sight.record(Prowl, c.id))]


def end(play: GamePlay, hider: Fighter) -> None:
    if prowl := play.record(Prowl, hider.id):
        play.discard(prowl)
        with play.secretly(not prowl.of_party):
            play.tell("farlands-stealth-ended", who=hider)
