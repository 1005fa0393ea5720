"""Undo images as the log stores them: a small one whole, and a large one as a difference.

A difference is the text `NUMBER:BASE64`, and is packed against that *base*, an earlier self of its entity.
It needs no other entry and no state row, so entries are read and undone in any order. A base never changes.
Many entries depend on it, so it is stored twice.
"""

import base64
import sqlite3
from collections import UserDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import orjson

from backend.store import damage, packing
from rules.engine.state.frozen import Frozen

_LARGEST_WHOLE = 400
#: A new base is stored once a difference outweighs this many bytes and this share of the old one.
_FREE_BYTES, _LARGEST_SHARE = 200, 0.25
_COPIES = (0, 1)


class Image(NamedTuple):
    #: The JSON to store.
    stored: bytes
    #: The length of the entity's own JSON.
    size: int
    #: The number and the body of a base that must be stored with it.
    new_base: tuple[int, bytes] | None = None


@dataclass(frozen=True)
class Images:
    #: As `Database.run`. The doctor has only a connection.
    run: Callable[..., sqlite3.Cursor]
    campaign_id: str
    #: The packed copies of each base that has been read, by its key and number.
    _bases: dict[tuple[str, str], list[bytes]] = field(default_factory=dict, init=False)

    def maker(self, key: str, old: Frozen | bytes) -> Callable[[], Image]:
        """Takes an entity or its JSON. The function makes its image later, without the database."""
        body = old if isinstance(old, bytes) else old.model_dump_json().encode()
        if len(body) <= _LARGEST_WHOLE:
            return partial(Image, body, len(body))
        sql = """SELECT number, body FROM bases WHERE campaign_id = ? AND key = ?
                 ORDER BY number DESC, copy DESC LIMIT 1"""
        number, base = self.run(sql, self.campaign_id, key).fetchone() or (0, b"")
        return partial(_made, body, number, base)

    def put_base(self, key: str, image: Image) -> None:
        if image.new_base:
            number, base = image.new_base
            for copy in _COPIES:
                self.run(
                    "INSERT INTO bases VALUES (?, ?, ?, ?, ?)", self.campaign_id, key, number, copy, base
                )

    def whole(self, key: str, stored: Any) -> Any:
        """The image that was stored as this JSON value. Raises one of `damage.UNREADABLE`."""
        return self.packed(key, stored)() if isinstance(stored, str) else stored

    def packed(self, key: str, difference: str) -> Callable[[], Any]:
        """As `whole`, but the function unpacks the image later, without the database."""
        unpack = self.packed_json(key, difference)
        return lambda: orjson.loads(unpack())

    def packed_json(self, key: str, difference: str) -> Callable[[], bytes]:
        number, text = difference.split(":")
        if (key, number) not in self._bases:
            sql = "SELECT body FROM bases WHERE campaign_id = ? AND key = ? AND number = ? ORDER BY copy"
            self._bases[key, number] = [body for (body,) in self.run(sql, self.campaign_id, key, number)]
        return partial(
            _unpacked, text, self._bases[key, number], damage.place("bases.body", key, self.campaign_id)
        )


class Replaced(UserDict[str, Any]):
    """Entities as they were, by their keys; None for one that did not exist.

    Most readers want only the keys, so a difference is held as a function, and unpacked at each reading.
    That raises one of `damage.UNREADABLE` if it is damaged.
    """

    def __getitem__(self, key: str) -> Any:
        image = self.data[key]
        return image() if callable(image) else image


def _unpacked(text: str, copies: Sequence[bytes], place: str) -> bytes:
    base, difference = _base(copies, place), base64.b64decode(text, validate=True)
    return packing.unpacked(difference, base) if difference else base


def _base(copies: Sequence[bytes], place: str) -> bytes:
    for body in copies:
        with suppress(*damage.UNREADABLE):
            return packing.unpacked(body)
        damage.report(place)
    raise ValueError("its base is lost")


def _made(body: bytes, number: int, base: bytes) -> Image:
    difference = _difference(body, base)
    if difference is None or len(difference) > _FREE_BYTES + _LARGEST_SHARE * len(base):
        return Image(b'"%d:"' % (number + 1), len(body), (number + 1, packing.packed(body)))
    return Image(b'"%d:%s"' % (number, base64.b64encode(difference)), len(body))


def _difference(body: bytes, packed_base: bytes) -> bytes | None:
    """None if the base is missing or damaged."""
    try:
        return packing.packed(body, packing.unpacked(packed_base))
    except damage.UNREADABLE:
        return None
