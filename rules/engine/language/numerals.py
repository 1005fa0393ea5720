"""Whole numbers in words: «двадцать пять», «пару», `two hundred`, `a dozen`."""

from collections.abc import Sequence

from rules.engine.language.names import fold


def _row(step: int, first: int, words: str) -> dict[str, int]:
    return {word: step * n for n, forms in enumerate(words.split(","), first) for word in forms.split()}


#: The words for one to ten.
SPELT = _row(
    1,
    1,
    "один одна одно одну one, два две двух двое two, три трех трое three, четыре четырех четверо four,"
    "пять пятеро five, шесть шестеро six, семь семеро seven, восемь eight, девять nine, десять ten",
)
_TEENS = _row(
    1,
    11,
    "одиннадцать eleven, двенадцать twelve, тринадцать thirteen, четырнадцать fourteen, пятнадцать fifteen,"
    "шестнадцать sixteen, семнадцать seventeen, восемнадцать eighteen, девятнадцать nineteen",
)
_TENS = _row(
    10,
    2,
    "двадцать twenty, тридцать thirty, сорок forty, пятьдесят fifty, шестьдесят sixty, семьдесят seventy,"
    "восемьдесят eighty, девяносто ninety",
)
_HUNDREDS = _row(100, 1, "сто, двести, триста, четыреста, пятьсот, шестьсот, семьсот, восемьсот, девятьсот")
_ADDED = {**SPELT, **_TEENS, **_TENS, **_HUNDREDS}
#: Words such as "dozen", which multiply the number before them.
_GROUPS = {
    word: size
    for size, words in {
        2: "пара пару парочка парочку couple",
        10: "десяток десятка десятков",
        12: "дюжина дюжину дюжины дюжин dozen",
        100: "сотня сотню сотни сотен hundred",
        1000: "тысяча тысячу тысячи тысяч тыс тыс. thousand",
    }.items()
    for word in words.split()
}
MOST_WORDS = 6


def read_numeral(words: Sequence[str]) -> int | None:
    """The number that all of these words make. Digits may stand before a group: «2 дюжины»."""
    parts = [part for word in words for part in fold(word).replace("-", " ").split()]
    if not parts or len(parts) > MOST_WORDS or fold(words[0]).startswith("-"):
        return None
    if parts[-1] == "of" and parts[-2:-1] == ["couple"]:
        parts.pop()
    groups = [at for at, part in enumerate(parts) if part in _GROUPS]
    if not groups:
        return _sum(parts)
    at = max(groups, key=lambda at: _GROUPS[parts[at]])
    size, before, after = _GROUPS[parts[at]], parts[:at], parts[at + 1 :]
    times = 1 if before in ([], ["a"]) else _times(before)
    rest = read_numeral(after[1:] if after[0] == "and" else after) if after else 0
    # Only hundreds and thousands go on: «пара один» is no number.
    if not times or rest is None or rest >= (size if size >= 100 else 1):
        return None
    return times * size + rest


def _times(parts: list[str]) -> int | None:
    if len(parts) == 1 and parts[0].isascii() and parts[0].isdigit():
        return int(parts[0][:9])
    return read_numeral(parts)


def _sum(parts: list[str]) -> int | None:
    total, room = 0, 1000
    for part in parts:
        number = _ADDED.get(part)
        if number is None or number >= room:
            return None
        total += number
        room = 100 if part in _HUNDREDS else 10 if part in _TENS else 0
    return total
