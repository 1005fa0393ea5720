"""A table's die: the numbers that it can show, and how it is rolled."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.engine.language.phrases import Refusal

MOST_FACES, MOST_DICE = 1000, 10
#: For lower-case text.
DIE = r"(?<![\w])([0-9]{0,2}) ?[dдк]([0-9]{1,4}|%)(?![\w])"
#: `d66` is two six-sided dice, read as tens and units.
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


@dataclass(frozen=True)
class Die:
    count: int
    faces: int
    #: The faces are numbered from 0, as in a table that runs 00–99.
    from_zero: bool = False
    by_digits: bool = False

    def __str__(self) -> str:
        return "d66" if self.by_digits else f"{self.count if self.count > 1 else ''}d{self.faces}"

    @property
    def totals(self) -> Sequence[int]:
        if self.by_digits:
            return _D66
        return range(self.faces) if self.from_zero else range(self.count, self.count * self.faces + 1)

    def roll(self, one: Callable[[int], int]) -> int:
        if self.by_digits:
            return 10 * one(6) + one(6)
        total = sum(one(self.faces) for _ in range(self.count))
        return total % self.faces if self.from_zero else total


D66 = Die(2, 6, by_digits=True)


def read_die(typed: str) -> Die:
    """`d6`, `2к6`, `d%`, or a bare number of faces."""
    text = typed.strip().lower()
    found = re.fullmatch(DIE, f"d{text}" if text.isdecimal() else text)
    if not found:
        raise Refusal("table-die-unreadable", text=typed[:20])
    count, faces = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
    if not (1 <= count <= MOST_DICE and 1 <= faces <= MOST_FACES):
        raise Refusal("table-die-too-big", dice=MOST_DICE, faces=MOST_FACES)
    return D66 if (count, faces) == (1, 66) else Die(count, faces)


def inferred(ends: Sequence[int]) -> Die:
    """The die of a table whose rows begin and end at these numbers. A table of 2–12 takes 2d6."""
    low, high = min(ends), max(ends)
    if (low, high) == (_D66[0], _D66[-1]) and set(ends) <= set(_D66):
        return D66
    if low == 0:
        return Die(1, high + 1, from_zero=True)
    # A table of 2–6 has more likely lost its first row than meant 2d3.
    if 1 < low <= MOST_DICE and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20):
        return Die(low, high // low)
    return Die(1, high)
