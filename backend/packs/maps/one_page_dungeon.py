"""Watabou's One Page Dungeon: rectangles of floor in solid rock, with a cell for each door."""

import math
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field

from backend.packs.maps.floor_plan import MOST_FILE_DOORS, FloorPlan, Point, check_count, check_size
from backend.packs.problems import Problem, Where
from rules.engine.language.names import visible
from rules.engine.language.phrases import Text, say
from rules.engine.state.areas import NOWHERE
from rules.engine.state.doors import Door, DoorState
from rules.engine.state.grid import Cell
from rules.engine.state.maps import SHORTEST_SIDE, BattleMap, Terrain
from rules.features.maps.stairs import MOST_STAIRS, Stairs
from rules.features.things.kinds import MOST_THINGS
from rules.features.things.pins import Pin

_ROCK, _FLOOR, _WATER = "#", "=", "~"
_NAMES = {_FLOOR: Text(ru="Пол", en="Floor"), _WATER: Text(ru="Вода", en="Water")}
#: By the file's type: a door, a portcullis, a double door, a secret one and a steel one.
_DOORS: Mapping[int, DoorState] = {1: "closed", 4: "locked", 5: "closed", 6: "secret", 7: "locked"}
_WAY_OUT, _STAIRS_DOWN = 3, 8
#: An opening, a narrow one, and steps within the level.
_PASSAGES = (0, 2, 9)
_MOST_RECTS, _MOST_NOTES, _LONGEST_NOTE = 2000, 200, 1000

_Whole = Annotated[int, Field(ge=-100_000, le=100_000)]


class _Square(BaseModel):
    x: _Whole
    y: _Whole


class _Rect(_Square):
    w: Annotated[int, Field(ge=1, le=100_000)]
    h: Annotated[int, Field(ge=1, le=100_000)]
    rotunda: bool = False


class _Door(_Square):
    type: int = 1


class _Note(BaseModel):
    text: str
    ref: str | int = ""
    pos: Point


class _File(BaseModel):
    title: str = ""
    story: str = ""
    rects: list[_Rect] = Field(min_length=1, max_length=_MOST_RECTS)
    doors: list[_Door] = []
    notes: list[_Note] = Field([], max_length=_MOST_NOTES)
    columns: list[Point] = []
    water: list[_Square] = []


def read(data: Mapping[str, Any], terrain: Mapping[str, Terrain]) -> FloorPlan:
    file = _File.model_validate(data)
    check_count("doors", len(file.doors), MOST_FILE_DOORS)
    # A border of rock, so that the outer rooms have walls to draw.
    left, top = min(r.x for r in file.rects) - 1, min(r.y for r in file.rects) - 1
    width = max(SHORTEST_SIDE, max(r.x + r.w for r in file.rects) + 1 - left)
    height = max(SHORTEST_SIDE, max(r.y + r.h for r in file.rects) + 1 - top)
    check_size(width, height)

    def cell_of(place: _Square | Point) -> Cell:
        return Cell(math.floor(place.x) - left, math.floor(place.y) - top)

    areas = [_cells(cell_of(rect), rect) for rect in file.rects]
    floor = {cell for area in areas for cell in area} | {cell_of(door) for door in file.doors}
    legend = {**terrain, **{symbol: terrain[symbol].but(name=name) for symbol, name in _NAMES.items()}}
    rock = BattleMap(rows=(_ROCK * width,) * height, legend=legend)
    for number, door in enumerate(file.doors):
        if not rock.holds(cell_of(door)):
            raise Problem(say("map-file-door-outside"), Where(field=f"doors.{number}"))
    water = floor & set(map(cell_of, file.water))

    known = (*_DOORS, *_PASSAGES, _WAY_OUT, _STAIRS_DOWN)
    types = {cell_of(door): door.type if door.type in known else 1 for door in file.doors}
    doors = tuple(Door(at=cell, state=_DOORS[kind]) for cell, kind in types.items() if kind in _DOORS)
    stairs = [Stairs(id=f"stairs-{c.label}", cell=c) for c, kind in types.items() if kind == _STAIRS_DOWN]
    check_count("stairs", len(stairs), MOST_STAIRS)
    ground = rock.painted(floor, _FLOOR).painted(water, _WATER).but(doors=doors)

    rooms = [area for area, rect in zip(areas, file.rects, strict=True) if min(rect.w, rect.h) > 1]
    counts = {"rooms": len(rooms), "doors": len(doors), "notes": len(file.notes), "stairs": len(stairs)}
    entrance = next((cell for cell, kind in types.items() if kind == _WAY_OUT), None)
    notes = [
        (cell_of(note.pos), f"{note.ref}. {note.text}" if note.ref else note.text) for note in file.notes
    ]
    if entrance and file.story:
        notes.append((entrance, file.story))
    pins = _pins(rooms, notes, floor)
    check_count("rooms", len(pins), MOST_THINGS)
    plan = FloorPlan(ground, counts, file.title, file.story, [*stairs, *pins], entrance)
    if file.columns:
        plan.warnings.append(say("map-file-columns", count=len(file.columns)))
    if strange := sum(door.type not in known for door in file.doors):
        plan.warnings.append(say("map-file-strange-doors", count=strange))
    return plan


def _pins(rooms: list[list[Cell]], notes: list[tuple[Cell, str]], floor: set[Cell]) -> list[Pin]:
    """A pin for each room, and one for each note outside them. Notes tell secrets, so they are the GM's."""
    pins = {room[len(room) // 2]: room for room in rooms}
    texts: dict[Cell, list[str]] = {}
    for place, text in notes:
        cell = place if place in floor else min(sorted(floor), key=place.distance)
        cell = next((middle for middle, room in pins.items() if cell in room), cell)
        texts.setdefault(cell, []).append(visible(text))
    return [
        Pin(
            id=f"pin-{cell.label}",
            cell=cell,
            cells=NOWHERE | pins.get(cell, ()),
            note=Text.of("\n".join(texts[cell])[:_LONGEST_NOTE]) if cell in texts else None,
        )
        for cell in dict.fromkeys((*pins, *texts))
    ]


def _cells(corner: Cell, rect: _Rect) -> list[Cell]:
    """A rotunda has the cells whose centres lie in its circle."""

    def is_inside(x: int, y: int) -> bool:
        return not rect.rotunda or math.hypot((2 * x + 1) / rect.w - 1, (2 * y + 1) / rect.h - 1) <= 1

    return [Cell(corner.x + x, corner.y + y) for y in range(rect.h) for x in range(rect.w) if is_inside(x, y)]
