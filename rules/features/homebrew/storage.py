"""Adding and changing entries: their keys, their names, and the check that the game can play them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from pydantic import ValidationError

from rules.engine.language import field_errors
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.play import AnyPlay
from rules.features.homebrew.entries import MOST_ENTRIES, UNFIT, HomebrewEntry, brewed, brews_of
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.kinds import Kind
from rules.features.homebrew.slots import Data

if TYPE_CHECKING:
    from rules.engine.ruleset import AnyRuleset


_folded = lru_cache(maxsize=4 * MOST_ENTRIES)(fold)


def spellings(name: Text) -> set[str]:
    return {_folded(name.ru), _folded(name.en)}


class Ledger:
    """A campaign's entries, with some changes that are yet to be kept."""

    def __init__(
        self, ruleset: AnyRuleset, brews: Iterable[HomebrewEntry], new_id: Callable[[], str]
    ) -> None:
        self.printed, self.new_id = ruleset.printed, new_id
        self.brews = {brew.id: brew for brew in brews}
        self._number = max((brew.number for brew in self.brews.values()), default=0)
        self._own = {
            (b.sort, s): b.id for b in self.brews.values() if not b.deleted for s in spellings(b.name)
        }
        self._built_in: dict[str, dict[str, str]] = {}

    def own(self, kind: Kind, name: Text) -> HomebrewEntry | None:
        ids = (self._own.get((kind.name, spelling)) for spelling in sorted(spellings(name)))
        return next((self.brews[found] for found in ids if found), None)

    def built_in(self, kind: Kind, name: Text) -> str | None:
        if kind.name not in self._built_in:
            titles = kind.titles(self.printed).items()
            self._built_in[kind.name] = {s: key for key, title in titles for s in spellings(title)}
        keys = (self._built_in[kind.name].get(spelling) for spelling in sorted(spellings(name)))
        return next(filter(None, keys), None)

    def add(self, kind: Kind, filled: Data, made_up: str | None = None) -> HomebrewEntry:
        """`made_up` is the key of its namesake in `Kind.made_up`."""
        name = Text.model_validate(filled["name"])
        taken = {*kind.listed(self.printed), *(b.entry for b in self.brews.values() if b.sort == kind.name)}
        key = self.built_in(kind, name)
        if key and not kind.replaceable:
            raise Refusal("brew-name-built-in", name=name)
        if key and any((b.sort, b.entry) == (kind.name, key) for b in self.brews.values()):
            # What replaces that entry has been renamed since, which frees the name but not the key.
            key = None
        if key and name.ru == name.en:
            filled = {**filled, "name": kind.titles(self.printed)[key].model_dump()}
        if not key and made_up not in taken:
            key = made_up
        self._number += 1
        blank = HomebrewEntry(
            id=self.new_id(),
            sort=kind.name,
            entry=key or kind.fixed_key(filled) or kind.new_key(taken, self.new_id),
            number=self._number,
            name=name,
            removable=bool(key) or not kind.outlives,
        )
        return self.change(blank, filled)

    def change(self, brew: HomebrewEntry, filled: Data) -> HomebrewEntry:
        kind = self.printed.hooks(HomebrewHooks).kind(brew.sort)
        return self.put(brew, brew.holding(filled).but(entry=kind.fixed_key(filled) or brew.entry))

    def put(self, brew: HomebrewEntry, now: HomebrewEntry) -> HomebrewEntry:
        """The entry as it is to be, in place of what it was."""
        kind = self.printed.hooks(HomebrewHooks).kind(brew.sort)
        if any(self._own.get((now.sort, s), now.id) != now.id for s in spellings(now.name)):
            raise Refusal("brew-name-taken", name=now.name)
        namesake = self.built_in(kind, now.name)
        if namesake not in (None, now.entry) and now.name != brew.name:
            raise Refusal("brew-name-built-in", name=now.name)
        if kind.secrecy == "always":
            now = now.but(hidden=True)
        elif now.removable and now.hidden:
            raise Refusal("brew-replacement-open")
        for spelling in spellings(brew.name):
            self._own.pop((brew.sort, spelling), None)
        self._own |= {(now.sort, spelling): now.id for spelling in spellings(now.name)}
        self.brews[now.id] = now
        return now

    def ruleset(self) -> AnyRuleset:
        """With every change, or a refusal."""
        if sum(not brew.deleted for brew in self.brews.values()) > MOST_ENTRIES:
            raise Refusal("brew-too-many", limit=MOST_ENTRIES)
        try:
            return brewed(self.printed, tuple(sorted(self.brews.values(), key=lambda brew: brew.number)))
        except ValidationError as invalid:
            raise Refusal("brew-unfit", problem=field_errors.problem(invalid)) from None
        except UNFIT:
            raise Refusal("brew-unfit", problem=say("misfit-other")) from None


def ledger_of(play: AnyPlay) -> Ledger:
    """Without the entries that this version cannot read, which would have every change refused."""
    known = [brew for brew in brews_of(play.world) if brew.id not in play.hooks(HomebrewHooks).unreadable]
    return Ledger(play.ruleset, known, play.chance.new_id)


def keep(play: AnyPlay, ledger: Ledger, changed: Sequence[HomebrewEntry]) -> None:
    for brew in changed:
        kind = play.hooks(HomebrewHooks).kind(brew.sort)
        if problem := kind.problem(play.ruleset, dict(brew.data)):
            slot = kind.form.part(problem[0])
            raise Refusal(
                "brew-problem", problem=joined(slot.label if slot else "", problem[1], separator=": ")
            )
    ledger.ruleset()
    play.keep_all(changed)
    _sweep(play)


def add(play: AnyPlay, kind: str, filled: Data) -> HomebrewEntry:
    """For a game's own short cuts. `play.ruleset` has the entry from the next action on."""
    ledger, sort = ledger_of(play), play.hooks(HomebrewHooks).kind(kind)
    names = spellings(Text.model_validate(filled["name"]))
    made_up = sort.made_up(play).items()
    namesakes = (key for key, data in made_up if names & spellings(Text.model_validate(data["name"])))
    brew = ledger.add(sort, filled, next(namesakes, None))
    keep(play, ledger, [brew])
    return brew


def _sweep(play: AnyPlay) -> None:
    """Past a limit, the oldest deleted entries that nothing names go for good."""
    deleted = [brew for brew in brews_of(play.world) if brew.deleted]
    if len(deleted) > MOST_ENTRIES:
        everything = "".join(entity.model_dump_json() for _, entity in play.world.entities())
        for brew in deleted[: -MOST_ENTRIES // 2]:
            if everything.count(brew.entry) == 1:
                play.discard(brew)
