"""Numbers as people write them: `1,5`, `1/4`, `1½`, `−2`, `1 000`."""

import re
import unicodedata
from fractions import Fraction

from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, Value

_LONGEST = 40
_DIGITS = 6
_LARGEST = 9_999_999
_DECIMAL = re.compile(r"(?:[0-9]{1,12}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:e[+-]?[0-9]{1,2})?")
_COMMON = re.compile(r"(?:([0-9]{1,6}) )?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,3})")
_ONE_SIGN = re.compile("[¼-¾⅐-⅞]")
#: Groups of three digits, with a separator that cannot be the decimal one.
_GROUPED = re.compile(
    r"[1-9][0-9]{0,2}(?:([ '])[0-9]{3}(?:\1[0-9]{3})*(?:[.,][0-9]*)?"
    r"|([.,])[0-9]{3}(?:(?:\2[0-9]{3})+|(?:\2[0-9]{3})*(?!\2)[.,][0-9]*))"
)
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}[,.][0-9]{3}")


def read_fraction(typed: str) -> Fraction | None:
    """The typed number, or None if the text is no number."""
    if len(typed) > _LONGEST:
        return None
    # Without the space «1½» would unfold into eleven halves.
    text = fold(unicodedata.normalize("NFKC", _ONE_SIGN.sub(r" \g<0>", typed))).replace("⁄", "/")
    sign = -1 if text.startswith("-") else 1
    if text.startswith(("+", "-")):
        text = text[1:].lstrip()
    if common := _COMMON.fullmatch(text):
        return sign * (int(common[1] or 0) + Fraction(int(common[2]), int(common[3])))
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1] or grouped[2], "")
    text = text.replace(",", ".")
    return sign * Fraction(text) if _DECIMAL.fullmatch(text) else None


def is_ambiguous(typed: str) -> bool:
    """`1,500` is one and a half in Russian and fifteen hundred in English."""
    return bool(_AMBIGUOUS.fullmatch(fold(typed)))


def refuse_ambiguous(typed: str) -> None:
    if is_ambiguous(typed):
        small, large = show_fraction(float(read_fraction(typed) or 0)), re.sub("[,.]", "", typed)
        raise Refusal("number-ambiguous", text=typed, small=small, large=large)


def stored(number: Fraction | float) -> int | float:
    return int(number) if number == int(number) else round(float(number), _DIGITS)


def show_fraction(number: float) -> Value:
    text = f"{number:f}".rstrip("0").rstrip(".").replace("-", "−")
    return Text(ru=text.replace(".", ","), en=text) if "." in text else text


def read_amount(typed: str | int, field: Value) -> tuple[Fraction, bool]:
    """The number, and whether it is a change (`+2`, `-2`) and not a new value (`2`, `=-2`)."""
    if isinstance(typed, int):
        return Fraction(typed), False
    text = fold(typed)
    number = read_fraction(text.removeprefix("="))
    if number is None or abs(number) > _LARGEST:
        raise Refusal("number-needed", field=field, text=typed[:20])
    return number, text.startswith(("+", "-"))


def read_number(typed: str | int, field: Value) -> tuple[int, bool]:
    """As `read_amount`, for a field that holds no fraction."""
    number, relative = read_amount(typed, field)
    refuse_ambiguous(str(typed).removeprefix("="))
    if number.denominator != 1:
        raise Refusal("whole-number-needed", text=str(typed)[:20])
    return int(number), relative
