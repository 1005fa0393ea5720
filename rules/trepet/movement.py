"""Steps and turns on the grid, and all that they set off."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from rules.core.grid import DIRECTIONS, STRAIGHT, Cell, Facing, routes
from rules.core.phrases import Refusal, Text, say
from rules.trepet import blows, body, formations, ground, numbers, reactions
from rules.trepet.book import Act, View, change_bout
from rules.trepet.reactions import Interruption
from rules.trepet.state import Fighter

TURN_COST = 1
# Routes are ranked by МП, then by the attacks that they draw, then by how straight they are.
_PER_MP, _PER_RISK = 10_000, 100


@dataclass(frozen=True)
class Way:
    cells: tuple[Cell, ...]
    cost: int
    #: Who would strike on the way.
    threats: tuple[Text, ...]


def _entry_cost(sight: View, taken: set[Cell], cell: Cell) -> int | None:
    terrain = sight.map
    if cell in taken or not terrain.is_open(cell):
        return None
    return 2 if terrain.terrain(cell).difficult else 1


def _step_costs(sight: View) -> Callable[[Cell, Cell], int | None]:
    entry = cache(partial(_entry_cost, sight, ground.taken_cells(sight)))

    def cost(start: Cell, end: Cell) -> int | None:
        # A diagonal step does not squeeze between two obstacles.
        if _slants(start, end) and not (entry(Cell(start.x, end.y)) or entry(Cell(end.x, start.y))):
            return None
        return entry(end)

    return cost


def _slants(start: Cell, end: Cell) -> bool:
    return start.x != end.x and start.y != end.y


def ways(sight: View, mover: Fighter, budget: int) -> dict[Cell, Way]:
    step_cost, spears = _step_costs(sight), _spears(sight, mover)
    zones = [(watcher, ground.zone(watcher)) for watcher in reactions.watchers(sight, mover)]
    watched = {cell for _, zone in zones for cell in zone}

    def threats(start: Cell, end: Cell) -> list[Fighter]:
        left = [watcher for watcher, zone in zones if reactions.is_leaving(zone, start, end)]
        return left + spears.get(end, [])

    def rank(start: Cell, end: Cell) -> int | None:
        cost = step_cost(start, end)
        risks = len(threats(start, end)) if start in watched or end in spears else 0
        return cost and cost * _PER_MP + risks * _PER_RISK + _slants(start, end)

    facings = tuple(DIRECTIONS) if sight.options.diagonal_steps else STRAIGHT
    found = {}
    for cell, route in routes(mover.cell, (budget + 1) * _PER_MP - 1, rank, facings).items():
        steps = zip((mover.cell, *route.cells), route.cells, strict=False) if route.cost % _PER_MP else ()
        met = {enemy.id: enemy.name for step in steps for enemy in threats(*step)}
        found[cell] = Way(route.cells, route.cost // _PER_MP, tuple(met.values()))
    return found


def no_way(sight: View, mover: Fighter, cell: Cell) -> Refusal:
    """Why a cell is not among the ways."""
    if not sight.map.is_open(cell):
        return Refusal("trepet-cell-impassable", cell=cell.label, terrain=sight.map.terrain(cell).name)
    if cell in ground.taken_cells(sight):
        return Refusal("cell-taken", cell=cell.label)
    way = ways(sight, mover, 2 * sight.map.width * sight.map.height).get(cell)
    if way is None:
        return Refusal("trepet-path-blocked", cell=cell.label)
    left = mover.guard(numbers.mp_left(sight, mover), "?")
    return Refusal("trepet-too-far", cell=cell.label, cost=way.cost, left=left)


def _spears(sight: View, mover: Fighter) -> dict[Cell, list[Fighter]]:
    """The cells straight ahead of an enemy Phalanx."""
    found: dict[Cell, list[Fighter]] = {}
    if sight.fight.formations and not mover.bout.struck_by_phalanx and not mover.hidden:
        for enemy in ground.enemies(sight, mover):
            if numbers.granted(sight, enemy, "spears").total:
                found.setdefault(enemy.cell.step(enemy.facing), []).append(enemy)
    return found


def travel(play: Act, mover: Fighter, path: Sequence[Cell], facing: Facing | None) -> None:
    """Walk until the path ends or something stops the walk, then turn."""
    mover = change_bout(play, mover, acted=True)
    untold = 0

    def tell_steps() -> None:
        nonlocal untold
        if untold:
            play.tell("trepet-moved", who=mover, cell=mover.cell.label, cost=untold)
        untold = 0

    for index, cell in enumerate(path):
        move = Interruption(mover=mover.id, origin=mover.cell, path=tuple(path[index:]), facing=facing)
        for watcher in reactions.watchers(play, mover):
            if reactions.is_leaving(ground.zone(watcher), mover.cell, cell) and _cost(play, mover, cell):
                tell_steps()
                change_bout(play, mover, provoked=(*mover.bout.provoked, watcher.id))
                if reactions.react(play, watcher, move) or not _can_go_on(play, move):
                    return
                mover = play.fresh(mover)
        cost = _cost(play, mover, cell)
        if cost is None:
            tell_steps()
            play.tell("trepet-halted", who=mover, cell=mover.cell.label)
            return
        mover, untold = _step(play, mover, cell, cost), untold + cost
        for spearman in _spears(play, mover).get(cell, ()):
            tell_steps()
            mover = _spear(play, spearman, mover)
            if not mover.awake:
                return
    tell_steps()
    if facing and facing != mover.facing and numbers.mp_left(play, mover) >= TURN_COST:
        turn(play, mover, facing)


def resume(play: Act, move: Interruption) -> None:
    if _can_go_on(play, move):
        travel(play, play.creature(move.mover), move.path, move.facing)


def turn(play: Act, mover: Fighter, facing: Facing) -> None:
    change_bout(play, play.change(mover, facing=facing), mp_spent=mover.bout.mp_spent + TURN_COST, acted=True)
    play.tell("trepet-turned", who=mover, facing=say(f"facing-{facing}"))


def _can_go_on(sight: View, move: Interruption) -> bool:
    mover = sight.current
    on_feet = mover is not None and mover.awake and not mover.status("knockdown")
    return on_feet and mover is not None and (mover.id, mover.cell) == (move.mover, move.origin)


def _cost(sight: View, mover: Fighter, cell: Cell) -> int | None:
    cost = _step_costs(sight)(mover.cell, cell)
    return cost if cost and cost <= numbers.mp_left(sight, mover) else None


def _step(play: Act, mover: Fighter, cell: Cell, cost: int) -> Fighter:
    bout = mover.bout
    heading = next(facing for facing in DIRECTIONS if mover.cell.step(facing) == cell)
    run = bout.straight_steps + 1 if heading == bout.heading else 1
    charging = bout.charging or run >= formations.WHIRLWIND_RUN
    stepped = bout.but(
        mp_spent=bout.mp_spent + cost, moved=True, heading=heading, straight_steps=run, charging=charging
    )
    play.change(mover, cell=cell, bout=stepped)
    formations.note_positions(play)
    return play.fresh(mover)


def _spear(play: Act, spearman: Fighter, mover: Fighter) -> Fighter:
    weapon = next(iter(body.weapons(play, spearman)), None)
    force = numbers.force(play, spearman, numbers.granted(play, spearman, "spears"), weapon)
    mover = change_bout(play, mover, struck_by_phalanx=True)
    blow = blows.Blow(force, weapon.damage if weapon else blows.UNARMED)
    blows.land(play, spearman, blow, mover, blows.torso(play, mover))
    return play.fresh(mover)
