"""A file's sums of money in the game's one coin."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from backend.packs.cells.measures import is_unit
from backend.packs.problems import Problem, Where
from rules.engine.language.counts import Counted, is_money
from rules.engine.language.names import exactly, fold, same
from rules.engine.language.phrases import joined, say

#: The usual coins of fantasy games, by their worth in the least of them.
_WORTH = {
    1: "cp c copper мм мед медный медь медяк",
    10: "sp s silver см сер серебряный серебро серебряк",
    50: "ep electrum эм электрумовый",
    100: "gp g gold зм з зол золотой золото",
    1000: "pp platinum пм платиновый платина",
}
_GOLD = 100
_OTHERS = ("$", "€", "£", "₽", "руб", "р")
_PIECES = ("piece", "pc", "each", "шт")
#: These words multiply the number, and name no coin.
_MULTIPLES = ("k", "к", "тыс", "тысяча", "млн", "миллион", "сотня", "thousand", "million", "hundred")


@lru_cache(maxsize=1024)
def _worth(word: str) -> int | None:
    named = [(worth, names.split()) for worth, names in _WORTH.items()]
    return next(iter(exactly(word.replace(".", ""), named) or same(word, named)), None)


@lru_cache(maxsize=1024)
def _bare(unit: str) -> str:
    """«золотых» of «золотых монет», and nothing of «монет»."""
    words = unit.replace(". ", " ").split()
    last = words[-1] if words else ""
    if last and not _worth(last) and (is_money(Counted(last)) or same(last, [(True, _PIECES)])):
        words.pop()
    return " ".join(words)


def is_known(unit: str) -> bool:
    """Whether a heading's unit is a known coin. Any other word in brackets is a remark."""
    return not _bare(unit) or _worth(_bare(unit)) is not None or fold(unit) in _OTHERS


def may_be_a_coin(unit: str) -> bool:
    word = _bare(unit)
    return is_known(unit) or not (" " in word or is_unit(word) or same(word, [(True, _MULTIPLES)]))


class Coinage:
    """One word throughout is the game's coin. Several are converted, if something says into which."""

    def __init__(self, currency: Sequence[str], headings: Iterable[str]) -> None:
        self.currency = currency
        named = [word for word in map(_bare, currency[:1]) if _worth(word)]
        named = named or [word for word in map(_bare, headings) if _worth(word)]
        #: The coin that the others are converted into.
        self.coin = min(named, key=lambda word: _worth(word) or 0, default="")
        self._seen: dict[int | str, tuple[str, Where]] = {}

    def note(self, unit: str, where: Where) -> None:
        self._seen.setdefault(self._key(unit), (_bare(unit), where))

    def _key(self, unit: str) -> int | str:
        word = _bare(unit)
        if not word or (not _worth(word) and same(word, [(True, self.currency)])):
            return ""
        others = [(key, [key]) for key in list(self._seen)[:10] if isinstance(key, str) and key]
        return _worth(word) or next(iter(same(word, others)), word)

    def refuse_mixed(self) -> None:
        named = {key: seen for key, seen in self._seen.items() if key != ""}
        are_known = all(isinstance(key, int) for key in named)
        # Beside silver, a sum with no coin may well be gold.
        has_gold = "" in self._seen and are_known and _GOLD not in named
        if (self.coin and are_known) or len(named) + has_gold < 2:
            return
        words = [word for word, _ in named.values()][:5]
        coins = joined(*words, say("pack-unit-coins") if has_gold else "")
        why = say("pack-mixed-coins" if are_known else "pack-strange-coins", coins=coins)
        raise Problem(why, list(named.values())[min(1, len(named) - 1)][1])

    def rate(self, unit: str) -> Fraction:
        worth, own = _worth(_bare(unit)), _worth(self.coin)
        return Fraction(worth, own) if worth and own else Fraction(1)
