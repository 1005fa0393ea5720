"""How far it is on foot, so that whoever closes in walks round a wall and not into it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import lru_cache

from rules.engine.state.areas import ROW, Area
from rules.engine.state.grid import Cell, Edge
from rules.engine.state.maps import BattleMap

#: Farther than any walk.
NO_WAY = 10_000


def steps_to(ground: BattleMap, goals: Iterable[Cell]) -> Callable[[Cell], int]:
    """The straight steps from a cell to the nearest goal, as if nobody stood in the way, or `NO_WAY`.

    A closed door counts as open, since whoever comes to it opens it.
    """
    blocking = frozenset(symbol for symbol, terrain in ground.legend.items() if terrain.blocks)
    floor, east, south = _laid_out(ground.rows, blocking, ground.with_doors_open().barriers)
    # By the number of steps, all the cells within so many. It grows only as far as is asked.
    within = [Area.of(goals).bits]

    def steps(cell: Cell) -> int:
        wanted = Area.of([cell]).bits
        while not (reached := within[-1]) & wanted:
            across = (reached & ~east) << 1 | reached >> 1 & ~east
            down = (reached & ~south) << ROW | reached >> ROW & ~south
            if (wider := reached | (across | down) & floor) == reached:
                return NO_WAY
            within.append(wider)
        return bisect_left(within, wanted, key=wanted.__and__)

    return steps


@lru_cache(maxsize=32)
def _laid_out(
    rows: tuple[str, ...], blocking: frozenset[str], barriers: frozenset[Cell | Edge]
) -> tuple[int, int, int]:
    """As an `Area`'s bits: the floor, and the cells that have a barrier on their east and south sides."""
    floor = Area.of(
        (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark not in blocking
    )
    edges = [at for at in barriers if isinstance(at, Edge)]
    east, south = (Area.of(e.first for e in edges if e.is_upright == upright) for upright in (True, False))
    return (floor - (at for at in barriers if isinstance(at, Cell))).bits, east.bits, south.bits
