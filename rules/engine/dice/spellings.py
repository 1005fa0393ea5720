"""The many ways in which people and their phones type the same thing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rules.engine.language.names import visible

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
DICE = r"(?:([0-9]+) ?)?[dдк](?: (?=[0-9%]))?([0-9]+|%|[fф](?![^\W_kd]))"
#: Dice among other words, where a space inside would make them something else: «к 2 целям».
DICE_IN_PROSE = (
    rf"(?:(?<!\w)|(?<=[0-9][xх]))(?:[0-9]*[dдк](?:[0-9]+|%)|[0-9]*df(?![^\W_kd])|[0-9]+[дк][fф]\b"
    rf"|[0-9]+ ?[dд] [0-9]+(?! ?{LETTER}))"
)
#: A cell of the map after a preposition, which is neither dice nor a modifier. For unfolded text.
CELL = r"\b(?i:на|в|во|к|по|у|из|с|до|от|to|at|on|in|from) (?![dдк])[^\W\d_][0-9]{1,2}(?![\w+*])"
SIGN = r"(?:>=|=>|<=|=<|==|[≥≤<>=])"
VERSUS = rf"(?:vs|против|dc|сл)(?!{LETTER})"
# In «против КЗ 15» the middle word only says what the number is.
MEASURE = r"(?:(?:dc|ac|сл|кз|кд)[.:]? ?(?=[0-9]))"
#: A roll as it stands in a post.
INLINE = r"\[\[((?:[^\[\]]|\[[^\[\]]*\]){1,200})\]\]"


def unbracketed(text: str) -> str:
    """`[[d20]]` where it needs no brackets. Beside a sign they still group: `[[d6+1]]*2`."""
    if "[[" not in text:
        return text
    cut = comment_at(text)
    rolls = re.sub(r"\]\] *\[\[", "]], [[", text[:cut])

    def inside(found: re.Match[str]) -> str:
        before, after = fold(rolls[: found.start()]), fold(rolls[found.end() :])
        is_operand = re.search(r"(?:[-+*/] *|\w)$", before) or re.match(r" *[-+*/]|\w| [xх] ?[0-9]", after)
        return f"({found[1]})" if is_operand else found[1].strip()

    return re.sub(INLINE, inside, rolls) + text[cut:]


def tidy(text: str) -> str:
    """One line with single plain spaces and nothing unprintable."""
    return unicodedata.normalize("NFC", visible(text))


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


def first_dice(text: str) -> re.Match[str] | None:
    return re.search(DICE_IN_PROSE, without_cells(text))


def without_cells(text: str) -> str:
    """The folded text, with each cell of the map blotted out."""
    return fold(re.sub(CELL, lambda cell: "_" * len(cell[0]), text))


def comment_at(text: str) -> int:
    """Where the `#` stands after which all is a label. One before the dice repeats them: `6#4d6`."""
    if "#" not in text:
        return len(text)
    dice = first_dice(text) or re.search(DICE, fold(text))
    marks = re.compile(r"\[[^\[\]]*\]|#").finditer(text, dice.start() if dice else 0)
    return next((mark.start() for mark in marks if mark[0] == "#"), len(text))
