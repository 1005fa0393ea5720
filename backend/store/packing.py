"""Zstandard, for state rows, undo images and the log's columns."""

import threading
from contextlib import suppress

import zstandard

from backend.store.campaign import shares

#: The quick level loses its place in a base, most of all in a long one such as a crowded saved map.
_QUICK, _THOROUGH = 1, 5
#: What most requests and events repeat. Stored rows need it byte for byte, so it must never change.
_LOG_BASE = (
    b'{"action":{"type":"roll","expression":"d20","actor":"","target":"","cell":""},'
    b'"viewer":{"is_gm":true,"creatures":[""],"scene":""},"casts":[{"creature":"","kind":"free"}],"ids":["'
    b'{"secret":{"terms":[{"amount":1,"label":{"code":"sum-"},"operation":""}]},'
    b'"otherwise":{"terms":[{"amount":0}]}}},"gm_only":true,"to":[""]},'
    b'{"phrase":{"code":"creature-rolled","values":{"target":{"ru":"","en":""},"roll":{"code":"roll-plain",'
    b'"values":{"result":{"parts":["1d20 + ",{"parts":["["],"separator":" = "}],"separator":": "}}}}}}]'
    b'[{"phrase":{"code":"posted","values":{"who":{"ru":"","en":""},"text":"'
)


def packed(body: bytes, base: bytes = b"") -> bytes:
    """Whatever the body shares with `base` takes almost no room. The same base is needed to unpack it."""
    return (_kept.compressors.get(base) or _compressor(base)).compress(body)


def unpacked(frame: bytes, base: bytes = b"") -> bytes:
    """Raises `ValueError` if the frame or its base is not as it was written."""
    try:
        # Room for the stated size is taken before the checksum is tried.
        if not 0 < zstandard.frame_content_size(frame) <= shares.ROW_MIB * shares.MIB:
            raise ValueError("no row has that size")
        return (_kept.decompressors.get(base) or _decompressor(base)).decompress(frame)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from None


def for_the_log(whole: str) -> tuple[str | bytes, int]:
    """What to store for an entry's events or request, and the bytes that this spares."""
    body = whole.encode()
    frame = packed(body, _LOG_BASE)
    return (frame, len(body) - len(frame)) if len(frame) < len(body) else (whole, 0)


def text(stored: str | bytes) -> str:
    """The JSON of an entry's events or request. Empty if it is packed and damaged."""
    if not isinstance(stored, bytes):
        return str(stored)
    with suppress(ValueError):
        return unpacked(stored, _LOG_BASE).decode()
    return ""


def _compressor(base: bytes) -> zstandard.ZstdCompressor:
    level = _THOROUGH if base else _QUICK
    return zstandard.ZstdCompressor(level, _dictionary(base), write_checksum=True)


def _decompressor(base: bytes) -> zstandard.ZstdDecompressor:
    return zstandard.ZstdDecompressor(_dictionary(base))


def _dictionary(base: bytes) -> zstandard.ZstdCompressionDict | None:
    return zstandard.ZstdCompressionDict(base, zstandard.DICT_TYPE_RAWCONTENT) if base else None


class _Kept(threading.local):
    """Making one of these takes several times as long as a short row does. Threads cannot share them."""

    def __init__(self) -> None:
        self.compressors = {base: _compressor(base) for base in (b"", _LOG_BASE)}
        self.decompressors = {base: _decompressor(base) for base in (b"", _LOG_BASE)}


_kept = _Kept()
