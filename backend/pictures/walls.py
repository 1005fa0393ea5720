"""Draws thin walls and doors over the battle map's cells."""

from backend.pictures.canvas import GOLD, INK, PAPER, Box, Grid, font
from backend.view_types.scene import DoorView, MapView

_STONE, _WOOD, _SECRET = "#d8cdb8", "#b9772f", "#8d6fe0"
#: In cells.
_THICKNESS, _JAMB = 0.1, 0.14


def draw(grid: Grid, ground: MapView) -> None:
    doors = [door for door in ground["doors"] if _shows(grid, door["x"], door["y"])]
    stones = [_clipped(grid, *line) for line in ground["walls"]]
    for door in doors:
        stones += [_part(door, -0.5, _JAMB - 0.5, 0), _part(door, 0.5 - _JAMB, 0.5, 0)]
    # Every outline goes first, so that walls join without a seam.
    for colour, half in ((PAPER, _THICKNESS), (_STONE, _THICKNESS / 2)):
        for left, top, right, bottom in stones:
            if left <= right and top <= bottom:
                grid.pen.rectangle(
                    _pixels(grid, (left - half, top - half, right + half, bottom + half)), colour
                )
    for door in doors:
        _door(grid, door)


def _shows(grid: Grid, x: float, y: float) -> bool:
    return grid.xs.start <= x <= grid.xs.stop and grid.ys.start <= y <= grid.ys.stop


def _clipped(grid: Grid, left: int, top: int, right: int, bottom: int) -> Box:
    return (
        max(left, grid.xs.start),
        max(top, grid.ys.start),
        min(right, grid.xs.stop),
        min(bottom, grid.ys.stop),
    )


def _pixels(grid: Grid, box: Box) -> Box:
    (left, top, *_), size = grid.box(0, 0), grid.size
    return left + box[0] * size, top + box[1] * size, left + box[2] * size, top + box[3] * size


def _part(door: DoorView, start: float, end: float, half: float) -> Box:
    """A box from `start` to `end` along the door, and `half` to each side of it."""
    x, y = door["x"], door["y"]
    return (
        (x - half, y + start, x + half, y + end)
        if door["upright"]
        else (x + start, y - half, x + end, y + half)
    )


def _door(grid: Grid, door: DoorView) -> None:
    pen, state, line = grid.pen, door["state"], max(2, grid.size // 24)
    leaf = _pixels(grid, _part(door, _JAMB - 0.5, 0.5 - _JAMB, 0.26 if door["fills"] else 0.15))
    middle = _pixels(grid, _part(door, 0, 0, 0))[:2]
    if state == "open":
        pen.rectangle(leaf, None, _WOOD, line)
        return
    pen.rectangle(leaf, _SECRET if state == "secret" else _WOOD, PAPER, line)
    if state == "locked":
        pen.circle(middle, grid.size * 0.15, GOLD, PAPER, line)
        pen.circle(middle, grid.size * 0.04, PAPER)
    elif state == "secret":
        pen.text(middle, "S", INK, font(grid.size * 0.4), "mm", stroke_width=line, stroke_fill=PAPER)
