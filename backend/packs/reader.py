"""Reading a whole file against one campaign. It changes nothing: the result waits for the GM's word."""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from backend.packs import columns
from backend.packs.cells import measures
from backend.packs.cells.coins import Coinage, may_be_a_coin
from backend.packs.cells.values import Filler
from backend.packs.entries import Entry, Finder
from backend.packs.formats.nodes import Node
from backend.packs.notices import Notices
from backend.packs.problems import LARGEST_MIB, MIB, MOST_ENTRIES, Problem, Where, report
from backend.packs.vocabulary import Field, Vocabulary, measure_of
from backend.table import games
from backend.table.chance import SystemChance
from rules.engine import decision
from rules.engine.gear import market
from rules.engine.language.phrases import LANGUAGES, Phrase, Refusal, Text, dotted, say
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.world import Record
from rules.features.homebrew import field_edits, wording
from rules.features.homebrew.entries import HomebrewEntry, entries_of, ruleset_of
from rules.features.homebrew.fields import Data, started
from rules.features.homebrew.imports import PendingImport
from rules.features.homebrew.kinds import ABOUT, NAME, Kind, kind_named
from rules.features.homebrew.storage import Ledger, spellings


def sight_of(game: str, records: Sequence[Record]) -> AnySight:
    """A GM's view of an empty table that has this campaign's lists."""
    printed = games.ruleset(game)
    empty = decision.new_world(printed, Text.of(""), SystemChance())
    world = empty.but(records={record.key: record for record in records})
    return Sight(ruleset_of(printed, world), world, Viewer(gm=True))


def read(game: str, file: str, raw: bytes, records: Sequence[Record] = ()) -> PendingImport | Phrase:
    """The file's entries, or a phrase with all that is wrong with it."""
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
        made = reading.records(entries)
        if not finder.problems:
            return reading.pending_import(made)
    except Problem as problem:
        finder.problems.append(problem)
    except Refusal as refusal:
        finder.problems.append(Problem(refusal.phrase))
    return report(file, finder.problems)


@dataclass(frozen=True)
class _Begun:
    entry: Entry
    record: HomebrewEntry
    #: Its fields besides those that name and describe it.
    fields: list[tuple[Node, Node]]
    is_new: bool


