"""Finds random tables in a file: a sheet of ranges and results, a plain list, or a pack's list of rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from backend.packs.formats import clutter, spreadsheets
from backend.packs.formats.nodes import Node
from backend.packs.formats.spreadsheets import HEADER_WITHIN, Grid
from backend.packs.problems import Problem, Where
from backend.packs.vocabulary import Words, key_of
from rules.engine.language.names import LONGEST_NAME
from rules.engine.language.phrases import Refusal, say
from rules.features.random_tables import rows
from rules.features.random_tables.dice import DIE

Fields = list[tuple[Node, Node]]

_RANGE = re.compile(r"[0-9]{1,4}(?: ?(?:[-–—−‑]|\.\.) ?[0-9]{1,4}|\+)?[.)]?")
_ROLLS = ("roll", "dice", "die", "range", "бросок", "куб", "кубик", "кость", "диапазон", "выпало")
_UNNAMED_SHEET = re.compile(r"(?:sheet|лист|tabelle|data) ?[0-9]*", re.IGNORECASE)
_ROW_PARTS = Words([("range", _ROLLS), ("text", ["text", "result", "текст", "результат"])])


def _is_die_heading(cell: str) -> bool:
    """`d6`, «Бросок» or `Roll (2d6)`."""
    word = key_of(re.sub(DIE, "", cell.lower()))
    return word in _ROLLS or (not word and bool(re.search(DIE, cell.lower())))


def is_parted(row: Sequence[str]) -> bool:
    """The right separator leaves a range or a die alone in the first cell."""
    filled = [cell.strip() for cell in row if cell.strip()]
    return bool(filled[1:] and (_RANGE.fullmatch(filled[0]) or _is_die_heading(filled[0])))


def grid_of(text: str) -> Grid:
    """A plain list has no separator, whatever commas its rows hold."""

    def rank(row: Sequence[str]) -> int:
        return 2 if is_parted(row) or is_parted(row[::-1]) else int(len(row) == 1)

    return spreadsheets.from_text(text, rank)


def in_grid(grid: Grid, file: str, *, has_header: bool) -> Fields | None:
    """The fields of the table that the sheet holds, if it is one.

    A sheet that `has_header` of items or creatures is a table only if a die heads its first column.
    """
    filled = ([cell for cell in row if not cell.is_empty] for row in grid.rows)
    body = [row for row in filled if row and not _is_clutter(row)]
    if not has_header and any(row[1:] and _is_die_heading(row[-1].text) for row in body[:HEADER_WITHIN]):
        body = [[row[-1], *row[:-1]] for row in body]
    headed = (n for n, row in enumerate(body[:HEADER_WITHIN]) if _is_die_heading(row[0].text))
    header = next(headed, None)
    numbered = [n for n, row in enumerate(body) if _is_numbered(row)]
    if header is not None and not (numbered and numbered[0] < header):
        above, below = body[:header], body[header + 1 :]
        heading = [cell.text for cell in body[header]]
        below = [row for row in below if [cell.text for cell in row] != heading]
        if has_header and 2 * len(numbered) <= len(below):
            return None
    elif not has_header and len(numbered) > max(1, len(body) // 2):
        above, below, heading = body[: numbered[0]], body[numbered[0] :], []
    else:
        return None
    titles = [row[0].text for row in above if len(row) == 1]
    die = re.search(DIE, " ".join((*heading[:1], *titles)).lower())
    where = body[0][0].where
    given = {"name": _name(grid, file, titles), "die": die[0] if die else ""}
    given["rows"] = _listed(below, given["die"], grid.separator)
    return [(Node(key, where), Node(text, where, written=text)) for key, text in given.items()]


def _is_clutter(row: Sequence[Node]) -> bool:
    first = row[0]
    is_rule = all(clutter.is_rule(cell.text.strip(":")) and not cell.flaw for cell in row)
    return (
        is_rule
        or clutter.is_comment(first.text)
        or clutter.is_total(first.text)
        or first.text.startswith("sep=")
    )


def _is_numbered(row: Sequence[Node]) -> bool:
    """A spreadsheet takes `1-3` for a date, which is told once the sheet is known to be a table."""
    if row[1:]:
        return bool(row[0].flaw or _RANGE.fullmatch(row[0].text))
    return rows.has_number(row[0].text)


def _name(grid: Grid, file: str, titles: Sequence[str]) -> str:
    sheet = "" if _UNNAMED_SHEET.fullmatch(grid.title) else grid.title
    stem = PurePosixPath(file).stem.replace("_", " ")
    bare = (re.sub(rf"\(?{DIE}\)?", "", title, flags=re.IGNORECASE).strip(" :,") for title in titles[:1])
    return next((name for name in (sheet, *bare) if 0 < len(name) <= LONGEST_NAME), stem[:LONGEST_NAME])


def _listed(body: Sequence[Sequence[Node]], die: str, separator: str) -> str:
    """The rows as a typed list. A fault is told with the file's own number of the row."""
    lines = []
    for row in body:
        if flawed := next((cell for cell in row if cell.flaw), None):
            raise Problem(flawed.flaw or "", flawed.where)
        first, *rest = (" ".join(cell.text.split()) for cell in row)
        if rest and not _RANGE.fullmatch(first):
            raise Problem(say("table-not-a-range", text=first[:40]), row[0].where)
        text = (", " if separator == "," else " — ").join(rest)
        lines.append(f"{first.rstrip('.)')}. {text}" if rest else first)
    try:
        rows.read("\n".join(lines), die)
    except Refusal as refusal:
        is_at_row = isinstance(refusal, rows.RowFault) and refusal.line
        raise Problem(refusal.phrase, body[is_at_row - 1][0].where if is_at_row else Where()) from None
    return "\n".join(lines)


def as_list(node: Node) -> Node:
    """A pack's rows as one text. They may come as a list, as `RANGE: TEXT` pairs, or in two languages."""
    if isinstance(node.value, str):
        return node
    if node.pairs and all(key.text.lower() in ("ru", "en") for key, _ in node.pairs):
        return replace(node, value=[(key, as_list(each)) for key, each in node.pairs])
    lines = [_line([pair]) for pair in node.pairs]
    lines += [_line(member.pairs) if member.is_mapping else _words(member) for member in node.members]
    text = "\n".join(" ".join(line.split()) for line in lines)
    return Node(text, node.where, written=text)


def _line(pairs: Fields) -> str:
    if len(pairs) == 1 and _RANGE.fullmatch(pairs[0][0].text):
        return f"{pairs[0][0].text}. {_words(pairs[0][1])}"
    parts = {_ROW_PARTS.find(key.text): _words(value) for key, value in pairs}
    if None in parts or "text" not in parts:
        raise Problem(say("table-not-a-range", text=pairs[0][0].text[:40]), pairs[0][0].where)
    return f"{parts['range']}. {parts['text']}" if "range" in parts else parts["text"]


def _words(node: Node) -> str:
    """YAML reads a row that is only `[Finds]` as a list."""
    return f"[{node.members[0].text}]" if len(node.members) == 1 else node.text
