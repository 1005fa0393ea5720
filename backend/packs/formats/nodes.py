"""What any file is read into before the game is asked what it means. Every value is still text."""

import unicodedata
from dataclasses import dataclass

from backend.packs.problems import Where
from rules.engine.language.names import without_invisible
from rules.engine.language.phrases import Phrase


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | list[tuple[Node, Node]]"
    where: Where
    is_mapping: bool = False
    #: Whether a comma in a number is known to stand for the decimal point.
    decimal_comma: bool = True
    #: Why a cell's value cannot be trusted. It is said only if the cell is needed.
    flaw: Phrase | None = None
    #: The text with whatever is invisible in it, which a description keeps.
    written: str = ""
    #: The cell is marked as text, so it is an entry's name however like a total or a heading it reads.
    is_verbatim: bool = False
    #: The unit that its column's heading names.
    unit: str = ""

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def is_empty(self) -> bool:
        return self.value == "" and not self.flaw

    @property
    def members(self) -> list["Node"]:
        return [each for each in self.value if isinstance(each, Node)]

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return [each for each in self.value if isinstance(each, tuple)]


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", without_invisible(text)).strip()
