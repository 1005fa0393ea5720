"""Reading a whole file against one campaign. It changes nothing: the result waits for the GM's word."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from backend.packs.entries import Entry, Finder
from backend.packs.nodes import Node
from backend.packs.problems import LARGEST_MIB, MIB, MOST_ENTRIES, Problem, Where, report
from backend.packs.values import Filler
from backend.packs.vocabulary import Vocabulary
from backend.table import games
from backend.table.chance import SystemChance
from rules.core import engine
from rules.core.homebrew import filling, showing
from rules.core.homebrew.entries import Brew, brews_of, ruleset_of
from rules.core.homebrew.keeping import Ledger, spellings
from rules.core.homebrew.kinds import ABOUT, NAME
from rules.core.homebrew.parcels import Parcel
from rules.core.homebrew.slots import Data, started
from rules.core.phrases import LANGUAGES, Phrase, Refusal, Text, say
from rules.core.sight import AnySight, Sight, Viewer
from rules.core.world import Record

_MOST_WARNINGS = 10


def sight_of(game: str, records: Sequence[Record]) -> AnySight:
    """A GM's view of an empty table that has this campaign's lists."""
    printed = games.ruleset(game)
    empty = engine.new_world(printed, Text.of(""), SystemChance())
    world = replace(empty, records={record.key: record for record in records})
    return Sight(ruleset_of(printed, world), world, Viewer(gm=True))


def read(game: str, file: str, raw: bytes, records: Sequence[Record] = ()) -> Parcel | Phrase:
    """Or all that is wrong with the file."""
    finder = Finder(file, Vocabulary(sight_of(game, records)))
    try:
        if len(raw) > LARGEST_MIB * MIB:
            raise Problem(say("pack-too-large", limit=LARGEST_MIB))
        entries = finder.entries(raw)
        if len(entries) > MOST_ENTRIES:
            raise Problem(say("pack-too-many-rows", limit=MOST_ENTRIES))
        if not entries and not finder.problems:
            raise Problem(say("pack-empty"))
        reading = _Reading(finder)
        brews = reading.brews(entries)
        if not finder.problems:
            return reading.parcel(brews)
    except Problem as problem:
        finder.problems.append(problem)
    except Refusal as refusal:
        finder.problems.append(Problem(refusal.phrase))
    return report(file, finder.problems)


@dataclass(frozen=True)
class _Begun:
    entry: Entry
    brew: Brew
    #: Its fields besides those that name and describe it.
    fields: list[tuple[Node, Node]]
    is_new: bool


class _Reading:
    def __init__(self, finder: Finder) -> None:
        self.finder, self.words, self.sight = finder, finder.words, finder.words.sight
        self.filler = Filler(self.words, finder.problems)
        readable = [b for b in brews_of(self.sight.world) if b.id not in self.sight.ruleset.unreadable]
        self.before = {brew.id: brew for brew in readable}
        self.ledger = Ledger(self.sight.ruleset, readable, SystemChance().new_id)
        self.rows: dict[str, Where] = {}

    def brews(self, entries: list[Entry]) -> list[Brew]:
        """Every name comes first, since an entry may name one further down."""
        begun = [found for entry in entries if (found := self._guarded(entry, self._begin, entry))]
        return [brew for each in begun if (brew := self._guarded(each.entry, self._finish, each))]

    def _guarded(self, entry: Entry, step: Any, given: Any) -> Any:
        try:
            return step(given)
        except Problem as problem:
            self.finder.problems.append(problem)
        except Refusal as refusal:
            self.finder.problems.append(Problem(refusal.phrase, entry.where._replace(field="name")))
        return None

    def _texts(self, entry: Entry) -> tuple[Data, list[tuple[Node, Node]]]:
        """The name and the description, which two columns may give in two languages, and the other fields."""
        texts: dict[str, dict[str, str]] = {}
        known, others = self.words.fields(entry.kind.form), []
        for key, node in entry.fields:
            field, where = known.find(key.text), node.where._replace(field=key.text)
            written_in = "en" if key.text.isascii() else "ru"
            name, language = self.words.language_of(key.text) or (field.keys[0] if field else "", written_in)
            if name not in ("name", "about"):
                others.append((key, node))
            elif language in texts.get(name, ()) and not node.is_empty:
                raise Problem(say("pack-field-twice"), where)
            elif not node.is_empty:
                # A combination's dice may come as a list.
                one = (
                    replace(node, value="+".join(m.text for m in node.members))
                    if node.members and entry.kind.naming != NAME.code
                    else node
                )
                text = self.filler.value(NAME if name == "name" else ABOUT, replace(one, where=where))
                texts[name] = texts.get(name, {}) | (text if isinstance(text, dict) else {language: text})
        whole = {k: {to: t.get(to) or next(iter(t.values())) for to in LANGUAGES} for k, t in texts.items()}
        return whole, others

    def _begin(self, entry: Entry) -> _Begun:
        kind, printed, (texts, fields) = entry.kind, self.sight.ruleset.printed, self._texts(entry)
        if "name" not in texts and not entry.alias:
            known = self.words.fields(kind.form)
            columns = [k.text for k, _ in entry.fields if (f := known.find(k.text)) and f.keys == ("name",)]
            raise Problem(say("brew-needed"), entry.where._replace(field=next(iter(columns), "name")))
        typed = texts.pop("name", None) or dict.fromkeys(LANGUAGES, entry.alias)
        named = kind.named(printed, {}, typed["ru"])
        if not kind.fixed_key(named) and typed["ru"] != typed["en"]:
            named["name"] = typed
        name = Text.model_validate(named["name"])
        own, key = self.ledger.own(kind, name), self.ledger.built_in(kind, name)
        if own and own.id in self.rows:
            raise Refusal("pack-name-twice", name=name, row=str(self.rows[own.id].row))
        if own:
            brew = self.ledger.change(own, own.filled | texts | (named if name.ru != name.en else {}))
        else:
            start = kind.data_of(printed, key) if key and kind.replaceable else started(kind.form)
            brew = self.ledger.add(kind, {**start, **texts, **named})
        self.rows[brew.id] = entry.where
        self.words.coming[kind.name].append(
            (brew.entry, [brew.name.ru, brew.name.en, *spellings(name), *filter(None, [entry.alias])])
        )
        return _Begun(entry, brew, fields, is_new=not (own or key))

    def _finish(self, begun: _Begun) -> Brew:
        kind, where = begun.entry.kind, begun.entry.where
        filled = self.filler.fill(kind.form, begun.brew.filled, begun.fields, where)
        filled = filling.tidied(kind.form, kind.implied(filled) if begun.is_new else filled)
        if problem := kind.problem(filled):
            raise Problem(problem[1], where._replace(field=problem[0]))
        return self.ledger.change(begun.brew, filled)

    def parcel(self, brews: list[Brew]) -> Parcel:
        after = Sight(self.ledger.ruleset(), self.sight.world, self.sight.viewer)
        summaries = (
            showing.dotted(*showing.facts(after, after.ruleset.kind(b.sort), b.filled)) for b in brews
        )
        return Parcel(
            token=secrets.token_hex(6),
            file=self.finder.file,
            entries=tuple(brews),
            summaries=tuple(summaries),
            replaced=tuple(self.before[brew.id] for brew in brews if brew.id in self.before),
            warnings=tuple(self.finder.warnings[:_MOST_WARNINGS]),
        )
