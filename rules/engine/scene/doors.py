"""Opens and shuts the map's doors."""

from rules.engine.play import AnyPlay
from rules.engine.state.doors import Door
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature


def open_door(play: AnyPlay, creature: Creature, door: Door) -> None:
    """Opens a door, whatever its state. The party hears of it unless the door is in the fog."""
    play.put_map(play.map.with_door(door.but(state="open")))
    with play.secretly(play.is_secret or play.map.fog.issuperset(door.cells)):
        play.tell("door-opened", who=creature, door=door.at.label)


def open_way(play: AnyPlay, creature: Creature, cell: Cell) -> bool:
    """Opens the door, if any, that bars a step to a neighbouring cell. Gives whether the step is clear."""
    start, ground = play.fresh(creature).cell, play.map
    if ground.can_step(start, cell):
        return True
    for door in ground.doors:
        is_met = any(start.distance(at) <= 1 and cell.distance(at) <= 1 for at in door.cells)
        if (
            is_met
            and door.state == "closed"
            and ground.with_door(door.but(state="open")).can_step(start, cell)
        ):
            open_door(play, creature, door)
            return True
    return False
