"""Finds, opens and shuts the map's doors."""

from collections.abc import Sequence

from rules.engine.language.phrases import Refusal, joined
from rules.engine.play import AnyPlay
from rules.engine.scene import shared_maps
from rules.engine.sight import AnySight
from rules.engine.state import optics
from rules.engine.state.doors import Door, Lock
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature


def named(ground: BattleMap, typed: str, lids: Sequence[Door] = ()) -> list[Door]:
    """The door in a cell or on an edge. Failing that, the doors on a cell's sides, or else next to it."""
    at, among = ground.place(typed), (*ground.doors, *lids)
    found = [door for door in among if door.at == at]
    if isinstance(at, Cell):
        found = found or [door for door in among if at in door.cells]
        found = found or [door for door in among if ground.is_at_door(at, door)]
    if not found:
        raise Refusal("door-unknown", place=at.label)
    return found


def ambiguity(typed: str, found: Sequence[Door]) -> Refusal:
    return Refusal("word-ambiguous", text=typed[:20], choices=joined(*(door.at.label for door in found)))


def actual(play: AnyPlay, known: Door) -> Door:
    """The door with the secrets that a sight's copy has lost."""
    return play.map.door(known.at) or known


def in_the_way(sight: AnySight, door: Door) -> list[Creature]:
    return sight.at(door.at) if isinstance(door.at, Cell) else []


def need_clear(sight: AnySight, door: Door) -> None:
    if standing := in_the_way(sight, door):
        raise Refusal("door-blocked", who=standing[0].name, door=door.at.label)


def open_door(play: AnyPlay, creature: Creature | None, door: Door) -> None:
    """Opens a door, whatever its state. With no creature it is the GM's doing."""
    if creature:
        shared_maps.gather(play, creature)
    _swing(play, creature, door.but(state="open", lock=Lock()), "door-opened")


def close_door(play: AnyPlay, creature: Creature | None, door: Door) -> None:
    _swing(play, creature, door.but(state="closed"), "door-closed")


def _swing(play: AnyPlay, creature: Creature | None, door: Door, code: str) -> None:
    is_unknown, remembered = play.map.fog.issuperset(door.cells), None
    if not (is_unknown or _in_view(play, [door])):
        remembered = door.remembered or ("open" if door.is_shut else "closed")
    play.put_map(play.map.with_door(door.but(remembered=remembered)))
    with play.secretly(play.is_secret or is_unknown or bool(remembered)):
        if creature:
            play.tell(code, who=creature, door=door.at.label)
        else:
            play.tell(f"{code}-by-gm", door=door.at.label)


def _in_view(sight: AnySight, doors: list[Door]) -> list[Door]:
    """The doors to which one of the party has a free line. With fog by hand, that is all of them."""
    if sight.in_sight is None:
        return doors
    views = [optics.view_from(optics.obstacles_of(sight.map), c.cell) for c in sight.companions]
    return [door for door in doors if any(cell in view for view in views for cell in door.cells)]


def notice(play: AnyPlay) -> None:
    """The party learns of the doors that have moved behind its back, once it sees them."""
    if moved := [door for door in play.map.doors if door.remembered]:
        for door in _in_view(play, moved):
            play.put_map(play.map.with_door(door.but(remembered=None)))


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
