"""How far it is on foot, so that whoever closes in walks round a wall and not into it."""

from collections import deque
from collections.abc import Mapping
from functools import lru_cache

from rules.engine.state.grid import STRAIGHT, Cell, Edge
from rules.engine.state.maps import BattleMap

#: Farther than any walk.
NO_WAY = 10_000


def steps_to(ground: BattleMap, goals: frozenset[Cell]) -> Mapping[Cell, int]:
    """The straight steps from each cell to the nearest goal, as if nobody stood in the way.

    A closed door counts as open, since whoever comes to it opens it.
    """
    blocking = frozenset(symbol for symbol, terrain in ground.legend.items() if terrain.blocks)
    return _flood(ground.rows, blocking, ground.with_doors_open().barriers, goals)


@lru_cache(maxsize=32)
def _flood(
    rows: tuple[str, ...], blocking: frozenset[str], barriers: frozenset[Cell | Edge], goals: frozenset[Cell]
) -> Mapping[Cell, int]:
    floor = {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol not in blocking}
    steps, frontier = dict.fromkeys(goals, 0), deque(goals)
    while frontier:
        cell = frontier.popleft()
        for near in cell.around(STRAIGHT):
            if near in floor and near not in steps and barriers.isdisjoint((near, Edge.between(cell, near))):
                steps[near] = steps[cell] + 1
                frontier.append(near)
    return steps
