"""The groups into which a long list of items is sorted, alike in every game."""

from collections.abc import Callable, Iterable
from typing import TypeVar, get_args

from rules.engine.language.phrases import Phrase, say
from rules.engine.state.items import Item, ItemGroup

T = TypeVar("T")


def grouped(entries: Iterable[T], item_of: Callable[[T], Item]) -> list[tuple[Phrase, list[T]]]:
    """The heading and the entries of each group that has any."""
    groups: dict[ItemGroup, list[T]] = {group: [] for group in get_args(ItemGroup)}
    for entry in entries:
        groups[item_of(entry).group].append(entry)
    return [(say(f"item-group-{group}"), members) for group, members in groups.items() if members]
