"""Keeps the name of a secret item from those who may not know it, whichever game's rule says it."""

from collections.abc import Iterable, Set
from dataclasses import replace

from rules.engine.language.phrases import Joined, Phrase, SecretName, Sum, Value, dotted, say
from rules.engine.state.items import Item
from rules.engine.steps.choices import Option


def exposing(option: Option, item: Item) -> Option:
    """An option that brings the item into the party's view, with a warning if it is a secret."""
    if not item.is_concealed:
        return option
    hint = dotted(option.hint, say("party-will-learn"))
    return replace(option, hint=hint, risky=True, warning=say("item-stops-being-secret", item=item.name))


def names_of(items: Iterable[Item]) -> frozenset[str]:
    """The marks of the secret items' names, as the functions below take them."""
    return frozenset(item.name.item_id for item in items if isinstance(item.name, SecretName))


def mentions(value: Value, names: Set[str]) -> bool:
    return without(value, names) != value


def without(value: Value, names: Set[str]) -> Value:
    """The value with «something» in place of each of these names."""
    match value:
        case SecretName() if value.item_id in names:
            return say("something")
        case Phrase():
            return phrase_without(value, names)
        case Joined():
            return value.but(parts=tuple(without(part, names) for part in value.parts))
        case Sum():
            return value.but(terms=tuple(term.but(label=without(term.label, names)) for term in value.terms))
    return value


def phrase_without(phrase: Phrase, names: Set[str]) -> Phrase:
    return phrase.but(values={key: without(part, names) for key, part in phrase.values.items()})
