"""Files to fill in, with the campaign's own entries or else with examples. Each reads back as it was."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import yaml

from backend.packs.entries import FORMAT
from backend.packs.formats.clutter import is_clutter
from backend.packs.formats.spreadsheets import FORMULA_SIGNS
from backend.packs.reader import sight_of
from backend.table.history.chronicle_file import Document
from content.wording import Reader
from rules.engine.language.phrases import Language, Text, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.features.homebrew import wording
from rules.features.homebrew.fields import Data, EntryField
from rules.features.homebrew.kinds import Kind, choices_of, kinds_of

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
#: What XML cannot hold, and what would read as such a character's escape.
_UNFIT_FOR_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_COLUMN_WIDTH = 22

Cell = str | int | float


def write(game: str, name: str, language: Language, records: Sequence[Record] = ()) -> Document:
    """`name` is one of `TEMPLATES`."""
    writer, (stem, form) = _Writer(sight_of(game, records), Reader(language, True)), name.split(".")
    file = f"{game}-{name}"
    if form == "yaml":
        return Document(file, "application/yaml", writer.pack().encode())
    kind = next(kind for kind in kinds_of(writer.sight.ruleset) if kind.plural == stem)
    if form == "csv":
        return Document(file, "text/csv", _csv(writer.table(kind), language))
    return Document(file, _XLSX, _workbook(writer.table(kind), writer.read(kind.word("kinds"))))


def _number(head: EntryField, number: int) -> str:
    """An item's name may end in a number of its own."""
    return f" ×{number}" if head.spec.refers == "item" and number >= 0 else f" {number}"


