"""A count beside a name, as people write it: «3 факела», «факел 2 шт», «Гоблин x2», `torches 3`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.engine.language.names import fold, same, visible
from rules.engine.language.numerals import MOST_WORDS, read_numeral
from rules.engine.language.word_forms import is_singular, nominative, singular

#: The option that stands for money in a list of items.
MONEY = "money"

_TIMES = r"[xх×*]"
_PIECES = r"(?:шт\.?|штук[аи]?|pcs?\.?|pieces?)"
_NUMBER = r"(?:[0-9]{1,3}(?: 000){1,2}|[0-9]{1,9})"
#: A count with a mark, such as `x3` or «3 шт», which cannot be taken for part of a name.
_MARKED = rf"{_TIMES} ?{_NUMBER}|{_NUMBER} ?{_TIMES}|{_NUMBER} ?{_PIECES}|\({_NUMBER}(?: ?{_PIECES})?\)"
_COUNT = re.compile(rf"{_MARKED}|{_NUMBER}", re.IGNORECASE)
#: «10 м верёвки» is one thing.
_MEASURE = r"(?:[кс]?м|кг|г|м?л|k?g|m|ft|lbs?|метр\w*|фут\w*|feet)\b"
#: «1 200» is one number only before a name: «Волк 2 100» has two.
_FIRST = re.compile(
    rf"(?P<count>{_MARKED}|[0-9]{{1,3}} [0-9]{{3}}(?= \D)|{_NUMBER})(?: [-—–])? (?!{_MEASURE})(?P<name>.+)",
    re.IGNORECASE,
)
_GLUED = re.compile(rf"^[0-9]+(?=[^\W0-9]{{2}})|[^\W0-9](?={_TIMES}[0-9]+$)")
_LAST = re.compile(
    rf"(?P<name>.+?)(?:(?: [-—–]|[:,])? |(?=[×*(]))(?P<count>{_MARKED}|(?<!\+ ){_NUMBER})", re.IGNORECASE
)
_QUOTED = re.compile(r'["«“„]([^"«»“”„]*)["»”“]|\'([^\']*)\'')
#: «Пара сапог» is one thing.
_ONE_PAIR = re.compile(r"пар[ау] .*(?:сапог|ботинок|башмаков|перчаток|рукавиц|носков|лыж|серег|очков)$")
#: In place of a count, as many as there are.
ALL = ("всё", "весь", "всю", "all", "everything")
_LEAST_YEAR = 1000
ARTICLES = ("a", "an")
_MONEY = ("монета", "мон", "деньги", "золотая монета", "зм", "money", "coin", "gold coin", "gp")
#: Words that mean money only after a number. Alone they are a metal.
_GOLD = ("золотой", "золото", "gold", "gold piece")


@dataclass(frozen=True)
class Counted:
    name: str
    count: int | None = None
    #: The name stood in quotes, and is to be taken as it is.
    quoted: bool = False
    #: The count came first, which puts the name in another case or number.
    declined: bool = False
    #: The count came last, in digits and with no mark, where a name's own number might stand.
    is_bare: bool = False

    @property
    def is_dated(self) -> bool:
        """Whether the count may be a year: «Вино 1812» is one bottle, unless the name is money or listed."""
        return self.is_bare and (self.count or 0) >= _LEAST_YEAR and is_singular(self.name)

    @property
    def title(self) -> str:
        """What to call one piece that no list has: «камень» for «3 камня», «карта» for «карту»."""
        if self.quoted:
            return self.name
        return singular(self.name) if self.declined else nominative(self.name)


def read_count(typed: str) -> int | None:
    """A count with no name: `3`, `x3`, «3 шт», «двадцать пять»."""
    text = visible(typed)
    return _digits(text) if _COUNT.fullmatch(text) else read_numeral(text.split())


def _digits(text: str) -> int:
    return int(re.sub(r"[^0-9]", "", text))


def read_counted(typed: str, *, numbered: bool = False) -> Counted:
    """Splits a count from a name. «Меч +2» is one name, and with `numbered` so is «Разбойник 2»."""
    text = visible(typed)
    if _QUOTED.fullmatch(text) or _COUNT.fullmatch(text):
        return _counted(text, None)
    first, last = _FIRST.fullmatch(text), _LAST.fullmatch(text)
    if last and not last["count"].isdigit():
        return _counted(last["name"], read_count(last["count"]))
    if spelt := _after_numeral(text.split()):
        return spelt
    if first:
        return _counted(first["name"], _digits(first["count"]), declined=first["count"][0].isdigit())
    if last and (not numbered or _QUOTED.fullmatch(last["name"])):
        counted = _counted(last["name"], int(last["count"]))
        return replace(counted, is_bare=text == f"{counted.name} {counted.count}")
    return Counted(text)


def _after_numeral(words: list[str]) -> Counted | None:
    # «Три топора» with a capital is more likely a title.
    if len(words) < 2 or words[0] != words[0].lower() or _ONE_PAIR.search(fold(" ".join(words))):
        return None
    for length in range(min(len(words), MOST_WORDS), 0, -1):
        if (count := read_numeral(words[:length])) is not None:
            name = " ".join(words[length:])
            is_name = name and not re.match(_MEASURE, name)
            return _counted(name, count, declined=count != 1) if is_name else Counted(" ".join(words))
    return _counted(" ".join(words[1:]), 1) if words[0] in ARTICLES else None


def spaced(typed: str) -> str:
    """Adds the space that «50gp» and «факелx3» lack. This is only a guess: it also splits «3D-очки»."""
    return _GLUED.sub(r"\g<0> ", typed)


def _counted(name: str, count: int | None, *, declined: bool = False) -> Counted:
    quoted = _QUOTED.fullmatch(name)
    return Counted(name[1:-1].strip() if quoted else name, count, bool(quoted), declined)


def is_all(typed: str) -> bool:
    return fold(typed) in map(fold, ALL)


def money_names(currency: Sequence[str] = ()) -> tuple[str, ...]:
    return (*_MONEY, *currency)


def is_money(counted: Counted, currency: Sequence[str] = ()) -> bool:
    """Whether the name means coins, in any case or number, or the campaign's own `currency`."""
    words = (*money_names(currency), *(_GOLD if counted.count else ()))
    return not counted.quoted and bool(same(counted.name, [(True, words)]))
