"""The GM paints the map, covers it with fog, and makes a new one."""

import math
import re
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import fog, groups, off_stage, placement, saved_maps
from rules.engine.sight import AnySight
from rules.engine.state import pictures
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.grid import Cell, write_cells
from rules.engine.state.maps import GROUND, LONGEST_SIDE, SHORTEST_SIDE, BattleMap, Terrain
from rules.engine.steps.choices import Asking, Cells, Irrelevant, Option, Step, Sure, confirmation, insist
from rules.engine.steps.conditions import between_fights, in_private, on_stage
from rules.engine.steps.prompts import ask_cell

_SIZE = re.compile(r"([0-9]{1,4})(?: ?(?:[x×х*]|на|by| ) ?([0-9]{1,4}))?")
_NUMBER = r"([0-9]{1,3}(?:\.[0-9]{1,6})?)"
_FIT = re.compile(rf"{_NUMBER}(?: {_NUMBER} {_NUMBER})?")
#: In cells. A thinner strip of picture gets no column or row of its own.
_SLIVER = 0.06
_USUAL_SIZES = ("8×8", "12×12", "16×12", "20×20", "30×30")
_LONGEST_LISTING = 40


def shown_cells(cells: list[Cell]) -> Value:
    written = write_cells(cells)
    return written if len(written) <= _LONGEST_LISTING else say("cells-counted", count=len(cells))


def _paints(sight: AnySight) -> dict[str, Terrain]:
    """The game's terrain as it is now, and the rest of this map's legend, but for deleted entries."""
    listed = sight.ruleset.terrain
    own = {symbol: t for symbol, t in sight.map.legend.items() if symbol not in listed and t.look != "fog"}
    return {**listed, **own}


class Paint(GmAction, type="paint"):
    """Change the terrain of cells. Terrain that blocks goes round the cells where someone stands."""

    terrain: str = Field(description="A symbol of the map's legend.")
    cell: Cells

    icon = "paintbrush"
    moments = ("preparing",)
    shelf = "map"
    commands = ("paint",)
    shortcut = "under_map"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        paints = _paints(sight)
        legend = [Option(symbol, t.name, look=t.look) for symbol, t in paints.items()]
        symbol = yield Step("terrain", say("ask-terrain"), legend)
        named = sight.map.read_cells((yield Step("cell", say("ask-cells"), (), "cell", many=True)))

        def change(play: AnyPlay) -> None:
            # As an improvised action's outcome, this runs after creatures may have moved.
            ground, terrain, outside = play.map, _paints(play).get(symbol, paints[symbol]), fog.outside(play)
            taken = {c.cell for c in play.known().creatures if terrain.blocks and c not in outside}
            if not (cells := [cell for cell in named if cell not in taken]):
                raise Refusal("cell-taken", cell=named[0].label).waivable("ground")
            buried = set(cells if terrain.blocks else ())
            doors = tuple(door for door in ground.doors if door.at not in buried)
            play.put_map(
                ground.painted(cells, symbol).but(legend={**ground.legend, symbol: terrain}, doors=doors)
            )
            with play.secretly(not ground.fog.isdisjoint(cells)):
                play.tell("cell-painted", cell=shown_cells(cells), terrain=terrain.name)

        return change


class Fog(GmAction, type="fog"):
    """Cover cells with fog, or lift it. The cells where the party stands stay clear."""

    mode: Literal["lift", "cover", "lift_all", "cover_all"]
    cells: Cells = ""
    sure: Sure = True

    icon = "cloud-fog"
    moments = ("exploring",)
    shelf = "map"
    commands = ("fog",)
    shortcut = "under_map"
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        clear = None if sight.map.fog else say("no-fog")
        modes = [
            Option(mode, say(f"fog-{mode}"), names=(mode,), refusal=clear if "lift" in mode else None)
            for mode in ("lift", "cover", "lift_all", "cover_all")
        ]
        mode = yield Step("mode", say("ask-fog"), modes)
        ground, lifts, everywhere = sight.map, "lift" in mode, "all" in mode
        if everywhere:
            named = ground.area
        else:
            named = Area.of(ground.read_cells((yield Step("cells", say("ask-cells"), (), "cell", many=True))))
        party = {c.cell for c in sight.creatures if c.side == "party" and not c.hidden}
        covered = ground.fog - named if lifts else ground.fog | (named - party)
        if covered == ground.fog:
            raise Refusal("nothing-changes")
        if lifts and everywhere:
            yield confirmation(say("ask-sure-lift-fog"))

        def change(play: AnyPlay) -> None:
            insist(groups.why_busy(play))
            # Covering it all starts the exploration afresh, so sight lifts its share again.
            veiled = NOWHERE if everywhere else play.map.veiled | (fog.watched(play) & named)
            play.put_map(play.map.but(fog=covered, veiled=veiled))
            cells = say("cells-everywhere") if everywhere else shown_cells(list(covered ^ ground.fog))
            play.tell("fog-lifted" if lifts else "fog-laid", cells=cells)

        return change


