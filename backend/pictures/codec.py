"""Decoding and encoding, in the worker. Only pixels survive: a stored or served picture is a fresh JPEG."""

import io
import math
import re
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from PIL import Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from backend import worker
from rules.engine.language.phrases import Refusal
from rules.engine.state.attachments import is_clip
from rules.engine.state.pictures import size_of

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "HEIF")
LONGEST_SIDE = 2560
MOST_MEGAPIXELS = 25
#: A baseline JPEG is scaled down as it is decoded, so a phone's largest photo needs no more memory.
MOST_JPEG_MEGAPIXELS = 110
#: AVIF takes twice the memory. So does HEIC with transparency, or more colour detail than a phone's photo.
MOST_RICH_MEGAPIXELS = 13
#: A progressive JPEG is held whole while it is decoded, with each of its channels.
_MOST_MEGASAMPLES = 76
#: Any format is decoded in little memory at this size. So is a phone's usual JPEG, at the second.
SMALL_MEGAPIXELS, _SMALL_JPEG_MEGAPIXELS = 5, 13
#: Up to this size, decoding takes no more memory than drawing a map.
_TINY_MEGAPIXELS = 2
LONGEST_UPLOAD = 30_000
#: Telegram refuses a photo whose sides differ by more than this factor.
MOST_RATIO = 20
FOG_COLOUR = "#14110e"
_BAND_PIXELS = 500_000
#: How a clip of each format begins. Nothing else is kept, so nothing else is ever served.
_SIGNATURES = {
    "ogg": rb"OggS",
    "mp3": rb"ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "mp4": rb"....ftyp",
    "webm": rb"\x1a\x45\xdf\xa3",
}


class Encoded(NamedTuple):
    body: bytes
    width: int
    height: int


class TooLarge(Refusal):
    pass


def reencode(file: bytes | Path) -> Encoded:
    """An upload as a JPEG: upright, in sRGB, on white and at most `LONGEST_SIDE` long, with one frame."""
    # Imported here so that only the worker pays for the decoder.
    from pillow_heif import register_heif_opener

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        with warnings.catch_warnings(action="ignore"), _opened(file) as source:
            image = _decode(file, source)
    except TooLarge:
        raise
    except Image.DecompressionBombError:
        with _opened(file) as source:
            limit = MOST_JPEG_MEGAPIXELS if source.read(2) == b"\xff\xd8" else MOST_MEGAPIXELS
        raise TooLarge("picture-too-many-pixels", limit=limit, most=MOST_JPEG_MEGAPIXELS) from None
    except Exception:
        # Pillow reports a damaged file by many kinds of error.
        raise Refusal("picture-unreadable") from None
    return Encoded(to_jpeg(image), *image.size)


def _opened(file: bytes | Path) -> IO[bytes]:
    return file.open("rb") if isinstance(file, Path) else io.BytesIO(file)


def _decode(file: bytes | Path, source: IO[bytes]) -> Image.Image:
    image: Image.Image = Image.open(source, formats=FORMATS)
    if image.width * image.height > (limit := _most_megapixels(image)) * 10**6:
        raise TooLarge("picture-too-many-pixels", limit=limit, most=MOST_JPEG_MEGAPIXELS)
    if max(image.size) > LONGEST_UPLOAD:
        raise TooLarge("picture-too-long", limit=LONGEST_UPLOAD)
    is_baseline = limit == MOST_JPEG_MEGAPIXELS
    if image.width * image.height > (_SMALL_JPEG_MEGAPIXELS if is_baseline else SMALL_MEGAPIXELS) * 10**6:
        worker.need_room()
        # Pillow would hold several whole copies of these.
        if image.format == "WEBP" or image.info.get("progressive"):
            from backend.pictures import streaming

            image = Image.open(io.BytesIO(streaming.scaled(file, LONGEST_SIDE)), formats=FORMATS)
    elif image.width * image.height > _TINY_MEGAPIXELS * 10**6:
        worker.need_some_room()
    scale = min(1, LONGEST_SIDE / max(image.size))
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    image.draft(None, size)
    image.load()
    image = _scaled(image, size)
    # Damaged metadata is no reason to refuse sound pixels.
    with suppress(Exception):
        ImageOps.exif_transpose(image, in_place=True)
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


