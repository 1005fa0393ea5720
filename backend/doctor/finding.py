from typing import Literal, NamedTuple


class Finding(NamedTuple):
    #: A note is something that works, but that its owner may not have meant.
    verdict: Literal["ok", "note", "problem"]
    subject: str
    text: str
    remedy: str = ""
