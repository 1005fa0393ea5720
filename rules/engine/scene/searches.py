"""A search of the cells around a creature. Each feature that hides something on the map adds a `Hiding`."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from rules.engine.play import AnyPlay
from rules.engine.scene.locks import LockHooks
from rules.engine.state.doors import Difficulty
from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature

#: In steps.
_REACH = 2


@dataclass(frozen=True)
class Hiding:
    """`find` shows and tells of what the creature `notices` on these cells. It gives whether it did."""

    find: Callable[[AnyPlay, Creature, Set[Cell]], bool]


def notices(play: AnyPlay, creature: Creature, difficulty: Difficulty) -> bool:
    """A hidden check, since even a failed one would show that there is something to find."""
    if difficulty == "sealed":
        return False
    with play.secretly():
        return play.hooks(LockHooks).succeeds(play, play.fresh(creature), "search", difficulty)


def search(play: AnyPlay, creature: Creature) -> bool:
    cells = _within_reach(play.map, creature.cell)
    found = [hiding.find(play, creature, cells) for hiding in play.ruleset.extensions(Hiding)]
    return any(found)


def _within_reach(ground: BattleMap, start: Cell) -> set[Cell]:
    cells = {start}
    for _ in range(_REACH):
        cells |= {near for cell in cells for near in cell.around() if ground.can_step(cell, near)}
    return cells
