"""Matching what people type against the names of things."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from rules.core.phrases import Refusal

T = TypeVar("T")

LONGEST_NAME = 48

_ALIKE = str.maketrans({"ё": "е", **dict.fromkeys('’‘`´ʼ«»“”„"', "'"), **dict.fromkeys("−–—‑", "-")})
_ENDING = re.compile(r"(?<=[а-я]{2})(?:[оеы]м|[ое]й|[аеийуыьюя])\b")
_AROUND_PLUS = re.compile(r" ?\+ ?")


def fold(text: str) -> str:
    """The form in which names are compared: blind to case, ё/е, spacing and the kind of quote or dash."""
    folded = " ".join(unicodedata.normalize("NFC", text).casefold().translate(_ALIKE).split())
    return _AROUND_PLUS.sub("+", folded).strip("'")


def exactly(typed: str, named: Iterable[tuple[T, Iterable[str]]]) -> list[T]:
    wanted = fold(typed)
    return [thing for thing, names in named if any(fold(name) == wanted for name in names)]


def by_prefix(typed: str, named: Iterable[tuple[T, Iterable[str]]]) -> list[T]:
    wanted = fold(typed)
    return [thing for thing, names in named if wanted and any(fold(n).startswith(wanted) for n in names)]


def declined(typed: str, named: Iterable[tuple[T, Iterable[str]]]) -> list[T]:
    """Those whose name differs only in Russian case endings: «Ире», «Разбойника 2»."""
    wanted = _ENDING.sub("", fold(typed))
    return [thing for thing, names in named if any(_ENDING.sub("", fold(name)) == wanted for name in names)]


def clean_name(typed: str) -> str:
    """A new name as it will be stored: on one line, without control characters."""
    name = "".join(c for c in " ".join(typed.split()) if unicodedata.category(c) not in ("Cc", "Cs")).strip()
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", limit=LONGEST_NAME)
    return name
