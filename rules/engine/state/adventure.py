"""Content in shapes that every game shares: item lists, bestiaries and the starter adventure."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.engine.language.phrases import Text
from rules.engine.state.doors import Difficulty, DoorState
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Facing
from rules.engine.state.maps import Light
from rules.engine.state.rulings import Bonus


class Placement(Frozen):
    #: A key of the bestiary or of the ready-made heroes.
    creature: str
    cell: str
    facing: Facing = "n"
    #: For a creature of the opening map: the bonuses that wait for its first rolls.
    bonuses: tuple[Bonus, ...] = ()
    #: The stops of its beat, which its own cell ends.
    beat: tuple[str, ...] = ()


class Layout(Frozen):
    """One encounter of an adventure."""

    title: Text
    map: tuple[str, ...]
    light: Light = "bright"
    cast: tuple[Placement, ...]
    #: Where the party arrives: a cell for each hero that the encounter is meant for.
    entrances: tuple[str, ...] = ()
    #: Keys of the item list, by the cell that they lie on.
    loot: Mapping[str, tuple[str, ...]] = Field(default_factory=dict)


class Fastening(Frozen):
    """How a level's door or container is shut."""

    state: DoorState = "closed"
    difficulty: Difficulty = "usual"
    #: One of the adventure's `props`.
    key: str = ""


class Cache(Fastening):
    """A level's container."""

    name: Text | None = None
    #: Keys of the item list or of the adventure's `props`.
    items: tuple[str, ...] = ()
    money: int = 0


class Snare(Frozen):
    """A level's trap."""

    hazard: str
    difficulty: Difficulty = "usual"


class Room(Frozen):
    """A level's room or pin."""

    words: Text | None = None
    note: Text | None = None
    calls: bool = False


class Level(Layout):
    """One level of an adventure's dungeon. It starts in fog. Places are written as a GM types them."""

    light: Light = "dark"
    cast: tuple[Placement, ...] = ()
    #: What the terrain is called down here, by its symbol.
    names: Mapping[str, Text] = Field(default_factory=dict)
    walls: str = ""
    doors: Mapping[str, Fastening] = Field(default_factory=dict)
    #: Each lamp's bright and dim radius.
    lamps: Mapping[str, tuple[int, int]] = Field(default_factory=dict)
    rooms: Mapping[str, Room] = Field(default_factory=dict)
    traps: Mapping[str, Snare] = Field(default_factory=dict)
    containers: Mapping[str, Cache] = Field(default_factory=dict)
    #: The cell of the stairs to another level, by that level's key.
    stairs: Mapping[str, str] = Field(default_factory=dict)


class WrittenScene(Frozen):
    """One scene of an adventure."""

    title: Text
    #: The scene's text, as the GM would type it after `/scene`.
    text: Text
    #: For the GM alone: what the scene teaches, and what to make of the answers.
    advice: Text
    #: Keys of the encounters and levels that the scene may take place in.
    encounters: tuple[str, ...] = ()


class Stall(Frozen):
    """A settlement's shop."""

    name: Text
    #: Keys of the item list.
    goods: tuple[str, ...]


class Landmark(Frozen):
    """A place of an adventure's world map."""

    name: Text
    hidden: bool = False
    visited: bool = False
    description: Text | None = None
    #: Keys of the world's `people`.
    people: tuple[str, ...] = ()
    shop: Stall | None = None
    #: A map of its own, which the party enters on arriving, or the key of an encounter, which is offered.
    map: Layout | str = ""


class Region(Frozen):
    """An adventure's world map. Places are keyed by their cells."""

    map: tuple[str, ...]
    party: str
    #: The cells that the party has already seen.
    explored: str = ""
    places: Mapping[str, Landmark] = Field(default_factory=dict)
    #: Each in the shape that the game keeps people in.
    people: Mapping[str, Mapping[str, Any]] = Field(default_factory=dict)


class Adventure(Layout):
    """The starter adventure. Its own map is the opening one, which `kostyor simulate` knows by `key`."""

    key: str
    opening: Text
    options: Mapping[str, bool | int | str] = Field(default_factory=dict)
    #: Ready-made heroes who arrive only when a player takes them.
    reserve: tuple[str, ...] = ()
    encounters: Mapping[str, Layout] = Field(default_factory=dict)
    dungeon: Mapping[str, Level] = Field(default_factory=dict)
    #: The names of plain items that only this adventure has, such as a door's key.
    props: Mapping[str, Text] = Field(default_factory=dict)
    scenes: tuple[WrittenScene, ...] = ()
    world: Region | None = None


def with_gear(entry: Mapping[str, Any], items: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """Fill in a creature's gear, written as `{key: sword, place: held}`, from the item list."""
    return {**entry, "items": [{**items[gear["key"]], **gear} for gear in entry.get("items", ())]}
