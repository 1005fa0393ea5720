"""How well what somebody searches for fits a name."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial

from rules.engine.language.names import fold
from rules.engine.language.word_forms import are_forms

EXACT, SAME_WORDS, AMONG_WORDS, NO_FIT = range(4)
_WORD = re.compile(r"\w+")
#: A shorter piece fits only the start of a word: «лечить» finds «Вылечить», but «ар» does not find «Карта».
_SHORTEST_INSIDE = 4
_LONGEST = 200


@lru_cache(maxsize=8192)
def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


def _is_in(typed: str, word: str) -> bool:
    is_piece = typed in word if len(typed) >= _SHORTEST_INSIDE else word.startswith(typed)
    return is_piece or are_forms(typed, word)


class Query:
    """A search is tried on thousands of names, most of them repeated, so each name and word is tried once."""

    def __init__(self, text: str) -> None:
        self._typed = typed = _words(text[:_LONGEST])
        tests = [cache(partial(_is_in, each)) for each in typed]
        self._fit = cache(partial(_fit, typed, tests))

    def fit(self, names: Iterable[str]) -> int:
        """Lower is better. Every word of the query must be in one name, in any order, case or number."""
        return min(map(self._fit, names), default=NO_FIT) if self._typed else NO_FIT


def _fit(typed: tuple[str, ...], tests: Iterable[Callable[[str], bool]], name: str) -> int:
    words = _words(name[:_LONGEST])
    if typed == words:
        return EXACT
    for is_in in tests:
        if not any(map(is_in, words)):
            return NO_FIT
    return SAME_WORDS if len(typed) == len(words) else AMONG_WORDS
