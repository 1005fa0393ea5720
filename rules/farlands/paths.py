"""Where a fighter can go, at what cost, and past whom."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.core.grid import Cell, Route, routes
from rules.core.maps import BattleMap
from rules.core.phrases import Refusal
from rules.farlands import budget, ground, hands
from rules.farlands.profile import Profile
from rules.farlands.state import Fighter, Reaction, Turn

Gait = Literal["walk", "withdraw", "shift", "back", "rush"]

_ROOM = {"minute": 1, "tiny": 1, "small": 1, "medium": 2, "large": 4, "huge": 4, "colossal": 4}
_ROOM_IN_CELL = 4
_IN_ZONE = 4


class Stride(NamedTuple):
    gait: Gait
    route: Route
    #: The turn with the actions paid, and the metres that this adds to it.
    paid: Turn
    metres: int
    threats: tuple[Fighter, ...]

    @property
    def rank(self) -> tuple[int, bool, int]:
        """Lower leaves the fighter more."""
        return self.paid.moves, bool(self.threats), self.metres


class Floor(NamedTuple):
    """As much of a map as bears on walking."""

    rows: tuple[str, ...]
    blocking: frozenset[str]
    difficult: frozenset[str]

    @classmethod
    def of(cls, battle_map: BattleMap) -> "Floor":
        legend = battle_map.legend.items()
        blocking = frozenset(symbol for symbol, terrain in legend if terrain.blocks)
        return cls(
            battle_map.rows, blocking, frozenset(symbol for symbol, terrain in legend if terrain.difficult)
        )


@lru_cache(maxsize=32)
def _open_cells(floor: Floor) -> Mapping[Cell, bool]:
    """Each with whether it is difficult."""
    symbols = ((Cell(x, y), symbol) for y, row in enumerate(floor.rows) for x, symbol in enumerate(row))
    return {cell: symbol in floor.difficult for cell, symbol in symbols if symbol not in floor.blocking}


class Going(NamedTuple):
    """Everything that sets the cost of a step, so that routes can be cached by it."""

    floor: Floor
    slow: frozenset[Cell]
    barred: frozenset[Cell]
    #: The control zones that count.
    bound: frozenset[Cell]
    crawling: bool
    backwards: bool

    def pricing(self) -> Callable[[Cell, Cell], int | None]:
        cells = _open_cells(self.floor)
        _, slow, barred, bound, crawling, backwards = self

        def price(start: Cell, end: Cell) -> int | None:
            if end not in cells or end in barred:
                return None
            straight = start.x == end.x or start.y == end.y
            # Nobody squeezes between two obstacles that touch at a corner.
            if not (straight or (start.x, end.y) in cells or (end.x, start.y) in cells):
                return None
            cost = ground.CELL if straight else ground.DIAGONAL
            cost *= 2 if cells[end] or crawling or end in slow else 1
            return cost * (_IN_ZONE if start in bound else 1) * (2 if backwards else 1)

        return price

    def cost(self, start: Cell, cells: Sequence[Cell]) -> int | None:
        prices = list(map(self.pricing(), (start, *cells), cells))
        return None if None in prices else sum(filter(None, prices))


@lru_cache(maxsize=64)
def _routes(going: Going, start: Cell, metres: int) -> Mapping[Cell, Route]:
    return routes(start, metres, going.pricing())


def withdrawal_cost(speed: int, enemies: int) -> int:
    return speed - speed * max(0, 50 - 15 * (enemies - 1)) // 100


def can_strike_back(profile: Profile) -> bool:
    """As far as anyone can see: its reactions left and its standing orders are its own business."""
    free = profile.flags.keys().isdisjoint(("no_reactions", "no_attack"))
    return profile.alert and free and hands.melee_arm(profile) is not None


class Paths:
    """The map as one fighter must cross it. Hidden creatures are no part of it."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        sight, me = profile.sight, profile.fighter
        self.map = sight.map
        self.floor = Floor.of(sight.map)
        self.slow: set[Cell] = set()
        self.barred: set[Cell] = set()
        self.room: dict[Cell, int] = {}
        self.zones: dict[Cell, list[Profile]] = {}
        self._threats: dict[tuple[Cell, Cell, Gait], dict[str, Fighter]] = {}
        for other in sight.creatures:
            if other.id == me.id or other.hidden or other.dead:
                continue
            them = Profile(sight, other)
            self.room[other.cell] = self.room.get(other.cell, 0) + _ROOM[other.size]
            if "paralysed" in them.flags:
                self.slow.add(other.cell)
            if other.side == me.side:
                continue
            if "helpless" not in them.flags and "incorporeal" not in them.flags | profile.flags:
                self.barred.add(other.cell)
            if them.alert and not me.unnoticed and other.id not in me.turn.slipped:
                for cell in (other.cell, *other.cell.around()):
                    self.zones.setdefault(cell, []).append(them)

    def can_stand(self, cell: Cell) -> bool:
        return self.map.is_open(cell) and self._has_room(cell)

    def _has_room(self, cell: Cell) -> bool:
        crowd = self.room.get(cell)
        return not crowd or (
            crowd + _ROOM[self.profile.fighter.size] <= _ROOM_IN_CELL and cell not in self.barred
        )

    def _ignored(self, gait: Gait) -> list[Profile]:
        if gait == "shift":
            return [foe for foes in self.zones.values() for foe in foes]
        return self.zones.get(self.profile.fighter.cell, []) if gait == "withdraw" else []

    def _going(self, gait: Gait) -> Going:
        ignored = self._ignored(gait)
        bound = frozenset(
            cell for cell, foes in self.zones.items() if any(foe not in ignored for foe in foes)
        )
        barred = frozenset(() if gait == "rush" else self.barred)
        crawling = self.profile.has("prone")
        return Going(self.floor, frozenset(self.slow), barred, bound, crawling, backwards=gait == "back")

    def cost(self, cells: Sequence[Cell], gait: Gait = "walk") -> int | None:
        """The metres that a given path takes, or None if it cannot be walked."""
        return self._going(gait).cost(self.profile.fighter.cell, cells)

    def cost_through(self, cells: Sequence[Cell]) -> int | None:
        """The same, as if no enemy were there."""
        going = self._going("rush")._replace(bound=frozenset())
        return going.cost(self.profile.fighter.cell, cells)

    def provoked(self, start: Cell, end: Cell, gait: Gait) -> Iterator[tuple[Reaction, Profile]]:
        """Who may react to one step."""
        before, after = self.zones.get(start, []), self.zones.get(end, [])
        if before == after:
            return
        ignored = self._ignored(gait)
        for foe in before:
            if foe not in after and foe not in ignored and gait != "back" and can_strike_back(foe):
                yield "fleeing", foe
        for foe in after:
            longer = foe not in before and hands.reach(foe) > hands.reach(self.profile)
            ready = longer and foe not in ignored and can_strike_back(foe)
            if ready and all(other.id == self.profile.fighter.id for other in foe.engaged_by):
                yield "first_strike", foe

    def threats(self, cells: tuple[Cell, ...], gait: Gait) -> tuple[Fighter, ...]:
        here = self.profile.fighter.cell
        if here not in self.zones and self.zones.keys().isdisjoint(cells):
            return ()
        found: dict[str, Fighter] = {}
        for start, end in zip((here, *cells), cells, strict=False):
            if start in self.zones or end in self.zones:
                if (step := (start, end, gait)) not in self._threats:
                    self._threats[step] = {foe.fighter.id: foe.fighter for _, foe in self.provoked(*step)}
                found |= self._threats[step]
        return tuple(found.values())

    def _allowances(self, gait: Gait) -> tuple[int, list[tuple[int, Turn]]]:
        """What the gait costs before the first step, and the metres open to it."""
        profile = self.profile
        turn, speed = profile.fighter.turn, profile.speed.total
        if gait == "shift":
            return 0, [] if turn.moves or turn.borrowed else [(speed // 5 - turn.shifted, turn)]
        if turn.stopped:
            return 0, []
        found = budget.allowances(profile, turn)
        if gait == "back":
            # One action at a time, and never at a run.
            found = [(left, paid) for left, paid in found[:2] if paid.moves < 3]
        if gait != "withdraw":
            return 0, found
        enemies = len(self._ignored(gait))
        return withdrawal_cost(speed, enemies), found if enemies else []

    def strides(self, *gaits: Gait) -> dict[Cell, Stride]:
        """The best way to each cell in reach."""
        best: dict[Cell, Stride] = {}
        for gait in gaits:
            for cell, stride in self._strides(gait):
                if cell not in best or stride.rank < best[cell].rank:
                    best[cell] = stride
        foes = [foe.cell for foe in self.profile.foes if not foe.hidden and foe.health > 0]
        if "flees" in self.profile.flags and foes:
            now = min(ground.metres(self.profile.fighter.cell, foe) for foe in foes)
            return {c: s for c, s in best.items() if min(ground.metres(c, foe) for foe in foes) >= now}
        return best

    def _strides(self, gait: Gait) -> Iterator[tuple[Cell, Stride]]:
        toll, allowances = self._allowances(gait)
        if not allowances:
            return
        found = _routes(self._going(gait), self.profile.fighter.cell, allowances[-1][0] - toll)
        for cell, route in found.items():
            if route.cells and self._has_room(cell):
                metres = toll + route.cost
                paid = next(turn for left, turn in allowances if metres <= left)
                yield cell, Stride(gait, route, paid, metres, self.threats(route.cells, gait))

    def turn_after(self, gait: Gait, cells: tuple[Cell, ...]) -> Turn:
        """The turn once a path that `strides` found, or its beginning, is paid for."""
        toll, allowances = self._allowances(gait)
        metres = toll + (self.cost(cells, gait) or 0)
        turn = next(turn for left, turn in allowances if metres <= left)
        turn = turn.but(metres=turn.metres + metres)
        if gait == "withdraw":
            return turn.but(slipped=(*turn.slipped, *(foe.fighter.id for foe in self._ignored(gait))))
        if gait == "shift":
            # A shift that a walk would have matched may still grow into a walk.
            spared = self.cost(cells) != metres or bool(self.threats(cells, "walk"))
            return turn.but(shifted=turn.shifted + metres, stopped=turn.stopped or spared)
        return turn


def check_can_move(profile: Profile) -> None:
    profile.forbid("no_actions", "no_move")
    if not profile.fighter.turn.braced.get("broken_leg", True):
        name = profile.sight.book.statuses["broken_leg"].name
        raise Refusal("farlands-status-forbids", who=profile.fighter.name, status=name)
