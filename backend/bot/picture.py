"""Draws a scene's view as a picture for the chat. It runs in a worker process."""

import io
import math
import multiprocessing
import os
import signal
import threading
from functools import cache
from importlib.resources import files
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from rules.core.grid import DIRECTIONS, column_label

_WIDTH = 1080
_PAPER, _INK, _FAINT, _UP = "#221d18", "#f4ead9", "#b5a68e", "#ffc24b"
_SIDES = {"party": "#2f7bd6", "enemy": "#c9412f"}
_GROUND = {"road": "#8a7654", "water": "#3f6f8c", "wall": "#38332e", "rough": "#55542f"}
_GRASS = "#5a6b42"
_SHADE = {"dim": (10, 12, 30, 90), "dark": (10, 12, 30, 170), "barrier": (150, 130, 255, 170)}

Box = tuple[float, float, float, float]


def follow_parent() -> None:
    """The worker leaves Ctrl+C to the server, and ends with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def draw(scene: dict[str, Any]) -> bytes:
    ground, creatures = scene["map"], scene["creatures"]
    size = max(24, _WIDTH // (max(ground["width"], ground["height"]) + 1))
    margin, listed = round(size * 0.6), creatures[:24]
    width, bottom = margin + size * ground["width"] + margin // 2, margin + size * ground["height"]
    image = Image.new("RGB", (width, bottom + 36 + 52 * len(listed)), _PAPER)
    pen = ImageDraw.Draw(image, "RGBA")

    def box(x: int, y: int, inset: float = 0) -> Box:
        left, top = margin + x * size, margin + y * size
        return left + size * inset, top + size * inset, left + size * (1 - inset), top + size * (1 - inset)

    for x in range(ground["width"]):
        pen.text((margin + (x + 0.5) * size, margin / 2), column_label(x), _FAINT, _font(size * 0.38), "mm")
    for y, row in enumerate(ground["rows"]):
        pen.text((margin / 2, margin + (y + 0.5) * size), str(y + 1), _FAINT, _font(size * 0.38), "mm")
        for x, symbol in enumerate(row):
            look = ground["legend"][symbol]["look"]
            pen.rectangle(box(x, y), _GROUND.get(look, _GRASS), (0, 0, 0, 60))
            _terrain(pen, look, box(x, y, 0.16))
    for mark in ground["marks"]:
        if mark["look"] == "item":
            pen.regular_polygon((*box(mark["x"], mark["y"], 0.2)[:2], size * 0.14), 4, 45, _UP)
        else:
            pen.rectangle(box(mark["x"], mark["y"]), _SHADE[mark["look"]])
    current = scene["fight"] and scene["fight"]["current"]
    for creature in sorted(creatures, key=lambda creature: creature["health"]):
        _token(pen, creature, box(creature["x"], creature["y"], 0.14), up=creature["id"] == current)
    for number, creature in enumerate(listed):
        top = bottom + 22 + 52 * number
        _token(pen, creature | {"facing": None}, (margin, top, margin + 44, top + 44), up=False)
        line = " · ".join((creature["name"], creature["cell"], creature["vitals"], *creature["statuses"]))
        pen.text((margin + 60, top + 22), line, _INK, _font(32), "lm")
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def _terrain(pen: ImageDraw.ImageDraw, look: str, box: Box) -> None:
    left, top, right, bottom = box
    middle, third = (left + right) / 2, (bottom - top) / 3
    if look == "tree":
        pen.polygon([(middle, top), (right, bottom), (left, bottom)], "#24401f")
    elif look == "low":
        pen.rounded_rectangle((left, top + third / 2, right, bottom), third, "#99948a")
    elif look == "fire":
        pen.polygon([(middle, top), (right - third / 2, bottom), (left + third / 2, bottom)], "#f58a1f")
        pen.polygon([(middle, top + third), (right - third, bottom), (left + third, bottom)], "#ffe08a")
    elif look == "rough":
        for x, y in ((left, top), (middle - third / 2, bottom - third), (right - third, top + third / 2)):
            pen.line((x, y, x + third, y + third), "#332e17", 4)
            pen.line((x, y + third, x + third, y), "#332e17", 4)
    elif look == "water":
        for y in (top + third / 2, bottom - third):
            points = [(left + third * step, y + third / 2 * (step % 2)) for step in range(4)]
            pen.line(points, (255, 255, 255, 70), 3)


def _token(pen: ImageDraw.ImageDraw, creature: dict[str, Any], box: Box, *, up: bool) -> None:
    left, top, right, bottom = box
    x, y, radius = (left + right) / 2, (top + bottom) / 2, (right - left) / 2
    colour, rim = _SIDES[creature["side"]] if creature["health"] else "#55504a", _UP if up else _INK
    if creature["facing"] and creature["health"]:
        dx, dy = DIRECTIONS[creature["facing"]]
        angle = math.atan2(dy, dx)
        corners = ((angle, 1.42), (angle + 0.5, 0.9), (angle - 0.5, 0.9))
        pen.polygon(
            [(x + radius * far * math.cos(a), y + radius * far * math.sin(a)) for a, far in corners], rim
        )
    # Enemies are square, so that the sides differ by more than colour.
    rounding = radius if creature["side"] == "party" else radius / 2.5
    pen.rounded_rectangle(box, rounding, colour, rim, max(2, round(radius / (6 if up else 14))))
    pen.text((x, y), creature["initials"], _INK, _font(radius * 0.95), "mm")
    if not creature["health"]:
        pen.line(box, _INK, 3)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    data = (files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf").read_bytes()
    return ImageFont.truetype(io.BytesIO(data), size)
