"""A number as a table gives it: with a unit, as dice, or with a remark after it."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.engine.language.fractions import read_fraction
from rules.engine.language.names import fold, same

COINS = "coins"
#: By the unit that the game counts in: the others, each with how many of that it is.
_UNITS: Mapping[str, Mapping[str, str]] = {
    "kg": {
        "kg kilo kilogram кг килограмм": "1",
        "g gr gram г гр грамм": "0.001",
        "t ton tonne т тонна": "1000",
        "lb lbs pound фн фнт фунт": "0.45359237",
        "oz ounce унц унция": "0.028349523",
    },
    "m": {"m metre meter м метр": "1", "ft ' foot feet фт фут": "0.3048", "yd yard ярд": "0.9144"},
    "l": {"l litre liter л литр": "1", "ml мл": "0.001", "gal gallon галлон": "3.785"},
    "minutes": {"min minute мин минута": "1", "h hr hour ч час": "60", "day д дн день сутки": "1440"},
}
_NUMBER = r"[+\-−–]? ?(?:[.,]?\d|[¼-¾⅐-⅞])(?:[\d¼-¾⅐-⅞]|[ .,/⁄'](?=[\d¼-¾⅐-⅞])| / (?=\d))*"
_AMOUNT = re.compile(rf"([$€£₽])? ?({_NUMBER}) ?((?:[^\W\d¼-¾⅐-⅞]+\.? ?){{1,2}}|[$€£₽'])? ?")
_DICE = re.compile(
    r"(?<![^\W_])([0-9]{1,3} ?)?[dдк] ?([0-9]{1,3})(?![^\W_])( ?[+\-−–] ?[0-9]+\b)?", re.IGNORECASE
)
_NEAR_AND_FAR = re.compile(r"([0-9]+) ?(/ ?([0-9]+))")
_LONGEST = 300


class Amount(NamedTuple):
    number: str
    unit: str


class Quantity(NamedTuple):
    #: Several for «2 зм 5 см», which add up.
    amounts: tuple[Amount, ...]
    #: What follows them in brackets or after a comma.
    remark: str = ""


class Dice(NamedTuple):
    number: str
    faces: str
    bonus: str
    remark: str


def read_quantity(cell: str) -> Quantity | None:
    """The cell's amounts. None unless it opens with a number, and the rest is units and a remark."""
    text = " ".join(cell[:_LONGEST].split())
    if read_fraction(text) is not None:
        return Quantity((Amount(text, ""),))
    amounts: list[Amount] = []
    while found := _AMOUNT.match(text):
        amounts.append(Amount(found[2], (found[1] or found[3] or "").strip(". ")))
        text = text[found.end() :]
        if _AMOUNT.match(rest := text.lstrip(", ")) and amounts[-1].unit:
            text = rest
    if not amounts or (text and text[0] not in "(,;") or (amounts[1:] and not all(a.unit for a in amounts)):
        return None
    return Quantity(tuple(amounts), text.lstrip(",; "))


def read_dice(cell: str) -> Dice | None:
    """The first dice in «1d8 piercing» or «5 (1d6 + 2)», and the rest."""
    text = " ".join(cell[:_LONGEST].split())
    if not (found := _DICE.search(text)):
        return None
    before, after = text[: found.start()], text[found.end() :]
    if before.endswith("("):
        # What stands before the bracket is the average.
        before, after = before[:-1].rstrip("0123456789 "), after.replace(")", "", 1)
    remark = " ".join(f"{before} {after}".split()).strip(",;: ")
    return Dice((found[1] or "").strip(), found[2], (found[3] or "").replace(" ", ""), remark)


def split_range(cell: str) -> tuple[str, str]:
    """The usual range of «20/60 ft», and the long one. Any other text is left whole."""
    found = _NEAR_AND_FAR.match(cell[:_LONGEST])
    if found and 1 < int(found[1]) < int(found[3]):
        return found[1] + cell[found.end() :], found[2]
    return cell, ""


@lru_cache(maxsize=1024)
def size_of(word: str, measure: str) -> Fraction | None:
    """How many of the game's unit this one is."""
    named = [(Fraction(size), names.split()) for names, size in _UNITS.get(measure, {}).items()]
    return next(iter(same(word, named)), None) if fold(word) or word == "'" else None


def is_metric(size: Fraction) -> bool:
    return size.numerator == 1 or size.denominator == 1


def is_unit(word: str) -> bool:
    return any(size_of(word, measure) for measure in _UNITS)


def is_measure(name: str) -> bool:
    return name in _UNITS
