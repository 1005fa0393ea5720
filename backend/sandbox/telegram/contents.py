"""What a message may hold: its text, its caption and its photo."""

import io

from PIL import Image

from backend.sandbox.telegram.errors import Json, bad_request
from backend.sandbox.telegram.markup import Parsed, parse_html, parse_plain

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_MARKUP_BYTES = 32768
MAX_PHOTO_BYTES = 10 * 2**20


def _parse(params: Json, name: str) -> Parsed:
    source = str(params.get(name, ""))
    if len(source.encode()) > MAX_MARKUP_BYTES:
        raise bad_request("text is too long")
    match str(params.get("parse_mode", "")).lower():
        case "html":
            return parse_html(source)
        case "":
            return parse_plain(source)
        case _:
            raise bad_request("unsupported parse_mode")


def read_text(params: Json, too_long: str) -> Parsed:
    if not params.get("text"):
        raise bad_request("message text is empty")
    parsed = _parse(params, "text")
    if not parsed.text:
        raise bad_request("text must be non-empty")
    if len(parsed.text) > MAX_TEXT:
        raise bad_request(too_long)
    return parsed


def read_caption(params: Json) -> Parsed:
    caption = _parse(params, "caption")
    if len(caption.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return caption


def measure(photo: bytes) -> list[int]:
    if not photo:
        raise bad_request("file must be non-empty")
    if len(photo) > MAX_PHOTO_BYTES:
        raise bad_request(f"file of size {len(photo)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(photo), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            size = list(image.size)
    except (OSError, ValueError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if sum(size) > 10_000 or max(size) > 20 * min(size):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return size
