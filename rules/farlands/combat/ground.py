"""The grid in metres: distance, facing, cover and light."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.engine.language.phrases import Phrase, say
from rules.engine.state.grid import DIRECTIONS, Cell, Facing, cells_between
from rules.engine.state.maps import BattleMap, Light
from rules.farlands.state import Fighter, GameSight, Pile

Cover = Literal["none", "partial", "full"]

CELL = 2
DIAGONAL = 3
SIGHT = 200
#: So many cells of mist hide what is beyond them, as one of smoke does.
_THICK_MIST = 10
_BEST_FIRST: tuple[Light, ...] = ("bright", "dim", "dark")
_ONE_STEP_BETTER: Mapping[Light, Light] = {"dark": "dim", "dim": "bright", "bright": "bright"}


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


# A charge asks for the line to each enemy once for each way to strike.
@lru_cache(maxsize=64)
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


class View(NamedTuple):
    """How well a cell is seen, as the light that it amounts to."""

    light: Light
    #: Smoke or mist is the cause.
    is_hazy: bool


def _through_haze(ground: BattleMap, start: Cell, end: Cell) -> Light:
    between = [ground.terrain(cell).look for cell in cells_between(start, end)]
    if "smoke" in between or between.count("mist") >= _THICK_MIST:
        return "dark"
    return "dim" if "mist" in between or ground.terrain(end).look in ("smoke", "mist") else "bright"


def view_of(sight: GameSight, viewer: Fighter, cell: Cell) -> View:
    """The worse of the light on the cell and the haze before it. Night vision does not pierce haze."""
    light, haze = light_on(sight, cell, viewer.night_vision), _through_haze(sight.map, viewer.cell, cell)
    is_hazy = _BEST_FIRST.index(haze) > _BEST_FIRST.index(light)
    return View(haze if is_hazy else light, is_hazy)


def light_on(sight: GameSight, cell: Cell, night_vision: bool = False) -> Light:
    if sight.map.light == "bright":
        return "bright"
    light = sight.lighting.on(cell)
    return _ONE_STEP_BETTER[light] if night_vision else light
