"""A battle map: rows of symbols and the terrain that each stands for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, Self

from pydantic import field_serializer, field_validator, model_validator

from rules.engine.language.phrases import Refusal, Text
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell, read_cells, write_cells

Light = Literal["bright", "dim", "dark"]

GROUND, FOG = ".", "?"
SHORTEST_SIDE, LONGEST_SIDE = 4, 60


class Terrain(Frozen):
    name: Text
    #: How the app and the chat's picture draw the terrain.
    look: Literal["ground", "road", "wall", "tree", "low", "rough", "water", "fire", "fog"]
    blocks: bool = False
    difficult: bool = False
    cover: Literal["none", "partial", "full"] = "none"


class BattleMap(Frozen):
    rows: tuple[str, ...]
    legend: Mapping[str, Terrain]
    light: Light = "bright"
    #: The cells that only the GM sees.
    fog: frozenset[Cell] = frozenset()
    #: The id of an uploaded picture, stretched under the whole grid.
    picture: str = ""
    #: The GM has yet to say where the party enters. Until then those who stand in the fog lift none of it.
    awaits_party: bool = False

    # Fog is stored as rectangles, since every stroke of it leaves a copy of the map in the log.
    @field_serializer("fog")
    def _write_fog(self, fog: frozenset[Cell]) -> str:
        return write_cells(fog)

    @field_validator("fog", mode="before")
    @classmethod
    def _read_fog(cls, fog: Any) -> Any:
        return read_cells(fog, LONGEST_SIDE, LONGEST_SIDE) if fog and isinstance(fog, str) else fog or ()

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

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.y < len(self.rows) and 0 <= cell.x < len(self.rows[0])

    def terrain(self, cell: Cell) -> Terrain:
        return self.legend[self.rows[cell.y][cell.x]]

    def is_open(self, cell: Cell) -> bool:
        return self.holds(cell) and not self.terrain(cell).blocks

    def cells(self) -> Iterator[Cell]:
        return (Cell(x, y) for y in range(self.height) for x in range(self.width))

    def cell(self, label: str) -> Cell:
        """The cell that a person named, or a refusal."""
        cell = Cell.parse(label)
        if not self.holds(cell):
            raise Refusal("cell-outside", cell=cell.label, last=Cell(self.width - 1, self.height - 1).label)
        return cell

    def read_cells(self, text: str) -> list[Cell]:
        return read_cells(text, self.width, self.height)

    def painted(self, cells: Iterable[Cell], symbol: str) -> Self:
        return self.but(rows=_painted(self.rows, frozenset(cells), symbol))

    def unexplored(self) -> Self:
        return self.but(fog=frozenset(self.cells()), awaits_party=True)

    def under_fog(self, fog: Terrain) -> Self:
        """The map as the players know it, with `fog` as the terrain of every fogged cell."""
        return self.painted(self.fog, FOG).but(legend={**self.legend, FOG: fog})

    def resized(self, width: int, height: int) -> Self:
        """New cells are bare ground, and are fogged if any others are."""
        rows = (*self.rows, *[""] * height)[:height]
        ground = self.but(rows=tuple(row[:width].ljust(width, GROUND) for row in rows))
        fog = (cell for cell in ground.cells() if cell in self.fog or (self.fog and not self.holds(cell)))
        return ground.but(fog=frozenset(fog))


@lru_cache(maxsize=32)
def _painted(rows: tuple[str, ...], cells: frozenset[Cell], symbol: str) -> tuple[str, ...]:
    return tuple(
        "".join(symbol if (x, y) in cells else old for x, old in enumerate(row)) for y, row in enumerate(rows)
    )
