"""Text in whatever encoding it was saved in."""

import codecs
import re

import charset_normalizer

from backend.packs.problems import Problem, Where
from rules.core.phrases import say

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_USUAL = ("cp1251", "cp866", "koi8_r")
_HIGH_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\xc0-\xff][A-Za-z\xc0-\xff]*")
_UTF8_WORD = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){3}")
#: It has Latin letters, and never three accented ones in a row.
_WESTERN_WORD = re.compile(rb"(?!.*[\xc0-\xff]{3}).*[A-Za-z]")
_RUSSIAN_WORD = re.compile(r"[А-ЯЁ]?[а-яёіїєґ]+(?:[А-ЯЁ][а-яё]+)*|[А-ЯЁ]+")
#: Whatever is neither ASCII nor a sign that people type in Windows-1251.
_LETTERS = re.compile("[^\x00-\x7f\xa0«»„“”‘’—–№…±°·•]+")
#: What comes along with text copied from a chat or a terminal: code fences and colours.
_PASTED = re.compile(r"^```\w*$|\x1b\[[0-9;]{0,20}m", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decode(raw: bytes) -> str:
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise Problem(say("pack-mixed-encoding"), Where(line, is_line=True)) from None
    # Some programs end a file with Ctrl+Z or pad it with zeros.
    text = text.rstrip("\x1a\x00")
    if _CONTROL.search(text):
        raise Problem(say("pack-not-text"))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    # Emptied, not removed, so that the lines keep their numbers.
    return _PASTED.sub("", text)


def _encoding(raw: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if raw.startswith(mark)), None):
        return marked
    # Without a mark, UTF-16 shows in the high bytes of Latin and Cyrillic letters, which are 0 and 4.
    for start, name in ((1, "utf-16-le"), (0, "utf-16-be")):
        high = raw[start:200:2]
        if len(raw) % 2 == 0 and high.count(0) + high.count(4) > len(high) * 0.7:
            return name
    if b"\0" in raw.rstrip(b"\0"):
        raise Problem(say("pack-not-text"))
    if _UTF8_WORD.search(raw) or raw.decode("utf-8", "ignore").encode() == raw:
        return "utf-8"
    return _single_byte(raw)


def _single_byte(raw: bytes) -> str:
    """A detector errs on a list of three short names, so it is asked only if the usual answers read badly."""
    words = _HIGH_WORD.findall(raw)
    if sum(bool(_WESTERN_WORD.match(word)) for word in words) > len(words) / 2:
        return "cp1252"
    if usual := next((name for name in _USUAL if _reads_well(raw.decode(name, "replace"))), None):
        return usual
    best = charset_normalizer.from_bytes(raw, cp_isolation=[*_USUAL, "mac_cyrillic"]).best()
    return best.encoding if best else "cp1251"


def _reads_well(text: str) -> bool:
    runs = _LETTERS.findall(text)
    return "\ufffd" not in text and sum(bool(_RUSSIAN_WORD.fullmatch(run)) for run in runs) >= len(runs) * 0.8
