"""Keeps the name of a secret item from those who may not know it, whichever game's rule says it.

Such a name is known by its identity, not its text: a companion may openly drink a potion of the same kind.
"""

from collections.abc import Iterable, Set
from dataclasses import replace

from rules.engine.language.phrases import Joined, Phrase, Sum, Text, Value, joined, say
from rules.engine.state.items import Item
from rules.engine.steps.choices import Option


def exposing(option: Option, item: Item) -> Option:
    """An option that brings the item into the party's view, with a warning if it is a secret."""
    if not item.is_concealed:
        return option
    hint = joined(option.hint, say("party-will-learn"), separator=" · ")
    return replace(option, hint=hint, risky=True, warning=say("item-stops-being-secret", item=item.name))


def names_of(items: Iterable[Item]) -> frozenset[int]:
    return frozenset(id(item.name) for item in items if item.is_concealed)


def mentions(value: Value, names: Set[int]) -> bool:
    return without(value, names) != value


def without(value: Value, names: Set[int]) -> Value:
    """The same, with «something» in place of each of these names."""
    match value:
        case Text() if id(value) in names:
            return say("something")
        case Phrase():
            return phrase_without(value, names)
        case Joined():
            return value.but(parts=tuple(without(part, names) for part in value.parts))
        case Sum():
            return value.but(terms=tuple(term.but(label=without(term.label, names)) for term in value.terms))
    return value


def phrase_without(phrase: Phrase, names: Set[int]) -> Phrase:
    return phrase.but(values={key: without(part, names) for key, part in phrase.values.items()})
