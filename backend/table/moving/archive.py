"""Reading the file, which may come from anyone. Nothing in it is trusted, and nothing is written to disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import IO, Any, TypeVar

import orjson
from PIL import Image
from pydantic import BaseModel, ValidationError

from backend.pictures import codec, uploads
from backend.store import formats
from backend.table import games
from backend.table.moving import layout
from backend.table.moving.layout import MIB, Line, Manifest
from rules.core.phrases import Refusal, Value, joined, say
from rules.core.pictures import size_of

M = TypeVar("M", bound=BaseModel)

_BRACKETS = bytes.maketrans(b"{}", b"[]")
_OTHER_BYTES = bytes(set(range(256)) - set(b'[]{}"'))


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        size = file.seek(0, io.SEEK_END)
        if size > layout.FILE_MIB * MIB:
            raise Refusal("import-too-large", limit=layout.FILE_MIB)
        with _unzipping():
            self._zip = zipfile.ZipFile(file)
        listed = self._zip.infolist()
        room = min(layout.UNPACKED_MIB * MIB, layout.MANIFEST_MIB * MIB + layout.EXPANSION * size)
        if sum(member.file_size for member in listed) > room:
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
        data = self._json(self._whole(layout.MANIFEST, layout.MANIFEST_MIB), layout.MANIFEST)
        if not isinstance(data, dict) or data.get("format") != layout.MARK:
            raise Refusal("import-not-an-export")
        if isinstance(version := data.get("version"), int) and version > formats.VERSION:
            raise Refusal("import-too-new", version=version, known=formats.VERSION)
        manifest = validated(Manifest, data, layout.MANIFEST)
        if manifest.ruleset not in games.GAMES:
            raise Refusal("import-game-unknown", game=manifest.ruleset[:40], games=joined(*games.GAMES))
        return manifest

    def lines(self) -> Iterator[tuple[Value, Line]]:
        """Each with the words for where it is."""
        with _unzipping(), io.BufferedReader(self._zip.open(layout.LOG)) as log:  # type: ignore[type-var]
            for number in count(1):
                raw, where = (
                    log.readline(layout.ENTRY_MIB * MIB + 1),
                    say("import-line", file=layout.LOG, line=number),
                )
                if not raw:
                    return
                if number > layout.MOST_ENTRIES:
                    raise Refusal("import-log-too-long", limit=layout.MOST_ENTRIES)
                if len(raw) > layout.ENTRY_MIB * MIB:
                    raise Refusal("import-part-too-large", where=where, limit=layout.ENTRY_MIB)
                if raw.strip():
                    yield where, validated(Line, self._json(raw, where), where)

    def picture(self, name: str) -> bytes:
        """As it was, if it is a JPEG of the size that its id gives."""
        path = self._pictures[name].filename
        body = self._whole(path, uploads.LARGEST_MIB)
        try:
            image = Image.open(io.BytesIO(body), formats=["JPEG"])
            is_sound = (
                len(name) <= 60 and image.size == size_of(name) and max(image.size) <= codec.LONGEST_SIDE
            )
            if is_sound:
                image.draft(None, (1, 1))
                image.load()
        except Exception:
            # Pillow reports a damaged file by many kinds of error.
            is_sound = False
        if not is_sound:
            raise Refusal("import-bad-picture", where=path[:80])
        return body

    def _whole(self, path: str, most_mib: int) -> bytes:
        if (size := self._zip.getinfo(path).file_size) > most_mib * MIB:
            raise Refusal("import-part-too-large", where=path[:80], limit=most_mib)
        with _unzipping(), self._zip.open(path) as member:
            # With no count, a member that lies about its size would be unpacked whole.
            return member.read(size + 1)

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
            "import-invalid", where=where, field=field[:120] or "—", problem=error["msg"][:200]
        ) from None
    except (Refusal, LookupError, TypeError, AttributeError):
        # A model's own validators expect what they are given to be of the right kind.
        raise Refusal("import-inconsistent", where=where, field=".".join(path)[:120]) from None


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
