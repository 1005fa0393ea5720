"""Universal VTT: a picture, with walls, doors and lights in cells, which need not follow the grid."""

import base64
import math
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, Field

from backend.packs.maps.floor_plan import (
    MOST_FILE_DOORS,
    MOST_FILE_LAMPS,
    Coordinate,
    FloorPlan,
    Point,
    check_count,
    check_size,
)
from backend.packs.problems import Problem, Where
from rules.engine.language.phrases import say
from rules.engine.state.doors import Door
from rules.engine.state.grid import Cell, Edge
from rules.engine.state.maps import GROUND, LONGEST_SIDE, BattleMap, Lamp, Light, Terrain

_MOST_SEGMENTS = 50_000
#: Just off a cell's centre, so that a wall drawn exactly through it still has the cell on one side.
_CENTRE_X, _CENTRE_Y = 0.5001, 0.50023
#: The ambient light, as a share of white, from which a map counts as dim and as bright.
_DIM, _BRIGHT = 0.25, 0.6

Spot = tuple[float, float]


class _Resolution(BaseModel):
    map_origin: Point = Point(x=0, y=0)
    map_size: Point


class _Portal(BaseModel):
    bounds: tuple[Point, Point]
    closed: bool = True


class _Light(BaseModel):
    position: Point
    range: Coordinate


class _Environment(BaseModel):
    ambient_light: str | None = Field(None, pattern="^#?([0-9a-fA-F]{2}){3,4}$|^$")


class _File(BaseModel):
    resolution: _Resolution
    line_of_sight: list[list[Point]] | None = None
    objects_line_of_sight: list[list[Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    environment: _Environment | None = None
    image: str | None = None


def read(data: Mapping[str, Any], terrain: Mapping[str, Terrain]) -> FloorPlan:
    file = _File.model_validate(data)
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = round(size.x), round(size.y)
    check_size(width, height)
    bare = BattleMap(rows=(GROUND * width,) * height, legend=terrain, light=_light(file.environment))

    def spot(point: Point) -> Spot:
        return point.x - origin.x, point.y - origin.y

    lines = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())]
    segments = [pair for line in lines for pair in pairwise(map(spot, line))]
    check_count("segments", len(segments) + len(file.portals or ()), _MOST_SEGMENTS)
    walls = {edge for start, end in segments for edge in _crossed(bare, start, end)}

    doors: dict[Edge, Door] = {}
    doorways = 0
    for portal in file.portals or ():
        edges = _doorway(bare, spot(portal.bounds[0]), spot(portal.bounds[1]))
        doorways += any(edge not in doors for edge in edges)
        doors |= {edge: Door(at=edge, state="closed" if portal.closed else "open") for edge in edges}
        check_count("doors", len(doors), MOST_FILE_DOORS)

    lit = (_lamp(spot(light.position), light.range) for light in file.lights or () if light.range > 0)
    # Of the lights in one cell, the brightest stays.
    lamps = {lamp.cell: lamp for lamp in sorted(lit, key=lambda lamp: lamp.dim) if bare.holds(lamp.cell)}
    check_count("lights", len(lamps), MOST_FILE_LAMPS)

    ground = bare.but(
        walls=frozenset(walls - doors.keys()), doors=(*doors.values(),), lamps=(*lamps.values(),)
    )
    plan = FloorPlan(ground, {"walls": len(ground.walls), "doors": doorways, "lights": len(lamps)})
    plan.picture = _picture(file.image or "")
    if not plan.picture:
        plan.warnings.append(say("map-file-no-picture"))
    if not walls:
        plan.warnings.append(say("map-file-no-walls"))
    if opened := sum(not door.is_shut for door in ground.doors):
        plan.warnings.append(say("map-file-open-doors", count=opened))
    return plan


def _crossed(ground: BattleMap, start: Spot, end: Spot) -> list[Edge]:
    """The edges whose two centres the segment parts. So a wall at any angle leaves no gap."""
    (x0, y0), (x1, y1) = start, end
    edges = []
    for row, x in _crossings(y0 - _CENTRE_Y, x0 - _CENTRE_X, y1 - _CENTRE_Y, x1 - _CENTRE_X, ground.height):
        if 0 <= x < ground.width - 1:
            edges.append(Edge(Cell(x, row), Cell(x + 1, row)))
    for column, y in _crossings(x0 - _CENTRE_X, y0 - _CENTRE_Y, x1 - _CENTRE_X, y1 - _CENTRE_Y, ground.width):
        if 0 <= y < ground.height - 1:
            edges.append(Edge(Cell(column, y), Cell(column, y + 1)))
    return edges


def _crossings(a0: float, b0: float, a1: float, b1: float, lines: int) -> Iterator[tuple[int, int]]:
    """For each whole `a` below `lines` that the segment passes: that `a`, and its `b` there rounded down."""
    for a in range(max(0, math.ceil(min(a0, a1))), min(lines, math.ceil(max(a0, a1)))):
        yield a, math.floor(b0 + (b1 - b0) * (a - a0) / (a1 - a0))


def _doorway(ground: BattleMap, start: Spot, end: Spot) -> list[Edge]:
    """A door too narrow to part two centres is widened to a cell, or the wall beside it would close it up."""
    if edges := _crossed(ground, start, end):
        return edges
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y, length = start[0] + dx / 2, start[1] + dy / 2, max(abs(dx), abs(dy))
    if not 0 < length < 1:
        return []
    dx, dy = dx / length / 2, dy / length / 2
    return _crossed(ground, (x - dx, y - dy), (x + dx, y + dy))


def _lamp(spot: Spot, reach: float) -> Lamp:
    dim = min(LONGEST_SIDE, math.ceil(reach))
    return Lamp(cell=Cell(math.floor(spot[0]), math.floor(spot[1])), bright=math.ceil(dim / 2), dim=dim)


def _light(environment: _Environment | None) -> Light:
    if not (environment and environment.ambient_light):
        return "bright"
    # The colour is written AARRGGBB.
    level = sum(bytes.fromhex(environment.ambient_light[-6:])) / (3 * 255)
    if level < _DIM:
        return "dark"
    return "dim" if level < _BRIGHT else "bright"


def _picture(text: str) -> bytes:
    try:
        # Some programs write a data URL.
        return base64.b64decode(text.rpartition(",")[2])
    except ValueError:
        raise Problem(say("map-file-picture-damaged"), Where(field="image")) from None
