"""The limits of a file, and what is said of one that cannot be taken."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.engine.language.phrases import Phrase, Value, joined, say

MIB = 1024 * 1024
LARGEST_MIB, LARGEST_MAP_MIB = 2, 50
VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_MAP_KEYS = re.compile(rb'"(rects|map_size)"\s*:')
MOST_ENTRIES = 1000
#: Rows are counted over all the sheets together, empty rows included.
MOST_ROWS, MOST_COLUMNS = 5000, 200
MOST_EXPANDED_MIB, MOST_PARTS = 20, 200
DEEPEST, MOST_ALIASES, MOST_VALUES = 12, 1000, 100_000
MOST_SHOWN = 10


class Where(NamedTuple):
    #: As the spreadsheet or the editor numbers it.
    row: int = 0
    sheet: str = ""
    field: str = ""
    is_line: bool = False

    @property
    def said(self) -> Value:
        row = say("pack-where-line" if self.is_line else "pack-where-row", row=str(self.row))
        return joined(
            say("pack-where-sheet", sheet=self.sheet[:40]) if self.sheet else "",
            row if self.row else "",
            say("pack-where-field", field=self.field[:60]) if self.field else "",
        )


@dataclass(eq=False)
class Problem(Exception):
    why: Value
    where: Where = field(default_factory=Where)
    #: Of the problems with one topic in one column, only the first is told.
    topic: str = ""
    #: What the file says is a near miss.
    is_slip: bool = False


def report(file: str, problems: Sequence[Problem]) -> Phrase:
    """The refusal of a file: a line for each problem, in the file's order."""
    firsts: dict[object, Problem] = {}
    for problem in problems:
        firsts.setdefault((problem.where.field, problem.topic) if problem.topic else problem, problem)
    ordered = sorted(firsts.values(), key=lambda problem: (problem.where.sheet, problem.where.row))
    lines = [joined(joined(file, p.where.said), p.why, separator=": ") for p in ordered[:MOST_SHOWN]]
    more = say("pack-more-problems", count=len(ordered) - MOST_SHOWN) if ordered[MOST_SHOWN:] else ""
    return say("pack-refused", problems=joined(*lines, more, say("pack-nothing-added"), separator="\n"))


def shown_name(file: str) -> str:
    """A file's name as the sender gave it, fit to be stored."""
    return "".join(letter for letter in file if letter.isprintable()).strip()[-80:] or "?"


def largest_mib(file: str) -> int:
    """The limit that a file's name allows. A `.json` may turn out to be a map."""
    return LARGEST_MAP_MIB if file.lower().endswith((*VTT_SUFFIXES, ".json")) else LARGEST_MIB


def is_map(file: str, raw: bytes) -> bool:
    """Goes by a key that no content has, so that a damaged map is still refused as a map."""
    # Without its zero bytes, a key in UTF-16 reads as it does in UTF-8.
    return file.lower().endswith(VTT_SUFFIXES) or bool(_MAP_KEYS.search(raw.replace(b"\0", b"")))
