"""Files to fill in, with the campaign's own entries or else with examples. Each reads back as it was."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from backend.packs.entries import FORMAT
from backend.packs.formats.clutter import is_clutter
from backend.packs.formats.spreadsheets import FORMULA_SIGNS
from backend.packs.reader import sight_of
from content.wording import Reader
from rules.engine.language.phrases import Language, Text, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.features.homebrew import wording
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.kinds import Kind
from rules.features.homebrew.slots import Data, Slot

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
#: What XML cannot hold, and what would read as such a character's escape.
_UNFIT_FOR_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_COLUMN_WIDTH = 22

Cell = str | int | float


class Template(NamedTuple):
    name: str
    content_type: str
    body: bytes


def write(game: str, name: str, language: Language, records: Sequence[Record] = ()) -> Template:
    """`name` is one of `TEMPLATES`."""
    writer, (stem, form) = _Writer(sight_of(game, records), Reader(language, True)), name.split(".")
    file = f"{game}-{name}"
    if form == "yaml":
        return Template(file, "application/yaml", writer.pack().encode())
    kind = next(kind for kind in writer.sight.hooks(HomebrewHooks).kinds if kind.plural == stem)
    if form == "csv":
        return Template(file, "text/csv", _csv(writer.table(kind), language))
    return Template(file, _XLSX, _workbook(writer.table(kind), writer.read(kind.word("kinds"))))


def _number(head: Slot, number: int) -> str:
    """An item's name may end in a number of its own."""
    return f" ×{number}" if head.note.refers == "item" and number >= 0 else f" {number}"


class _Writer:
    def __init__(self, sight: AnySight, read: Reader) -> None:
        self.sight, self.read = sight, read

    def _own(self, kind: Kind) -> list[Data]:
        return [
            brew.filled
            for (sort, _), brew in self.sight.hooks(HomebrewHooks).brews.items()
            if sort == kind.name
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
        return [
            data
            | {
                "name": self.read(title)
                if kind.fixed_key(data)
                else self.read.say("pack-template-example", name=title)
            }
        ]

    def _choice(self, slot: Slot, value: Any, *, labelled: bool) -> str:
        """The key of an entry of the campaign's own means nothing anywhere else."""
        own = (slot.note.refers, value) in self.sight.hooks(HomebrewHooks).brews
        return self.read(wording.name_of(self.sight, slot, value)) if labelled or own else str(value)

    def _can_name(self, slot: Slot, value: Any) -> bool:
        """Not a deleted entry, nor a trait that a creature has to itself. An import keeps such a field."""
        if slot.shape == "list":
            return all(self._can_name(p, line[p.key]) for line in value for p in slot.parts if p.key in line)
        if slot.shape not in ("choice", "several", "sequence", "counts"):
            return True
        choices = slot.choices(self.sight)
        return all(str(each) in list(choices) for each in ([value] if slot.shape == "choice" else value))

    def _given(self, group: Slot, data: Data) -> Iterator[tuple[Slot, Any]]:
        for slot in group.parts:
            if slot.key in data and wording.is_set(slot, data) and self._can_name(slot, data[slot.key]):
                yield slot, data[slot.key]

    # YAML

    def pack(self) -> str:
        pack: Data = {"format": FORMAT, "ruleset": self.sight.ruleset.name}
        has_own = bool(self.sight.hooks(HomebrewHooks).brews)
        for kind in self.sight.hooks(HomebrewHooks).kinds:
            if entries := self._own(kind) if has_own else self._examples(kind):
                pack[kind.plural] = [self._plain(kind.form, data) for data in entries]
        return yaml.safe_dump(pack, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110)

    def _plain(self, slot: Slot, value: Any) -> Any:
        match slot.shape:
            case "group":
                return {part.key: self._plain(part, inner) for part, inner in self._given(slot, value)}
            case "list":
                return [self._plain(replace(slot, shape="group"), line) for line in value]
            case "counts":
                return {self._choice(slot, key, labelled=False): count for key, count in value.items()}
            case "several" | "sequence":
                return [self._choice(slot, each, labelled=False) for each in value]
            case "choice":
                return self._choice(slot, value, labelled=False)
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
        wanted = {*(self.read(slot.label) for slot in usual), *(c for row in (*examples, *rows) for c in row)}
        wanted |= {
            self._parts(s)[part] for s in kind.form.parts for key, part in kind.columns if key == s.key
        }
        header = [column for column in self._columns(kind.form) if column in wanted]
        return [list(header), *([row.get(column, "") for column in header] for row in rows)]

    def _is_spread(self, slot: Slot) -> bool:
        """Over a column for each of its parts."""
        return slot.shape == "group" or (
            slot.shape == "counts" and bool(slot.note.words or slot.note.numbers)
        )

    def _parts(self, slot: Slot) -> dict[str, str]:
        parts = {p.key: p.label for p in slot.parts} if slot.shape == "group" else slot.choices(self.sight)
        return {key: f"{self.read(slot.label)}: {self.read(label)}" for key, label in parts.items()}

    def _columns(self, form: Slot) -> Iterator[str]:
        for slot in form.parts:
            yield self.read(slot.label)
            yield from self._parts(slot).values() if self._is_spread(slot) else ()

    def _cells(self, form: Slot, data: Data) -> Iterator[tuple[str, Cell]]:
        for slot, value in self._given(form, data):
            if not self._is_spread(slot):
                yield self.read(slot.label), self._cell(slot, value)
            elif slot.shape == "counts":
                yield from ((self._parts(slot)[key], count) for key, count in value.items())
            elif inner := list(self._given(slot, value)):
                yield from ((self._parts(slot)[part.key], self._cell(part, each)) for part, each in inner)
            else:
                yield self.read(slot.label), self.read.say("brew-yes")

    def _cell(self, slot: Slot, value: Any) -> Cell:
        match slot.shape:
            case "number" | "decimal":
                number: float = value
                return number
            case "list":
                return "; ".join(self._line(slot, line) for line in value)
            case "counts":
                counts = ((self._choice(slot, key, labelled=True), n) for key, n in value.items())
                return "; ".join(name + _number(slot, n) for name, n in counts)
            case "several" | "sequence":
                return "; ".join(self._choice(slot, each, labelled=True) for each in value)
        return self.read(wording.shown(self.sight, slot, value))

    def _line(self, slot: Slot, line: Data) -> str:
        head, amount, notes = slot.parts[0], slot.amount, []
        for part, value in self._given(slot, line):
            if part not in (head, amount):
                label = "" if part.shape == "choice" or part.key == "when" else f"{self.read(part.label)}: "
                notes += [label + each for each in str(self._cell(part, value)).split("; ")]
        name = str(self._cell(head, line[head.key]))
        name = name.replace("; ", "/") if head.shape == "several" else name
        number = _number(head, line[amount.key]) if amount and amount.key in line else ""
        return name + number + (f" ({', '.join(notes)})" if notes else "")


def _needs_guard(cell: str, place: int) -> bool:
    """It would be taken for a formula, or for a row that is no entry. The reader strips the guard."""
    return cell.startswith(FORMULA_SIGNS) or (place == 0 and is_clutter(cell))


def _escaped(cell: str) -> str | None:
    return _UNFIT_FOR_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", cell) or None


def _csv(rows: list[list[Cell]], language: Language) -> bytes:
    """As Excel opens it with a double click in that language."""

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
