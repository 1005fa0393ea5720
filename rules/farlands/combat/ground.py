"""The grid in metres: distance, facing, cover and light."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.engine.display.sheet import Mark
from rules.engine.language.phrases import Phrase, say
from rules.engine.state.grid import DIRECTIONS, Cell, Facing, cells_between
from rules.engine.state.maps import BattleMap, Light, Terrain
from rules.farlands.state import Fighter, GameSight, Pile

Cover = Literal["none", "partial", "full"]

CELL = 2
DIAGONAL = 3
SIGHT = 200
_LIGHTS: tuple[Light, ...] = ("dark", "dim", "bright")
_BRIGHT_WITHIN, _DIM_WITHIN = 4, 8


def metres(start: Cell, end: Cell) -> int:
    short, long = sorted((abs(start.x - end.x), abs(start.y - end.y)))
    return DIAGONAL * short + CELL * (long - short)


def adjacent(sight: GameSight, one: Fighter, other: Fighter) -> bool:
    return sight.map.is_beside(one.cell, other.cell)


def out_of_reach(one: Fighter, other: Fighter) -> Phrase:
    """Why two who are not adjacent cannot touch."""
    if one.cell.distance(other.cell) <= 1:
        return say("behind-wall", who=other.name).waivable("range")
    return say("farlands-out-of-reach", who=other.name, metres=metres(one.cell, other.cell)).waivable("range")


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
    """The cover of `end`. A shooter rises over their own low cover; the prone vanish behind theirs."""
    if ground.is_walled_off(start, end):
        return "full"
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


def piles(sight: GameSight) -> list[Pile]:
    """What lies on the ground, without what the viewer could not have seen fall."""
    return [pile for pile in sight.fight.piles if sight.find(pile.owner)] if sight.in_fight else []


def _shines(fighter: Fighter) -> bool:
    return any(item.lit and item.place == "held" for item in fighter.items) or bool(fighter.status("glow"))


class Lighting(NamedTuple):
    """Everything that decides how a map is lit, so that its cells can be cached by it."""

    rows: tuple[str, ...]
    legend: tuple[tuple[str, Terrain], ...]
    ambient: Light
    torches: frozenset[Cell]


def lighting(sight: GameSight) -> Lighting:
    held = (c.cell for c in sight.creatures if not c.hidden and _shines(c))
    dropped = (pile.cell for pile in piles(sight) if not pile.bag and pile.items[0].lit)
    ground = sight.map
    return Lighting(ground.rows, tuple(ground.legend.items()), ground.light, frozenset((*held, *dropped)))


@lru_cache(maxsize=64)
def _lit_cells(lights: Lighting) -> Mapping[Cell, int]:
    """The level of each cell that a fire or a torch reaches, as an index of `_LIGHTS`."""
    ground = BattleMap(rows=lights.rows, legend=dict(lights.legend))
    fires = (cell for cell in ground.cells() if ground.terrain(cell).look == "fire")
    near, levels = range(-_DIM_WITHIN // CELL, _DIM_WITHIN // CELL + 1), dict[Cell, int]()
    for source in (*fires, *lights.torches):
        for cell in filter(ground.holds, (Cell(source.x + dx, source.y + dy) for dx in near for dy in near)):
            distance = metres(source, cell)
            level = 2 if distance <= _BRIGHT_WITHIN else int(distance <= _DIM_WITHIN)
            if level > levels.get(cell, 0) and cover(ground, source, cell) != "full":
                levels[cell] = level
    return levels


def _lit_here(sight: GameSight) -> Mapping[Cell, int]:
    return _lit_cells(lighting(sight))


def light_on(sight: GameSight, cell: Cell, night_vision: bool = False) -> Light:
    if sight.map.light == "bright":
        return "bright"
    level = max(_LIGHTS.index(sight.map.light), sight.derived(_lit_here).get(cell, 0))
    return _LIGHTS[min(2, level + night_vision)]


@lru_cache(maxsize=16)
def shadows(lights: Lighting) -> tuple[Mark, ...]:
    lit, least = _lit_cells(lights), _LIGHTS.index(lights.ambient)
    cells = (Cell(x, y) for y, row in enumerate(lights.rows) for x in range(len(row)))
    levels = ((cell, _LIGHTS[max(least, lit.get(cell, 0))]) for cell in cells)
    return tuple(Mark(cell, light) for cell, light in levels if light != "bright")
