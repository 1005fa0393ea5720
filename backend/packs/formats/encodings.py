"""Text in whatever encoding it was saved in."""

import chardet

from backend.packs.problems import Problem, Where
from rules.engine.language.phrases import say

#: Windows-1254 stands for Windows-1252, from which it differs only in ð, þ, ý and ž. With 1252 itself, or
#: with Mac Cyrillic, among the candidates, chardet misreads a short Russian list such as «Меч».
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp866", "koi8-r", "cp1254"),
)


def decode(raw: bytes) -> str:
    found = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, no_match_encoding=None)
    if found["encoding"] is None:
        raise Problem(say("pack-not-text"))
    try:
        return raw.decode(found["encoding"])
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Problem(say("pack-mixed-encoding"), Where(line, is_line=True)) from None