def _checked(width: int, height: int) -> tuple[int, int]:
    if not SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise Refusal("size-outside", size=f"{width}×{height}", least=SHORTEST_SIDE, most=LONGEST_SIDE)
    return width, height


def _ask_size(prompt: Value) -> Asking[tuple[int, int]]:
    typed = yield Step("size", prompt, [Option(size, size) for size in _USUAL_SIZES], "text")
    found = _SIZE.fullmatch(fold(typed))
    if not found:
        raise Refusal("size-unreadable", text=typed[:20])
    return _checked(int(found[1]), int(found[2] or found[1]))


def _ask_fog(*, is_off_stage: bool, keeps_fog: bool = False) -> Step:
    options = [
        Option(False, say("map-fog-stays" if keeps_fog else "map-open")),
        Option(True, say("map-fogged")),
    ]
    return Step("fog", say("ask-map-fog-later" if is_off_stage else "ask-map-fog"), options, default=False)


def _cuts_paint(ground: BattleMap, width: int, height: int) -> bool:
    left = ground.resized(width, height).resized(ground.width, ground.height)
    return (left.rows, left.walls, left.doors) != (ground.rows, ground.walls, ground.doors)


def _ask_blank_map(sight: AnySight, prompt: str, *, is_off_stage: bool = False) -> Asking[BattleMap]:
    width, height = yield from _ask_size(say(prompt))
    ground = BattleMap(rows=(GROUND * width,) * height, legend=sight.ruleset.terrain)
    return ground.unexplored() if (yield _ask_fog(is_off_stage=is_off_stage)) else ground


class NewMap(GmAction, type="new_map"):
    """Take the party to a blank map. The one that it leaves is saved, with all that is on it."""

    size: str = Field(description='Columns by rows, such as "20x15".')
    fog: bool = False
    sure: Sure = True

    icon = "square-plus"
    takes_long = True
    shelf = "maps"
    conditions = (on_stage, between_fights)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        ground = yield from _ask_blank_map(sight, "ask-new-map")
        if sight.map.id or saved_maps.needs_record(sight):
            yield confirmation(say("ask-sure-new-map"))

        def change(play: AnyPlay) -> None:
            # In the group chat the steps know neither the saved maps nor all that is on this one.
            saved_maps.need_room(play, saved_maps.needs_record(play))
            play.tell("map-made", size=f"{ground.width}×{ground.height}")
            saved_maps.leave(play)
            placement.move_party(play, ground.but(legend=play.ruleset.terrain))
            placement.ask_for_entrance(play)

        return change


class NewMapOffStage(GmAction, type="new_map_off_stage"):
    """Add a blank saved map, and open it off stage. The party stays where it is, even in a fight."""

    size: str = Field(description='Columns by rows, such as "20x15".')
    fog: bool = False
    name: str = ""

    icon = "pencil-ruler"
    takes_long = True
    shelf = "maps"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        saved_maps.need_room(sight)
        ground = yield from _ask_blank_map(sight, "ask-map-size", is_off_stage=True)
        name = saved_maps.free_name(sight, clean_name(self.name) if self.name.strip() else "")
        return lambda play: off_stage.prepare(play, saved_maps.made(play.chance.new_id(), name, ground))


def _party_is_outside(sight: AnySight) -> None:
    if not fog.outside(sight):
        raise Irrelevant("party-has-entered")


class Enter(GmAction, type="enter"):
    """Bring the party onto a new fogged map, on and around a cell."""

    cell: str

    icon = "door-open"
    shelf = "maps"
    moments = ("exploring", "preparing")
    shortcut = "under_map"
    emphasis = "foremost"
    commands = ("enter",)
    conditions = (_party_is_outside, in_private)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        taken = {creature.cell for creature in sight.creatures if creature.side != "party"}
        aim = yield from ask_cell(sight, say("ask-entrance"), taken, is_request=self.is_request)
        party = placement.sides(sight)["party"]
        placement.need_footing(sight, party, aim)
        return lambda play: placement.place(play, party, aim)