class _Reading:
    def __init__(self, finder: Finder) -> None:
        self.finder, self.words, self.sight = finder, finder.words, finder.words.sight
        self.filler = Filler(self.words, finder.problems, finder.notices)
        readable = [
            e for e in entries_of(self.sight.world) if e.id not in self.sight.ruleset.unreadable_entries
        ]
        self.before = {record.id: record for record in readable}
        self.ledger = Ledger(self.sight.ruleset, readable, SystemChance().new_id)
        self.stored = {(e.sort, name) for e in readable if not e.deleted for name in (e.name.ru, e.name.en)}
        self.rows: dict[str, Where] = {}

    def records(self, entries: list[Entry]) -> list[HomebrewEntry]:
        """Every name comes first, since an entry may name one further down."""
        begun = [found for entry in entries if (found := self._guarded(entry, self._begin, entry))]
        begun = self._without_strays(begun)
        self._settle_coins(begun)
        return [record for each in begun if (record := self._guarded(each.entry, self._finish, each))]

    def _without_strays(self, begun: list[_Begun]) -> list[_Begun]:
        """The rows of each table, with only the columns that are read."""
        tables: dict[tuple[Kind, str], columns.Columns] = defaultdict(dict)
        for each in (each for each in begun if each.entry.in_table):
            table = tables[each.entry.kind, each.entry.where.sheet]
            for heading, cell in each.fields:
                table.setdefault(heading, []).extend([] if cell.is_empty else [cell])
        kept = {h for (kind, _), table in tables.items() for h in columns.kept(kind, table, self.filler)}
        return [
            replace(each, fields=[pair for pair in each.fields if pair[0] in kept or not each.entry.in_table])
            for each in begun
        ]

    def _settle_coins(self, begun: list[_Begun]) -> None:
        """What a coin's name means depends on all the others in the file."""
        sums = [
            (field.unit, replace(node, where=node.where._replace(field=key.text)))
            for each in begun
            for key, node in each.fields
            if (field := self.words.field(each.entry.kind.form, key.text))
            and measure_of(field.path[-1]) == measures.COINS
        ]
        coinage = self.filler.coinage = Coinage(market.of(self.sight).currency, {unit for unit, _ in sums})
        for unit, node in sums:
            if (quantity := measures.read_quantity(node.text)) is None:
                continue
            for amount in quantity.amounts:
                if amount.number.strip("0") and may_be_a_coin(amount.unit or unit):
                    coinage.note(amount.unit or unit, node.where)
        coinage.refuse_mixed()

    def _guarded(self, entry: Entry, step: Any, given: Any) -> Any:
        try:
            return step(given)
        except Problem as problem:
            self.finder.problems.append(problem)
        except Refusal as refusal:
            self.finder.problems.append(Problem(refusal.phrase, self._at_name(entry)))
        return None

    def _at_name(self, entry: Entry) -> Where:
        """Where the entry's name is, under the file's own heading for it if there is one."""
        headings = (
            k.text for k, _ in entry.fields if self.words.text_of(entry.kind.form, k.text)[0] == "name"
        )
        return entry.where._replace(field=next(headings, ""))

    def _texts(self, entry: Entry) -> tuple[Data, list[tuple[Node, Node]]]:
        """The name and the description, which two columns may give in two languages, and the other fields."""
        texts: dict[str, dict[str, str]] = {}
        others = []
        for key, node in entry.fields:
            where = node.where._replace(field=key.text)
            name, language = self.words.text_of(entry.kind.form, key.text)
            if not name:
                others.append((key, node))
            elif not node.is_empty:
                if language in texts.get(name, ()):
                    raise Problem(say("pack-field-twice"), where)
                cell = replace(node, where=where)
                if node.members and entry.kind.naming != NAME.code:
                    # A combination's dice may come as a list.
                    cell = replace(cell, value="+".join(member.text for member in node.members))
                if name == "name" and (entry.kind.name, node.written) in self.stored:
                    # A stored name may hold what a new one would be cleaned of.
                    text: Any = node.written
                else:
                    text = self.filler.value(NAME if name == "name" else ABOUT, cell)
                texts[name] = texts.get(name, {}) | (text if isinstance(text, dict) else {language: text})
        whole = {k: {to: t.get(to) or next(iter(t.values())) for to in LANGUAGES} for k, t in texts.items()}
        return whole, others

    def _begin(self, entry: Entry) -> _Begun:
        kind, printed, (texts, fields) = entry.kind, self.sight.ruleset.printed, self._texts(entry)
        if "name" not in texts and not entry.alias:
            where = self._at_name(entry)
            raise Problem(say("brew-needed" if where.field else "name-empty"), where)
        typed = texts.pop("name", None) or dict.fromkeys(LANGUAGES, entry.alias)
        is_stored = (kind.name, typed["ru"]) in self.stored and kind.naming == NAME.code
        named = {"name": typed["ru"]} if is_stored else kind.named(printed, {}, typed["ru"])
        if not kind.fixed_key(named) and typed["ru"] != typed["en"]:
            named["name"] = typed
        name = Text.model_validate(named["name"])
        own, key = self.ledger.own(kind, name), self.ledger.built_in(kind, name)
        if own and own.id in self.rows:
            raise Refusal("pack-name-twice", name=name, row=str(self.rows[own.id].row))
        if own:
            # A table holds a description in one language, and must not cost it the other.
            if (about := texts.get("about")) and about["ru"] == about["en"] in (own.about.ru, own.about.en):
                del texts["about"]
            record = self.ledger.change(own, own.filled | texts | (named if name.ru != name.en else {}))
        else:
            start = kind.data_of(printed, key) if key and kind.replaceable else started(kind.form)
            record = self.ledger.add(kind, {**start, **texts, **named})
        self.rows[record.id] = entry.where
        self.words.coming[kind.name].append(
            (record.entry, [record.name.ru, record.name.en, *spellings(name), *filter(None, [entry.alias])])
        )
        return _Begun(entry, record, fields, is_new=not (own or key))

    def _finish(self, begun: _Begun) -> HomebrewEntry:
        kind, where = begun.entry.kind, begun.entry.where
        doubtful = [
            (field, key, node)
            for key, node in begun.fields
            if begun.entry.in_table
            and (field := self.words.field(kind.form, key.text))
            and field.is_doubtful(kind)
        ]
        plain = [pair for pair in begun.fields if all(pair[0] != key for _, key, _ in doubtful)]
        filled = self.filler.fill(kind.form, begun.record.filled, plain, where)
        for field, key, node in doubtful:
            filled = self._with_doubtful(begun, filled, field, (key, node))
        filled = field_edits.tidied(
            kind.form, kind.implied(self.sight.ruleset, filled) if begun.is_new else filled
        )
        self._warn_of_idle(begun, filled)
        if problem := kind.problem(self.sight.ruleset, filled):
            fields = ((key.text, self.words.field(kind.form, key.text)) for key, _ in begun.fields)
            headings = (text for text, field in fields if field and field.keys[0] == problem[0])
            raise Problem(problem[1], where._replace(field=next(headings, "")))
        return self.ledger.change(begun.record, filled)

    def _with_doubtful(self, begun: _Begun, filled: Data, field: Field, cell: tuple[Node, Node]) -> Data:
        """An everyday word may be no field here. It is told whenever it decides what the entry is."""
        kind, notices = begun.entry.kind, self.finder.notices
        is_meant = kind.is_meant(".".join(field.keys), filled)
        filler = self.filler if is_meant else Filler(self.words, [], Notices())
        changed = filler.fill(kind.form, deepcopy(filled), [cell], begun.entry.where)
        if changed.get(field.keys[0]) and field.keys[0] not in filled:
            code = "pack-column-taken" if is_meant else "pack-column-doubtful"
            warning = say(code, column=cell[0].text[:40], field=self.words.label(field))
            notices.of_entry(warning, begun.record.name)
        return changed if is_meant else filled

    def _warn_of_idle(self, begun: _Begun, filled: Data) -> None:
        """Warn of a field with no effect, such as the range of a weapon that neither shoots nor is thrown."""
        kind = begun.entry.kind
        for key, node in begun.fields:
            field = self.words.field(kind.form, key.text)
            if field is None or len(field.path) == 1 or node.is_empty:
                continue
            is_idle = not kind.fits(self.sight.ruleset, ".".join(field.keys), filled)
            if is_idle and (part := filled.get(field.keys[0])) and wording.is_set(field.path[-1], part):
                warning = say("pack-field-idle", field=self.words.label(field))
                self.finder.notices.of_entry(warning, begun.record.name)

    def pending_import(self, records: list[HomebrewEntry]) -> PendingImport:
        for sheet in self.finder.unread_sheets:
            self.finder.notices.add(say("pack-sheet-ignored", sheet=sheet))
        after = Sight(self.ledger.ruleset(), self.sight.world, self.sight.viewer)
        summaries = (
            dotted(*wording.facts(after, kind_named(after.ruleset, e.sort), e.filled)) for e in records
        )
        return PendingImport(
            token=secrets.token_hex(6),
            file=self.finder.file,
            entries=tuple(records),
            summaries=tuple(summaries),
            replaced=tuple(self.before[record.id] for record in records if record.id in self.before),
            warnings=self.finder.notices.shown,
        )
