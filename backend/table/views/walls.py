"""Views of a map's thin walls and doors. Both are measured in cells from the map's top left corner."""

from functools import lru_cache

from backend.view_types.scene import DoorView
from content.wording import Reader
from rules.engine.state.doors import Door
from rules.engine.state.grid import Edge
from rules.engine.state.maps import BattleMap


@lru_cache(maxsize=32)
def lines(walls: frozenset[Edge]) -> list[list[int]]:
    """The two ends of each straight run of walls."""
    #: The start of each run, by its direction and its end so far.
    starts: dict[tuple[bool, int, int], tuple[int, int]] = {}
    for edge in sorted(walls):
        upright, (x, y) = edge.is_upright, edge.second
        starts[upright, x + (not upright), y + upright] = starts.pop((upright, x, y), (x, y))
    return [[*start, x, y] for (_, x, y), start in starts.items()]


def door_view(ground: BattleMap, door: Door, read: Reader) -> DoorView:
    at = door.at
    if isinstance(at, Edge):
        upright = at.is_upright
    else:
        across, down = (sum(map(ground.is_open, at.around(ways))) for ways in (("e", "w"), ("n", "s")))
        upright = across > down
    first, last = door.cells[0], door.cells[-1]
    return {
        "at": at.label,
        "state": door.state,
        "label": read(door.described if read.knows_secrets else door.title),
        "x": (first.x + last.x + 1) / 2,
        "y": (first.y + last.y + 1) / 2,
        "upright": upright,
        "fills": not isinstance(at, Edge),
    }
