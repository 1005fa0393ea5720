"""The world map as it is stored, and how much of it the party has seen."""

from collections.abc import Iterable
from typing import Self

from pydantic import model_validator

from rules.engine.language.phrases import Refusal, Text, Value, joined
from rules.engine.play import AnyPlay
from rules.engine.scene.clock import daylight
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell, read_cells
from rules.engine.state.world import Record
from rules.engine.steps.choices import Irrelevant
from rules.features.travel.hooks import TravelHooks, WorldTerrain

UNKNOWN, SEEN = "?", "+"
LARGEST, MOST_PLACES = 40, 200


class Place(Frozen):
    cell: Cell
    name: Text
    #: The party learns of the place only by walking into it.
    hidden: bool = False
    visited: bool = False
    #: The party has stopped here, and so knows what the place holds.
    opened: bool = False
    #: The ids of the journal's entry that describes it, and of its people, its shop and its saved map.
    note: str = ""
    people: tuple[str, ...] = ()
    shop: str = ""
    map: str = ""
    #: Arriving takes the party onto the map. Otherwise the GM is asked.
    enters: bool = False

    def as_known(self) -> Self:
        known = self.but(map="", enters=False)
        return known if self.opened else known.but(note="", people=(), shop="")


class Realm(Record):
    """The world map. Each group of a split party has its own copy, with the same terrain."""

    kind = "realm"
    sharing = "own"
    rows: tuple[str, ...]
    #: The same grid as `rows`, of `SEEN` and `UNKNOWN`.
    seen: tuple[str, ...]
    party: Cell
    places: tuple[Place, ...] = ()
    #: The cells still to be entered.
    route: tuple[Cell, ...] = ()
    #: The cells of the route that the party has chosen to pass, in order.
    waypoints: tuple[Cell, ...] = ()
    #: Minutes on the road since the last night's rest.
    marched: int = 0

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        widths = {len(row) for row in (*self.rows, *self.seen)}
        if len(widths) != 1 or len(self.rows) != len(self.seen) or max(self.size) > LARGEST:
            raise ValueError(f"a world map's rows and seen need one size, of at most {LARGEST} a side")
        if not all(map(self.holds, (self.party, *self.route, *(place.cell for place in self.places)))):
            raise ValueError("the party, its route or a place lies outside the world map")
        return self

    def known_to(self, creatures: frozenset[str]) -> Self:
        rows = tuple(
            "".join(symbol if flag == SEEN else UNKNOWN for symbol, flag in zip(row, flags, strict=True))
            for row, flags in zip(self.rows, self.seen, strict=True)
        )
        places = (place.as_known() for place in self.places if self.is_seen(place.cell) and not place.hidden)
        return self.but(rows=rows, places=tuple(places))

    def parted(self) -> Self:
        return self.but(route=())

    def joined(self, other: Self) -> Self:
        seen = marked(self.seen, (cell for cell in other.cells() if other.is_seen(cell)), SEEN)
        places = {place.cell: place for place in self.places}
        for place in (place for place in other.places if place.visited or not place.hidden):
            if place.opened or not places.get(place.cell, place).opened:
                places[place.cell] = place
        return self.but(seen=seen, places=tuple(places.values()), marched=max(self.marched, other.marched))

    def following(self, before: Self, after: Self, *, openly: bool) -> Self:
        """The land is one for all. What a hidden group sees or finds stays unknown here."""
        land = self if after.rows == before.rows else self._redrawn(after.rows)
        if openly and after.seen != before.seen:
            changed = [
                c for c in after.cells() if after.is_seen(c) != (before.holds(c) and before.is_seen(c))
            ]
            seen = marked(land.seen, changed, UNKNOWN)
            land = land.but(seen=marked(seen, filter(after.is_seen, changed), SEEN))
        places = {place.cell: place for place in land.places}
        if openly:
            for place in set(before.places) - set(after.places):
                places.pop(place.cell, None)
        for place in (place for place in after.places if place not in before.places):
            if openly or place.cell not in places:
                places[place.cell] = place if openly else place.but(hidden=True, visited=False, opened=False)
        return land.but(places=tuple(places.values()))

    def _redrawn(self, rows: tuple[str, ...]) -> Self:
        """A group that a shrinking map cuts off stands at its new edge."""
        width, height = len(rows[0]), len(rows)
        edge = Cell(min(self.party.x, width - 1), min(self.party.y, height - 1))
        land = self.but(rows=rows, seen=resized(self.seen, width, height, UNKNOWN), party=edge)
        return land.but(
            route=self.route if all(map(land.holds, (self.party, *self.route))) else (),
            places=tuple(place for place in self.places if land.holds(place.cell)),
        )

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.y < len(self.rows) and 0 <= cell.x < len(self.rows[0])

    def cells(self) -> list[Cell]:
        return [Cell(x, y) for y, row in enumerate(self.rows) for x in range(len(row))]

    def cell(self, label: str) -> Cell:
        return read_cells(Cell.parse(label).label, *self.size)[0]

    def is_seen(self, cell: Cell) -> bool:
        return self.seen[cell.y][cell.x] == SEEN

    def place(self, cell: Cell) -> Place | None:
        return next((place for place in self.places if place.cell == cell), None)

    def with_place(self, cell: Cell, place: Place | None) -> Self:
        others = tuple(other for other in self.places if other.cell != cell)
        if len(others) >= MOST_PLACES:
            raise Refusal("travel-too-many-places", limit=MOST_PLACES)
        return self.but(places=(*others, place) if place else others)


