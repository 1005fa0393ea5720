"""A stamp is a short hash of words that a viewer has read. An action sends its stamps back in `seen`.

A stamp is made from the words, and not from the values behind them, so it gives no secret away.
"""

from dataclasses import replace
from zlib import crc32

from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES, Joined, Phrase, Value

#: In a draft, this opens the name of each field that holds a stamp.
SEEN = "seen."
_LANGUAGES = {language[0]: language for language in LANGUAGES}


def stamp(shown: Value, read: Reader) -> str:
    """The first letter names the language, since the words must be compared in the same one."""
    return f"{read.language[0]}{crc32(read(shown).encode(errors='replace')) & 0xFFFFFF:x}"


def in_language_of(seen: str, read: Reader) -> Reader:
    return replace(read, language=_LANGUAGES.get(seen[:1], read.language))


def fits(seen: str, shown: Value, read: Reader) -> bool:
    return seen == stamp(shown, in_language_of(seen, read))


def has_values(words: Value) -> bool:
    """A fixed wording, a name or a cell's label cannot change, and so needs no stamp."""
    return bool(words.values) if type(words) is Phrase else type(words) is Joined
