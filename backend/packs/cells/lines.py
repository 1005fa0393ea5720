"""A list in one cell: «Меч, 20 стрел (в рюкзаке)», `Stealth 2; Athletics 1`."""

import re

from backend.packs.vocabulary import Words
from rules.engine.language.counts import read_count, read_counted

_NOTED = re.compile(r"(.*?) ?\(([^()]*)\)")
_SIGNED = re.compile(r"(.*?)[ :=]+([+−–-] ?[0-9]+)")
_EQUALS = re.compile(r"(.*?) ?[:=] ?([0-9]+)")


def pieces(text: str, names: Words[str]) -> list[str]:
    """The list's members. Commas part them where there is no `;`, but not inside a known name or brackets."""
    whole = "".join(f"{re.escape(name)}|" for name in names.unbroken if name.casefold() in text.casefold())
    found = re.findall(rf"(?:{whole}[^;\n])+", text, re.IGNORECASE)
    if found != [text] or (names.find(text) and not text[0].isdigit()):
        return found
    return re.findall(rf"(?:{whole}\([^()]*\)|[^,])+", text, re.IGNORECASE)


def split(text: str, names: Words[str], *, is_signed: bool) -> tuple[str, str, str]:
    """The name, the number and what is in brackets."""
    notes = ""
    if not names.exactly(text) and (noted := _NOTED.fullmatch(text)) and read_count(noted[2]) is None:
        if names.find(text):
            return text, "", ""
        text, notes = noted[1], noted[2]
    if names.exactly(text):
        return text, "", notes
    if found := (_SIGNED.fullmatch(text) if is_signed else None) or _EQUALS.fullmatch(text):
        return found[1], found[2], notes
    counted = read_counted(text)
    if counted.count is None or ((counted.is_dated or names.find(text)) and not names.find(counted.name)):
        return text, "", notes
    return counted.name, str(counted.count), notes
