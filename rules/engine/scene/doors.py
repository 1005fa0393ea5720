"""Finds, opens and shuts the map's doors."""

from collections.abc import Sequence

from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import locks
from rules.engine.sight import AnySight
from rules.engine.state.doors import Door, Lock
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature


def named(ground: BattleMap, typed: str) -> list[Door]:
    """The door in a cell or on an edge. Failing that, the doors on a cell's sides, or else next to it."""
    at = ground.place(typed)
    found = [door for door in ground.doors if door.at == at]
    if isinstance(at, Cell):
        found = found or [door for door in ground.doors if at in door.cells]
        found = found or [door for door in ground.doors if ground.is_at_door(at, door)]
    if not found:
        raise Refusal("door-unknown", place=at.label)
    return found


def ambiguity(typed: str, found: Sequence[Door]) -> Refusal:
    return Refusal("word-ambiguous", text=typed[:20], choices=joined(*(door.at.label for door in found)))


def actual(play: AnyPlay, known: Door) -> Door:
    """The door with the secrets that a sight's copy has lost."""
    return play.map.door(known.at) or known


def describe(door: Door) -> Value:
    """All that the GM knows of the door."""
    lock = locks.describe(door.lock) if door.state in ("locked", "secret") else ""
    return dotted(say(f"door-{door.state}-at", door=door.at.label), lock)


def in_the_way(sight: AnySight, door: Door) -> list[Creature]:
    return sight.at(door.at) if isinstance(door.at, Cell) else []


def open_door(play: AnyPlay, creature: Creature | None, door: Door) -> None:
    """Opens a door, whatever its state. With no creature it is the GM's doing."""
    _swing(play, creature, door.but(state="open", lock=Lock()), "door-opened")


def close_door(play: AnyPlay, creature: Creature | None, door: Door) -> None:
    _swing(play, creature, door.but(state="closed"), "door-closed")


def _swing(play: AnyPlay, creature: Creature | None, door: Door, code: str) -> None:
    play.put_map(play.map.with_door(door))
    with play.secretly(play.is_secret or play.map.fog.issuperset(door.cells)):
        if creature:
            play.tell(code, who=creature, door=door.at.label)
        else:
            play.tell(f"{code}-by-gm", door=door.at.label)


def open_way(play: AnyPlay, creature: Creature, cell: Cell) -> bool:
    """Opens the door, if any, that bars a step to a neighbouring cell. Gives whether the step is clear."""
    start, ground = play.fresh(creature).cell, play.map
    if ground.can_step(start, cell):
        return True
    for door in ground.doors:
        is_met = any(start.distance(at) <= 1 and cell.distance(at) <= 1 for at in door.cells)
        opens = is_met and door.state == "closed"
        if opens and ground.with_door(door.but(state="open")).can_step(start, cell):
            open_door(play, creature, door)
            return True
    return False
