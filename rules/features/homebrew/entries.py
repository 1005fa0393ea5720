"""A campaign's own entries, and the ruleset that has them in its lists."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache, partial
from typing import Any, Self

from pydantic import Field, JsonValue

from rules.engine.language.phrases import Text
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.world import Record, World
from rules.features.homebrew.fields import Data
from rules.features.homebrew.kinds import Kind, kind_named, kinds_of

MOST_ENTRIES = 1000
#: What a game's models and its own checks raise over content that they cannot take.
UNFIT = (ValueError, LookupError, TypeError, AttributeError)
_NO_TEXT = Text.of("")


class HomebrewEntry(Record):
    kind = "brew"
    #: The name of a `Kind`.
    sort: str
    #: The key in the game's list. Under a built-in entry's key the entry takes that one's place.
    entry: str
    #: Counts up from 1, and names the entry's page.
    number: int
    name: Text
    about: Text = _NO_TEXT
    data: Mapping[str, JsonValue] = Field(default_factory=dict)
    hidden: bool = False
    #: A deleted entry is in no list, but whatever names it by key still finds it.
    deleted: bool = False
    #: The entry can go without a trace: it replaces a built-in one, or nothing can name it by key.
    removable: bool = False

    def __hash__(self) -> int:
        return hash(self.id)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None if self.hidden or self.deleted else self

    def left_by_undo(self) -> Self | None:
        return None if self.removable else self.but(deleted=True)

    @property
    def filled(self) -> Data:
        """A copy of the entry's values, as its form holds them."""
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
        return super().get(key) or self._unlisted.get(key, default)


def entries_of(world: World[Any, Any]) -> tuple[HomebrewEntry, ...]:
    return world.records.following_from(HomebrewEntry, "in order", _in_order)


def _in_order(entries: list[HomebrewEntry]) -> tuple[HomebrewEntry, ...]:
    return tuple(sorted(entries, key=lambda entry: entry.number))


def ruleset_of(ruleset: AnyRuleset, world: World[Any, Any]) -> AnyRuleset:
    """The game as this campaign plays it. With no entries of its own, that is the game itself."""
    return world.records.following_from(HomebrewEntry, ruleset.printed, partial(merged, ruleset.printed))


def merged(printed: AnyRuleset, entries: list[HomebrewEntry]) -> AnyRuleset:
    """The latest results are kept, so a caller may have the work done ahead of `ruleset_of`."""
    return _tolerant(printed, _in_order(entries)) if entries else printed


@lru_cache(maxsize=64)
def with_entries(printed: AnyRuleset, entries: tuple[HomebrewEntry, ...]) -> AnyRuleset:
    """The game with these entries in its lists. Its models check each, and raise one of `UNFIT`."""
    whole = _built(printed, entries)
    ruleset = _as_listed(whole, printed, entries, secrets=True)
    if any(entry.hidden for entry in entries):
        return ruleset.but(for_players=_as_listed(whole, printed, entries, secrets=False))
    return ruleset


@lru_cache(maxsize=256)
def _tolerant(printed: AnyRuleset, entries: tuple[HomebrewEntry, ...]) -> AnyRuleset:
    """An entry that a later version cannot read is left out, so that the campaign still opens."""
    try:
        return with_entries(printed, entries)
    except UNFIT:
        order = [kind.name for kind in kinds_of(printed)]
        fit = _readable(printed, [], [entry for sort in order for entry in entries if entry.sort == sort])
        whole = with_entries(printed, tuple(fit))
        unreadable = frozenset(entry.id for entry in entries) - {entry.id for entry in fit}
        return whole.but(unreadable_entries=unreadable, for_players=whole.for_players)


def _readable(
    printed: AnyRuleset, good: list[HomebrewEntry], doubtful: Sequence[HomebrewEntry]
) -> list[HomebrewEntry]:
    """`good` and those of `doubtful` that the game can read, found by halving."""
    try:
        _built(printed, [*good, *doubtful])
    except UNFIT:
        if half := len(doubtful) // 2:
            return _readable(printed, _readable(printed, good, doubtful[:half]), doubtful[half:])
        return good
    return [*good, *doubtful]


def _built(printed: AnyRuleset, entries: Sequence[HomebrewEntry]) -> AnyRuleset:
    content = printed.content
    for kind in kinds_of(printed):
        if own := {entry.entry: _for_content(kind, entry) for entry in entries if entry.sort == kind.name}:
            content = kind.merged(content, own)
    whole = type(printed)(content)
    for entry in entries:
        if entry.entry not in kind_named(printed, entry.sort).listed(whole):
            raise KeyError(entry.entry)
    return whole


def _for_content(kind: Kind, entry: HomebrewEntry) -> Data:
    texts: Data = {key: getattr(entry, key) for key in ("name", "about") if key in kind.model.model_fields}
    return {**entry.data, **texts}


def _as_listed(
    whole: AnyRuleset, printed: AnyRuleset, entries: Sequence[HomebrewEntry], *, secrets: bool
) -> AnyRuleset:
    """The game with its deleted entries unlisted, and without `secrets` its hidden ones too."""
    shown = {(e.sort, e.entry): e for e in entries if not e.deleted and (secrets or not e.hidden)}
    book, lists = whole.book, {}
    for kind in kinds_of(printed):
        keys = [entry.entry for entry in reversed(entries) if entry.sort == kind.name]
        added = [key for key in keys if key not in kind.listed(printed)]
        if keys and kind.outlives:
            unseen = {key for key in keys if (kind.name, key) not in shown}
            # Where the GM's replacement is a secret, the players keep the game's own entry.
            originals = {key: kind.listed(printed)[key] for key in unseen.difference(added)}
            listed = EntryList({**kind.listed(whole), **originals}, added, unseen.intersection(added))
            if kind.in_book:
                book = book.but(**{kind.attribute: listed})
            else:
                lists[kind.attribute] = listed
    return whole.but(printed=printed, own_entries=shown, book=book, **lists)
