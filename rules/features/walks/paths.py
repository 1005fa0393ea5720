"""The way that a walker chooses over the map as it is known."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from rules.engine.combat.routes import CLOSED, DIFFICULT, WALL, Footing, Routes, number
from rules.engine.scene.footsteps import StepTrigger, WalkHooks
from rules.engine.sight import AnySight
from rules.engine.state.grid import DIRECTIONS, Cell, Facing
from rules.engine.state.maps import FOG
from rules.engine.state.world import Creature

#: The price of a straight step on level ground. A diagonal one costs half as much again.
STEP = 2
#: A further kind of ground: a cell, such as a known trap's, that is entered only if there is no way round.
_SHUNNED = DIFFICULT + 1
_STRAIGHT = (CLOSED, STEP, 2 * STEP, 500 * STEP)
_DIAGONAL = tuple(price if price == CLOSED else price * 3 // 2 for price in _STRAIGHT)


def routes_of(
    sight: AnySight,
    walker: Creature,
    budget: int,
    goal: Cell | None = None,
    *,
    through_fog: bool = False,
    through_locks: bool = False,
) -> Routes:
    """A walker opens closed doors and slips past friends. Unseen ground is taken to be difficult."""
    ground = sight.map.with_doors_open()
    if through_locks:
        ground = ground.but(
            doors=tuple(d.but(state="open") if d.state == "locked" else d for d in ground.doors)
        )
    if through_fog:
        ground = ground.with_fog_open()
    diagonal = _DIAGONAL if sight.hooks(WalkHooks).allows_diagonals(sight) else (CLOSED,) * len(_DIAGONAL)
    footing = Footing.on(ground, _STRAIGHT, diagonal)
    for trigger in sight.ruleset.extensions(StepTrigger):
        for cell in trigger.shunned(sight):
            if footing.kinds[number(cell)] != WALL:
                footing.kinds[number(cell)] = _SHUNNED
    for other in sight.creatures:
        if is_in_the_way(sight, walker, other) and other.cell != goal:
            footing.kinds[number(other.cell)] = WALL
    return Routes(footing, walker.cell, budget, goal)


def path_to(sight: AnySight, walker: Creature, goal: Cell) -> tuple[Cell, ...] | None:
    """The cells of the best known way, or else of a way through the fog. None if there is neither."""
    is_unseen = sight.map.rows[goal.y][goal.x] == FOG
    for through_fog in (True,) if is_unseen else (False, True):
        routes = routes_of(sight, walker, CLOSED - 1, goal, through_fog=through_fog)
        if goal in routes:
            return routes[goal].cells
    return None


def path_towards(sight: AnySight, walker: Creature, goal: Cell) -> tuple[Cell, ...] | None:
    """As `path_to`, but a way that a known lock will cut short is better than a longer guess in the fog."""

    def unknown(cells: Sequence[Cell]) -> int:
        return sum(sight.map.rows[cell.y][cell.x] == FOG for cell in cells)

    path = path_to(sight, walker, goal)
    if (path and not unknown(path)) or not any(door.state == "locked" for door in sight.map.doors):
        return path
    routes = routes_of(sight, walker, CLOSED - 1, goal, through_fog=True, through_locks=True)
    if goal in routes and (path is None or unknown(routes[goal].cells) < unknown(path)):
        return routes[goal].cells
    return path


def is_in_the_way(sight: AnySight, walker: Creature, other: Creature) -> bool:
    return other.side != walker.side and not sight.ruleset.is_out(other)


def occupants(sight: AnySight, walker: Creature, cell: Cell) -> list[Creature]:
    return [other for other in sight.at(cell) if other.id != walker.id and not sight.ruleset.is_out(other)]


def to_a_free_cell(sight: AnySight, walker: Creature, path: Sequence[Cell]) -> Sequence[Cell]:
    """The path without the taken cells at its end."""
    while path and occupants(sight, walker, path[-1]):
        path = path[:-1]
    return path


def facing(sight: AnySight, start: Cell, end: Cell) -> Facing:
    """The game's facing that is nearest to a step's direction."""

    def miss(way: Facing) -> int:
        dx, dy = DIRECTIONS[way]
        return abs(start.x + dx - end.x) + abs(start.y + dy - end.y)

    return min(sight.ruleset.facings, key=miss)


def price(sight: AnySight, trail: Sequence[Cell]) -> int:
    """What the steps from the trail's first cell to its last have cost."""
    total = 0
    for start, end in pairwise(trail):
        prices = _STRAIGHT if start.x == end.x or start.y == end.y else _DIAGONAL
        total += prices[1 + sight.map.terrain(end).difficult]
    return total


def a_minute(sight: AnySight, walker: Creature) -> int:
    """The price of the steps that the walker takes in a minute."""
    return STEP * max(1, sight.hooks(WalkHooks).cells_a_minute(sight, walker))


def minutes(sight: AnySight, walker: Creature, trail: Sequence[Cell]) -> int:
    return ceil(price(sight, trail) / a_minute(sight, walker))
