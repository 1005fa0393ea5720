"""A battle map: rows of symbols and the terrain that each stands for."""

from collections.abc import Iterator, Mapping
from typing import Literal, Self

from pydantic import model_validator

from rules.core.frozen import Frozen
from rules.core.grid import Cell
from rules.core.phrases import Refusal, Text

Light = Literal["bright", "dim", "dark"]


class Terrain(Frozen):
    name: Text
    #: How the app and the picture draw it.
    look: Literal["ground", "road", "wall", "tree", "low", "rough", "water", "fire"]
    blocks: bool = False
    difficult: bool = False
    cover: Literal["none", "partial", "full"] = "none"


class BattleMap(Frozen):
    rows: tuple[str, ...]
    legend: Mapping[str, Terrain]
    light: Light = "bright"
    #: The cells that only the GM sees.
    fog: frozenset[Cell] = frozenset()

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
