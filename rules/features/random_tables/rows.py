"""Reads a table's rows from a list as people write it, and names the row that is at fault."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rules.engine.language.names import visible
from rules.engine.language.phrases import Refusal
from rules.features.homebrew.fields import LONGEST_LIST
from rules.features.random_tables.dice import DIE, MOST_FACES, Die, inferred, read_die

MOST_ROWS, LONGEST_ROW = 200, 600

_DASH = r"(?:[-–—−‑‒]{1,2}|\.\.|…)"
_NUMBER = r"[0-9]{1,4}"
#: What may stand between a row's numbers and its text.
_THEN = rf"(?:[.):|;,]+(?![0-9])|[;|]| ?{_DASH}(?![0-9])| |$)(?: ?[|:] ?| ?{_DASH} )? ?"
#: In «1 — 3 волка» the dash may part a range, or the number from its text. Each reading has a pattern.
_NUMBERED = [
    re.compile(rf"\(?(?P<low>{_NUMBER})(?:{dash}(?P<high>{_NUMBER})|(?P<open>\+))?{_THEN}(?P<text>.*)")
    for dash in (rf" ?{_DASH} ?", _DASH)
]
_BULLET = re.compile(r"^[-–—*•·] ")
#: A line under a Markdown table's header, or across a page.
_RULE = re.compile(r"[-–—=_|: ]+")


class Row(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return show_span(self.low, self.high)


@dataclass(frozen=True)
class Rows:
    die: Die
    rows: tuple[Row, ...]

    def place_of(self, total: int) -> int:
        return next(place for place, row in enumerate(self.rows) if row.low <= total <= row.high)


class RowFault(Refusal):
    """`line` is the faulty row's line in the list, from 1."""

    line = 0


class _Line(NamedTuple):
    number: int
    text: str

    def fault(self, code: str, **values: int | str) -> RowFault:
        fault = RowFault(code, row=self.quoted, **values)
        fault.line = self.number
        return fault

    @property
    def quoted(self) -> str:
        return self.text if len(self.text) <= 40 else f"{self.text[:40]}…"


def show_span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def cleaned(typed: str) -> str:
    """A list as it is stored: as it was typed, less what is invisible."""
    if len(typed) > LONGEST_LIST:
        raise Refusal("brew-too-long", limit=LONGEST_LIST)
    return "\n".join(filter(None, map(visible, typed.splitlines())))


@lru_cache(maxsize=512)
def read(listed: str, named_die: str = "") -> Rows:
    """The die is the one named, or the one in the list's heading, or else the one that the rows imply."""
    every = (_Line(n, visible(text).strip("| ")) for n, text in enumerate(listed.split("\n"), 1))
    lines = [line for line in every if line.text and not _RULE.fullmatch(line.text)]
    die = read_die(named_die) if named_die else None
    while lines and _is_heading(lines):
        heading = lines.pop(0)
        if found := re.search(DIE, heading.text.lower()):
            if die and die != read_die(found[0]):
                raise heading.fault("table-two-dice", die=str(die))
            die = read_die(found[0])
    if not lines:
        raise Refusal("table-empty")
    if len(lines) > MOST_ROWS:
        raise Refusal("table-too-many-rows", limit=MOST_ROWS)
    if long := next((line for line in lines if len(line.text) > LONGEST_ROW), None):
        raise long.fault("table-row-too-long", limit=LONGEST_ROW)
    if not _are_numbered(lines):
        return _bare(lines, die)
    try:
        return _numbered(lines, die, _NUMBERED[0])
    except RowFault as fault:
        try:
            return _numbered(lines, die, _NUMBERED[1])
        except RowFault:
            raise fault from None


def has_number(text: str) -> bool:
    return bool(_NUMBERED[0].fullmatch(_BULLET.sub("", text)))


