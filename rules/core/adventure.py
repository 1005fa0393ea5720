"""Content in shapes that every game shares: item lists, bestiaries and the starter adventure."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.core.frozen import Frozen
from rules.core.grid import Facing
from rules.core.maps import Light
from rules.core.phrases import Text


class Placement(Frozen):
    #: A key of the bestiary or of the ready-made heroes.
    creature: str
    cell: str
    facing: Facing = "n"


class Adventure(Frozen):
    title: Text
    opening: Text
    options: Mapping[str, bool | int | str] = Field(default_factory=dict)
    map: tuple[str, ...]
    light: Light = "bright"
    cast: tuple[Placement, ...]


def with_gear(entry: Mapping[str, Any], items: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """Fill in a creature's gear, written as `{key: sword, place: held}`, from the item list."""
    return {**entry, "items": [{**items[gear["key"]], **gear} for gear in entry.get("items", ())]}
