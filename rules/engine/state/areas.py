"""A set of a battle map's cells as the bits of one number, so that fog and sight are cheap at any size."""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import Any

from pydantic_core import core_schema

from rules.engine.state.grid import Box, Cell, merge_runs, read_boxes, write_boxes

#: Cell (x, y) is bit `y * ROW + x`. A row is longer than any map's, so a shift by one never wraps.
ROW = 128
_WHOLE_ROW = (1 << ROW) - 1


def bit(cell: Cell) -> int:
    return 1 << (cell[1] * ROW + cell[0])


def runs_of(line: int) -> Iterator[tuple[int, int]]:
    """The first and last place of each run of set bits."""
    while line:
        lowest = line & -line
        carried = line + lowest
        yield lowest.bit_length() - 1, (carried & -carried).bit_length() - 2
        line &= carried


@lru_cache(maxsize=ROW)
def column(height: int) -> int:
    """The bits of the first column's top cells."""
    return ((1 << height * ROW) - 1) // _WHOLE_ROW


class Area(Set[Cell]):
    """Works as a frozen set of cells, and is stored as rectangles. Iterates row by row."""

    __slots__ = ("bits",)

    def __init__(self, bits: int = 0) -> None:
        self.bits = bits

    @classmethod
    def of(cls, cells: Iterable[Any]) -> "Area":
        if type(cells) is cls:
            return cells
        rows: dict[int, int] = {}
        for x, y in cells:
            if 0 <= x < ROW and 0 <= y < ROW:
                rows[y] = rows.get(y, 0) | 1 << x
        return cls(sum(row << y * ROW for y, row in rows.items()))

    @classmethod
    def _from_iterable(cls, cells: Iterable[Any]) -> Any:
        return cls.of(cells)

    @classmethod
    def boxed(cls, boxes: Iterable[Box]) -> "Area":
        bits = 0
        for (left, top), (right, bottom) in boxes:
            first = column(bottom - top + 1)
            bits |= ((first << right + 1) - (first << left)) << top * ROW
        return cls(bits)

    def runs(self) -> Iterator[Box]:
        """Each row's unbroken stretches."""
        rest, y = self.bits, 0
        while rest:
            for first, last in runs_of(rest & _WHOLE_ROW):
                yield Cell(first, y), Cell(last, y)
            rest, y = rest >> ROW, y + 1

    def boxes(self) -> tuple[Box, ...]:
        return _boxes(self.bits)

    def written(self) -> str:
        return write_boxes(self.boxes())

    def __contains__(self, cell: Any) -> bool:
        if cell is None:
            return False
        x, y = cell
        return bool(self.bits and 0 <= x < ROW and y >= 0 and self.bits >> (y * ROW + x) & 1)

    def __iter__(self) -> Iterator[Cell]:
        return (Cell(x, first.y) for first, last in self.runs() for x in range(first.x, last.x + 1))

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __hash__(self) -> int:
        return hash(self.bits)

    def __eq__(self, other: object) -> bool:
        return self.bits == other.bits if type(other) is Area else super().__eq__(other)

    def __and__(self, other: Iterable[Any]) -> "Area":
        return Area(self.bits & Area.of(other).bits)

    def __or__(self, other: Iterable[Any]) -> "Area":
        return Area(self.bits | Area.of(other).bits)

    def __sub__(self, other: Iterable[Any]) -> "Area":
        return Area(self.bits & ~Area.of(other).bits)

    def __xor__(self, other: Iterable[Any]) -> "Area":
        return Area(self.bits ^ Area.of(other).bits)

    def issuperset(self, cells: Iterable[Cell]) -> bool:
        return all(map(self.__contains__, cells))

    def __repr__(self) -> str:
        return f"Area({self.written()!r})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        as_text = core_schema.plain_serializer_function_ser_schema(cls.written)
        return core_schema.no_info_plain_validator_function(cls._read, serialization=as_text)

    @classmethod
    def _read(cls, stored: Any) -> "Area":
        if stored and isinstance(stored, str):
            return cls.boxed(read_boxes(stored, ROW, ROW))
        try:
            return cls.of(stored or ())
        except TypeError:
            raise ValueError("cells are written as text, such as A1 B2-D5") from None


NOWHERE = Area()


# One change's fog is stored, drawn for the GM and hashed for the picture's version.
@lru_cache(maxsize=32)
def _boxes(bits: int) -> tuple[Box, ...]:
    return merge_runs(Area(bits).runs())
