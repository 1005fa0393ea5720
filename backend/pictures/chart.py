"""Draws how often each face has come up, against a fair die."""

from PIL import Image, ImageDraw

from backend.pictures.canvas import FAINT, GOLD, INK, PAPER, WIDTH, fitted, font, to_png
from backend.view_types.log import LuckView

_EDGE, _TOP, _FLOOR, _HEIGHT = 48, 180, 520, 650


def draw(luck: LuckView) -> bytes:
    """The chart is of the die that was rolled most."""
    image = Image.new("RGB", (WIDTH, _HEIGHT), PAPER)
    pen, room = ImageDraw.Draw(image), WIDTH - 2 * _EDGE
    if not luck["dice"]:
        pen.text((WIDTH / 2, _HEIGHT / 2), fitted(luck["note"], 34, room), FAINT, font(34), "mm")
        return to_png(image)
    die = luck["dice"][0]
    pen.text((_EDGE, 56), fitted(die["title"], 38, room), INK, font(38), "lm")
    pen.text((_EDGE, 110), fitted(die["verdict"], 30, room), FAINT, font(30), "lm")
    step, unit = room / die["faces"], (_FLOOR - _TOP) / max(*die["counts"], die["expected"])
    fair = _FLOOR - die["expected"] * unit
    for index, count in enumerate(die["counts"]):
        left = _EDGE + index * step
        pen.rectangle((left + step * 0.12, _FLOOR - count * unit, left + step * 0.88, _FLOOR), "#2f7bd6")
        pen.text((left + step / 2, _FLOOR + 26), str(index + 1), INK, font(30), "mm")
    for left in range(_EDGE, WIDTH - _EDGE, 24):
        pen.line((left, fair, left + 14, fair), GOLD, 4)
    for index, count in enumerate(die["counts"]):
        place = (_EDGE + (index + 0.5) * step, _FLOOR - count * unit - 20)
        pen.text(place, str(count), FAINT, font(24), "mm", stroke_width=3, stroke_fill=PAPER)
    for left in (_EDGE, _EDGE + 24):
        pen.line((left, _HEIGHT - 44, left + 14, _HEIGHT - 44), GOLD, 4)
    pen.text((_EDGE + 56, _HEIGHT - 44), luck["fair"], FAINT, font(30), "lm")
    return to_png(image)
