"""What a table holds besides its entries."""

import re

from backend.packs.lists import sorts_named
from backend.packs.vocabulary import key_of

_TOTALS = ("итого", "всего", "сумма", "total", "totals", "sum")
_FRAMED = re.compile(r".+:|[-—–=*]{2,}.*[-—–=*]{2,}|[-—–] .* [-—–]")
_GROUP = re.compile(r".*(?:s|armou?r|gear|equipment|оружие|снаряжение|[иыя])", re.IGNORECASE)
#: What comes along with text copied from a chat or a terminal: a code fence around it, and colours.
_FENCED = re.compile(r"\A(\s*)```\w*(\n.*\n)```\s*\Z", re.DOTALL)
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")


def cleared(text: str) -> str:
    """The text without fences, colours and padding. Lines keep their numbers."""
    # Some programs end a file with Ctrl+Z or pad it with zeros.
    text = re.sub("\r{1,2}\n|\r", "\n", text.rstrip("\x1a\x00").lstrip("\ufeff"))
    return _FENCED.sub(r"\1\2", _COLOUR.sub("", text))


def is_rule(cell: str) -> bool:
    return not cell.strip("-—– ")


def is_comment(cell: str) -> bool:
    return cell.startswith("# ")


def is_total(cell: str) -> bool:
    return key_of(cell) in _TOTALS


def is_heading(cell: str) -> bool:
    """Whether a cell alone in its row is a heading: «Простое оружие», `Martial weapons`, «Еда:»."""
    last = cell.rpartition(" ")[2]
    return bool(_FRAMED.fullmatch(cell[:80]) or (_GROUP.fullmatch(last[:80]) and sorts_named(last)))


def is_clutter(cell: str) -> bool:
    return is_rule(cell) or is_comment(cell) or is_total(cell) or is_heading(cell)
