"""A large JSON object, a member at a time. Parsed whole, it would take many times its size in memory."""

import io
import json
import re
from collections.abc import Iterator
from typing import IO

from backend.store.shares import MIB
from backend.table.moving import layout
from rules.core.phrases import Refusal

_SPACE = re.compile(r"[ \t\r\n]*")
#: Only where a value ends is wanted, so none of its objects is kept.
_SKIPPER = json.JSONDecoder(object_pairs_hook=len)
#: A number that ends nearer than this to the end of the text may go on.
_MARGIN = 64


class Stream:
    def __init__(self, file: IO[bytes], where: str) -> None:
        self._file, self._where = io.TextIOWrapper(file, "utf-8", newline=""), where
        self._text, self._at, self._passed = "", 0, 0

    def keys(self) -> Iterator[str]:
        """Of the object that comes next. After each, take its `value` or its own `keys`."""
        self._expect("{")
        is_over = self._peek() == "}" and self._expect("}") == "}"
        while not is_over:
            if self._peek() != '"':
                raise self._broken(self._at)
            key = json.loads(self.value())
            self._expect(":")
            yield key
            is_over = self._expect(",}") == "}"

    def value(self) -> bytes:
        self._peek()
        while True:
            try:
                end, fault = _SKIPPER.raw_decode(self._text, self._at)[1], None
            except ValueError as error:
                end, fault = len(self._text), getattr(error, "pos", self._at)
            except RecursionError:
                raise Refusal("import-too-deep", where=self._where, limit=layout.DEEPEST) from None
            size = end - self._at
            if size > layout.ROW_MIB * MIB:
                raise Refusal("import-part-too-large", where=self._where, limit=layout.ROW_MIB)
            if len(self._text) - end > _MARGIN or not self._read(min(size, layout.ROW_MIB * MIB - size)):
                break
        if fault is not None:
            raise self._broken(fault)
        self._at = end
        return self._text[end - size : end].encode()

    def end(self) -> None:
        if self._peek():
            raise self._broken(self._at)

    def _peek(self) -> str:
        """The next character that is not a space; nothing at the end."""
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read(0):
                return self._text[self._at : self._at + 1]

    def _expect(self, allowed: str) -> str:
        found = self._peek()
        if not found or found not in allowed:
            raise self._broken(self._at)
        self._at += 1
        return found

    def _read(self, wanted: int) -> bool:
        if more := self._file.read(max(wanted, MIB)):
            self._passed += self._at
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def _broken(self, at: int) -> Refusal:
        return Refusal("import-not-json", where=self._where, column=self._passed + at + 1)
