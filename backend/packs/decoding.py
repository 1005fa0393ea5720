"""Text in whatever encoding it was saved in."""

import re

import chardet

from backend.packs.problems import Problem, Where
from rules.core.phrases import say

_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1251", "cp866", "koi8-r", "mac-cyrillic", "cp1252"),
)
#: Russian under the wrong encoding: «РЃР¶Рё», «Ìå÷».
_GARBLED = re.compile("(?:[РСÐÑ╨╤][^\x00-\x7fА-я]){2}[РСÐÑ╨╤]|[À-ÿ]{3}")


def decode(raw: bytes) -> str:
    encoding = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise Problem(say("pack-not-text"))
    try:
        text = raw.decode(encoding)
        if _GARBLED.search(text) and not encoding.lower().startswith("utf"):
            # The refusal names the first line that is not UTF-8.
            raw.decode("utf-8")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Problem(say("pack-mixed-encoding"), Where(line, is_line=True)) from None
    return text
