"""The walk up to a door or a thing."""

from collections.abc import Set
from functools import partial

from rules.engine.action import Mutation
from rules.engine.combat.routes import CLOSED, cell_at
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature
from rules.features.walks import paths, walks


def plan(sight: AnySight, walker: Creature, cells: Set[Cell]) -> Mutation | None:
    walks.can_walk(sight, walker)
    routes = paths.routes_of(sight, walker, CLOSED - 1)
    reached = (cell for cell in map(cell_at, routes.spots[1:]) if cell in cells)
    goal = next((cell for cell in reached if not paths.occupants(sight, walker, cell)), None)
    return partial(walks.walk, walker, routes[goal].cells, is_errand=True) if goal else None
