"""A band is minions with one initiative, who stand together in the order."""

from collections.abc import Iterable
from typing import Any

from rules.engine.sight import AnySight
from rules.engine.state.world import Creature


def key(creature: Creature) -> str:
    """What the members of a band share, and no one else. One that changes sides is no longer a member."""
    return f"{creature.band}:{creature.side}" if creature.band else creature.id


def are_mates(one: Creature | None, other: Creature | None) -> bool:
    return one is not None and other is not None and bool(one.band) and key(one) == key(other)


def members(sight: AnySight, creature: Creature) -> list[Any]:
    """The living members of the creature's band that the viewer knows of, or else the creature alone."""
    living = [c for c in sight.creatures if are_mates(c, creature) and not sight.ruleset.is_dead(c)]
    return living or [creature]


def grouped(creatures: Iterable[Any]) -> list[list[Any]]:
    """Each band, and each creature outside one, in the order in which they first appear."""
    found: dict[str, list[Any]] = {}
    for creature in creatures:
        found.setdefault(key(creature), []).append(creature)
    return list(found.values())


def together(sight: AnySight, names: Iterable[str]) -> tuple[str, ...]:
    """The same ids, with each band's members at the place of its first."""
    return tuple(c.id for band in grouped(sight.world.creatures[name] for name in names) for c in band)


def leader(band: list[Any]) -> Any:
    """The member who rolls for the band. One in view is preferred, or the roll would betray the others."""
    return min(band, key=lambda creature: creature.hidden)
