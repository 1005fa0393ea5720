"""Scales down a map file's picture. It may have ten times the pixels that Pillow could hold in memory."""

import pyvips

from backend import worker
from backend.packs.problems import Problem, Where
from backend.pictures import codec, streaming
from rules.engine.language.phrases import say

#: 100 cells a side at 140 pixels, or 55 at 256. These are scaled while they are decoded.
MOST_MEGAPIXELS = 200
#: A lossless WebP is held whole, at four bytes a pixel.
MOST_LOSSLESS_WEBP_MEGAPIXELS = 36
_WHERE = Where(field="image")


def scaled(raw: bytes) -> bytes:
    """The picture as a JPEG that is no larger than a stored one."""
    try:
        header = streaming.header(raw)
        if header.width * header.height > (limit := _most_megapixels(header, raw)) * 10**6:
            raise Problem(say("map-file-picture-too-large", limit=limit), _WHERE)
        if header.width * header.height > codec.SMALL_MEGAPIXELS * 10**6:
            worker.need_room()
        return streaming.scaled(raw, codec.LONGEST_SIDE)
    except pyvips.Error:
        raise Problem(say("map-file-picture-damaged"), _WHERE) from None


def _most_megapixels(header: pyvips.Image, raw: bytes) -> int:
    if header.get_typeof("interlaced"):
        return codec.MOST_MEGAPIXELS
    is_lossless_webp = header.get("vips-loader").startswith("webp") and b"VP8L" in raw[:4096]
    return MOST_LOSSLESS_WEBP_MEGAPIXELS if is_lossless_webp else MOST_MEGAPIXELS