class _Writer:
    def __init__(self, sight: AnySight, read: Reader) -> None:
        self.sight, self.read = sight, read

    def _own(self, kind: Kind) -> list[Data]:
        return [
            entry.filled for (sort, _), entry in self.sight.ruleset.own_entries.items() if sort == kind.name
        ]

    def _examples(self, kind: Kind) -> list[Data]:
        printed = self.sight.ruleset.printed
        if len(kind.starters) > 1:
            named = [(say(f"{kind.game}-brew-new-{key}"), data) for key, data in kind.starters.items()]
            return [
                data | {"name": self.read.say("pack-template-example", name=name)} for name, data in named
            ]
        key, title = next(iter(kind.copyable(printed).items()))
        data = kind.named(printed, kind.data_of(printed, key), title.ru)
        example = title if kind.fixed_key(data) else say("pack-template-example", name=title)
        return [data | {"name": self.read(example)}]

    def _choice(self, field: EntryField, value: Any, *, labelled: bool) -> str:
        """The key of an entry of the campaign's own means nothing anywhere else."""
        own = (field.spec.refers, value) in self.sight.ruleset.own_entries
        return self.read(wording.name_of(self.sight, field, value)) if labelled or own else str(value)

    def _can_name(self, field: EntryField, value: Any) -> bool:
        """Whether a file can name the value. A deleted entry or a creature's own trait is left out."""
        if field.shape == "list":
            return all(self._can_name(p, line[p.key]) for line in value for p in field.parts if p.key in line)
        if field.shape not in ("choice", "several", "sequence", "counts"):
            return True
        choices = choices_of(self.sight, field)
        return all(str(each) in list(choices) for each in ([value] if field.shape == "choice" else value))

    def _given(self, group: EntryField, data: Data) -> Iterator[tuple[EntryField, Any]]:
        for field in group.parts:
            if field.key in data and wording.is_set(field, data) and self._can_name(field, data[field.key]):
                yield field, data[field.key]

    # YAML

    def pack(self) -> str:
        pack: Data = {"format": FORMAT, "ruleset": self.sight.ruleset.name}
        has_own = bool(self.sight.ruleset.own_entries)
        for kind in kinds_of(self.sight.ruleset):
            if entries := self._own(kind) if has_own else self._examples(kind):
                pack[kind.plural] = [self._plain(kind.form, data) for data in entries]
        return yaml.safe_dump(pack, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110)

    def _plain(self, field: EntryField, value: Any) -> Any:
        match field.shape:
            case "group":
                return {part.key: self._plain(part, inner) for part, inner in self._given(field, value)}
            case "list":
                return [self._plain(replace(field, shape="group"), line) for line in value]
            case "counts":
                return {self._choice(field, key, labelled=False): count for key, count in value.items()}
            case "several" | "sequence":
                return [self._choice(field, each, labelled=False) for each in value]
            case "choice":
                return self._choice(field, value, labelled=False)
            case "text" | "prose":
                text = Text.model_validate(value)
                return text.ru if text.ru == text.en else text.model_dump()
        return value

    # Tables

    def table(self, kind: Kind) -> list[list[Cell]]:
        examples = [dict(self._cells(kind.form, data)) for data in self._examples(kind)]
        rows = [dict(self._cells(kind.form, data)) for data in self._own(kind)] or examples
        usual = [
            s for s in kind.form.parts if s.key in ("name", "about", *kind.usual) and not self._is_spread(s)
        ]
        wanted = {self.read(field.label) for field in usual}.union(*examples, *rows)
        wanted |= {
            self._parts(s)[part] for s in kind.form.parts for key, part in kind.columns if key == s.key
        }
        header = [column for column in self._columns(kind.form) if column in wanted]
        return [list(header), *([row.get(column, "") for column in header] for row in rows)]

    def _is_spread(self, field: EntryField) -> bool:
        """Whether the field takes a column for each of its parts."""
        return field.shape == "group" or (
            field.shape == "counts" and bool(field.spec.words or field.spec.numbers)
        )

    def _parts(self, field: EntryField) -> dict[str, str]:
        parts = (
            {p.key: p.label for p in field.parts} if field.shape == "group" else choices_of(self.sight, field)
        )
        return {key: f"{self.read(field.label)}: {self.read(label)}" for key, label in parts.items()}

    def _columns(self, form: EntryField) -> Iterator[str]:
        for field in form.parts:
            yield self.read(field.label)
            if self._is_spread(field):
                yield from self._parts(field).values()

    def _cells(self, form: EntryField, data: Data) -> Iterator[tuple[str, Cell]]:
        for field, value in self._given(form, data):
            if not self._is_spread(field):
                yield self.read(field.label), self._cell(field, value)
            elif field.shape == "counts":
                yield from ((self._parts(field)[key], count) for key, count in value.items())
            elif inner := list(self._given(field, value)):
                yield from ((self._parts(field)[part.key], self._cell(part, each)) for part, each in inner)
            else:
                yield self.read(field.label), self.read.say("brew-yes")

    def _cell(self, field: EntryField, value: Any) -> Cell:
        match field.shape:
            case "number" | "decimal":
                number: float = value
                return number
            case "list":
                return "; ".join(self._line(field, line) for line in value)
            case "counts":
                counts = ((self._choice(field, key, labelled=True), n) for key, n in value.items())
                return "; ".join(name + _number(field, n) for name, n in counts)
            case "several" | "sequence":
                return "; ".join(self._choice(field, each, labelled=True) for each in value)
        return self.read(wording.shown(self.sight, field, value))

    def _line(self, field: EntryField, line: Data) -> str:
        head, amount, notes = field.parts[0], field.amount, []
        for part, value in self._given(field, line):
            if part not in (head, amount):
                label = "" if part.shape == "choice" or part.key == "when" else f"{self.read(part.label)}: "
                notes += [label + each for each in str(self._cell(part, value)).split("; ")]
        name = str(self._cell(head, line[head.key]))
        name = name.replace("; ", "/") if head.shape == "several" else name
        number = _number(head, line[amount.key]) if amount and amount.key in line else ""
        return name + number + (f" ({', '.join(notes)})" if notes else "")


def _needs_guard(cell: str, place: int) -> bool:
    """Whether the cell would be taken for a formula, or for a row that is no entry."""
    return cell.startswith(FORMULA_SIGNS) or (place == 0 and is_clutter(cell))


def _escaped(cell: str) -> str | None:
    return _UNFIT_FOR_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", cell) or None


def _csv(rows: list[list[Cell]], language: Language) -> bytes:
    """A CSV file that Excel in that language opens with a double click."""

    def written(cell: Cell, place: int) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if _needs_guard(cell, place) else cell
        text = f"{cell:f}".rstrip("0").rstrip(".")
        return text.replace(".", ",") if language == "ru" else text

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language == "ru" else ",")
    writer.writerows([written(cell, place) for place, cell in enumerate(row)] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: list[list[Cell]], title: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for y, row in enumerate(rows, 1):
        for x, value in enumerate(row, 1):
            cell: Any = sheet.cell(y, x, _escaped(value) if isinstance(value, str) else value)
            if isinstance(value, str) and value:
                cell.data_type, cell.quotePrefix = "s", _needs_guard(value, x - 1)
            if y == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
                sheet.column_dimensions[cell.column_letter].width = _COLUMN_WIDTH
    body = io.BytesIO()
    book.save(body)
    return body.getvalue()
