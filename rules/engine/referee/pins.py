"""Derived numbers that the GM has fixed. A game passes each through `pinned` where it is worked out."""

from dataclasses import replace

from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Sum, dotted, say
from rules.engine.state.world import Creature

PINNED = say("pinned")


def pinned(creature: Creature, key: str, derived: Sum) -> Sum:
    if key not in creature.pins:
        return derived
    return (derived if derived.terms else Sum.of(0)).becomes(creature.pins[key], PINNED)


def marked(creature: Creature, key: str, stat: Stat) -> Stat:
    """The stat, marked if it is pinned. A tap edits the pin, or else the stat's own field if it has one."""
    if key in creature.pins:
        return replace(stat, field=key, note=dotted(stat.note, PINNED))
    return stat if stat.field else replace(stat, field=key)


def as_addend(bonus: Sum) -> Sum:
    """A pinned bonus as one added term. Its "becomes" term would otherwise replace the die's result."""
    for place, term in enumerate(bonus.terms):
        if term.label == PINNED:
            return Sum(terms=(term.but(operation="+"), *bonus.terms[place + 1 :]))
    return bonus
