"""Where a fighter can go, at what cost, and past whom."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from rules.engine.combat.routes import (
    CLOSED,
    DIFFICULT,
    WALL,
    Footing,
    Routes,
    cell_at,
    label_at,
    number,
)
from rules.engine.language.phrases import Refusal
from rules.engine.state.grid import STRAIGHT, Cell
from rules.engine.state.maps import BattleMap
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, ground
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GameSight, Reaction, Turn, is_ambushed

Gait = Literal["walk", "withdraw", "shift", "back", "rush", "through"]

_ROOM = {"minute": 1, "tiny": 1, "small": 1, "medium": 2, "large": 4, "huge": 4, "colossal": 4}
_ROOM_IN_CELL = 4
_IN_ZONE = 4
_BARRED = DIFFICULT + 1


class Stride(NamedTuple):
    """How a cell is reached. Many cells share one."""

    gait: Gait
    #: The route's own metres.
    cost: int
    #: The turn with the actions paid, and the metres that this adds to it.
    paid: Turn
    metres: int
    threats: tuple[Fighter, ...]

    @property
    def rank(self) -> tuple[int, bool, int]:
        """A stride of a lower rank leaves the fighter more of the turn."""
        return self.paid.moves, bool(self.threats), self.metres


class Strides(Mapping[Cell, Stride]):
    """The best stride to each cell in reach."""

    def __init__(self) -> None:
        #: By the cell's number: the stride's rank, and the stride.
        self.best: dict[int, tuple[tuple[int, bool, int], Stride]] = {}
        self.routes: dict[Gait, Routes] = {}

    def __getitem__(self, cell: Cell) -> Stride:
        return self.best[number(cell)][1]

    def __contains__(self, cell: object) -> bool:
        return isinstance(cell, Cell) and number(cell) in self.best

    def __iter__(self) -> Iterator[Cell]:
        return map(cell_at, self.best)

    def __len__(self) -> int:
        return len(self.best)

    def path(self, cell: Cell) -> tuple[Cell, ...]:
        return self.routes[self[cell].gait][cell].cells

    def via(self, cell: Cell) -> str:
        return label_at(self.routes[self[cell].gait].before[number(cell)])

    def alike(self) -> list[tuple[Stride, list[tuple[str, str]]]]:
        """Each stride with the cells of its `Band`, the best first."""
        bands: dict[int, tuple[Stride, list[tuple[str, str]]]] = {}
        for spot, (_, stride) in self.best.items():
            band = bands.get(id(stride)) or bands.setdefault(id(stride), (stride, []))
            band[1].append((label_at(spot), label_at(self.routes[stride.gait].before[spot])))
        return sorted(bands.values(), key=lambda band: band[0].rank)


def withdrawal_cost(speed: int, enemies: int) -> int:
    return speed - speed * max(0, 50 - 15 * (enemies - 1)) // 100


def can_strike_back(profile: Profile) -> bool:
    """Judged by what anyone can see, since a fighter's reactions left and standing orders are secret."""
    free = profile.flags.keys().isdisjoint(("no_reactions", "no_attack"))
    return profile.alert and free and hands.melee_arm(profile) is not None


