"""Pads a narrow picture, since Telegram refuses a photo whose sides differ more than twentyfold."""

import io
import math

from PIL import Image

from backend.pictures.codec import to_jpeg

MOST_RATIO = 20


def padded(body: bytes) -> bytes:
    """A narrow picture in the middle of a white one that is just wide enough."""
    image = Image.open(io.BytesIO(body))
    least = math.ceil(max(image.size) / MOST_RATIO)
    canvas = Image.new("RGB", (max(image.width, least), max(image.height, least)), "white")
    canvas.paste(image, ((canvas.width - image.width) // 2, (canvas.height - image.height) // 2))
    return to_jpeg(canvas)
