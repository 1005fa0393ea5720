"""The many ways in which people and their phones type the same thing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_ALIKE = {
    "-": "−–—‐‑‒―－➖",
    "+": "＋➕",
    "*": "×·∙⋅∗＊✕✖",
    "/": "÷∕／➗",
    "≥": "⩾≧",
    "≤": "⩽≦",
    "'": "’‘ʼ`",
    "е": "ё",
}
_PLAIN = str.maketrans({typed: plain for plain, alike in _ALIKE.items() for typed in alike})

# Patterns for folded text.
LETTER = r"[^\W\d_]"
DICE = r"(?:([0-9]+) ?)?[dдк] ?([0-9]+|%)"
SIGN = r"(?:>=|=>|<=|=<|==|[≥≤<>=])"
VERSUS = rf"(?:vs|против|dc|сл)(?!{LETTER})"
# In «против КЗ 15» the middle word only says what the number is.
MEASURE = r"(?:(?:dc|ac|сл|кз|кд)[.:]? ?(?=[0-9]))"


def tidy(text: str) -> str:
    """One line with single plain spaces and nothing unprintable."""
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())


def fold(text: str) -> str:
    """Lower case with plain signs. Every character keeps its place, so the original can be quoted."""
    return "".join(character.lower()[0] for character in text).translate(_PLAIN)


def plain_sign(typed: str) -> str:
    return {">=": "≥", "=>": "≥", "<=": "≤", "=<": "≤", "==": "="}.get(typed, typed)


@lru_cache(maxsize=1024)
def _folded(name: str) -> str:
    return fold(tidy(name))


class Names:
    """The names on a sheet, found however they are typed."""

    def __init__(self, names: Iterable[str]) -> None:
        self._folded = {name: folded for name in names if (folded := _folded(name))}

    def starting(self, text: str) -> tuple[str, int] | None:
        """The longest name that opens `text`, as the sheet spells it, and its typed length."""
        folded = fold(text)
        found = [
            (name, len(key))
            for name, key in self._folded.items()
            if folded.startswith(key) and not re.match(r"\w", folded[len(key) :])
        ]
        # Of names that differ only in case, the one typed exactly wins.
        return max(found, key=lambda match: (match[1], text.startswith(match[0])), default=None)
