"""What facts do to blows, statuses and numbers.

On a player's sight only the known ones count, so no preview, plan or refusal can tell of another.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rules.engine.language.phrases import Secret, Sum, Value, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.facts import Fact
from rules.engine.state.modifiers import Modifier
from rules.engine.state.world import Creature
from rules.features.bestiary import knowledge
from rules.features.bestiary.hooks import BestiaryHooks


class Cause(NamedTuple):
    """What facts ask about a blow or any other damage."""

    tags: frozenset[str] = frozenset()
    #: The key of the item that it was made with.
    weapon: str = ""
    part: str = ""


def in_force(sight: AnySight, creature: Creature) -> dict[str, Fact]:
    """The creature's facts whose light and status hold, by key."""
    if not creature.facts:
        return {}
    keys: Iterable[str] = creature.facts
    if sight.world.hides_facts:
        keys = [key for key in keys if key in knowledge.species_of(sight, creature).facts]
    listed = ((key, sight.ruleset.facts.get(key)) for key in keys)
    return {key: fact for key, fact in listed if fact and _holds(sight, creature, fact)}


def _holds(sight: AnySight, creature: Creature, fact: Fact) -> bool:
    if fact.under and not sight.hooks(BestiaryHooks).has_status(creature, fact.under):
        return False
    if not fact.light:
        return True
    is_bright = sight.map.light == "bright" or sight.lighting.on(creature.cell) == "bright"
    return is_bright == (fact.light == "bright")


def modifiers(sight: AnySight, creature: Creature) -> list[tuple[Modifier, Value]]:
    found: list[tuple[Modifier, Value]] = []
    for key, fact in in_force(sight, creature).items():
        if fact.modifiers:
            is_known = key in knowledge.species_of(sight, creature).facts
            label = fact.name if is_known else Secret.of(fact.name, say("fact-untold"))
            found += [(modifier, label) for modifier in fact.modifiers]
    return found


def show(play: AnyPlay, *creatures: Creature) -> None:
    """Whoever strikes or is struck shows the party the facts that change its numbers."""
    for creature in creatures:
        standing = in_force(play, play.fresh(creature))
        knowledge.learn(play, creature, [key for key, fact in standing.items() if fact.modifiers])


def answering(sight: AnySight, creature: Creature, cause: Cause) -> dict[str, Fact]:
    return {key: fact for key, fact in in_force(sight, creature).items() if fact.answers(*cause)}


def changed(damage: Sum, facts: Iterable[Fact]) -> Sum:
    """Every addition, and then every factor. Damage of 0 sets nothing off."""
    if not (facts := tuple(facts)) or damage.total <= 0:
        return damage
    for fact in facts:
        damage = damage.plus(max(fact.extra, -damage.total), fact.name)
    for fact in facts:
        if fact.damage == "none":
            damage = damage.becomes(0, fact.name)
        elif fact.damage == "double":
            damage = damage.times(2, fact.name)
        elif fact.damage == "half":
            damage = damage.over(2, fact.name)
    return damage


def set_off(play: AnyPlay, creature: Creature, facts: dict[str, Fact], *, is_wounded: bool) -> None:
    """What follows a blow that `changed` has weighed. Only one that wounds leaves a status."""
    hooks = play.hooks(BestiaryHooks)
    for key, fact in facts.items():
        is_alive = not play.ruleset.is_dead(play.fresh(creature))
        status = fact.status if is_alive and (is_wounded or fact.damage == "none") else None
        if status or fact.damage or fact.extra:
            knowledge.learn(play, creature, [key])
        if status:
            hooks.inflict(play, play.fresh(creature), status, fact.rounds)


def immunity(sight: AnySight, creature: Creature, status: str) -> str | None:
    """The key of the fact that keeps this status off the creature."""
    return next((key for key, fact in in_force(sight, creature).items() if status in fact.immune), None)


def wards_off(play: AnyPlay, creature: Creature, status: str, name: Value) -> bool:
    """Whether the status does not take. If so, that is told and learned."""
    key = immunity(play, play.fresh(creature), status)
    if key:
        play.tell("fact-warded", who=creature, status=name)
        knowledge.learn(play, creature, [key])
    return key is not None
