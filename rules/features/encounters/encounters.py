"""A map with its fog, its loot and the GM's creatures, saved for later."""

from typing import Any, Generic

from pydantic import SerializeAsAny

from rules.engine.gear.heaps import Heap
from rules.engine.language.names import fold
from rules.engine.language.phrases import Value, dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.items import AnItem
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import C, Record

MOST_ENCOUNTERS = 40


class Encounter(Record, Generic[C, AnItem]):
    kind = "encounter"
    name: str
    map: BattleMap
    creatures: tuple[SerializeAsAny[C], ...] = ()
    loot: tuple[SerializeAsAny[Heap[AnItem]], ...] = ()
    #: Where the party stood, and will arrive.
    entrances: tuple[Cell, ...] = ()

    def known_to(self, creatures: frozenset[str]) -> None:
        return None

    @property
    def summary(self) -> Value:
        size = f"{self.map.width}×{self.map.height}"
        return dotted(size, say("creatures-counted", count=len(self.creatures)))


def saved(sight: AnySight) -> list[Encounter[Any, Any]]:
    found: list[Encounter[Any, Any]] = sight.records(Encounter)
    return sorted(found, key=lambda encounter: fold(encounter.name))
