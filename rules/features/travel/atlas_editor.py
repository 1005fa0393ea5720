"""The GM draws the world map."""

from functools import lru_cache
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell, read_cells, write_cells
from rules.engine.steps.choices import Asking, Cells, Option, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import ask_number, keyed_options
from rules.features.travel import journey, places, world_map
from rules.features.travel.hooks import TravelHooks
from rules.features.travel.world_map import LARGEST, SEEN, UNKNOWN, Place, Realm

_PLAIN, _REMOVE = ".", "-"


@lru_cache(maxsize=8)
def _every_cell(width: int, height: int) -> tuple[Option, ...]:
    labels = (Cell(x, y).label for y in range(height) for x in range(width))
    return tuple(Option(label, label) for label in labels)


def _cell(land: Realm) -> Asking[Cell]:
    return land.cell((yield Step("cell", say("ask-cell"), _every_cell(*land.size), "cell", surface="atlas")))


def _cells(land: Realm) -> Asking[list[Cell]]:
    typed = yield Step("cells", say("travel-ask-cells"), accepts="cell", many=True, surface="atlas")
    return read_cells(typed, *land.size)


def _painted_count(rows: tuple[str, ...]) -> int:
    return sum(symbol != _PLAIN for row in rows for symbol in row)


class _Drawing(GmAction):
    shelf = "world"
    conditions = (in_private,)
    preparation = "always"


class SizeAtlas(_Drawing, type="atlas"):
    """Start a world map of plains, or change its size at the right and bottom edges."""

    width: int
    height: int
    sure: Sure = True

    icon = "map"

    def steps(self, sight: AnySight) -> Steps:
        old = sight.record(Realm)
        used = [old.party, *old.route, *(place.cell for place in old.places)] if old else []
        sizes = []
        for axis, field in enumerate(("width", "height")):
            least = max([2, *(cell[axis] + 1 for cell in used)])
            now = old.size[axis] if old else LARGEST
            usual = sorted(n for n in {12, 16, 24, LARGEST, now} if n >= least)
            sizes.append((yield from ask_number(field, say(f"travel-ask-{field}"), usual, least, LARGEST)))
        width, height = sizes

        def fitted(rows: tuple[str, ...], filler: str) -> tuple[str, ...]:
            return world_map.resized(rows, width, height, filler)

        if old and _painted_count(fitted(old.rows, _PLAIN)) < _painted_count(old.rows):
            yield confirmation(say("ask-sure-cut-map"))

        def change(play: AnyPlay) -> None:
            if land := play.record(Realm):
                play.keep(land.but(rows=fitted(land.rows, _PLAIN), seen=fitted(land.seen, UNKNOWN)))
            else:
                play.keep(world_map.unexplored(fitted((), _PLAIN), Cell(width // 2, height // 2)))
            with play.secretly():
                play.tell("travel-atlas-sized", width=width, height=height)

        return change


class PaintAtlas(_Drawing, type="atlas_paint"):
    """Change the terrain of cells of the world map."""

    land: str = Field(description="A symbol of the world map's legend.")
    cells: Cells

    icon = "paintbrush"

    def steps(self, sight: AnySight) -> Steps:
        land, lands = world_map.of(sight), sight.hooks(TravelHooks).terrains
        options = [
            Option(key, g.name, say("travel-speed", speed=g.speed), look=g.look)
            for key, g in lands.items()
            if key != UNKNOWN
        ]
        symbol = yield Step("land", say("ask-terrain"), options)
        cells = yield from _cells(land)

        def change(play: AnyPlay) -> None:
            realm = world_map.of(play)
            play.keep(realm.but(rows=world_map.marked(realm.rows, cells, symbol)))
            with play.secretly():
                play.tell("travel-atlas-painted", cells=write_cells(cells)[:200], land=lands[symbol].name)

        return change


class RevealAtlas(_Drawing, type="atlas_reveal"):
    """Show the party cells that it has not seen, as a bought map would, or make it forget them."""

    change: Literal["show", "hide"] = "show"
    cells: Cells

    icon = "eye"
    moments = ("road",)

    def steps(self, sight: AnySight) -> Steps:
        land = world_map.of(sight)
        way = yield Step("change", say("travel-ask-change"), keyed_options("travel-atlas", ("show", "hide")))
        cells = yield from _cells(land)

        def change(play: AnyPlay) -> None:
            realm, flag = world_map.of(play), SEEN if way == "show" else UNKNOWN
            play.keep(realm.but(seen=world_map.marked(realm.seen, cells, flag)))
            play.tell("travel-atlas-changed")

        return change


class MarkPlace(_Drawing, type="atlas_place"):
    """Name a place on the world map, or with `-` remove it. A hidden one stops the party that walks in."""

    name: str
    visibility: Literal["open", "hidden"] = "open"
    cell: str
    sure: Sure = True

    icon = "map-pin"
    moments = ("road",)

    def steps(self, sight: AnySight) -> Steps:
        land = world_map.of(sight)
        removal = [Option(_REMOVE, say("travel-remove-place"))] if land.places else []
        typed = yield Step("name", say("travel-ask-place-name"), removal, "text")
        if typed == _REMOVE:
            marks = [Option(place.cell.label, place.name, featured=True) for place in land.places]
            cell = land.cell((yield Step("cell", say("ask-cell"), marks, "cell", surface="atlas")))
            if not (old := land.place(cell)):
                raise Refusal("travel-no-place", cell=cell.label)
            yield confirmation(say("ask-sure-remove", name=old.name))
            place, name = None, old.name
        else:
            name = Text.of(clean_name(typed))
            ways = keyed_options("travel-place", ("open", "hidden"))
            hidden = (yield Step("visibility", say("travel-ask-visibility"), ways)) == "hidden"
            cell = yield from _cell(land)
            if old := land.place(cell):
                yield confirmation(say("ask-sure-replace-place", cell=cell.label, name=old.name))
            place = Place(cell=cell, name=name, hidden=hidden, visited=cell == land.party and not hidden)

        def change(play: AnyPlay) -> None:
            play.keep(world_map.of(play).with_place(cell, place))
            with play.secretly():
                play.tell(
                    "travel-place-marked" if place else "travel-place-removed", cell=cell.label, place=name
                )

        return change


class PlaceParty(_Drawing, type="atlas_party"):
    """Put the party on any cell of the world map, at no cost in time or states."""

    cell: str

    icon = "locate-fixed"

    def steps(self, sight: AnySight) -> Steps:
        land = world_map.of(sight)
        cell = yield from _cell(land)

        def change(play: AnyPlay) -> None:
            journey.set_route(play, ())
            if cell != land.party:
                places.close(play)
            journey.arrive(play, cell)
            play.tell("travel-party-placed", where=world_map.where(play, cell))

        return change
