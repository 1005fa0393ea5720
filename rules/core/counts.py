"""A count beside a name, as people write it: «3 факела», «факел 2 шт», «Гоблин x2», `torches 3`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.names import fold, same, visible
from rules.core.word_forms import singular

#: The option that stands for money in a list of items.
MONEY = "money"

_TIMES = r"[xх×*]"
_PIECES = r"(?:шт\.?|штук[аи]?|pcs?\.?|pieces?)"
_NUMBER = r"(?:[0-9]{1,3}(?: 000){1,2}|[0-9]{1,9})"
#: It cannot be taken for part of a name.
_MARKED = rf"{_TIMES} ?{_NUMBER}|{_NUMBER} ?{_TIMES}|{_NUMBER} ?{_PIECES}|\({_NUMBER}(?: ?{_PIECES})?\)"
_COUNT = re.compile(rf"{_MARKED}|{_NUMBER}", re.IGNORECASE)
#: «10 м верёвки» is one thing.
_MEASURE = r"(?:[кс]?м|кг|г|м?л|k?g|m|ft|lbs?|метр\w*|фут\w*|feet)\b"
_FIRST = re.compile(rf"(?P<count>{_MARKED}|{_NUMBER})(?: [-—–])? (?!{_MEASURE})(?P<name>.+)", re.IGNORECASE)
_GLUED = re.compile(rf"^[0-9]+(?=[^\W0-9]{{2}})|[^\W0-9](?={_TIMES}[0-9]+$)")
_LAST = re.compile(
    rf"(?P<name>.+?)(?:(?: [-—–]|[:,])? |(?=[×*(]))(?P<count>{_MARKED}|(?<!\+ ){_NUMBER})", re.IGNORECASE
)
_QUOTED = re.compile(r'["«“„]([^"«»“”„]*)["»”“]|\'([^\']*)\'')
SPELT = {
    word: count
    for count, words in enumerate(
        (
            "один одна одно одну one",
            "два две двух двое two",
            "три трех трое three",
            "четыре четырех четверо four",
            "пять пятеро five",
            "шесть six",
            "семь seven",
            "восемь eight",
            "девять nine",
            "десять ten",
        ),
        start=1,
    )
    for word in words.split()
}
_MONEY = ("монета", "мон", "деньги", "золотая монета", "зм", "money", "coin", "gold coin", "gp")
#: After a number these are money too. Alone they are a metal.
_GOLD = ("золотой", "золото", "gold", "gold piece")


@dataclass(frozen=True)
class Counted:
    name: str
    count: int | None = None
    #: The name stood in quotes, and is to be taken as it is.
    quoted: bool = False
    #: The count came first, which puts the name in another case or number.
    declined: bool = False

    @property
    def title(self) -> str:
        """What to call one piece that no list has: «камень» for «3 камня»."""
        return singular(self.name) if self.declined and not self.quoted else self.name


def read_count(typed: str) -> int | None:
    """A count with no name: `3`, `x3`, «3 шт», «три»."""
    text = visible(typed)
    return int(re.sub(r"[^0-9]", "", text)) if _COUNT.fullmatch(text) else SPELT.get(fold(text))


def read_counted(typed: str, *, numbered: bool = False) -> Counted:
    """«Меч +2» is one name. So is «Разбойник 2» if such names are `numbered`, as creatures' are."""
    text = visible(typed)
    if _QUOTED.fullmatch(text) or _COUNT.fullmatch(text):
        return _counted(text, None)
    first, last = _FIRST.fullmatch(text), _LAST.fullmatch(text)
    if last and not last["count"].isdigit():
        return _counted(last["name"], read_count(last["count"]))
    if first:
        return _counted(first["name"], read_count(first["count"]), declined=first["count"][0].isdigit())
    if last and (not numbered or _QUOTED.fullmatch(last["name"])):
        return _counted(last["name"], int(last["count"]))
    word, _, rest = text.partition(" ")
    # «Три топора» with a capital is more likely a title.
    if rest and word in SPELT:
        return _counted(rest, SPELT[word], declined=True)
    return Counted(text)


def spaced(typed: str) -> str:
    """«50gp» and «факелx3» with the space that they lack. «3D-очки» shows that it is only a guess."""
    return _GLUED.sub(r"\g<0> ", typed)


def _counted(name: str, count: int | None, *, declined: bool = False) -> Counted:
    quoted = _QUOTED.fullmatch(name)
    return Counted(name[1:-1].strip() if quoted else name, count, bool(quoted), declined)


def money_names(currency: Sequence[str] = ()) -> tuple[str, ...]:
    return (*_MONEY, *currency)


def is_money(counted: Counted, currency: Sequence[str] = ()) -> bool:
    """Coins in any case or number, or the campaign's own `currency`."""
    words = (*money_names(currency), *(_GOLD if counted.count else ()))
    return not counted.quoted and bool(same(counted.name, [(True, words)]))
