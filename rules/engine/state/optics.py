"""What can be seen and lit from a cell.

A cell is in view if the line between the two centres is free, which is the line that attacks take too, so
sight is symmetric. Cells are handled as the bits of an `Area`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from rules.engine.state.areas import NOWHERE, ROW, Area, bit, column, runs_of
from rules.engine.state.grid import Cell, Edge
from rules.engine.state.maps import BattleMap, Lamp, Light

#: A radius, in cells, that takes in any map.
UNLIMITED = 200
#: The bright and the dim radius of a torch or a fire.
TORCH = (2, 4)
# Two slopes on a map differ by far more than `_HAIR`, and rounding errs by far less than `_SLACK`.
_HAIR, _SLACK = 1e-7, 1e-9

#: The ranges of slopes, ends included, along which a quarter of the view is still free.
_Fan = list[tuple[float, float]]


class Eyes(NamedTuple):
    """How many cells a creature sees, by light and without it. Anyone can feel the neighbouring ones."""

    by_light: int = UNLIMITED
    in_dark: int = 0


BLIND = Eyes(0, 0)


class Lighting(NamedTuple):
    bright: Area
    #: Bright or dim.
    lit: Area

    def on(self, cell: Cell) -> Light:
        return "bright" if cell in self.bright else "dim" if cell in self.lit else "dark"


class Outlook(NamedTuple):
    """What the party sees of a map now, and the light that it can tell of."""

    seen: Area
    lighting: Lighting


class _Lines(NamedTuple):
    """A map as its rows, or as its columns. Each list has a number for each line, with a bit for a cell."""

    length: int
    solid: list[int]
    #: Thin walls between a cell and the next of its line, and between it and the next line.
    sides: list[int]
    fronts: list[int]
    #: The corner between a cell, the next one and the next line, if no line of sight slips through it
    #: towards higher places in the next line, or towards lower ones.
    shut_onward: list[int]
    shut_backward: list[int]


@dataclass(frozen=True, eq=False)
class Obstacles:
    """All of a map that stops sight. Equal maps share one, so caches know it by its identity."""

    rows: _Lines
    columns: _Lines
    whole: int
    solid: int
    #: The cells with a thin wall or shut door on that side.
    east: int
    south: int

    def _across(self, cells: int) -> int:
        return ((cells & ~self.east) << 1 | cells >> 1 & ~self.east) & self.whole

    def _down(self, cells: int) -> int:
        return ((cells & ~self.south) << ROW | cells >> ROW & ~self.south) & self.whole

    def floor_of(self, area: Area) -> Area:
        return Area(area.bits & ~self.solid)

    def with_faces(self, area: Area) -> Area:
        """Adds the walls that border its floor: their faces show, although their centres may be hidden."""
        ground = area.bits & ~self.solid
        across, down = self._across(ground) & self.solid, self._down(ground) & self.solid
        corners = self._down(across) & self._across(down) & self.solid
        return Area(area.bits | across | down | corners)

    def widened(self, area: Area) -> Area:
        """Adds the floor that is one step from its floor."""
        ground = area.bits & ~self.solid
        across, down = self._across(ground) & ~self.solid, self._down(ground) & ~self.solid
        return Area(area.bits | across | down | (self._down(across) | self._across(down)) & ~self.solid)


def obstacles_of(ground: BattleMap) -> Obstacles:
    opaque = "".join(symbol for symbol, t in ground.legend.items() if t.cover == "full" or t.look == "smoke")
    return _obstacles(ground.rows, opaque, ground.barriers)


@lru_cache(maxsize=64)
def _obstacles(rows: tuple[str, ...], opaque: str, barriers: frozenset[Cell | Edge]) -> Obstacles:
    width, height = len(rows[0]), len(rows)
    digits = _as_digits(rows, opaque)
    by_row = [[int(row[::-1], 2) for row in digits], [0] * height, [0] * height]
    by_column = [
        [int("".join(line), 2) for line in zip(*digits[::-1], strict=True)],
        [0] * width,
        [0] * width,
    ]
    for at in barriers:
        if isinstance(at, Edge):
            (x, y), (in_row, in_column) = at.first, (1, 2) if at.is_upright else (2, 1)
        else:
            (x, y), in_row, in_column = at, 0, 0
        if x < width and y < height:
            by_row[in_row][y] |= 1 << x
            by_column[in_column][x] |= 1 << y
    whole = column(height) * ((1 << width) - 1)
    return Obstacles(_lines(width, *by_row), _lines(height, *by_column), whole, *map(_joined, by_row))


def _as_digits(rows: Sequence[str], symbols: str) -> list[str]:
    table = {ord(symbol): "1" if symbol in symbols else "0" for symbol in set("".join(rows))}
    return [row.translate(table) for row in rows]


def _joined(rows: Iterable[int]) -> int:
    return sum(row << y * ROW for y, row in enumerate(rows))


def _lines(length: int, solid: list[int], sides: list[int], fronts: list[int]) -> _Lines:
    """A corner is shut if both ways round it are."""
    onward, backward = [], []
    for here, there, side, next_side, front in zip(solid, solid[1:], sides, sides[1:], fronts, strict=False):
        onward.append((here >> 1 | side | front >> 1) & (there | next_side | front))
        backward.append((here | side | front) & (there >> 1 | next_side | front >> 1))
    return _Lines(length, solid, sides, fronts, onward, backward)


@lru_cache(maxsize=1024)
def view_from(obstacles: Obstacles, cell: Cell, radius: int = UNLIMITED) -> Area:
    """The cells within the radius to which the line from this one is free."""
    if not bit(cell) & obstacles.whole:
        return NOWHERE
    bits = bit(cell)
    for way in (1, -1):
        for y, first, last in _sweep(obstacles.rows, cell.x, cell.y, way, radius):
            bits |= ((2 << last) - (1 << first)) << y * ROW
        for x, first, last in _sweep(obstacles.columns, cell.y, cell.x, way, radius):
            bits |= column(last - first + 1) << first * ROW + x
    return Area(bits & _disc(cell, radius))


def _sweep(lines: _Lines, place: int, start: int, way: int, radius: int) -> list[tuple[int, int, int]]:
    """A quarter of the view, line by line away from the eye: each line's stretches that are in view."""
    fan: _Fan = [(-1.0, 1.0)]
    found, before, end = [], (1 << place) - 1, lines.length - 1
    for depth in range(1, min(radius, len(lines.solid) - 1 - start if way > 0 else start) + 1):
        line, near, far = start + way * depth, depth - 0.5, depth + 0.5
        border = line - 1 if way > 0 else line
        if fronts := lines.fronts[border]:
            fan = _shaded(fan, fronts, place, near, near, wide=True)
        higher, lower = (lines.shut_onward[border], lines.shut_backward[border])[::way]
        if corners := higher & ~before | lower & before:
            fan = _shaded(fan, corners, place, near, near, wide=False)
        on_map = []
        for slopes in fan:
            first, last = place + ceil(slopes[0] * depth - _SLACK), place + floor(slopes[1] * depth + _SLACK)
            if first <= end and last >= 0:
                on_map.append(slopes)
                if first <= last:
                    found.append((line, max(first, 0), min(last, end)))
        fan = on_map
        if solid := lines.solid[line]:
            fan = _shaded(fan, solid, place, near, far, wide=True)
        if sides := lines.sides[line]:
            fan = _shaded(fan, sides, place, near, far, wide=False)
        if not fan:
            break
    return found


