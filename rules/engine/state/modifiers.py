"""Statuses, traits and items change numbers through modifiers, which are plain data."""

from collections.abc import Iterable, Set

from rules.engine.language.phrases import Sum, Value
from rules.engine.state.frozen import Frozen


class Modifier(Frozen):
    #: The numbers that the modifier changes, by the game's names for them.
    of: tuple[str, ...]
    #: The modifier applies if the situation has every tag of `when` and no tag of `unless`.
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    add: int = 0
    divide: int = 1

    def applies(self, number: str, tags: Set[str]) -> bool:
        return number in self.of and all(t in tags for t in self.when) and tags.isdisjoint(self.unless)


def modified(
    base: Sum, number: str, modifiers: Iterable[tuple[Modifier, Value]], tags: Set[str] = frozenset()
) -> Sum:
    """Apply labelled modifiers: every addition, then every division."""
    applying = [(modifier, label) for modifier, label in modifiers if modifier.applies(number, tags)]
    for modifier, label in applying:
        base = base.plus(modifier.add, label)
    for modifier, label in applying:
        base = base.over(modifier.divide, label)
    return base
