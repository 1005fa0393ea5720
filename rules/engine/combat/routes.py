"""The cheapest ways across a grid. Every turn prices hundreds of cells, so here a cell is a number."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple, TypeVar

from rules.engine.state.grid import DIRECTIONS, Cell, Edge
from rules.engine.state.maps import LONGEST_SIDE, BattleMap

T = TypeVar("T")

#: The kinds of ground, to which a game may add. A wall cannot be entered, nor squeezed past at a corner.
WALL, LEVEL, DIFFICULT = 0, 1, 2
#: The price of a step that is not allowed.
CLOSED = 10**12
# Cells are numbered down each column, with a wall all round, so no step needs a check of the edges.
_COLUMN = LONGEST_SIDE + 2
_STEPS = tuple((dx * _COLUMN + dy, dx and dy) for dx, dy in DIRECTIONS.values())


def number(cell: Cell) -> int:
    return (cell.x + 1) * _COLUMN + cell.y + 1


@cache
def cell_at(spot: int) -> Cell:
    return Cell(spot // _COLUMN - 1, spot % _COLUMN - 1)


@cache
def label_at(spot: int) -> str:
    return cell_at(spot).label


@lru_cache(maxsize=32)
def _laid_out(rows: tuple[str, ...], kinds: tuple[tuple[int, int], ...]) -> bytes:
    table, edge = dict(kinds), bytes(_COLUMN)
    columns = ("".join(column).translate(table).encode("latin-1") for column in zip(*rows, strict=True))
    return b"".join((edge, *((b"\0" + column).ljust(_COLUMN, b"\0") for column in columns), edge))


def lay_out(rows: tuple[str, ...], kinds: Mapping[str, int]) -> bytearray:
    """The kind of each cell, by its number. `kinds` gives one for every symbol."""
    return bytearray(_laid_out(rows, tuple((ord(symbol), kind) for symbol, kind in kinds.items())))


@lru_cache(maxsize=32)
def _numbered(barriers: frozenset[Cell | Edge]) -> tuple[list[int], frozenset[int]]:
    """The numbers of the cells among the barriers, and those of the edges."""
    edges = frozenset(number(at.first) + number(at.second) for at in barriers if isinstance(at, Edge))
    return [number(at) for at in barriers if isinstance(at, Cell)], edges


class Route(NamedTuple):
    cost: int
    #: Every cell entered, in order, without the starting one.
    cells: tuple[Cell, ...]


class Footing(NamedTuple):
    """What each step costs."""

    kinds: bytearray
    #: The prices of a straight step and a diagonal one, by the kind of the cell that is entered.
    straight: Sequence[int]
    diagonal: Sequence[int]
    #: Cells from which a step costs `surcharged(start, end, price)`, which is never below the price.
    tricky: Set[int] = frozenset()
    surcharged: Callable[[int, int, int], int] = lambda start, end, price: price
    #: The edges that cannot be crossed. An edge's number is the sum of its cells', as `_COLUMN` is even.
    walls: Set[int] = frozenset()

    @classmethod
    def on(cls, ground: BattleMap, straight: Sequence[int], diagonal: Sequence[int]) -> "Footing":
        """The map's terrain, thin walls and shut doors. The caller may go on to change `kinds`."""
        legend = ground.legend.items()
        kinds = lay_out(
            ground.rows, {s: WALL if t.blocks else DIFFICULT if t.difficult else LEVEL for s, t in legend}
        )
        doors, walls = _numbered(ground.barriers)
        for spot in doors:
            kinds[spot] = WALL
        return cls(kinds, straight, diagonal, walls=walls)

    def is_barred(self, here: int, there: int, dy: int) -> bool:
        """Whether thin walls stop a step. A diagonal one, with a `dy`, needs a way round either corner."""
        kinds, walls = self.kinds, self.walls
        if not dy:
            return here + there in walls
        for by in (here + dy, there - dy):
            if kinds[by] and here + by not in walls and by + there not in walls:
                return False
        return True

    def cost(self, path: Sequence[Cell]) -> int | None:
        """The price of a path from its first cell to its last, or None if it cannot be walked."""
        total, kinds, spots = 0, self.kinds, list(map(number, path))
        for here, there, start, end in zip(spots, spots[1:], path, path[1:], strict=False):
            dy = end.y - start.y if end.x != start.x else 0
            price = (self.diagonal if dy else self.straight)[kinds[there]]
            if price == CLOSED or self.is_barred(here, there, dy):
                return None
            total += self.surcharged(here, there, price) if here in self.tricky else price
        return total


class Routes(Mapping[Cell, Route]):
    """The cheapest route to each cell within the budget. With a `goal`, only the route to that is sure."""

    def __init__(self, footing: Footing, start: Cell, budget: int, goal: Cell | None = None) -> None:
        kinds, straight, diagonal, tricky, surcharged, walls = footing
        steps = [(offset, dy, diagonal if dy else straight) for offset, dy in _STEPS]
        self.start, size, last = number(start), len(kinds), number(goal) if goal else 0
        self.costs = costs = [budget + 1] * size
        #: The cell from which each one is entered.
        self.before = before = {self.start: self.start}
        #: The numbers of the cells within reach, the cheapest first.
        self.spots: list[int] = []
        costs[self.start], frontier = 0, [self.start]
        while frontier:
            spent, here = divmod(heappop(frontier), size)
            if spent > costs[here]:
                continue
            self.spots.append(here)
            if here == last:
                break
            for offset, dy, prices in steps:
                if (total := spent + prices[kinds[there := here + offset]]) >= costs[there]:
                    continue
                # Nobody squeezes between two obstacles that touch at a corner.
                if dy and not (kinds[here + dy] or kinds[there - dy]):
                    continue
                if walls and footing.is_barred(here, there, dy):
                    continue
                if (
                    here in tricky
                    and (total := spent + surcharged(here, there, total - spent)) >= costs[there]
                ):
                    continue
                costs[there], before[there] = total, here
                heappush(frontier, total * size + there)

    def __getitem__(self, cell: Cell) -> Route:
        if cell not in self:
            raise KeyError(cell)
        path, spot = [], number(cell)
        while spot != self.start:
            path.append(cell_at(spot))
            spot = self.before[spot]
        return Route(self.costs[number(cell)], tuple(reversed(path)))

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, Cell) and 0 <= cell.y < _COLUMN - 1 and number(cell) in self.before

    def __iter__(self) -> Iterator[Cell]:
        return map(cell_at, self.before)

    def __len__(self) -> int:
        return len(self.before)

    def met(self, near: Set[int], meets: Callable[[int, int], Iterable[T]]) -> dict[int, tuple[T, ...]]:
        """By cell: what its route meets, once each and in order. Only steps at `near` cells meet any."""
        found: dict[int, tuple[T, ...]] = {self.start: ()}
        for there in self.spots[1:]:
            earlier = found[here := self.before[there]]
            if here in near or there in near:
                earlier = tuple(dict.fromkeys((*earlier, *meets(here, there))))
            found[there] = earlier
        return found
