"""Finding ways across the world map, by what the party knows of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from rules.engine.combat.routes import CLOSED, WALL, Footing, Route, Routes, lay_out
from rules.engine.scene.clock import HOUR
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.features.travel import journey, world_map
from rules.features.travel.hooks import TravelHooks
from rules.features.travel.world_map import UNKNOWN, Realm

LONGEST_HOURS = 120
#: Minutes added to an unexplored cell. The usual way goes by known ground unless that is much longer.
_USUAL, _QUICK, _KNOWN = 2 * HOUR, 1, CLOSED


def charted(sight: AnySight) -> Realm:
    """Everyone sees the marked route, so even the GM's must not bend round what is unexplored."""
    return sight.derived(_charted)


def _charted(sight: AnySight) -> Realm:
    return world_map.of(sight).known_to(frozenset())


def starting_at(sight: AnySight, start: Cell, afloat: bool, penalty: int = _USUAL) -> Mapping[Cell, Route]:
    search = partial(_search, sight, start, afloat, penalty)
    # Each walk through a journey's steps starts from the party. Any other cell is seldom asked for twice.
    return sight.once((_search, afloat, penalty), search) if start == charted(sight).party else search()


def _search(sight: AnySight, start: Cell, afloat: bool, penalty: int) -> Routes:
    land = charted(sight)
    prices = {
        symbol: journey.minutes_to_enter(sight, ground) + penalty * (symbol == UNKNOWN)
        for symbol, ground in sight.hooks(TravelHooks).terrains.items()
        if afloat or not ground.needs_boat
    }
    kinds = dict.fromkeys("".join(land.rows), WALL) | {symbol: n for n, symbol in enumerate(prices, 1)}
    straight = (CLOSED, *prices.values())
    footing = Footing(lay_out(land.rows, kinds), straight, [CLOSED] * len(straight))
    return Routes(footing, start, LONGEST_HOURS * HOUR)


def unexplored(sight: AnySight, route: Sequence[Cell]) -> int:
    return sum(not charted(sight).is_seen(cell) for cell in route)


def minutes(sight: AnySight, route: Sequence[Cell]) -> int:
    """The time on the march, without the nights."""
    symbols = Counter(charted(sight).rows[cell.y][cell.x] for cell in route)
    terrains = sight.hooks(TravelHooks).terrains
    return sum(journey.minutes_to_enter(sight, terrains[symbol]) * n for symbol, n in symbols.items())


def choices(sight: AnySight, usual: tuple[Cell, ...]) -> dict[str, tuple[Cell, ...]]:
    """The quick way and the known way to the end of the usual one, or nothing if there is no choice."""
    land, goal, afloat = charted(sight), usual[-1], journey.has_boat(sight)
    quick = starting_at(sight, land.party, afloat, _QUICK)[goal].cells
    explored = starting_at(sight, land.party, afloat, _KNOWN).get(goal)
    known = explored.cells if explored else usual
    return {"quick": quick, "known": known} if minutes(sight, quick) < minutes(sight, known) else {}
