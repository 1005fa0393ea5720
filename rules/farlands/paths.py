"""Where a fighter can go, at what cost, and past whom."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from rules.core.grid import Cell, Route, routes
from rules.core.phrases import Refusal
from rules.farlands import budget, ground, hands
from rules.farlands.profile import Profile
from rules.farlands.state import Fighter, Reaction, Turn

Gait = Literal["walk", "withdraw", "shift", "back", "rush"]

_ROOM = {"small": 1, "medium": 2, "large": 4}
_ROOM_IN_CELL = 4
_IN_ZONE = 4


@dataclass(frozen=True)
class Stride:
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
        self.slow: set[Cell] = set()
        self.barred: set[Cell] = set()
        self.room: dict[Cell, int] = {}
        self.zones: dict[Cell, list[Profile]] = {}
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
            if them.alert and not me.hidden and other.id not in me.turn.slipped:
                for cell in (other.cell, *other.cell.around()):
                    self.zones.setdefault(cell, []).append(them)

    def can_stand(self, cell: Cell) -> bool:
        fits = self.room.get(cell, 0) + _ROOM[self.profile.fighter.size] <= _ROOM_IN_CELL
        return fits and self.map.is_open(cell) and cell not in self.barred

    def plain_cost(self, start: Cell, end: Cell) -> int | None:
        battle_map = self.map
        if not battle_map.is_open(end) or ground.squeezed(battle_map, start, end):
            return None
        cost = ground.CELL if start.x == end.x or start.y == end.y else ground.DIAGONAL
        hard = battle_map.terrain(end).difficult or end in self.slow or self.profile.has("prone")
        return 2 * cost if hard else cost

    def _ignored(self, gait: Gait) -> list[Profile]:
        if gait == "shift":
            return [foe for foes in self.zones.values() for foe in foes]
        return self.zones.get(self.profile.fighter.cell, []) if gait == "withdraw" else []

    def _bound(self, gait: Gait) -> set[Cell]:
        ignored = self._ignored(gait)
        return {cell for cell, foes in self.zones.items() if any(foe not in ignored for foe in foes)}

    def cost(self, cells: Iterable[Cell], gait: Gait = "walk") -> int | None:
        """The metres that a given path takes, or None if it cannot be walked."""
        total, here, bound = 0, self.profile.fighter.cell, self._bound(gait)
        for cell in cells:
            step = self._step_cost(here, cell, gait, bound)
            if step is None:
                return None
            total, here = total + step, cell
        return total

    def _step_cost(self, start: Cell, end: Cell, gait: Gait, bound: set[Cell]) -> int | None:
        cost = None if end in self.barred and gait != "rush" else self.plain_cost(start, end)
        return cost and cost * (_IN_ZONE if start in bound else 1) * (2 if gait == "back" else 1)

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
        steps = zip((here, *cells), cells, strict=False)
        found = {foe.fighter.id: foe.fighter for a, b in steps for _, foe in self.provoked(a, b, gait)}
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
            found = [(left, paid) for left, paid in found if paid.moves < 3]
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
        bound = self._bound(gait)
        found = routes(
            self.profile.fighter.cell,
            allowances[-1][0] - toll,
            lambda a, b: self._step_cost(a, b, gait, bound),
        )
        for cell, route in found.items():
            if route.cells and self.can_stand(cell):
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