class Resize(GmAction, type="resize"):
    """Add or cut columns on the right and rows at the bottom."""

    size: str = Field(description='Columns by rows, such as "20x15".')
    sure: Sure = True

    icon = "scaling"
    takes_long = True
    shelf = "maps"
    conditions = (between_fights,)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        ground = sight.map
        if ground.picture:
            raise Refusal("size-follows-picture")
        width, height = yield from _ask_size(say("ask-resize", now=f"{ground.width}×{ground.height}"))
        if (width, height) == (ground.width, ground.height):
            raise Refusal("nothing-changes")
        if _cuts_paint(ground, width, height):
            yield confirmation(say("ask-sure-cut-map"))

        def change(play: AnyPlay) -> None:
            play.tell("map-resized", size=f"{width}×{height}")
            placement.reshape(play, play.map.resized(width, height))

        return change


class Backdrop(GmAction, type="backdrop"):
    """Lay the grid over an uploaded picture, whose shape gives the number of rows. Terrain stays painted."""

    picture: str = Field(description="An upload's id; empty to take the picture away.")
    columns: int = Field(20, ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    fog: bool = Field(False, description="Cover it all with fog before any player sees it.")
    sure: Sure = True

    icon = "image"
    shelf = "maps"
    moments = ("preparing",)
    conditions = (between_fights,)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        ground, present = sight.map, []
        if ground.picture:
            present = [Option(ground.picture, say("backdrop-keep")), Option("", say("picture-remove"))]
        picture = yield Step("picture", say("ask-backdrop"), present, "picture")
        if not picture:
            if not ground.picture:
                raise Refusal("nothing-changes")
            yield confirmation(say("ask-sure-remove-backdrop"))
            return _remove_backdrop
        usual = [Option(columns, columns) for columns in (10, 15, 20, 25, 30, 40)]
        columns = yield Step("columns", say("ask-columns"), usual, "number")
        across, down = pictures.size_of(picture)
        width, height = _checked(columns, round(columns * down / across))
        fogged = yield _ask_fog(is_off_stage=sight.scene.off_stage, keeps_fog=bool(ground.fog))
        if _cuts_paint(ground, width, height):
            yield confirmation(say("ask-sure-backdrop-cuts", size=f"{width}×{height}"))
        elif ground.picture and picture != ground.picture:
            yield confirmation(say("ask-sure-replace-backdrop"))

        def change(play: AnyPlay) -> None:
            laid = play.map.resized(width, height).but(picture=picture, fit=None)
            play.tell("backdrop-laid", size=f"{width}×{height}")
            placement.reshape(play, laid.unexplored() if fogged else laid)
            placement.ask_for_entrance(play)

        return change


def _has_picture(sight: AnySight) -> None:
    if not sight.map.picture:
        raise Irrelevant("grid-needs-picture")


def _span(first_line: float, cells: float) -> tuple[float, float, int]:
    """Along one side: where the picture starts, how long it is, and the whole cells that hold it."""
    start = -first_line % 1
    start = start if start < 1 - _SLIVER else 0
    whole = math.ceil(start + cells - _SLIVER)
    return round(start, 3), round(min(cells, whole - start), 3), whole


class FitGrid(GmAction, type="fit_grid"):
    """Match the grid to the one drawn on the map's picture, which may have margins or cut cells."""

    fit: str = Field(
        description="The cells across the picture, and perhaps how far from its left and its top the first "
        'lines fall, in parts of a cell: "23.5 0.3 0.6".'
    )
    sure: Sure = True

    icon = "grid-3x3"
    shelf = "maps"
    commands = ("grid",)
    conditions = (between_fights, _has_picture)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        typed = yield Step("fit", say("ask-grid-fit"), (), "text", takes_rest=True)
        found = _FIT.fullmatch(" ".join(typed.replace(", ", " ").replace(",", ".").split()))
        if not found or max(float(found[2] or 0), float(found[3] or 0)) > 1:
            raise Refusal("grid-fit-unreadable", text=typed[:20])
        columns, first_across, first_down = (float(number or 0) for number in found.groups())
        across, down = pictures.size_of(sight.map.picture)
        left, wide, width = _span(first_across, columns)
        top, high, height = _span(first_down, columns * down / across)
        if _cuts_paint(sight.map, *_checked(width, height)):
            yield confirmation(say("ask-sure-backdrop-cuts", size=f"{width}×{height}"))

        def change(play: AnyPlay) -> None:
            play.tell("grid-fitted", size=f"{width}×{height}")
            placement.reshape(play, play.map.resized(width, height).but(fit=(left, top, wide, high)))

        return change


def _remove_backdrop(play: AnyPlay) -> None:
    play.put_map(play.map.but(picture="", fit=None))
    play.tell("backdrop-removed")
