"""Reading the file, which may come from anyone. Nothing in it is trusted, and nothing is written to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import IO, Any, TypeVar

import orjson
from pydantic import BaseModel, ValidationError

from backend.pictures import codec, uploads
from backend.store import formats, shares
from backend.store.shares import MIB
from backend.table import games
from backend.table.moving import layout
from backend.table.moving.layout import Line, Manifest
from backend.table.moving.stream import Stream
from rules.core import misfits
from rules.core.phrases import Refusal, Value, joined, say

M = TypeVar("M", bound=BaseModel)

_BRACKETS = bytes.maketrans(b"{}", b"[]")
_OTHER_BYTES = bytes(set(range(256)) - set(b'[]{}"'))


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, io.SEEK_END)
        if size > layout.FILE_MIB * MIB:
            raise Refusal("import-too-large", limit=layout.FILE_MIB)
        with _unzipping():
            # Its list of members is read whole, and an empty member costs next to nothing to make.
            if _listing_size(file) > MIB:
                raise Refusal("import-not-an-export")
            self._zip = zipfile.ZipFile(file)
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
        if (
            len(self._pictures) > uploads.MOST_IN_CAMPAIGN
            or weight > (uploads.CAMPAIGN_MIB + uploads.LARGEST_MIB) * MIB
        ):
            raise Refusal(
                "import-too-many-pictures", limit=uploads.MOST_IN_CAMPAIGN, size=uploads.CAMPAIGN_MIB
            )
        #: Ids that this server already has in use, each with what stands for it in whatever is read next.
        self.renamed: dict[str, str] = {}

    @property
    def picture_ids(self) -> list[str]:
        return list(self._pictures)

    def manifest(self) -> Manifest:
        data: dict[str, Any] = {}
        for key, raw, is_entity in self._members():
            # One field too many is enough to refuse it.
            if not is_entity and len(data) <= len(Manifest.model_fields):
                if len(raw) > MIB:
                    raise Refusal("import-part-too-large", where=f"{layout.MANIFEST}, {key}"[:80], limit=1)
                data[key] = self._json(raw, layout.MANIFEST)
        if data.get("format") != layout.MARK:
            raise Refusal("import-not-an-export")
        if isinstance(version := data.get("version"), int) and version > formats.VERSION:
            raise Refusal("import-too-new", version=version, known=formats.VERSION)
        manifest = validated(Manifest, data, layout.MANIFEST)
        if manifest.ruleset not in games.GAMES:
            raise Refusal("import-game-unknown", game=manifest.ruleset[:40], games=joined(*games.GAMES))
        return manifest

    def entities(self) -> Iterator[tuple[str, Any]]:
        return (
            (key, self._json(raw, layout.MANIFEST)) for key, raw, is_entity in self._members() if is_entity
        )

    def lines(self) -> Iterator[tuple[Value, Line, int]]:
        """Each with the words for where it is, and its size."""
        with _unzipping(), io.BufferedReader(self._zip.open(layout.LOG)) as log:  # type: ignore[type-var]
            for number in count(1):
                raw, where = (
                    log.readline(layout.ROW_MIB * MIB + 1),
                    say("import-line", file=layout.LOG, line=number),
                )
                if not raw:
                    return
                if number > layout.MOST_ENTRIES:
                    raise Refusal("import-log-too-long", limit=layout.MOST_ENTRIES)
                if len(raw) > layout.ROW_MIB * MIB:
                    raise Refusal("import-part-too-large", where=where, limit=layout.ROW_MIB)
                if raw.strip():
                    yield where, validated(Line, self._json(raw, where), where), len(raw)

    def picture(self, name: str) -> bytes:
        """As it was, if it is a JPEG of the size that its id gives."""
        path = self._pictures[name].filename
        self._check_size(path, uploads.LARGEST_MIB)
        with _unzipping(), self._zip.open(path) as member:
            # With no count, a member that lies about its size would be unpacked whole.
            body = member.read(self._pictures[name].file_size + 1)
        if not codec.is_sound(name, body):
            raise Refusal("import-bad-picture", where=path[:80])
        return body

    def _check_size(self, path: str, most_mib: int) -> None:
        if self._zip.getinfo(path).file_size > most_mib * MIB:
            raise Refusal("import-part-too-large", where=path[:80], limit=most_mib)

    def _members(self) -> Iterator[tuple[str, bytes, bool]]:
        """The manifest's fields and entities, each with its JSON and whether it is an entity."""
        self._check_size(layout.MANIFEST, layout.MANIFEST_MIB)
        most = layout.MANIFEST_MIB * MIB // shares.ENTITY_BYTES
        with _unzipping(), self._zip.open(layout.MANIFEST) as file:
            stream, numbers = Stream(file, layout.MANIFEST), count(1)
            for field in stream.keys():  # noqa: SIM118
                for key in stream.keys() if field == "entities" else [field]:
                    if next(numbers) > most:
                        raise Refusal(
                            "import-part-too-large", where=layout.MANIFEST, limit=layout.MANIFEST_MIB
                        )
                    yield key, stream.value(), field == "entities"
            stream.end()

    def _json(self, raw: bytes, where: Value) -> Any:
        if _is_too_deep(raw):
            raise Refusal("import-too-deep", where=where, limit=layout.DEEPEST)
        try:
            data = orjson.loads(raw)
        except orjson.JSONDecodeError as error:
            raise Refusal("import-not-json", where=where, column=error.colno) from None
        return _renamed(data, self.renamed) if self.renamed else data


def validated(model: type[M], data: Any, where: Value, *path: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = ".".join(str(part) for part in (*path, *error["loc"]))
        raise Refusal(
            "import-invalid", where=where, field=field[:120] or "—", problem=misfits.problem(invalid)
        ) from None
    except (Refusal, LookupError, TypeError, AttributeError):
        # A model's own validators expect what they are given to be of the right kind.
        raise Refusal("import-inconsistent", where=where, field=".".join(path)[:120]) from None


def _listing_size(file: IO[bytes]) -> int:
    """The record that ends a zip gives it. `ZipFile` reads that too, but has no public way to ask."""
    record = zipfile._EndRecData(file)  # type: ignore[attr-defined]
    return int(record[zipfile._ECD_SIZE]) if record else 0  # type: ignore[attr-defined]


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("import-not-an-export") from None


def _is_too_deep(raw: bytes) -> bool:
    unescaped = raw.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.translate(_BRACKETS, _OTHER_BYTES).split(b'"')[::2])
    for _ in range(layout.DEEPEST):
        if b"[]" not in brackets:
            return False
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _renamed(data: Any, names: Mapping[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: _renamed(value, names) for key, value in data.items()}
    if isinstance(data, list):
        return [_renamed(value, names) for value in data]
    return names.get(data, data) if isinstance(data, str) else data
