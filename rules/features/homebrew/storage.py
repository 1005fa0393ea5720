"""Adding and changing entries: their keys, their names, and the check that the game can play them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from pydantic import ValidationError

from rules.engine.language import field_errors
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.play import AnyPlay
from rules.engine.ruleset import AnyRuleset
from rules.features.homebrew.entries import MOST_ENTRIES, UNFIT, HomebrewEntry, entries_of, with_entries
from rules.features.homebrew.fields import Data
from rules.features.homebrew.kinds import Kind, kind_named, kinds_of

_folded = lru_cache(maxsize=4 * MOST_ENTRIES)(fold)


def spellings(name: Text) -> set[str]:
    return {_folded(name.ru), _folded(name.en)}


class Ledger:
    """A campaign's entries, with some changes that are yet to be kept."""

    def __init__(
        self, ruleset: AnyRuleset, entries: Iterable[HomebrewEntry], new_id: Callable[[], str]
    ) -> None:
        self.printed, self.new_id = ruleset.printed, new_id
        self.entries = {entry.id: entry for entry in entries}
        self._number = max((entry.number for entry in self.entries.values()), default=0)
        self._own = {
            (e.sort, s): e.id for e in self.entries.values() if not e.deleted for s in spellings(e.name)
        }
        self._built_in: dict[str, dict[str, str]] = {}

    def own(self, kind: Kind, name: Text) -> HomebrewEntry | None:
        ids = (self._own.get((kind.name, spelling)) for spelling in sorted(spellings(name)))
        return next((self.entries[found] for found in ids if found), None)

    def built_in(self, kind: Kind, name: Text) -> str | None:
        if kind.name not in self._built_in:
            titles = kind.titles(self.printed).items()
            self._built_in[kind.name] = {s: key for key, title in titles for s in spellings(title)}
        keys = (self._built_in[kind.name].get(spelling) for spelling in sorted(spellings(name)))
        return next(filter(None, keys), None)

    def add(self, kind: Kind, filled: Data, made_up: str | None = None) -> HomebrewEntry:
        """`made_up` is the key of the new entry's namesake in `Kind.made_up`."""
        name = Text.model_validate(filled["name"])
        taken = {*kind.listed(self.printed), *(e.entry for e in self.entries.values() if e.sort == kind.name)}
        key = self.built_in(kind, name)
        if key and not kind.replaceable:
            raise Refusal("brew-name-built-in", name=name)
        if key and any((e.sort, e.entry) == (kind.name, key) for e in self.entries.values()):
            # What replaces that entry has been renamed since, which frees the name but not the key.
            key = None
        if key and name.ru == name.en:
            filled = {**filled, "name": kind.titles(self.printed)[key].model_dump()}
        if not key and made_up not in taken:
            key = made_up
        self._number += 1
        empty = HomebrewEntry(
            id=self.new_id(),
            sort=kind.name,
            entry=key or kind.fixed_key(filled) or kind.new_key(taken, self.new_id),
            number=self._number,
            name=name,
            removable=bool(key) or not kind.outlives,
        )
        return self.change(empty, filled)

    def change(self, entry: HomebrewEntry, filled: Data) -> HomebrewEntry:
        kind = kind_named(self.printed, entry.sort)
        return self.put(entry, entry.holding(filled).but(entry=kind.fixed_key(filled) or entry.entry))

    def put(self, entry: HomebrewEntry, now: HomebrewEntry) -> HomebrewEntry:
        """Replace an entry with its new version, unless the name or the secrecy is refused."""
        kind = kind_named(self.printed, entry.sort)
        if any(self._own.get((now.sort, s), now.id) != now.id for s in spellings(now.name)):
            raise Refusal("brew-name-taken", name=now.name)
        namesake = self.built_in(kind, now.name)
        if namesake not in (None, now.entry) and now.name != entry.name:
            raise Refusal("brew-name-built-in", name=now.name)
        if kind.secrecy == "always":
            now = now.but(hidden=True)
        elif now.removable and now.hidden:
            raise Refusal("brew-replacement-open")
        for spelling in spellings(entry.name):
            self._own.pop((entry.sort, spelling), None)
        self._own |= {(now.sort, spelling): now.id for spelling in spellings(now.name)}
        self.entries[now.id] = now
        return now

    def ruleset(self) -> AnyRuleset:
        """The game with every change in its lists, or a refusal."""
        entries = tuple(sorted(self.entries.values(), key=lambda entry: entry.number))
        if sum(not entry.deleted for entry in entries) > MOST_ENTRIES:
            raise Refusal("brew-too-many", limit=MOST_ENTRIES)
        try:
            ruleset = with_entries(self.printed, entries)
        except ValidationError as invalid:
            raise Refusal("brew-unfit", problem=field_errors.problem(invalid)) from None
        except UNFIT:
            raise Refusal("brew-unfit", problem=say("misfit-other")) from None
        for kind in kinds_of(ruleset):
            kind.check_together(ruleset)
        return ruleset


def ledger_of(play: AnyPlay) -> Ledger:
    """Leaves out the entries that this version cannot read, which would have every change refused."""
    known = [entry for entry in entries_of(play.world) if entry.id not in play.ruleset.unreadable_entries]
    return Ledger(play.ruleset, known, play.chance.new_id)


def keep(play: AnyPlay, ledger: Ledger, changed: Sequence[HomebrewEntry]) -> None:
    for entry in changed:
        kind = kind_named(play.ruleset, entry.sort)
        if problem := kind.problem(play.ruleset, dict(entry.data)):
            field = kind.form.part(problem[0])
            raise Refusal(
                "brew-problem", problem=joined(field.label if field else "", problem[1], separator=": ")
            )
    ledger.ruleset()
    play.keep_all(changed)
    _sweep(play)


def add(play: AnyPlay, kind: str, filled: Data) -> HomebrewEntry:
    """Add one entry and keep it. `play.ruleset` has the entry from the next action on."""
    ledger, sort = ledger_of(play), kind_named(play.ruleset, kind)
    names = spellings(Text.model_validate(filled["name"]))
    made_up = sort.made_up(play).items()
    namesakes = (key for key, data in made_up if names & spellings(Text.model_validate(data["name"])))
    entry = ledger.add(sort, filled, next(namesakes, None))
    keep(play, ledger, [entry])
    return entry


def _sweep(play: AnyPlay) -> None:
    """Past a limit, the oldest deleted entries that nothing names go for good."""
    deleted = [entry for entry in entries_of(play.world) if entry.deleted]
    if len(deleted) > MOST_ENTRIES:
        everything = "".join(entity.model_dump_json() for _, entity in play.world.entities())
        for entry in deleted[: -MOST_ENTRIES // 2]:
            if everything.count(entry.entry) == 1:
                play.discard(entry)
