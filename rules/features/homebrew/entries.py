"""A campaign's own entries, and the ruleset that has them in its lists."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy, deepcopy
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self

from pydantic import Field, JsonValue

from rules.engine.language.phrases import Text
from rules.engine.state.world import Record, World
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.slots import Data

if TYPE_CHECKING:
    from rules.engine.ruleset import AnyRuleset
    from rules.features.homebrew.kinds import Kind

MOST_ENTRIES = 1000
#: What a game's models and its own checks raise over content that they cannot take.
UNFIT = (ValueError, LookupError, TypeError, AttributeError)
_NO_TEXT = Text.of("")


class HomebrewEntry(Record):
    kind = "brew"
    #: The name of its `Kind`.
    sort: str
    #: Its key in the game's list. Under a built-in entry's key it takes that one's place.
    entry: str
    #: Counts up from 1, and names its page.
    number: int
    name: Text
    about: Text = _NO_TEXT
    data: Mapping[str, JsonValue] = Field(default_factory=dict)
    hidden: bool = False
    #: It is in no list, but whatever names it by key still finds it.
    deleted: bool = False
    #: It stands in for a built-in entry, or nothing can name it: either way it can go without a trace.
    removable: bool = False

    def __hash__(self) -> int:
        return hash(self.id)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None if self.hidden or self.deleted else self

    def left_by_undo(self) -> Self | None:
        return None if self.removable else self.but(deleted=True)

    @property
    def filled(self) -> Data:
        """Its form, free to be changed."""
        meta = {"name": self.name.model_dump(), "about": self.about.model_dump(), "hidden": self.hidden}
        return {**deepcopy(dict(self.data)), **meta}

    def holding(self, filled: Data) -> Self:
        data = {key: value for key, value in filled.items() if key not in ("name", "about", "hidden")}
        name, about = (Text.model_validate(filled.get(key, "")) for key in ("name", "about"))
        return self.but(name=name, about=about, data=data, hidden=bool(filled.get("hidden")))


class EntryList(dict[str, Any]):
    """A list with entries that can be looked up by key but are never listed: the deleted and the secret."""

    def __init__(
        self, everything: Mapping[str, Any], first: Iterable[str], unlisted: Collection[str]
    ) -> None:
        super().__init__({key: everything[key] for key in (*first, *everything) if key not in unlisted})
        self._unlisted = {key: everything[key] for key in unlisted}

    def __missing__(self, key: str) -> Any:
        return self._unlisted[key]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(key) or key in self._unlisted

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


def brews_of(world: World[Any, Any]) -> tuple[HomebrewEntry, ...]:
    found = (record for record in world.records.values() if type(record) is HomebrewEntry)
    return tuple(sorted(found, key=lambda brew: brew.number))


def ruleset_of(ruleset: AnyRuleset, world: World[Any, Any]) -> AnyRuleset:
    """The game as this campaign plays it. With no entries of its own, that is the game itself."""
    brews = brews_of(world)
    return _tolerant(ruleset.printed, brews) if brews else ruleset.printed


@lru_cache(maxsize=64)
def brewed(printed: AnyRuleset, brews: tuple[HomebrewEntry, ...]) -> AnyRuleset:
    """The game's own models check every entry, and raise one of `UNFIT`."""
    whole = _built(printed, brews)
    ruleset = _shelved(whole, printed, brews, secrets=True)
    if any(brew.hidden for brew in brews):
        ruleset.for_players = _shelved(whole, printed, brews, secrets=False)
    return ruleset


@lru_cache(maxsize=256)
def _tolerant(printed: AnyRuleset, brews: tuple[HomebrewEntry, ...]) -> AnyRuleset:
    """An entry that a later version cannot read is left out, so that the campaign still opens."""
    try:
        return brewed(printed, brews)
    except UNFIT:
        order = [kind.name for kind in printed.hooks(HomebrewHooks).kinds]
        known = sorted(
            (brew for brew in brews if brew.sort in order), key=lambda brew: order.index(brew.sort)
        )
        fit = _fit(printed, [], known)
        ruleset = copy(whole := brewed(printed, tuple(fit)))
        ruleset.hooks(HomebrewHooks).brews = whole.hooks(HomebrewHooks).brews
        ruleset.hooks(HomebrewHooks).unreadable = frozenset(brew.id for brew in brews) - {
            brew.id for brew in fit
        }
        return ruleset


def _fit(
    printed: AnyRuleset, good: list[HomebrewEntry], doubtful: Sequence[HomebrewEntry]
) -> list[HomebrewEntry]:
    try:
        _built(printed, [*good, *doubtful])
    except UNFIT:
        half = len(doubtful) // 2
        return _fit(printed, _fit(printed, good, doubtful[:half]), doubtful[half:]) if half else good
    return [*good, *doubtful]


def _built(printed: AnyRuleset, brews: Sequence[HomebrewEntry]) -> AnyRuleset:
    content = printed.content
    for kind in printed.hooks(HomebrewHooks).kinds:
        if entries := {brew.entry: _for_content(kind, brew) for brew in brews if brew.sort == kind.name}:
            content = kind.merged(content, entries)
    whole = type(printed)(content)
    for brew in brews:
        if brew.entry not in printed.hooks(HomebrewHooks).kind(brew.sort).listed(whole):
            raise KeyError(brew.entry)
    return whole


def _for_content(kind: Kind, brew: HomebrewEntry) -> Data:
    texts: Data = {key: getattr(brew, key) for key in ("name", "about") if key in kind.model.model_fields}
    return {**brew.data, **texts}


def _shelved(
    whole: AnyRuleset, printed: AnyRuleset, brews: Sequence[HomebrewEntry], *, secrets: bool
) -> AnyRuleset:
    ruleset = copy(whole)
    ruleset.printed, ruleset.for_players = printed, ruleset
    shown = [brew for brew in brews if not brew.deleted and (secrets or not brew.hidden)]
    ruleset.hooks(HomebrewHooks).brews = {(brew.sort, brew.entry): brew for brew in shown}
    for kind in printed.hooks(HomebrewHooks).kinds:
        keys = [brew.entry for brew in reversed(brews) if brew.sort == kind.name]
        added = [key for key in keys if key not in kind.listed(printed)]
        if keys and kind.outlives:
            unseen = {key for key in keys if (kind.name, key) not in ruleset.hooks(HomebrewHooks).brews}
            # Where the GM's replacement is a secret, the players keep the game's own entry.
            originals = {key: kind.listed(printed)[key] for key in unseen.difference(added)}
            shelf = EntryList({**kind.listed(whole), **originals}, added, unseen.intersection(added))
            if kind.in_book:
                ruleset.book = ruleset.book.but(**{kind.shelf: shelf})
            else:
                setattr(ruleset, kind.shelf, shelf)
    return ruleset
