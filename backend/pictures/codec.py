"""Decoding and encoding, in the worker. Only pixels survive: whatever is stored or served is a fresh JPEG."""

import io
import math
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
LONGEST_SIDE = 2560
MOST_MEGAPIXELS = 25
#: A JPEG is scaled down as it is decoded, so a phone's largest photo costs no more memory than those.
MOST_JPEG_MEGAPIXELS = 110
FOG_COLOUR = "#14110e"


class Encoded(NamedTuple):
    body: bytes
    width: int
    height: int


class Unreadable(Exception):
    pass


class TooManyPixels(Exception):
    """Its one argument is the limit, in megapixels."""


def reencode(raw: bytes) -> Encoded:
    """Upright, in sRGB, on white, and at most `LONGEST_SIDE` long. Of an animation, the first frame."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _decode(raw)
    except TooManyPixels:
        raise
    except Image.DecompressionBombError:
        raise TooManyPixels(MOST_JPEG_MEGAPIXELS if raw[:2] == b"\xff\xd8" else MOST_MEGAPIXELS) from None
    except Exception:
        # Pillow reports a damaged file by many kinds of error.
        raise Unreadable from None
    return Encoded(to_jpeg(image), *image.size)


def _decode(raw: bytes) -> Image.Image:
    image: Image.Image = Image.open(io.BytesIO(raw), formats=FORMATS)
    limit = MOST_JPEG_MEGAPIXELS if image.format in ("JPEG", "MPO") else MOST_MEGAPIXELS
    if image.width * image.height > limit * 10**6:
        raise TooManyPixels(limit)
    scale = LONGEST_SIDE / max(image.size)
    image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    image.load()
    # Damaged metadata is no reason to refuse sound pixels.
    with suppress(Exception):
        ImageOps.exif_transpose(image, in_place=True)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Sixteen bits of grey, which `convert` would clip to white.
        image = image.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    if image.mode != "CMYK":
        image = image.convert("RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


def to_jpeg(image: Image.Image) -> bytes:
    output = io.BytesIO()
    # Pillow would carry a comment over.
    image.info.clear()
    image.save(output, "JPEG", quality=86, optimize=True)
    return output.getvalue()


def blanked(body: bytes, columns: int, rows: int, fog: Iterable[tuple[int, int]]) -> Image.Image:
    """A stored picture without these cells. Scale it only afterwards, or they would bleed out."""
    image = Image.open(io.BytesIO(body)).convert("RGB")
    wide, high = image.width / columns, image.height / rows
    for x, y in fog:
        box = (int(x * wide), int(y * high), math.ceil((x + 1) * wide), math.ceil((y + 1) * high))
        image.paste(FOG_COLOUR, box)
    return image


def variant(body: bytes, columns: int, rows: int, fog: Iterable[tuple[int, int]], longest: int) -> bytes:
    image = blanked(body, columns, rows, fog)
    image.thumbnail((longest, longest))
    return to_jpeg(image)
