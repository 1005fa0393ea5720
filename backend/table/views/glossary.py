"""A game's abbreviations and terms of art, and the pattern that finds them in its wording.

An entry is the message `GAME-glossary-KEY`, which reads «TERM — what it stands for», with its `-text`.
"""

import re
from functools import cache
from typing import NamedTuple

from content.wording import Reader, codes, text_of
from rules.engine.display.sheet import Article
from rules.engine.language.phrases import LANGUAGES, Language, Text, Value, say

_DASH = " — "
_LETTERS = "A-Za-zА-яЁё"
_DIE = re.compile(r"\d*[dд]\d+")


class Entry(NamedTuple):
    code: str
    term: Text

    @property
    def article(self) -> Article:
        return Article(say(self.code), say(f"{self.code}-text"), (self.term,), "settled")

    @property
    def is_abbreviation(self) -> bool:
        return len(self.term.ru) <= 3 and not _DIE.fullmatch(self.term.ru)


@cache
def entries(game: str) -> tuple[Entry, ...]:
    own = (code for code in codes("ru") if code.startswith(f"{game}-glossary-"))
    return tuple(Entry(code, _term(text_of(code))) for code in own if not code.endswith("-text"))


def _term(line: Text) -> Text:
    return Text(ru=line.ru.partition(_DASH)[0], en=line.en.partition(_DASH)[0])


@cache
def pattern(game: str, language: Language) -> str:
    """A regular expression for Python and browsers alike. The last group that matches is the term.

    It has no look-behind, which older iPhones lack.
    """
    words, letters = [], []
    for term in (entry.term.read(language) for entry in entries(game)):
        if _DIE.fullmatch(term):
            words.append(_DIE.pattern)
        elif len(term) == 1 or (term.istitle() and len(term) == 3):
            letters.append(term)
        else:
            words += [term, term.lower()] if " " in term else [term]
    start, end = f"(^|[^{_LETTERS}0-9])", f"(?![{_LETTERS}0-9])"
    ways = [f"{start}({'|'.join(words)}){end}"] if words else []
    # «А», «С» and «Маг» are words too, so these count only in a combination or before a die's face.
    if letter := "|".join(letters):
        ways += [rf"{start}({letter})(?=\+|(?: \d[✓✗]))", rf"(\+)({letter}){end}"]
    return "|".join(ways) or "(?!)"


def named(game: str, text: str) -> Entry | None:
    """The entry of which this is the term. Any dice, such as «3d8», name the entry on dice."""
    for entry in entries(game):
        for term in (entry.term.ru, entry.term.en):
            if term.lower() == text.lower() or (_DIE.fullmatch(term) and _DIE.fullmatch(text)):
                return entry
    return None


def used_in(game: str, text: str, language: Language) -> list[Entry]:
    terms = (found[found.lastindex or 0] for found in re.finditer(pattern(game, language), text))
    return list(dict.fromkeys(entry for term in terms if (entry := named(game, term))))


def abbreviations(game: str, read: Reader) -> dict[str, str]:
    """The line of each abbreviation. A tap on a button presses it, so these stand beside the buttons."""
    found = (entry for entry in entries(game) if entry.is_abbreviation)
    return {entry.term.read(read.language): read.say(entry.code) for entry in found}


def legend(game: str, text: Value, explained: set[Entry]) -> Text:
    """A line for each term in the text, but for those that are `explained` already."""
    lines = {}
    for language in LANGUAGES:
        read = Reader(language)
        used = (entry for entry in used_in(game, read(text), language) if entry not in explained)
        lines[language] = "\n".join(read.say(entry.code) for entry in used)
    return Text(ru=lines["ru"], en=lines["en"])
