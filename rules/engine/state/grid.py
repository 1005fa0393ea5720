"""Cells, edges, facings and lines on a square grid. A1 is the top left cell; y grows downwards."""

import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.engine.language.phrases import Refusal

Facing = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

#: Clockwise from north.
DIRECTIONS: Mapping[Facing, tuple[int, int]] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
STRAIGHT: tuple[Facing, ...] = ("n", "e", "s", "w")

_LABEL = re.compile(r"([A-Z]{1,2}) ?([0-9]{1,3})")
# A Russian keyboard gives Cyrillic twins of the column letters.
_TWINS = str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX")
_DASH = re.compile(r"\s*(?:[-–—−:]|\.\.)\s*")


def column_label(x: int) -> str:
    return (chr(64 + x // 26) if x >= 26 else "") + chr(65 + x % 26)


class Cell(NamedTuple):
    x: int
    y: int

    @property
    def label(self) -> str:
        return _label(self)

    @classmethod
    def parse(cls, label: str) -> "Cell":
        found = _LABEL.fullmatch(label.strip().upper().translate(_TWINS))
        if not found:
            raise Refusal("cell-unreadable", text=label[:20])
        x = 0
        for letter in found[1]:
            x = x * 26 + ord(letter) - 64
        return cls(x - 1, int(found[2]) - 1)

    def step(self, facing: Facing, cells: int = 1) -> "Cell":
        dx, dy = DIRECTIONS[facing]
        return Cell(self.x + dx * cells, self.y + dy * cells)

    def distance(self, other: "Cell") -> int:
        """The distance in cells, a diagonal counting as one."""
        wide, high = abs(self[0] - other[0]), abs(self[1] - other[1])
        return wide if wide > high else high

    def around(self, facings: tuple[Facing, ...] = tuple(DIRECTIONS)) -> list["Cell"]:
        return list(_neighbours(self, facings))


#: A rectangle's top left and bottom right cells.
Box = tuple[Cell, Cell]


class Edge(NamedTuple):
    """The line between two cells that share a side. `first` is the left or upper one."""

    first: Cell
    second: Cell

    @classmethod
    def between(cls, one: Cell, other: Cell) -> "Edge":
        return cls(one, other) if one < other else cls(other, one)

    @property
    def label(self) -> str:
        return f"{self.first.label}/{self.second.label}"

    @property
    def is_upright(self) -> bool:
        """Whether it parts two columns, and not two rows."""
        return self.first.y == self.second.y


def read_place(text: str) -> Cell | Edge:
    """A cell such as `E9`, or an edge such as `E9/F9`."""
    start, slash, end = text.partition("/")
    if not slash:
        return Cell.parse(text)
    one, other = Cell.parse(start), Cell.parse(end)
    if other not in one.around(STRAIGHT):
        raise Refusal("edge-unreadable", one=one.label, other=other.label)
    return Edge.between(one, other)


# Every turn needs labels and neighbours of hundreds of cells, and all maps share them.
@lru_cache(maxsize=16384)
def _label(cell: Cell) -> str:
    return f"{column_label(cell.x)}{cell.y + 1}"


@lru_cache(maxsize=16384)
def _neighbours(cell: Cell, facings: tuple[Facing, ...]) -> tuple[Cell, ...]:
    return tuple(cell.step(facing) for facing in facings)


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", _DASH.sub("-", " ".join(text.split()))) or [""]


def need_within(cell: Cell, width: int, height: int) -> None:
    if cell.x >= width or not 0 <= cell.y < height:
        raise Refusal("cell-outside", cell=cell.label, last=Cell(width - 1, height - 1).label)


def read_boxes(text: str, width: int, height: int) -> Iterator[Box]:
    """Labels and rectangles, such as `A1 C2-F9`, on a grid of this size."""
    work = 0
    for part in _parts(text):
        start, dash, end = part.partition("-")
        first, last = Cell.parse(start), Cell.parse(end if dash else start)
        for corner in (first, last):
            need_within(corner, width, height)
        (left, right), (top, bottom) = sorted((first.x, last.x)), sorted((first.y, last.y))
        work += (right - left + 1) * (bottom - top + 1)
        if work > 10 * width * height:
            raise Refusal("cells-repeated")
        yield Cell(left, top), Cell(right, bottom)


def read_cells(text: str, width: int, height: int) -> list[Cell]:
    """The cells of `read_boxes`. Each comes once."""
    cells: dict[Cell, None] = {}
    for (left, top), (right, bottom) in read_boxes(text, width, height):
        cells |= {Cell(x, y): None for y in range(top, bottom + 1) for x in range(left, right + 1)}
    return list(cells)


def split_places(text: str, width: int, height: int) -> tuple[set[Cell], set[Edge]]:
    """The cells and the edges in text such as `C2-F9 E9/F9 A1/B1-A4/B4`."""
    parts = _parts(re.sub(r" ?/ ?", "/", " ".join(text.split())))
    labels, edges = [part for part in parts if "/" not in part], set[Edge]()
    for part in {part: None for part in parts if "/" in part}:
        start, dash, end = part.partition("-")
        first, last = read_place(start), read_place(end if dash else start)
        if not (isinstance(first, Edge) and isinstance(last, Edge) and _are_in_line(first, last)):
            raise Refusal("edges-crooked", first=first.label, last=last.label)
        for cell in (*first, *last):
            need_within(cell, width, height)
        run = read_cells(f"{first.first.label}-{last.first.label}", width, height)
        edges.update(Edge(cell, cell.step("e" if first.is_upright else "s")) for cell in run)
    return set(read_cells(" ".join(labels), width, height) if labels else ()), edges


def _are_in_line(one: Edge, other: Edge) -> bool:
    if one.is_upright:
        return other.is_upright and one.first.x == other.first.x
    return not other.is_upright and one.first.y == other.first.y


def outline(cells: Set[Cell]) -> set[Edge]:
    return {Edge.between(cell, near) for cell in cells for near in cell.around(STRAIGHT) if near not in cells}


def write_cells(cells: Iterable[Cell]) -> str:
    """The cells as a few rectangles, in the text that `read_cells` reads."""
    runs: list[Box] = []
    for cell in sorted(cells, key=lambda cell: (cell.y, cell.x)):
        if runs and runs[-1][1].step("e") == cell:
            runs[-1] = (runs[-1][0], cell)
        else:
            runs.append((cell, cell))
    return write_boxes(merge_runs(runs))


def merge_runs(runs: Iterable[Box]) -> tuple[Box, ...]:
    """Stacks stretches of rows, given from the top down, into rectangles."""
    #: Each rectangle, by its left edge and its bottom right corner.
    boxes: dict[tuple[int, tuple[int, int]], Box] = {}
    for first, last in runs:
        above = boxes.pop((first.x, (last.x, last.y - 1)), None)
        boxes[first.x, last] = (above[0] if above else first), last
    return tuple(boxes.values())


def write_boxes(boxes: Iterable[Box]) -> str:
    return " ".join(a.label if a == b else f"{a.label}-{b.label}" for a, b in boxes)


def cells_between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells that the line between two centres crosses. Touching a corner is not crossing."""
    wide, high = abs(end.x - start.x), abs(end.y - start.y)
    dx, dy = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    across = down = 0
    while across < wide or down < high:
        lean = (2 * across + 1) * high - (2 * down + 1) * wide
        across, down = across + (lean <= 0), down + (lean >= 0)
        if (cell := Cell(start.x + across * dx, start.y + down * dy)) != end:
            yield cell
