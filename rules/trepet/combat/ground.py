"""Who stands where: quarters, personal zones, cover and free cells."""

from collections.abc import Iterator
from typing import Literal

from rules.engine.language.phrases import Phrase, say
from rules.engine.state.grid import DIRECTIONS, STRAIGHT, Cell, Edge, Facing, cells_between
from rules.trepet.book import GameSight, Quarter
from rules.trepet.state import Barrier, Fighter

#: The label of each facing, and the other ways to type it.
FACING_NAMES = {
    way: (say(f"facing-{way}"), (way, say(f"trepet-compass-{way}"), say(f"trepet-way-{way}")))
    for way in STRAIGHT
}


def opposite(facing: Facing) -> Facing:
    return STRAIGHT[(STRAIGHT.index(facing) + 2) % 4]


def bearing(origin: Cell, facing: Facing, cell: Cell) -> tuple[int, int]:
    """How many cells ahead and to the right the cell lies."""
    dx, dy = DIRECTIONS[facing]
    x, y = cell.x - origin.x, cell.y - origin.y
    return x * dx + y * dy, y * dx - x * dy


def is_in_front(origin: Cell, facing: Facing, cell: Cell) -> bool:
    ahead, aside = bearing(origin, facing, cell)
    return ahead >= abs(aside)


def facing_towards(fighter: Fighter, origin: Cell, cell: Cell) -> Facing:
    """A facing at `origin` that has the cell in front: the fighter's present one, if that will do."""
    return next(way for way in (fighter.facing, *STRAIGHT) if is_in_front(origin, way, cell))


def quarter(target: Fighter, attacker: Cell) -> Quarter:
    ahead, aside = bearing(target.cell, target.facing, attacker)
    if abs(ahead) > abs(aside) or not aside:
        return "front" if ahead >= 0 else "back"
    return "right" if aside > 0 else "left"


def zone(sight: GameSight, fighter: Fighter) -> set[Cell]:
    """The personal zone: the three cells in front of the fighter, but for any behind a thin wall."""
    dx, dy = DIRECTIONS[fighter.facing]
    ahead = fighter.cell.step(fighter.facing)
    cells = (Cell(ahead.x + dy * aside, ahead.y + dx * aside) for aside in (-1, 0, 1))
    return {cell for cell in cells if not sight.map.is_walled_off(fighter.cell, cell)}


def away_from(attacker: Fighter, target: Fighter) -> Facing:
    """The direction of a push: along the longer axis, or on a tie the one that the attacker faces."""
    x, y = target.cell.x - attacker.cell.x, target.cell.y - attacker.cell.y
    if not x and not y:
        return attacker.facing
    if abs(x) > abs(y) or (abs(x) == abs(y) and attacker.facing in ("e", "w")):
        return "e" if x > 0 else "w"
    return "s" if y > 0 else "n"


def way_back(sight: GameSight, fighter: Fighter, foe: Fighter | None) -> Facing:
    """The direction of a retreat: away from this foe, or else from the nearest."""
    foe = foe or next((enemy for enemy in enemies(sight, fighter) if enemy.awake), None)
    if foe is None or is_in_front(fighter.cell, fighter.facing, foe.cell):
        return opposite(fighter.facing)
    return away_from(foe, fighter)


def allies(sight: GameSight, fighter: Fighter) -> list[Fighter]:
    """The others on the fighter's side who are in view and on their feet."""
    others = (c for c in sight.creatures if c.side == fighter.side and c.id != fighter.id)
    return [other for other in others if other.awake and not other.hidden]


def enemies(sight: GameSight, fighter: Fighter) -> list[Fighter]:
    """The living enemies in view, those on their feet and the nearest first."""
    others = [c for c in sight.creatures if c.side != fighter.side and c.alive and not c.hidden]
    return sorted(others, key=lambda other: (not other.awake, other.cell.distance(fighter.cell)))


def barriers(sight: GameSight) -> tuple[Barrier, ...]:
    return sight.fight.barriers if sight.in_fight else ()


def taken_cells(sight: GameSight) -> set[Cell]:
    """The cells of shields and of creatures on their feet. The fallen can be stepped over."""
    shields = {cell for barrier in barriers(sight) for cell in barrier.cells}
    return shields | {creature.cell for creature in sight.creatures if creature.awake}


def free_line(sight: GameSight, start: Cell, facing: Facing, most: int) -> Iterator[Cell]:
    taken = taken_cells(sight)
    for distance in range(1, most + 1):
        cell = start.step(facing, distance)
        if cell in taken or not sight.map.can_step(start.step(facing, distance - 1), cell):
            return
        yield cell


def cover(
    sight: GameSight, attacker: Fighter, origin: Cell, target: Cell
) -> Literal["none", "partial", "full"]:
    if sight.map.is_walled_off(origin, target):
        return "full"
    line = list(cells_between(origin, target))
    shields = {cell for b in barriers(sight) if b.caster != attacker.id for cell in b.cells}
    if any(cell in shields or sight.map.terrain(cell).cover == "full" for cell in line):
        return "full"
    if any(cell.distance(target) == 1 and sight.map.terrain(cell).cover == "partial" for cell in line):
        return "partial"
    return "none"


def is_by_cover(sight: GameSight, cell: Cell) -> bool:
    rows, legend, walls = sight.map.rows, sight.map.legend, sight.map.barriers
    if walls and any(near in walls or Edge.between(cell, near) in walls for near in cell.around(STRAIGHT)):
        return True
    block = "".join([row[max(0, cell.x - 1) : cell.x + 2] for row in rows[max(0, cell.y - 1) : cell.y + 2]])
    near = set(block.replace(rows[cell.y][cell.x], "", 1))
    by_shield = any(cell.distance(shielded) == 1 for b in barriers(sight) for shielded in b.cells)
    return by_shield or any(legend[symbol].cover != "none" for symbol in near)


def is_within(sight: GameSight, centre: Cell, cell: Cell, radius: int) -> bool:
    """Whether an effect of this radius reaches the cell. It goes round trees, but not through walls."""
    if centre.distance(cell) > radius or sight.map.is_walled_off(centre, cell):
        return False
    return all(sight.map.terrain(between).look != "wall" for between in cells_between(centre, cell))


def is_in_shape(fighter: Fighter, shape: str, cell: Cell) -> bool:
    """Whether a `line` or a `cone` that starts in front of the fighter covers the cell, at any length."""
    ahead, aside = bearing(fighter.cell, fighter.facing, cell)
    return ahead > 0 and abs(aside) <= (ahead if shape == "cone" else 0)


def too_far(sight: GameSight, fighter: Fighter, other: Fighter, reach: int) -> Phrase | None:
    if (distance := fighter.cell.distance(other.cell)) > reach:
        return say("trepet-out-of-reach", who=other.name, distance=distance, reach=reach).waivable("range")
    if not is_within(sight, fighter.cell, other.cell, reach):
        return say("behind-wall", who=other.name).waivable("range")
    return None


def is_fighting(sight: GameSight, fighter: Fighter) -> bool:
    return sight.in_fight and fighter.id in sight.fight.order
