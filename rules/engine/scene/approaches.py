"""Outside a fight, a creature walks up to what it is told to handle. The feature that walks says how."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from rules.engine.action import Mutation
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature


@dataclass(frozen=True)
class Approach:
    """`plan` gives the walk to the nearest of the cells, or None if no way there is known."""

    plan: Callable[[AnySight, Creature, Set[Cell]], Mutation | None]


def after_walking(sight: AnySight, creature: Creature, cells: Set[Cell], change: Mutation) -> Mutation | None:
    """A walk to one of the cells, and the change unless that is cut short. None if there is no way."""
    planned = (approach.plan(sight, creature, cells) for approach in sight.ruleset.extensions(Approach))
    if sight.in_fight or not (walk := next(planned, None)):
        return None

    def walk_and_change(play: AnyPlay) -> None:
        hold = play.scene.hold
        walk(play)
        now = play.fresh(creature)
        if now.cell in cells and play.scene.hold == hold and not play.ruleset.is_out(now):
            change(play)

    return walk_and_change
