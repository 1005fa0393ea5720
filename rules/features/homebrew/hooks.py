"""A game's kinds of homebrew, and the campaign's own entries that one ruleset has in its lists."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from rules.engine.feature import Hooks

if TYPE_CHECKING:
    from rules.features.homebrew.kinds import Kind


class HomebrewHooks(Hooks):
    #: What a GM can add to the game's lists, in the order in which the entries are built.
    kind_types: ClassVar[tuple[type[Kind], ...]] = ()
    #: The listed entries that are the campaign's own, by kind and key, and the ids of those left out.
    brews: Mapping[tuple[str, str], Any] = {}
    unreadable: frozenset[str] = frozenset()

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        printed = self.ruleset.printed
        if printed is not self.ruleset:
            return printed.hooks(HomebrewHooks)._kinds
        return {kind.name: kind(printed.name) for kind in self.kind_types}

    @property
    def kinds(self) -> Collection[Kind]:
        return self._kinds.values()

    def kind(self, name: str) -> Kind:
        return self._kinds[name]
