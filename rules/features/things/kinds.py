"""The things of this feature, taken together."""

from typing import Any, TypeAlias

from rules.engine.gear.containers import Container
from rules.engine.sight import AnySight
from rules.engine.state.things import standing
from rules.features.things.pins import Pin
from rules.features.things.traps import Trap

AnyThing: TypeAlias = Pin | Trap | Container[Any]
#: On one map.
MOST_THINGS = 300


def listed(sight: AnySight) -> list[AnyThing]:
    found: list[AnyThing] = [*sight.records(Pin), *sight.records(Trap), *sight.records(Container)]
    return sorted(standing(found), key=lambda thing: (thing.cell.y, thing.cell.x, thing.kind))
