"""Steps and turns on the grid, and all that they set off."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.engine.combat.routes import CLOSED, WALL, Footing, Routes, cell_at, label_at, number
from rules.engine.language.phrases import UNTOLD, Refusal, Text, say
from rules.engine.scene import footsteps
from rules.engine.state.grid import DIRECTIONS, STRAIGHT, Cell, Facing
from rules.engine.state.maps import BattleMap
from rules.engine.steps import causes
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import body, numbers
from rules.trepet.combat import blows, formations, ground, pool, reactions
from rules.trepet.combat.reactions import Interruption
from rules.trepet.state import Fighter

TURN_COST = 1
# Routes are ranked by МП, then by the attacks that they draw, then by how straight they are.
_PER_MP, _PER_RISK = 10_000, 100
_STRAIGHT = (CLOSED, _PER_MP, 2 * _PER_MP)
_DIAGONAL = (CLOSED, _PER_MP + 1, 2 * _PER_MP + 1)


class Way(NamedTuple):
    cost: int
    #: Who would strike on the way.
    threats: tuple[Text, ...]


def _footing(sight: GameSight, floor: BattleMap | None = None) -> Footing:
    footing = Footing.on(floor or sight.map, _STRAIGHT, _DIAGONAL)
    for cell in filter(sight.map.holds, ground.taken_cells(sight)):
        footing.kinds[number(cell)] = WALL
    return footing


class Ways(Mapping[Cell, Way]):
    """The best way to each cell within a budget of МП, the mover's own included."""

    def __init__(self, sight: GameSight, mover: Fighter, budget: int, floor: BattleMap | None = None) -> None:
        pikes = spears(sight, mover)
        zones = [(watcher.id, ground.zone(sight, watcher)) for watcher in reactions.watchers(sight, mover)]
        near = [*(cell for _, zone in zones for cell in zone), *(c for cell in pikes for c in cell.around())]

        def strikers(start: int, end: int) -> list[str]:
            here, there = cell_at(start), cell_at(end)
            left = [watcher for watcher, zone in zones if reactions.is_leaving(zone, here, there)]
            return left + [enemy.id for enemy in pikes.get(there, ())]

        footing = _footing(sight, floor)._replace(
            diagonal=_DIAGONAL if sight.options.diagonal_steps else (CLOSED,) * len(_DIAGONAL),
            tricky=set(map(number, near)),
            surcharged=lambda start, end, price: price + _PER_RISK * len(strikers(start, end)),
        )
        self.routes = Routes(footing, mover.cell, (budget + 1) * _PER_MP - 1)
        self._met = self.routes.met(footing.tricky, strikers)
        self._creatures = sight.world.creatures

    def __getitem__(self, cell: Cell) -> Way:
        if cell not in self.routes:
            raise KeyError(cell)
        spot = number(cell)
        return Way(
            self.routes.costs[spot] // _PER_MP, tuple(self._creatures[n].name for n in self._met[spot])
        )

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.routes)

    def __len__(self) -> int:
        return len(self.routes)

    def via(self, cell: Cell) -> str | None:
        spot = number(cell)
        return None if spot == self.routes.start else label_at(self.routes.before[spot])

    def alike(self) -> Iterator[tuple[Way, list[tuple[str, str]]]]:
        """The reachable cells grouped by their cost and threats, as a `Band` lists them."""
        costs, before = self.routes.costs, self.routes.before
        bands: dict[object, tuple[int, list[tuple[str, str]]]] = {}
        for spot in self.routes.spots[1:]:
            _, cells = bands.setdefault((costs[spot] // _PER_MP, self._met[spot]), (spot, []))
            cells.append((label_at(spot), label_at(before[spot])))
        return ((self[cell_at(spot)], cells) for spot, cells in bands.values())


def can_step(sight: GameSight, mover: Fighter, budget: int) -> bool:
    """Whether a straight step is open on known ground, which shows without a search that there is a move."""
    footing = _footing(sight)
    prices = (footing.cost((mover.cell, cell)) for cell in mover.cell.around(STRAIGHT))
    return any(price and price <= budget * _PER_MP for price in prices)


def no_way(sight: GameSight, mover: Fighter, cell: Cell) -> Refusal:
    """Why a cell is not among the ways."""
    if cell in sight.map.barriers:
        return causes.shut_door(cell)
    if not sight.map.is_open(cell):
        refusal = Refusal("trepet-cell-impassable", cell=cell.label, terrain=sight.map.terrain(cell).name)
        return refusal.waivable("ground").because(causes.no_footing(sight, cell).phrase)
    if cell in ground.taken_cells(sight):
        return Refusal("cell-taken", cell=cell.label).waivable("ground")
    way = Ways(sight, mover, 2 * sight.map.width * sight.map.height).get(cell)
    if way is None:
        return Refusal("trepet-path-blocked", cell=cell.label).waivable("ground")
    left = mover.guard(numbers.mp_left(sight, mover), UNTOLD)
    return Refusal("trepet-too-far", cell=cell.label, cost=way.cost, left=left).waivable("budget", "ground")


def spears(sight: GameSight, mover: Fighter) -> dict[Cell, list[Fighter]]:
    """The cells straight ahead of an enemy Phalanx."""
    found: dict[Cell, list[Fighter]] = {}
    if sight.fight.formations and not mover.hidden:
        for enemy in ground.enemies(sight, mover):
            ahead = enemy.cell.step(enemy.facing)
            if numbers.granted(sight, enemy, "spears").total and sight.map.is_beside(enemy.cell, ahead):
                found.setdefault(ahead, []).append(enemy)
    return found


def travel(play: GamePlay, mover: Fighter, path: Sequence[Cell], facing: Facing | None) -> None:
    """Walk until the path ends or something stops the walk, then turn."""
    mover = change_bout(play, mover, acted=True)
    untold = 0

    def tell_steps() -> None:
        nonlocal untold
        if untold:
            play.tell("trepet-moved", who=mover, cell=mover.cell.label, cost=untold)
        untold = 0

    for index, cell in enumerate(path):
        origin = mover.cell
        for watcher in reactions.watchers(play, mover):
            if reactions.is_leaving(ground.zone(play, watcher), mover.cell, cell) and _cost(
                play, mover, cell
            ):
                tell_steps()
                change_bout(play, mover, provoked=(*mover.bout.provoked, watcher.id))
                move = Interruption(mover=mover.id, origin=origin, path=tuple(path[index:]), facing=facing)
                if reactions.react(play, watcher, move) or not _can_go_on(play, move):
                    return
                mover = play.fresh(mover)
        cost = _cost(play, mover, cell)
        if cost is None:
            tell_steps()
            play.tell("trepet-halted", who=mover, cell=mover.cell.label)
            return
        first, untold = len(play.events), untold + cost
        must_stop = _step(play, mover, cell, cost)
        mover, set_off = play.fresh(mover), play.events[first:]
        if set_off:
            # The steps are told before what they have set off.
            del play.events[first:]
            tell_steps()
            play.events += set_off
        if must_stop or not mover.awake:
            tell_steps()
            return
        for spearman in spears(play, mover).get(cell, ()):
            tell_steps()
            mover = _spear(play, spearman, mover)
            if not mover.awake:
                return
    tell_steps()
    if facing and facing != mover.facing and numbers.mp_left(play, mover) >= TURN_COST:
        turn(play, mover, facing)


def resume(play: GamePlay, move: Interruption) -> None:
    if _can_go_on(play, move):
        travel(play, play.creature(move.mover), move.path, move.facing)


def turn(play: GamePlay, mover: Fighter, facing: Facing) -> None:
    change_bout(play, play.change(mover, facing=facing), mp_spent=mover.bout.mp_spent + TURN_COST, acted=True)
    play.tell("trepet-turned", who=mover, facing=say(f"facing-{facing}"))


def _can_go_on(sight: GameSight, move: Interruption) -> bool:
    mover = sight.current
    if mover is None or not mover.awake or mover.status("knockdown"):
        return False
    return (mover.id, mover.cell) == (move.mover, move.origin)


def _cost(sight: GameSight, mover: Fighter, cell: Cell) -> int | None:
    cost = (_footing(sight).cost((mover.cell, cell)) or 0) // _PER_MP
    return cost if cost and cost <= numbers.mp_left(sight, mover) else None


def _step(play: GamePlay, mover: Fighter, cell: Cell, cost: int) -> bool:
    """Gives whether the mover must stop on the cell."""
    bout = mover.bout
    heading = next(facing for facing in DIRECTIONS if mover.cell.step(facing) == cell)
    run = bout.straight_steps + 1 if heading == bout.heading else 1
    charging = bout.charging or run >= formations.WHIRLWIND_RUN
    stepped = bout.but(
        mp_spent=bout.mp_spent + cost, moved=True, heading=heading, straight_steps=run, charging=charging
    )
    must_stop = footsteps.arrive(play, play.change(mover, bout=stepped.but(provoked=())), cell)
    formations.note_positions(play)
    return must_stop


def _spear(play: GamePlay, spearman: Fighter, mover: Fighter) -> Fighter:
    # Nobody thrusts with a bow, or with what Вес bars from every combination.
    weapon = next((w for w in body.weapons(play, spearman) if pool.largest(w.heft) and not w.shoots), None)
    force = numbers.force(play, spearman, numbers.granted(play, spearman, "spears"), weapon)
    blow = blows.struck_with(
        play, spearman, weapon, blows.Blow(force, weapon.damage if weapon else blows.UNARMED)
    )
    blows.land(play, spearman, blow, mover, blows.torso(play, mover))
    return play.fresh(mover)