class Paths:
    """The map as one fighter must cross it. Hidden creatures are no part of it."""

    def __init__(self, profile: Profile, floor: BattleMap | None = None) -> None:
        self.profile = profile
        sight, me = profile.sight, profile.fighter
        self.map = floor or sight.map
        self.slow: set[Cell] = set()
        self.barred: set[Cell] = set()
        self.room: dict[Cell, int] = {}
        self.zones: dict[Cell, list[Profile]] = {}
        self._can_strike: dict[str, tuple[bool, bool]] = {}
        self._footings: dict[Gait, Footing] = {}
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
            is_slipped = me.unnoticed or other.id in me.turn.slipped or is_ambushed(sight, other)
            if them.alert and not is_slipped:
                for cell in (other.cell, *other.cell.around()):
                    if not self.map.is_walled_off(other.cell, cell):
                        self.zones.setdefault(cell, []).append(them)

    def can_stand(self, cell: Cell) -> bool:
        return self.map.is_open(cell) and self._has_room(cell)

    def _has_room(self, cell: Cell) -> bool:
        crowd, own = self.room.get(cell), _ROOM[self.profile.fighter.size]
        return not crowd or (crowd + own <= _ROOM_IN_CELL and cell not in self.barred)

    def _ignored(self, gait: Gait) -> list[Profile]:
        if gait == "shift":
            return [foe for foes in self.zones.values() for foe in foes]
        return self.zones.get(self.profile.fighter.cell, []) if gait == "withdraw" else []

    def _footing(self, gait: Gait) -> Footing:
        if gait not in self._footings:
            self._footings[gait] = self._laid_out(gait)
        return self._footings[gait]

    def _laid_out(self, gait: Gait) -> Footing:
        hard = 4 if gait == "back" else 2
        level = hard if self.profile.has("prone") else hard // 2
        straight, diagonal = ((CLOSED, m * level, m * hard, CLOSED) for m in (ground.CELL, ground.DIAGONAL))
        footing = Footing.on(self.map, straight, diagonal)
        barred = () if gait in ("rush", "through") else self.barred
        for cells, kind in ((self.slow, DIFFICULT), (barred, _BARRED)):
            for spot in map(number, cells):
                footing.kinds[spot] = footing.kinds[spot] and kind
        ignored = set(self._ignored(gait))
        bound = {number(cell) for cell, foes in self.zones.items() if not ignored.issuperset(foes)}
        return footing._replace(tricky=bound, surcharged=lambda start, end, price: price * _IN_ZONE)

    def cost(self, cells: Sequence[Cell], gait: Gait = "walk") -> int | None:
        """The metres that a given path takes, or None if it cannot be walked."""
        return self._footing(gait).cost((self.profile.fighter.cell, *cells))

    def cost_through(self, cells: Sequence[Cell]) -> int | None:
        """A path's metres as if no enemy were there."""
        return self._footing("rush")._replace(tricky=frozenset()).cost((self.profile.fighter.cell, *cells))

    def provoked(self, start: Cell, end: Cell, gait: Gait) -> Iterator[tuple[Reaction, Profile]]:
        """The enemies who may react to one step, each with its reaction."""
        before, after = self.zones.get(start, []), self.zones.get(end, [])
        if gait == "through":
            passed = (foe for foe in after if foe.fighter.cell == end and self._strikes(foe)[0])
            yield from (("fleeing", foe) for foe in passed)
        if before == after or gait == "shift":
            return
        ignored = self._ignored(gait)
        for foe in before:
            if foe not in after and foe not in ignored and gait != "back" and self._strikes(foe)[0]:
                yield "fleeing", foe
        for foe in after:
            if foe not in before and foe not in ignored and self._strikes(foe)[1]:
                yield "first_strike", foe

    def _strikes(self, foe: Profile) -> tuple[bool, bool]:
        """Whether this enemy strikes a fighter who leaves its zone, and one who enters it."""
        if foe.fighter.id not in self._can_strike:
            able, me = can_strike_back(foe), self.profile
            first = able and hands.reach(foe) > hands.reach(me)
            alone = first and all(other.id == me.fighter.id for other in foe.engaged_by)
            self._can_strike[foe.fighter.id] = able, alone
        return self._can_strike[foe.fighter.id]

    def threats(self, cells: tuple[Cell, ...], gait: Gait) -> tuple[Fighter, ...]:
        steps = zip((self.profile.fighter.cell, *cells), cells, strict=False)
        met = dict.fromkeys(foe for start, end in steps for _, foe in self.provoked(start, end, gait))
        return tuple(foe.fighter for foe in met)

    @cached_property
    def _budget(self) -> list[tuple[int, Turn]]:
        return budget.allowances(self.profile, self.profile.fighter.turn)

    def _allowances(self, gait: Gait) -> tuple[int, list[tuple[int, Turn]]]:
        """What the gait costs before the first step, and the metres open to it."""
        profile = self.profile
        turn, speed = profile.fighter.turn, profile.speed.total
        if gait == "shift":
            is_denied = turn.moves or turn.borrowed or "main_only" in profile.flags
            return 0, [] if is_denied else [(speed // 5 - turn.shifted, turn)]
        if turn.stopped:
            return 0, []
        found = self._budget
        if gait == "through":
            near = (ground.metres(profile.fighter.cell, cell) < found[-1][0] for cell in self.barred)
            return 0, found if any(near) else []
        if gait == "back":
            # One action at a time, and never at a run.
            found = [(left, paid) for left, paid in found[:2] if paid.moves < 3]
        if gait != "withdraw":
            return 0, found
        enemies = len(self._ignored(gait))
        return withdrawal_cost(speed, enemies), found if enemies else []

    def can_step(self, gait: Gait) -> bool:
        """Whether a straight step is open, which shows without a search that there is a move."""
        toll, allowances = self._allowances(gait)
        if not allowances or "flees" in self.profile.flags:
            return False
        footing, here = self._footing(gait), self.profile.fighter.cell
        costs = (footing.cost((here, cell)) for cell in here.around(STRAIGHT) if self._has_room(cell))
        return any(cost and toll + cost <= allowances[-1][0] for cost in costs)

    def strides(self, *gaits: Gait) -> Strides:
        strides = Strides()
        for gait in gaits:
            self._add_strides(strides, gait)
        if "flees" in self.profile.flags:
            foes = [foe.cell for foe in self.profile.foes if not foe.hidden and foe.health > 0]

            def distance(cell: Cell) -> int:
                return min((ground.metres(cell, foe) for foe in foes), default=0)

            now = distance(self.profile.fighter.cell)
            strides.best = {spot: s for spot, s in strides.best.items() if distance(cell_at(spot)) >= now}
        return strides

    def _add_strides(self, strides: Strides, gait: Gait) -> None:
        toll, allowances = self._allowances(gait)
        if not allowances:
            return
        footing, here, best = self._footing(gait), self.profile.fighter.cell, strides.best
        full = {number(here), *(number(cell) for cell in self.room if not self._has_room(cell))}
        passable = len(footing.kinds) - footing.kinds.count(WALL)
        if gait == "through" and len(best) + sum(footing.kinds[spot] != WALL for spot in full) == passable:
            # The other gaits have reached the whole map.
            return
        routes = strides.routes[gait] = Routes(footing, here, allowances[-1][0] - toll)
        met = routes.met(
            set(map(number, self.zones)),
            lambda start, end: [foe for _, foe in self.provoked(cell_at(start), cell_at(end), gait)],
        )
        known: dict[tuple[int, tuple[Profile, ...]], tuple[tuple[int, bool, int], Stride]] = {}
        for spot in routes.before:
            # Nobody is sent through an enemy to a cell that can be reached another way.
            if spot in full or (gait == "through" and spot in best):
                continue
            if (ranked := known.get(key := (routes.costs[spot], met[spot]))) is None:
                cost, foes = key
                paid = next(turn for left, turn in allowances if toll + cost <= left)
                stride = Stride(gait, cost, paid, toll + cost, tuple(foe.fighter for foe in foes))
                ranked = known[key] = stride.rank, stride
            if spot not in best or ranked[0] < best[spot][0]:
                best[spot] = ranked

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


def can_move(sight: GameSight, actor: Fighter) -> None:
    profile = Profile(sight, actor)
    profile.forbid("no_actions", "no_move")
    if not actor.turn.braced.get("broken_leg", True) and not profile.waives("status"):
        name = sight.book.statuses["broken_leg"].name
        raise Refusal("farlands-status-forbids", who=actor.name, status=name).waivable("status")
