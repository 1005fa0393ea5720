"""Text in whatever encoding it was saved in."""

import re

import chardet

from backend.packs.problems import Problem, Where
from rules.engine.language.phrases import say

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp866", "koi8-r", "cp1252"),
)
#: A stretch of ASCII words. It reads alike in every code page, and chardet would take an English header
#: for proof that «Меч» is Western. The bytes beside a control byte are halves of UTF-16 letters, and stay.
_ASCII_WORDS = re.compile(rb"(?<![\0-\b])(?:\A|[\s,;])[\s!-~]*(?:[\s,;]|\Z)(?![\0-\b\x1a])")


def decode(raw: bytes) -> str:
    telling = b" ".join(filter(None, _ASCII_WORDS.split(raw)))
    found = chardet.detect(telling, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise Problem(say("pack-not-text"))
    try:
        return raw.decode(found["encoding"])
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Problem(say("pack-mixed-encoding"), Where(line, is_line=True)) from None
