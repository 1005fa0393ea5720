"""The enemies that a turn may aim at."""

from rules.engine.sight import AnySight
from rules.engine.state.world import Creature

#: The field in which an action names the creature that it is aimed at.
TARGET = "target"


def enemies_of(sight: AnySight, creature: Creature) -> list[Creature]:
    """The other side's creatures in view, the nearest first."""
    others = (c for c in sight.creatures if c.side != creature.side and not c.hidden)
    return sorted(others, key=lambda other: other.cell.distance(creature.cell))


def standing_enemies(sight: AnySight, creature: Creature) -> list[Creature]:
    return [enemy for enemy in enemies_of(sight, creature) if not sight.ruleset.is_out(enemy)]
