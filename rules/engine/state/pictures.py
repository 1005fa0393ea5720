"""The rules never open an uploaded picture. Its id says all that they need: `TOKEN-WIDTHxHEIGHT`."""

import re

from rules.engine.language.phrases import Refusal

_ID = re.compile(r"\w+-([1-9][0-9]{0,4})x([1-9][0-9]{0,4})")


def picture_id(token: str, width: int, height: int) -> str:
    return f"{token}-{width}x{height}"


def size_of(picture: str) -> tuple[int, int]:
    if not (found := _ID.fullmatch(picture)):
        raise Refusal("picture-unknown")
    return int(found[1]), int(found[2])
