"""What a campaign keeps of its tables. Players are shown none of it."""

from typing import Self

from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.features.random_tables.rolling import Outcome
from rules.features.random_tables.tables import Occasion


class EventSettings(Record):
    kind = "event_settings"
    #: The chance of an event in percent: for each cell entered, and for each night.
    road: int = 10
    camp: int = 15
    #: The game's own tables give events. A campaign that began before they existed has them off.
    built_in: bool = False
    #: The keys of tables that the GM has switched off.
    off: tuple[str, ...] = ()

    def known_to(self, creatures: frozenset[str]) -> None:
        return None

    def chance(self, occasion: Occasion) -> int:
        return self.road if occasion == "road" else self.camp


FOR_NEW_CAMPAIGNS = EventSettings(built_in=True)


def settings_of(sight: AnySight) -> EventSettings:
    return sight.record(EventSettings) or EventSettings()


def is_on(sight: AnySight, key: str) -> bool:
    settings = settings_of(sight)
    is_own = ("table", key) in sight.ruleset.own_entries
    return key not in settings.off and (is_own or settings.built_in)


class Rolled(Record):
    """A group's latest outcomes."""

    kind = "table_rolls"
    sharing = "own"
    by_hand: Outcome | None = None
    #: The event that waits for the GM, or the last one that did.
    event: Outcome | None = None
    #: A night that an event has broken is not rolled for again before this moment of the clock.
    quiet_until: int = 0

    def joined(self, other: Self) -> Self:
        return self if self.event else other

    def known_to(self, creatures: frozenset[str]) -> None:
        return None


def rolled_of(sight: AnySight) -> Rolled:
    return sight.record(Rolled) or Rolled()
