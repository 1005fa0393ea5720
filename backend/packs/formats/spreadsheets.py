"""CSV and xlsx as rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from itertools import islice
from typing import Any

from backend.packs.formats.clutter import is_clutter
from backend.packs.formats.nodes import Node, tidy
from backend.packs.problems import MIB, MOST_COLUMNS, MOST_EXPANDED_MIB, MOST_PARTS, MOST_ROWS, Problem, Where
from rules.engine.language.phrases import say

#: How far down the header may stand.
HEADER_WITHIN = 30
_SEPARATORS = ";\t,|"
#: For a single column, in which a comma is part of the name.
_NO_SEPARATOR = "\x1f"
#: How a spreadsheet is told that a cell is text: `="007"`, or `'=text`.
_AS_TEXT = re.compile(r"=\"(.*)\"|'(.+)", re.DOTALL)
#: A spreadsheet would take what starts with one of these for a formula.
FORMULA_SIGNS = ("=", "+", "-", "@", "'")
#: How a workbook holds a character that XML cannot, other than half of a pair.
_ESCAPED = re.compile("_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")
_TOO_BIG = say("pack-too-many-cells", rows=MOST_ROWS, columns=MOST_COLUMNS)


@dataclass(frozen=True)
class Grid:
    title: str
    rows: list[list[Node]]
    #: What parts the cells of a text file, whose rows are wider than its header only by mistake.
    separator: str = ""


def from_text(text: str, rank: Callable[[Sequence[str]], int]) -> Grid:
    """`rank` says how like a header a row is, and the separator is the one that gives the best."""

    def merit(separator: str) -> tuple[int, int]:
        rows = (next(_reader(line, separator), []) for line in lines)
        return max(((rank(row), len(row)) for row in rows), default=(0, 0))

    lines = [line[:20_000] for line in islice(filter(str.strip, text.split("\n")), HEADER_WITHIN)]
    separator = max(_NO_SEPARATOR + _SEPARATORS, key=merit)
    rows: list[list[Node]] = []
    try:
        for row in _reader(text, separator):
            # A spreadsheet also saves the empty cells that were ever formatted, however far they reach.
            room = MOST_COLUMNS if len(rows) < MOST_ROWS else 0
            if "".join(row[room:]).strip():
                raise Problem(_TOO_BIG)
            if room:
                where, cells = Where(len(rows) + 1), row[:room] if "".join(row).strip() else []
                rows.append([_unguarded(cell, where, separator) for cell in cells])
        # A quote that is never closed swallows the rest of the file, and would swallow this line too.
        *_, last = _reader(f"{text}\n{_NO_SEPARATOR * 2}", separator)
    except csv.Error:
        raise Problem(say("pack-bad-csv"), Where(len(rows) + 1)) from None
    if any(cell.strip(_NO_SEPARATOR) for cell in last) or any("\n" in cell for cell in last):
        raise Problem(say("pack-bad-csv"), Where(len(rows)))
    return Grid("", rows, separator)


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _unguarded(cell: str, where: Where, separator: str) -> Node:
    found = _AS_TEXT.fullmatch(cell.strip())
    # Elsewhere an apostrophe is a letter, as in «'Tis».
    if found and found[2] and not (found[2].startswith(FORMULA_SIGNS) or is_clutter(found[2])):
        found = None
    written = (found[1] or found[2] or "") if found else cell
    is_decimal = separator != ","
    return Node(tidy(written), where, decimal_comma=is_decimal, written=written, is_verbatim=bool(found))


def from_workbook(raw: bytes) -> list[Grid]:
    try:
        # An archive gives no more of a part than it has declared.
        parts = zipfile.ZipFile(io.BytesIO(raw)).infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_EXPANDED_MIB * MIB:
            raise Problem(say("pack-too-expanded", limit=MOST_EXPANDED_MIB, parts=MOST_PARTS))
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(raw))
    except Problem:
        raise
    except Exception:
        # A damaged workbook fails anywhere in the archive, the XML or the library, each in its own way.
        raise Problem(say("pack-bad-workbook")) from None


def _sheets(raw: bytes) -> Iterator[Grid]:
    # Imported here: it takes longer than reading a whole CSV file.
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(raw), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    shown: list[Any] = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    room = MOST_ROWS
    for sheet in shown:
        written: Any = formulas[sheet.title]
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        written.reset_dimensions()
        rows: list[list[Node]] = []
        cells = zip(*(each.iter_rows(max_col=MOST_COLUMNS + 1) for each in (sheet, written)), strict=False)
        for number, (row, sources) in enumerate(islice(cells, 2 * MOST_ROWS), 1):
            filled = [n for n, source in enumerate(sources, 1) if source.value is not None]
            if filled and (number > room or filled[-1] > MOST_COLUMNS):
                raise Problem(_TOO_BIG)
            where = Where(number, sheet.title if len(shown) > 1 else "")
            rows.append([_cell(row[n], sources[n], where) for n in range(max(filled, default=0))])
        room -= len(rows)
        yield Grid(sheet.title, rows)


def _cell(cell: Any, source: Any, where: Where) -> Node:
    value = cell.value
    if value is None and source.data_type == "f" and cell.data_type != "str":
        return Node("", where, flaw=say("pack-formula-unsaved"))
    if cell.data_type == "e":
        return Node("", where, flaw=say("pack-cell-error", text=str(value)))
    if isinstance(value, date | time | timedelta):
        return Node("", where, flaw=say("pack-is-a-date", text=str(value).removesuffix(" 00:00:00")))
    if isinstance(value, float):
        return Node(f"{value:.10f}".rstrip("0").rstrip("."), where)
    if not isinstance(value, str):
        return Node("" if value is None else str(value), where)
    written = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), value)
    return Node(tidy(written), where, written=written, is_verbatim=bool(cell.style_array.quotePrefix))