def _shaded(fan: _Fan, blockers: int, place: int, near: float, far: float, *, wide: bool) -> _Fan:
    """The fan without the shadows of what lies between two depths.

    A `wide` blocker spans its cell, and any other lies on the line between its cell and the next. A shadow
    leaves out its own edges, since grazing is not crossing, unless it is that of a single point.
    """
    left: _Fan = []
    for low, high in fan:
        first, last = max(0, place + floor(low * near) - 1), max(0, place + ceil(high * near) + 1)
        nearby = blockers & (2 << last) - (1 << first)
        if not nearby:
            left.append((low, high))
            continue
        free_from = low
        for start, stop in _spans(nearby, place, wide=wide):
            begins, ends = start / (far if start > 0 else near), stop / (near if stop > 0 else far)
            if begins == ends:
                begins, ends = begins - _HAIR, ends + _HAIR
            if free_from <= min(begins, high):
                left.append((free_from, min(begins, high)))
            free_from = max(free_from, ends)
        if free_from <= high:
            left.append((free_from, high))
    return left


def _spans(blockers: int, place: int, *, wide: bool) -> list[tuple[float, float]]:
    """Where each blocker begins and ends along its line, measured from the eye."""
    if wide:
        return [(first - place - 0.5, last - place + 0.5) for first, last in runs_of(blockers)]
    each = (at - place + 0.5 for first, last in runs_of(blockers) for at in range(first, last + 1))
    return [(at, at) for at in each]