def of(sight: AnySight) -> Realm:
    if land := sight.record(Realm):
        return land
    raise Irrelevant("travel-no-atlas")


def unexplored(rows: tuple[str, ...], start: Cell) -> Realm:
    return Realm(rows=rows, seen=tuple(UNKNOWN * len(row) for row in rows), party=start)


def resized(rows: tuple[str, ...], width: int, height: int, filler: str) -> tuple[str, ...]:
    """The grid cut or padded at its right and bottom edges."""
    return tuple((rows[y][:width] if y < len(rows) else "").ljust(width, filler) for y in range(height))


def marked(rows: tuple[str, ...], cells: Iterable[Cell], symbol: str) -> tuple[str, ...]:
    grid = [list(row) for row in rows]
    for cell in cells:
        grid[cell.y][cell.x] = symbol
    return tuple(map("".join, grid))


def ground(sight: AnySight, land: Realm, cell: Cell) -> WorldTerrain:
    return sight.hooks(TravelHooks).terrains[land.rows[cell.y][cell.x]]


def where(sight: AnySight, cell: Cell) -> Value:
    """«C5, Степь», as far as the party knows."""
    land = of(sight)
    place = land.place(cell)
    if not land.is_seen(cell):
        return cell.label
    return joined(cell.label, place.name if place and not place.hidden else ground(sight, land, cell).name)


def is_by_water(sight: AnySight) -> bool:
    if (land := sight.record(Realm)) is None:
        return False
    near = (cell for cell in (land.party, *land.party.around()) if land.holds(cell))
    return any(land.is_seen(cell) and ground(sight, land, cell).water for cell in near)


def is_dark(sight: AnySight, land: Realm) -> bool:
    return daylight(sight.scene.clock) == "dark" or ground(sight, land, land.party).view == "dark"


def look(play: AnyPlay) -> None:
    """Add to the map whatever the party's best eyes reach from where it stands."""
    land = play.record(Realm)
    if land is None:
        return
    reach = dict(play.hooks(TravelHooks).reach(play))
    # A cave's mouth is seen as the rocks around it are.
    reach = dict.fromkeys(reach, reach["dark"]) if is_dark(play, land) else reach | {"dark": reach["rough"]}
    (x, y), far = land.party, max(reach.values())
    around = (Cell(x + dx, y + dy) for dx in range(-far, far + 1) for dy in range(-far, far + 1))
    unseen = (cell for cell in around if land.holds(cell) and not land.is_seen(cell))
    if new := [cell for cell in unseen if cell.distance(land.party) <= reach[ground(play, land, cell).view]]:
        play.keep(land.but(seen=marked(land.seen, new, SEEN)))


def look_around(play: AnyPlay) -> None:
    if not play.in_fight:
        look(play)
