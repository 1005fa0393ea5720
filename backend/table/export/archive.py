"""Reads an export, which may come from anyone. Nothing in it is trusted, and nothing is written to disk."""

import io
import sys
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import IO, Any, TypeVar

import ijson
import orjson
from pydantic import BaseModel, ValidationError

from backend.pictures import codec, uploads
from backend.store import formats
from backend.store.campaign import shares
from backend.store.campaign.shares import MIB
from backend.table import games
from backend.table.export import layout
from backend.table.export.layout import Line, Manifest
from rules.engine.language import field_errors
from rules.engine.language.phrases import Refusal, Value, joined, say

M = TypeVar("M", bound=BaseModel)
_Events = Iterator[tuple[str, Any]]

#: ijson scans an unfinished string anew with each read, and holds all the events of one read.
_READ_BYTES = 256 * 1024
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_OTHER_BYTES = bytes(set(range(256)) - set(b'[]{}"'))


class _Meter:
    """A file that refuses to be read further than it is allowed."""

    def __init__(self, file: IO[bytes], most: int, refusal: Refusal) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.allow(most, refusal)

    def allow(self, most: int, refusal: Refusal) -> None:
        self._left, self._refusal = most, refusal

    def read(self, size: int = -1) -> bytes:
        data = self._file.read(size if 0 <= size <= self._left else self._left + 1)
        self._left -= len(data)
        if self._left < 0:
            raise self._refusal
        return data


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, io.SEEK_END)
        if size > layout.FILE_MIB * MIB:
            raise Refusal("import-too-large", limit=layout.FILE_MIB)
        # A zip's list of members is read whole, and an empty member costs next to nothing to make.
        meter = _Meter(file, MIB, Refusal("import-not-an-export"))
        with _reading():
            self._zip = zipfile.ZipFile(meter)
        meter.allow(sys.maxsize, Refusal("import-not-an-export"))
        listed = self._zip.infolist()
        if layout.unpacks_too_large(listed, size):
            raise Refusal("import-unpacks-too-large", limit=layout.UNPACKED_MIB, times=layout.EXPANSION)
        # Other methods unpack with no bound on memory.
        plain = all(member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in listed)
        if not plain or not {layout.MANIFEST, layout.LOG} <= set(self._zip.namelist()):
            raise Refusal("import-not-an-export")
        folder = (m for m in listed if m.filename.startswith(layout.PICTURES) and not m.is_dir())
        self._pictures = {m.filename.removeprefix(layout.PICTURES).removesuffix(".jpg"): m for m in folder}
        weight = sum(member.file_size for member in self._pictures.values())
        # The last upload may take a campaign past its room.
        most, room = uploads.MOST_IN_CAMPAIGN, uploads.CAMPAIGN_MIB
        if len(self._pictures) > most or weight > (room + uploads.LARGEST_MIB) * MIB:
            raise Refusal("import-too-many-pictures", limit=most, size=room)
        #: Ids that this server already has in use, each with what stands for it in whatever is read next.
        self.renamed: dict[str, str] = {}

    @property
    def picture_ids(self) -> list[str]:
        return list(self._pictures)

    @property
    def json_size(self) -> int:
        return sum(self._zip.getinfo(name).file_size for name in (layout.MANIFEST, layout.LOG))

    def manifest(self) -> Manifest:
        data: dict[str, Any] = {}
        for key, value in self._members(of_entities=False):
            # One field too many is enough to refuse it.
            if len(data) <= len(Manifest.model_fields):
                data[key] = value
        if data.get("format") != layout.MARK:
            raise Refusal("import-not-an-export")
        if isinstance(version := data.get("version"), int) and version > formats.VERSION:
            raise Refusal("import-too-new", version=version, known=formats.VERSION)
        manifest = validated(Manifest, data, layout.MANIFEST)
        if manifest.ruleset not in games.GAMES:
            raise Refusal("import-game-unknown", game=manifest.ruleset[:40], games=joined(*games.GAMES))
        return manifest

    def entities(self) -> Iterator[tuple[str, Any]]:
        return ((key, _renamed(data, self.renamed)) for key, data in self._members(of_entities=True))

    def lines(self) -> Iterator[tuple[Value, Line, int]]:
        """Each line of the log, with the words for where it is and with its size."""
        with _reading(), io.BufferedReader(self._zip.open(layout.LOG)) as log:  # type: ignore[type-var]
            for number in count(1):
                raw = log.readline(layout.ROW_MIB * MIB + 1)
                where = say("import-line", file=layout.LOG, line=number)
                if not raw:
                    return
                if number > layout.MOST_ENTRIES:
                    raise Refusal("import-log-too-long", limit=layout.MOST_ENTRIES)
                if len(raw) > layout.ROW_MIB * MIB:
                    raise Refusal("import-part-too-large", where=where, limit=layout.ROW_MIB)
                if raw.strip():
                    yield where, validated(Line, self._json(raw, where), where), len(raw)

    def picture(self, name: str) -> bytes:
        """A picture's bytes, refused unless they are a JPEG of the size that its id gives."""
        path = self._pictures[name].filename
        self._check_size(path, uploads.LARGEST_MIB)
        with _reading(), self._zip.open(path) as member:
            # With no count, a member that lies about its size would be unpacked whole.
            body = member.read(self._pictures[name].file_size + 1)
        if not codec.is_sound(name, body):
            raise Refusal("import-bad-picture", where=path[:80])
        return body

    def _check_size(self, path: str, most_mib: int) -> None:
        if self._zip.getinfo(path).file_size > most_mib * MIB:
            raise _too_large(path, most_mib)

    def _members(self, *, of_entities: bool) -> Iterator[tuple[str, Any]]:
        """The manifest's entities, or its other fields. Parsed whole, it would take many times its size."""
        self._check_size(layout.MANIFEST, layout.MANIFEST_MIB)
        most, numbers = layout.MANIFEST_MIB * MIB // shares.ENTITY_BYTES, count(1)
        with _reading(), self._zip.open(layout.MANIFEST) as file:
            meter = _Meter(file, MIB, _too_large(layout.MANIFEST, 1))
            events = ijson.basic_parse(meter, buf_size=_READ_BYTES, use_float=True)
            for field in _keys(events):
                is_entity = field == "entities"
                for key in _keys(events) if is_entity else [field]:
                    if next(numbers) > most:
                        raise _too_large(layout.MANIFEST, layout.MANIFEST_MIB)
                    limit = layout.ROW_MIB if is_entity else 1
                    meter.allow(limit * MIB, _too_large(f"{layout.MANIFEST}, {key}", limit))
                    if is_entity == of_entities:
                        yield key, _built(_value(events))
                    else:
                        deque(_value(events), maxlen=0)
            # Text after the end is found only by reading on.
            next(events, None)

    def _json(self, raw: bytes, where: Value) -> Any:
        if _is_too_deep(raw):
            raise Refusal("import-too-deep", where=where, limit=layout.DEEPEST)
        try:
            data = orjson.loads(raw)
        except orjson.JSONDecodeError as error:
            raise Refusal("import-not-json", where=where, column=error.colno) from None
        return _renamed(data, self.renamed)