@lru_cache(maxsize=256)
def _disc(centre: Cell, radius: int) -> int:
    """The cells within the radius, a diagonal step counting as one and a half."""
    if radius >= UNLIMITED:
        return -1
    bits = 0
    for y in range(max(0, centre.y - radius), min(ROW, centre.y + radius + 1)):
        down = abs(y - centre.y)
        reach = min(radius - (down + 1) // 2, 2 * (radius - down))
        bits |= ((2 << min(ROW - 1, centre.x + reach)) - (1 << max(0, centre.x - reach))) << y * ROW
    return bits


def lighting_of(ground: BattleMap, torches: Iterable[Cell]) -> Lighting:
    """The light of the sky, the map's lamps and fires, and of torches on these cells."""
    obstacles = obstacles_of(ground)
    if ground.light == "bright":
        return Lighting(Area(obstacles.whole), Area(obstacles.whole))
    fires = "".join(symbol for symbol, terrain in ground.legend.items() if terrain.look == "fire")
    fixed, moving = (
        _fixed_light(obstacles, ground.rows, fires, ground.lamps),
        _shone(obstacles, map(_torch, torches)),
    )
    lit = Area(obstacles.whole) if ground.light == "dim" else fixed.lit | moving.lit
    return Lighting(fixed.bright | moving.bright, lit)


@lru_cache(maxsize=64)
def _fixed_light(
    obstacles: Obstacles, rows: tuple[str, ...], fires: str, lamps: tuple[Lamp, ...]
) -> Lighting:
    burning = Area(_joined(int(row[::-1], 2) for row in _as_digits(rows, fires)))
    return _shone(obstacles, [*lamps, *map(_torch, burning)])


def _shone(obstacles: Obstacles, lamps: Iterable[Lamp]) -> Lighting:
    bright = lit = 0
    for lamp in lamps:
        reached = view_from(obstacles, lamp.cell, max(lamp.bright, lamp.dim)).bits
        lit |= reached
        if lamp.bright:
            bright |= reached & _disc(lamp.cell, lamp.bright)
    return Lighting(Area(bright), Area(lit))


def _torch(cell: Cell) -> Lamp:
    return Lamp(cell=cell, bright=TORCH[0], dim=TORCH[1])


def seen_from(ground: BattleMap, lighting: Lighting, cell: Cell, eyes: Eyes) -> Area:
    obstacles = obstacles_of(ground)
    anyway, if_lit = _prospect(obstacles, cell, eyes, ground.light == "dark")
    # A wall shows only by the floor before it, or a lamp behind it would give itself away.
    return anyway | obstacles.with_faces(if_lit & lighting.lit) if if_lit else anyway


@lru_cache(maxsize=256)
def _prospect(obstacles: Obstacles, cell: Cell, eyes: Eyes, is_dark: bool) -> tuple[Area, Area]:
    """What is seen from the cell with no lamp, and the floor that a lamp would show."""
    view, by_light = view_from(obstacles, cell), _disc(cell, eyes.by_light)
    at_hand = Area.boxed([(Cell(max(0, cell.x - 1), max(0, cell.y - 1)), Cell(cell.x + 1, cell.y + 1))])
    reach = at_hand.bits | _disc(cell, eyes.in_dark) | (0 if is_dark else by_light)
    if_lit = Area(view.bits & ~obstacles.solid & by_light) if is_dark else NOWHERE
    return Area(obstacles.with_faces(view).bits & reach), if_lit
