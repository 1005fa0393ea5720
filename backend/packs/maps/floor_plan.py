"""What either format gives: a map, what stands on it, and what to tell the GM of it."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, Field

from backend.packs.problems import Problem
from rules.engine.language.phrases import Value, say
from rules.engine.state.grid import Cell
from rules.engine.state.maps import LONGEST_SIDE, SHORTEST_SIDE, BattleMap
from rules.engine.state.things import Thing

MOST_FILE_DOORS, MOST_FILE_LAMPS = 500, 200
#: A cropped export still lists the walls of the whole drawing, so a point may lie far outside the map.
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]


class Point(BaseModel):
    x: Coordinate
    y: Coordinate


@dataclass
class FloorPlan:
    ground: BattleMap
    #: How many there are of each sort. The message `map-file-SORT` names one.
    counts: dict[str, int]
    title: str = ""
    story: str = ""
    things: list[Thing] = field(default_factory=list)
    entrance: Cell | None = None
    #: The picture as the file has it.
    picture: bytes = b""
    warnings: list[Value] = field(default_factory=list)


def check_size(width: int, height: int) -> None:
    if not SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        size = f"{width}×{height}"
        raise Problem(say("map-file-size", size=size, least=SHORTEST_SIDE, most=LONGEST_SIDE))


def check_count(sort: str, count: int, limit: int) -> None:
    if count > limit:
        raise Problem(say("map-file-too-many", what=say(f"map-file-{sort}"), count=count, limit=limit))