def validated(model: type[M], data: Any, where: Value, *path: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = ".".join(str(part) for part in (*path, *error["loc"]))
        problem = field_errors.problem(invalid)
        raise Refusal("import-invalid", where=where, field=field[:120] or "—", problem=problem) from None
    except (Refusal, LookupError, TypeError, AttributeError):
        # A model's own validators expect what they are given to be of the right kind.
        raise Refusal("import-inconsistent", where=where, field=".".join(path)[:120]) from None


def _too_large(where: str, most_mib: int) -> Refusal:
    return Refusal("import-part-too-large", where=where[:80], limit=most_mib)


def _keys(events: _Events) -> Iterator[str]:
    """The keys of the object that comes next. After each, take its `_value` or its own `_keys`."""
    if next(events)[0] != "start_map":
        raise Refusal("import-not-an-export")
    for event, key in events:
        if event == "end_map":
            return
        yield key


def _value(events: _Events) -> _Events:
    """The events of the value that comes next."""
    depth = 0
    for event in events:
        depth += _NESTING.get(event[0], 0)
        if depth > layout.DEEPEST:
            raise Refusal("import-too-deep", where=layout.MANIFEST, limit=layout.DEEPEST)
        yield event
        if not depth:
            return


def _built(events: _Events) -> Any:
    builder = ijson.ObjectBuilder()
    for event in events:
        builder.event(*event)
    return builder.value


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except ijson.JSONError:
        raise Refusal("import-not-json-file", where=layout.MANIFEST) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("import-not-an-export") from None


def _is_too_deep(raw: bytes) -> bool:
    unescaped = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Few strings hold a bracket. A piece for each of the others would take many times the line's size.
    marks = unescaped.translate(_BRACKETS, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    for _ in range(layout.DEEPEST):
        if b"[]" not in brackets:
            return False
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _renamed(data: Any, names: Mapping[str, str]) -> Any:
    """Changes the data in place, since a copy of a long line takes much time and memory."""
    holder = [data]
    waiting: list[Any] = [holder] if names else []
    while waiting:
        parts = waiting.pop()
        for key, value in parts.items() if type(parts) is dict else enumerate(parts):
            if not value:
                continue
            kind = type(value)
            if kind is str:
                if value in names:
                    parts[key] = names[value]
            elif kind is dict or kind is list:
                waiting.append(value)
    return holder[0]