def _are_numbered(lines: Sequence[_Line]) -> bool:
    """Under bullets, «3 волка» is a row's text. A range is a range there too."""
    if all(line.text.isdecimal() for line in lines):
        return False
    if all(_BULLET.match(line.text) for line in lines):
        found = (_NUMBERED[1].fullmatch(line.text[2:]) for line in lines)
        counts = [each["low"] if each and not each["high"] else "" for each in found]
        if all(counts) and list(map(int, counts)) != list(range(1, len(lines) + 1)):
            return False
    return 2 * sum(has_number(line.text) for line in lines) > len(lines)


def _is_heading(lines: Sequence[_Line]) -> bool:
    """A die alone, or a title or a header over numbered rows."""
    first = lines[0].text.lower()
    if re.fullmatch(rf"\W*{DIE}\W*", first):
        return True
    is_near_top = lines[0].number <= 4 and any(has_number(line.text) for line in lines[1:3])
    return is_near_top and not has_number(lines[0].text) and _are_numbered(lines[1:])


def _bare(lines: Sequence[_Line], die: Die | None) -> Rows:
    """Lines with no numbers share the die's totals equally."""
    die = die or Die(1, len(lines))
    share, left = divmod(len(die.totals), len(lines))
    if left:
        raise Refusal("table-rows-misfit", count=len(lines), die=str(die), totals=len(die.totals))
    spans = (die.totals[start : start + share] for start in range(0, len(die.totals), share))
    texts = (_BULLET.sub("", line.text) for line in lines)
    return Rows(die, tuple(Row(span[0], span[-1], text) for span, text in zip(spans, texts, strict=True)))


def _numbered(lines: Sequence[_Line], die: Die | None, pattern: re.Pattern[str]) -> Rows:
    rows = [(_row(line, die, pattern, is_first=line is lines[0]), line) for line in lines]
    rows.sort(key=lambda pair: pair[0].low)
    implied = inferred([end for row, _ in rows for end in (row.low, row.high)])
    if die is None or (die.by_digits and implied == Die(1, 66)):
        die = implied
    elif implied.from_zero and die.count == 1:
        die = replace(die, from_zero=True)
    _check_cover(rows, die)
    return Rows(die, tuple(row for row, _ in rows))


def _row(line: _Line, die: Die | None, pattern: re.Pattern[str], *, is_first: bool) -> Row:
    found = pattern.fullmatch(_BULLET.sub("", line.text))
    if not found:
        raise line.fault("table-row-unnumbered")
    first, last = found["low"], found["high"] or found["low"]
    low, high = int(first), int(last)
    # Percentile dice show a hundred as 00, and a ten-sided one shows ten as 0.
    if not high and (low or not is_first):
        high = 10 ** len(last)
        low = low or high
    if found["open"] and die:
        high = max(low, die.totals[-1])
    if low > high:
        raise line.fault("table-row-backwards")
    if high > MOST_FACES:
        raise line.fault("table-row-too-high", limit=MOST_FACES)
    if not found["text"]:
        raise line.fault("table-row-blank")
    return Row(low, high, found["text"])


def _check_cover(rows: Sequence[tuple[Row, _Line]], die: Die) -> None:
    """Each total of the die must lead to exactly one row. The rows come in rising order."""
    totals, taken, before = die.totals, 0, None
    for row, line in rows:
        if row.low not in totals or row.high not in totals:
            raise line.fault("table-row-outside", die=str(die), span=show_span(totals[0], totals[-1]))
        start = totals.index(row.low)
        if before and start < taken:
            shared = show_span(row.low, min(row.high, totals[taken - 1]))
            raise line.fault("table-overlap", other=before.quoted, span=shared)
        if start > taken:
            raise line.fault("table-gap", span=show_span(totals[taken], totals[start - 1]))
        taken, before = totals.index(row.high) + 1, line
    if before and taken < len(totals):
        raise before.fault("table-gap-after", die=str(die), span=show_span(totals[taken], totals[-1]))
