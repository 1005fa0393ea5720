"""The colours, font and grid that every drawn picture shares."""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from unicodedata import category, normalize

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from backend.pictures import icons
from rules.engine.state.grid import column_label

WIDTH = 1080
PAPER, INK, FAINT, GOLD = "#221d18", "#f4ead9", "#b5a68e", "#ffc24b"
#: The height of a line of text under the grid.
LINE = 52
_SMALLEST_CELL, _LARGEST_CELL, _SMALLEST_WINDOW = 36, 120, 9
#: No font has this code point, so it draws the box that stands for a missing letter.
_NO_LETTER, _PROBE_SIZE = "\U0010ffff", 24

Box = tuple[float, float, float, float]
Pen = ImageDraw.ImageDraw


@lru_cache(maxsize=64)
def font(size: float) -> ImageFont.FreeTypeFont:
    data = (files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf").read_bytes()
    return ImageFont.truetype(io.BytesIO(data), size)


@lru_cache(maxsize=4096)
def _glyph(letter: str) -> bytes:
    return bytes(font(_PROBE_SIZE).getmask(letter))


def _in_font(letter: str) -> bool:
    """Marks and joiners only qualify a neighbour, such as an emoji that is left out."""
    if category(letter) in ("Mn", "Me", "Cf"):
        return False
    return letter.isspace() or _glyph(letter) != _glyph(_NO_LETTER)


def legible(text: str) -> str:
    """The text on one line, with only what the font has: «𝐀» becomes «A», and an emoji is left out."""
    plainer = "".join(c if _in_font(c) else normalize("NFKD", c) for c in normalize("NFC", text))
    return " ".join("".join(filter(_in_font, plainer)).split())


def dotted(*parts: str) -> str:
    """The parts with dots between, without those that the font cannot write."""
    return " · ".join(filter(None, map(legible, parts)))


def fitted(text: str, size: float, room: float) -> str:
    """The legible text, cut short to fit `room` pixels."""
    text = whole = legible(text)[:300]
    while text and font(size).getlength(text) > room - size:
        text = text[:-1]
    return text if text == whole else text + "…"


@lru_cache(maxsize=128)
def stencil(icon: str, side: int) -> Image.Image:
    """An icon as a square mask, for `Pen.bitmap`."""
    drawn = resvg_py.svg_to_bytes(icons.svg(icon), width=side, height=side, skip_system_fonts=True)
    return Image.open(io.BytesIO(drawn)).getchannel("A")


def to_png(image: Image.Image) -> bytes:
    image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


class Grid:
    """The known part of a grid, with its coordinates, and room for lines of text under it."""

    def __init__(self, width: int, height: int, known: Sequence[tuple[int, int]], lines: int) -> None:
        self.xs = _window([x for x, _ in known], width)
        self.ys = _window([y for _, y in known], height)
        self.size = min(_LARGEST_CELL, max(_SMALLEST_CELL, WIDTH // (max(len(self.xs), len(self.ys)) + 1)))
        self.margin = max(36, round(self.size * 0.6))
        self.bottom = self.margin + self.size * len(self.ys)
        across = max(WIDTH - 180, self.margin * 3 // 2 + self.size * len(self.xs))
        #: The text grows with the picture, since a phone shows any picture at one width.
        self.scale = max(1, across / WIDTH)
        self.image = Image.new("RGB", (across, self.bottom + round((36 + LINE * lines) * self.scale)), PAPER)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        small = font(max(20, self.size * 0.38))
        for x in self.xs:
            self.pen.text((self.middle(x, 0)[0], self.margin / 2), column_label(x), FAINT, small, "mm")
        for y in self.ys:
            self.pen.text((self.margin / 2, self.middle(0, y)[1]), str(y + 1), FAINT, small, "mm")

    def cells(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y in self.ys for x in self.xs)

    def shows(self, x: int, y: int) -> bool:
        return x in self.xs and y in self.ys

    def box(self, x: int, y: int, inset: float = 0) -> Box:
        size, gap = self.size, self.size * inset
        left, top = self.margin + (x - self.xs[0]) * size, self.margin + (y - self.ys[0]) * size
        return left + gap, top + gap, left + size - gap, top + size - gap

    def middle(self, x: int, y: int) -> tuple[float, float]:
        return self.box(x, y, 0.5)[:2]

    def hatch(self, x: int, y: int) -> None:
        """Shade a cell that the GM sees and the party does not."""
        if not self.shows(x, y):
            return
        left, top, right, bottom = box = self.box(x, y)
        self.pen.rectangle(box, (10, 8, 6, 105))
        self.pen.line((left, bottom, right, top), (244, 234, 217, 90), 2)

    def caption(self, line: int, text: str, column: int = 0, columns: int = 1) -> Box:
        """Write under the grid. Gives the box before the text, in which to draw its icon."""
        scale, room = self.scale, (self.image.width - self.margin) / columns
        left, top = self.margin + column * room, self.bottom + (22 + LINE * line) * scale
        shown = fitted(text, 32 * scale, room - 60 * scale)
        self.pen.text((left + 60 * scale, top + 22 * scale), shown, INK, font(32 * scale), "lm")
        return left, top, left + 44 * scale, top + 44 * scale


def _window(known: Sequence[int], length: int) -> range:
    """The known columns or rows with a border, so that a large map that is mostly fog stays legible."""
    first, last = min(known, default=0), max(known, default=length)
    border = max(1, (_SMALLEST_WINDOW - (last - first)) // 2)
    return range(max(0, first - border), min(length, last + border + 1))
