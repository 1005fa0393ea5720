"""A battle map: rows of symbols, the terrain that each stands for, thin walls, doors and lamps."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import pairwise, permutations
from typing import Any, Literal, Self

from pydantic import field_serializer, field_validator, model_validator

from rules.engine.language.phrases import Text
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.doors import Door
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import (
    Cell,
    Edge,
    Facing,
    cells_between,
    need_within,
    read_cells,
    read_place,
    write_cells,
)

Light = Literal["bright", "dim", "dark"]

GROUND, FOG = ".", "?"
SHORTEST_SIDE, LONGEST_SIDE = 4, 100
_WALL_SIDES: tuple[Facing, ...] = ("e", "s")


class Terrain(Frozen):
    name: Text
    #: How the app and the chat's picture draw the terrain.
    look: Literal["ground", "road", "wall", "tree", "low", "rough", "water", "fire", "smoke", "mist", "fog"]
    blocks: bool = False
    difficult: bool = False
    cover: Literal["none", "partial", "full"] = "none"


class Lamp(Frozen):
    """A light that stands on the map. Its radii are in cells, and `dim` is the outer one."""

    cell: Cell
    bright: int
    dim: int


class BattleMap(Frozen):
    rows: tuple[str, ...]
    legend: Mapping[str, Terrain]
    light: Light = "bright"
    #: The cells that only the GM sees.
    fog: Area = NOWHERE
    #: The fog that the GM has laid before the party's eyes. Sight does not lift it.
    veiled: Area = NOWHERE
    #: The id of an uploaded picture, stretched under the whole grid.
    picture: str = ""
    #: Set once the grid is matched to the picture, which then may not fill it: see `picture_box`.
    fit: tuple[float, float, float, float] | None = None
    #: The GM has yet to say where the party enters. Until then those who stand in the fog lift none of it.
    awaits_party: bool = False
    #: The thin walls. An edge that has a door is never among them.
    walls: frozenset[Edge] = frozenset()
    doors: tuple[Door, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    #: It lasts while the map is saved and loaded again. Empty until something needs to name the map.
    id: str = ""

    # Thin walls are stored as the cells that have one to the east, and those that have one to the south.
    @field_serializer("walls")
    def _write_walls(self, walls: frozenset[Edge]) -> dict[str, str]:
        sides = {side: write_cells(a for a, b in walls if a.step(side) == b) for side in _WALL_SIDES}
        return {side: cells for side, cells in sides.items() if cells}

    @field_validator("walls", mode="before")
    @classmethod
    def _read_walls(cls, walls: Any) -> Any:
        if not isinstance(walls, dict):
            return walls
        sides = (
            (side, read_cells(text, LONGEST_SIDE, LONGEST_SIDE))
            for side in _WALL_SIDES
            if (text := walls.get(side))
        )
        return [Edge(cell, cell.step(side)) for side, cells in sides for cell in cells]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len({len(row) for row in self.rows}) != 1:
            raise ValueError("a map needs rows of one length")
        if unknown := set("".join(self.rows)) - set(self.legend):
            raise ValueError(f"the legend lacks {sorted(unknown)}")
        return self

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def picture_box(self) -> tuple[float, float, float, float]:
        """The picture's left, top, width and height, in cells. It never reaches beyond the grid."""
        return self.fit or (0, 0, self.width, self.height)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.y < len(self.rows) and 0 <= cell.x < len(self.rows[0])

    def terrain(self, cell: Cell) -> Terrain:
        return self.legend[self.rows[cell.y][cell.x]]

    def is_open(self, cell: Cell) -> bool:
        return self.holds(cell) and not self.terrain(cell).blocks and cell not in self.barriers

    @cached_property
    def barriers(self) -> frozenset[Cell | Edge]:
        """The thin walls, and the cells and edges of shut doors."""
        shut = [door.at for door in self.doors if door.is_shut]
        return self.walls.union(shut) if shut else self.walls

    def but(self, **changes: Any) -> Self:
        if "fog" in changes:
            fog = Area.of(changes["fog"])
            changes |= {"fog": fog, "veiled": fog & changes.get("veiled", self.veiled)}
        changed = super().but(**changes)
        if "walls" in changes or "doors" in changes:
            changed.__dict__.pop("barriers", None)
        return changed

    def can_step(self, start: Cell, end: Cell) -> bool:
        """Whether the ground allows a step to a neighbour. A diagonal one needs a way round either corner."""
        if not self.is_open(end):
            return False
        if start.x == end.x or start.y == end.y:
            return not self._is_parted(start, end)
        return any(self.is_open(by) and not self._is_parted(start, by, end) for by in _corners(start, end))

    def is_walled_off(self, start: Cell, end: Cell) -> bool:
        """Whether a thin wall or a shut door crosses the line between two centres. Grazing an end is not."""
        if not self.barriers or start == end:
            return False
        line = (start, *cells_between(start, end), end)
        if not self.barriers.isdisjoint(line[1:-1]):
            return True
        return any(self._is_crossed(here, there) for here, there in pairwise(line))

    def _is_crossed(self, start: Cell, end: Cell) -> bool:
        if start.x == end.x or start.y == end.y:
            return self._is_parted(start, end)
        corners = _corners(start, end)
        clear = [by for by in corners if by not in self.barriers and not self._is_parted(start, by, end)]
        # A thin wall that ends at a wall cell leaves no gap.
        return len(clear) < len(corners) and not any(map(self._is_see_through, clear))

    def _is_see_through(self, cell: Cell) -> bool:
        return self.holds(cell) and self.terrain(cell).cover != "full"

    def _is_parted(self, *path: Cell) -> bool:
        return any(Edge.between(here, there) in self.barriers for here, there in pairwise(path))

    def is_beside(self, one: Cell, other: Cell) -> bool:
        """Whether a hand reaches from one cell to the other: they touch, and no thin wall parts them."""
        return one.distance(other) <= 1 and not self.is_walled_off(one, other)

    def is_at_door(self, cell: Cell, door: Door) -> bool:
        """Whether a hand reaches the door from the cell. One on an edge is reached along its wall too."""
        if isinstance(door.at, Cell):
            return self.is_beside(cell, door.at)
        return any(
            cell.distance(far) <= 1 and self.is_beside(cell, near) for near, far in permutations(door.at)
        )

    def nearest(self, start: Cell, cells: Iterable[Cell]) -> Cell | None:
        """The nearest of the cells. One behind a thin wall is taken only if all are."""
        ranked = sorted(cells, key=start.distance)
        return next(
            (cell for cell in ranked if not self.is_walled_off(start, cell)), next(iter(ranked), None)
        )

    def door(self, at: Cell | Edge) -> Door | None:
        return next((door for door in self.doors if door.at == at), None)

    def with_door(self, door: Door) -> Self:
        """The door takes the place of a wall or another door there."""
        doors = {old.at: old for old in self.doors} | {door.at: door}
        ground = self.but(doors=tuple(doors.values()))
        if isinstance(door.at, Edge):
            return ground.but(walls=self.walls - {door.at}) if door.at in self.walls else ground
        return ground.painted([door.at], GROUND) if self.terrain(door.at).blocks else ground

    def with_doors_open(self) -> Self:
        """The map for one who opens doors on the way. Locked and secret ones stay shut."""
        return self.but(doors=tuple(d.but(state="open") if d.state == "closed" else d for d in self.doors))

    def with_fog_open(self) -> Self:
        """The known map for one who goes into the unknown, and takes unseen ground to be difficult."""
        if FOG not in self.legend:
            return self
        return self.but(legend={**self.legend, FOG: self.legend[FOG].but(blocks=False, difficult=True)})

    def cells(self) -> Iterator[Cell]:
        return (Cell(x, y) for y in range(self.height) for x in range(self.width))

    def open_cells(self) -> list[Cell]:
        """Those that `is_open` allows, row by row."""
        shut, blocking = self.barriers, {symbol for symbol, terrain in self.legend.items() if terrain.blocks}
        rows = (zip(_row_of_cells(y), row, strict=False) for y, row in enumerate(self.rows))
        return [cell for row in rows for cell, symbol in row if symbol not in blocking and cell not in shut]

    @property
    def area(self) -> Area:
        return Area.boxed([(Cell(0, 0), Cell(self.width - 1, self.height - 1))])

    def cell(self, label: str) -> Cell:
        """The cell that a person named, or a refusal."""
        need_within(cell := Cell.parse(label), self.width, self.height)
        return cell

    def place(self, label: str) -> Cell | Edge:
        """The cell or the edge that a person named, or a refusal."""
        at = read_place(label)
        for cell in at if isinstance(at, Edge) else (at,):
            need_within(cell, self.width, self.height)
        return at

    def read_cells(self, text: str) -> list[Cell]:
        return read_cells(text, self.width, self.height)

    def painted(self, cells: Iterable[Cell], symbol: str) -> Self:
        return self.but(rows=_painted(self.rows, Area.of(cells), symbol))

    def unexplored(self) -> Self:
        return self.but(fog=self.area, veiled=NOWHERE, awaits_party=True)

    def under_fog(self, fog: Terrain) -> Self:
        """The map as the players know it: fogged cells are `fog`, and secret doors are plain walls."""
        ground = self._without_secrets() if self.doors else self
        if not self.fog:
            return ground
        return ground.painted(self.fog, FOG).but(
            legend={**self.legend, FOG: fog},
            veiled=NOWHERE,
            walls=_seen_walls(ground.walls, self.fog),
            doors=tuple(door for door in ground.doors if not self.fog.issuperset(door.cells)),
            lamps=tuple(lamp for lamp in self.lamps if lamp.cell not in self.fog),
        )

    def _without_secrets(self) -> Self:
        ground = self.walled_up([door.at for door in self.doors if door.state == "secret"])
        return ground.but(doors=tuple(door.as_known() for door in ground.doors))

    def walled_up(self, places: Collection[Cell | Edge]) -> Self:
        """The map with plain walls in the place of these doors."""
        ground = self.but(doors=tuple(door for door in self.doors if door.at not in places))
        if edges := [at for at in places if isinstance(at, Edge)]:
            ground = ground.but(walls=self.walls.union(edges))
        if cells := [at for at in places if isinstance(at, Cell)]:
            rows = list(self.rows)
            for cell in cells:
                rows[cell.y] = rows[cell.y][: cell.x] + self._disguise(cell) + rows[cell.y][cell.x + 1 :]
            ground = ground.but(rows=tuple(rows))
        return ground

    def _disguise(self, cell: Cell) -> str:
        """The symbol of the wall that a door stands in."""
        beside = [self.rows[y][x] for x, y in filter(self.holds, cell.around())]
        solid = [symbol for symbol, terrain in self.legend.items() if terrain.blocks]
        return max(solid, key=lambda s: (self.legend[s].look == "wall", beside.count(s)), default=GROUND)

    def resized(self, width: int, height: int) -> Self:
        """New cells are bare ground, and are fogged if any others are."""
        rows = (*self.rows, *[""] * height)[:height]
        ground = self.but(rows=tuple(row[:width].ljust(width, GROUND) for row in rows))
        return ground.but(
            fog=ground.area - (self.area - self.fog) if self.fog else NOWHERE,
            walls=frozenset(edge for edge in self.walls if ground.holds(edge.second)),
            doors=tuple(door for door in self.doors if all(map(ground.holds, door.cells))),
            lamps=tuple(lamp for lamp in self.lamps if ground.holds(lamp.cell)),
        )


