"""How well what somebody searches for fits a name."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.engine.language.names import fold
from rules.engine.language.word_forms import are_forms

EXACT, SAME_WORDS, AMONG_WORDS, NO_FIT = range(4)
_WORD = re.compile(r"\w+")
#: A shorter piece fits only the start of a word: «лечить» finds «Вылечить», but «ар» does not find «Карта».
_SHORTEST_INSIDE = 4
_LONGEST = 200


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


def _is_in(typed: str, word: str) -> bool:
    is_piece = typed in word if len(typed) >= _SHORTEST_INSIDE else word.startswith(typed)
    return is_piece or are_forms(typed, word)


def _fit(typed: tuple[str, ...], name: tuple[str, ...]) -> int:
    if typed == name:
        return EXACT
    if not all(any(_is_in(each, word) for word in name) for each in typed):
        return NO_FIT
    return SAME_WORDS if len(typed) == len(name) else AMONG_WORDS


def fit(query: str, names: Iterable[str]) -> int:
    """Lower is better. Every word of the query must be in one name, in any order, case or number."""
    typed = _words(query[:_LONGEST])
    if not typed:
        return NO_FIT
    return min((_fit(typed, _words(name[:_LONGEST])) for name in names), default=NO_FIT)
