"""Zstandard, for large state rows and for undo images."""

import zstandard

from backend.store.campaign import shares

#: The quick level loses its place in a long base, such as a crowded saved map.
_QUICK, _THOROUGH, _LONG_BASE = 1, 5, 64_000


def packed(body: bytes, base: bytes = b"") -> bytes:
    """Whatever the body shares with `base` takes almost no room. The same base is needed to unpack it."""
    level = _THOROUGH if len(base) > _LONG_BASE else _QUICK
    return zstandard.ZstdCompressor(level, _dictionary(base), write_checksum=True).compress(body)


def unpacked(frame: bytes, base: bytes = b"") -> bytes:
    """Raises `ValueError` if the frame or its base is not as it was written."""
    try:
        # Room for the stated size is taken before the checksum is tried.
        if not 0 < zstandard.frame_content_size(frame) <= shares.ROW_MIB * shares.MIB:
            raise ValueError("no row has that size")
        return zstandard.ZstdDecompressor(_dictionary(base)).decompress(frame)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from None


def _dictionary(base: bytes) -> zstandard.ZstdCompressionDict | None:
    return zstandard.ZstdCompressionDict(base, zstandard.DICT_TYPE_RAWCONTENT) if base else None
