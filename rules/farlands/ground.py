"""The grid in metres: distance, facing, cover and light."""

from typing import Literal

from rules.core.grid import DIRECTIONS, Cell, Facing, cells_between
from rules.core.maps import BattleMap, Light
from rules.farlands.state import Fighter, Pile, View

Cover = Literal["none", "partial", "full"]

CELL = 2
DIAGONAL = 3
SIGHT = 200
_LIGHTS: tuple[Light, ...] = ("dark", "dim", "bright")
_BRIGHT_WITHIN, _DIM_WITHIN = 4, 8


def metres(start: Cell, end: Cell) -> int:
    short, long = sorted((abs(start.x - end.x), abs(start.y - end.y)))
    return DIAGONAL * short + CELL * (long - short)


def cells_for(distance: int) -> int:
    return -(-distance // CELL)


def adjacent(one: Fighter, other: Fighter) -> bool:
    return one.cell.distance(other.cell) <= 1


def towards(start: Cell, end: Cell, otherwise: Facing) -> Facing:
    """The nearest of the eight directions."""
    dx, dy = end.x - start.x, end.y - start.y
    step = ((dx > 0) - (dx < 0)) * (2 * abs(dx) > abs(dy)), ((dy > 0) - (dy < 0)) * (2 * abs(dy) > abs(dx))
    return next((facing for facing, offset in DIRECTIONS.items() if offset == step), otherwise)


def straight_line(start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The fewest steps that keep closest to the line, without the starting cell."""
    steps = start.distance(end)

    def along(first: int, last: int, step: int) -> int:
        return first + (2 * (last - first) * step + steps) // (2 * steps)

    return tuple(Cell(along(start.x, end.x, n), along(start.y, end.y, n)) for n in range(1, steps + 1))


def in_front(fighter: Fighter, cell: Cell) -> bool:
    dx, dy = DIRECTIONS[fighter.facing]
    return cell == fighter.cell or dx * (cell.x - fighter.cell.x) + dy * (cell.y - fighter.cell.y) > 0


def cover(ground: BattleMap, start: Cell, end: Cell, prone: bool = False) -> Cover:
    """What shields `end`. A shooter rises over low cover of their own; the prone vanish behind theirs."""
    found: Cover = "none"
    last = start
    for cell in (*cells_between(start, end), end):
        corners = (Cell(last.x, cell.y), Cell(cell.x, last.y))
        if last.x != cell.x and last.y != cell.y and all(ground.terrain(c).cover == "full" for c in corners):
            return "full"
        last = cell
        kind = "none" if cell == end else ground.terrain(cell).cover
        beside_target = cell.distance(end) == 1
        if kind == "full" or (kind == "partial" and prone and beside_target):
            return "full"
        if kind == "partial" and (beside_target or cell.distance(start) > 1):
            found = "partial"
    return found


def piles(sight: View) -> list[Pile]:
    """What lies on the ground, without what the viewer could not have seen fall."""
    return [pile for pile in sight.fight.piles if sight.find(pile.owner)] if sight.in_fight else []


def light_sources(sight: View) -> list[Cell]:
    ground = sight.map
    fires = [symbol for symbol, terrain in ground.legend.items() if terrain.look == "fire"]
    rows = [(y, row) for y, row in enumerate(ground.rows) if any(symbol in row for symbol in fires)]
    return [
        *(Cell(x, y) for y, row in rows for x, symbol in enumerate(row) if symbol in fires),
        *(c.cell for c in sight.creatures if not c.hidden and _shines(c)),
        *(pile.cell for pile in piles(sight) if not pile.bag and pile.items[0].lit),
    ]


def _shines(fighter: Fighter) -> bool:
    return any(item.lit and item.place == "held" for item in fighter.items) or bool(fighter.status("glow"))


def light_on(sight: View, cell: Cell, night_vision: bool = False, sources: list[Cell] | None = None) -> Light:
    ground = sight.map
    if ground.light == "bright":
        return "bright"
    level = _LIGHTS.index(ground.light)
    for source in light_sources(sight) if sources is None else sources:
        distance = metres(source, cell)
        if distance <= _DIM_WITHIN and cover(ground, source, cell) != "full":
            level = max(level, 2 if distance <= _BRIGHT_WITHIN else 1)
    return _LIGHTS[min(2, level + night_vision)]