def _corners(start: Cell, end: Cell) -> tuple[Cell, Cell]:
    """The two cells that a diagonal step passes between."""
    return Cell(start.x, end.y), Cell(end.x, start.y)


@lru_cache(maxsize=32)
def _seen_walls(walls: frozenset[Edge], fog: Area) -> frozenset[Edge]:
    return frozenset(edge for edge in walls if edge.first not in fog or edge.second not in fog)


@lru_cache(maxsize=32)
def _painted(rows: tuple[str, ...], cells: Area, symbol: str) -> tuple[str, ...]:
    painted = list(rows)
    for (first, y), (last, _) in cells.runs():
        if y < len(rows):
            row = painted[y]
            painted[y] = (row[:first] + symbol * (last - first + 1) + row[last + 1 :])[: len(row)]
    return tuple(painted)


def map_title(name: str) -> Text:
    """A saved map's name as it is shown. One that nobody has named is stored as `#3`, in no language."""
    if name.startswith("#") and name[1:].isdecimal():
        return Text(ru=f"Карта {name[1:]}", en=f"Map {name[1:]}")
    return Text.of(name)


@cache
def _row_of_cells(y: int) -> tuple[Cell, ...]:
    """Making a large map's cells takes longer than looking through them, so all maps share these."""
    return tuple(Cell(x, y) for x in range(LONGEST_SIDE))