def _most_megapixels(image: Image.Image) -> int:
    """The most that the decoder of the image's format can take in about 250 MB."""
    if image.format == "AVIF":
        return MOST_RICH_MEGAPIXELS
    if image.format == "HEIF" and (image.has_transparency_data or image.info.get("chroma", 420) != 420):
        return MOST_RICH_MEGAPIXELS
    if not isinstance(image, JpegImageFile):
        return MOST_MEGAPIXELS
    if not image.info.get("progressive"):
        return MOST_JPEG_MEGAPIXELS
    samples = [across * down for _, across, down, _ in image.layer]
    return _MOST_MEGASAMPLES * max(samples) // sum(samples)


def _scaled(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Scales band by band, since each conversion of the whole image would be another copy in memory."""
    scaled = Image.new("CMYK" if image.mode == "CMYK" else "RGB", size)
    scaled.info = image.info
    step = image.height / scaled.height
    # The filter reads two scaled pixels past each edge.
    margin = math.ceil(2 * step) + 1
    most_rows = math.ceil(_BAND_PIXELS / (image.width * step))
    for top in range(0, scaled.height, most_rows):
        rows = min(most_rows, scaled.height - top)
        start, end = top * step, min(image.height, (top + rows) * step)
        first, last = max(0, int(start) - margin), min(image.height, int(end) + margin)
        band = _opaque(image.crop((0, first, image.width, last)))
        scaled.paste(
            band.resize((scaled.width, rows), box=(0, start - first, band.width, end - first)), (0, top)
        )
    return scaled


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Sixteen bits of grey, which `convert` would clip to white.
        image = image.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "CMYK" else image.convert("RGB")


def to_jpeg(image: Image.Image) -> bytes:
    output = io.BytesIO()
    # Pillow would carry a comment over.
    image.info.clear()
    image.save(output, "JPEG", quality=86, optimize=True)
    return output.getvalue()


def clip_format(body: bytes) -> str:
    return next((name for name, opening in _SIGNATURES.items() if re.match(opening, body, re.DOTALL)), "")


def is_sound(name: str, body: bytes) -> bool:
    """Whether the body is what its id says: a JPEG of that size, or a clip of that format."""
    if is_clip(name):
        return name.partition(".")[2] == clip_format(body)
    try:
        image = Image.open(io.BytesIO(body), formats=["JPEG"])
        if len(name) > 60 or image.size != size_of(name) or max(image.size) > LONGEST_SIDE:
            return False
        image.draft(None, (1, 1))
        image.load()
    except Exception:
        # Pillow reports a damaged file by many kinds of error.
        return False
    return True


def pixels(image: Image.Image, box: Sequence[float], area: Sequence[int]) -> tuple[int, int, int, int]:
    """The pixels of an area with these corners. `box` is the image's place, as in `BattleMap.picture_box`."""
    left, top, width, height = box
    x, to_x = ((at - left) * image.width / width for at in area[::2])
    y, to_y = ((at - top) * image.height / height for at in area[1::2])
    return math.floor(x), math.floor(y), math.ceil(to_x), math.ceil(to_y)


def blanked(body: bytes, box: Sequence[float], fog: Iterable[tuple[int, int]]) -> Image.Image:
    """A stored picture without these cells. Scale it only afterwards, or they would bleed out."""
    image: Image.Image = Image.open(io.BytesIO(body))
    image.load()
    # `convert` would copy even a picture that is RGB already.
    if image.mode != "RGB":
        image = image.convert("RGB")
    for x, y in fog:
        image.paste(FOG_COLOUR, pixels(image, box, (x, y, x + 1, y + 1)))
    return image


def variant(body: bytes, box: Sequence[float], fog: Iterable[tuple[int, int]], longest: int) -> bytes:
    image = blanked(body, box, fog)
    image.thumbnail((longest, longest))
    return to_jpeg(image)


def padded(body: bytes) -> bytes:
    """A narrow picture in the middle of a white one that is just wide enough."""
    image = Image.open(io.BytesIO(body))
    least = math.ceil(max(image.size) / MOST_RATIO)
    canvas = Image.new("RGB", (max(image.width, least), max(image.height, least)), "white")
    canvas.paste(image, ((canvas.width - image.width) // 2, (canvas.height - image.height) // 2))
    return to_jpeg(canvas)
