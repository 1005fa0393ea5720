"""The GM paints the map, covers it with fog, and makes a new one."""

import re
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import fog, heaps, placement
from rules.engine.sight import AnySight
from rules.engine.state import pictures
from rules.engine.state.grid import Cell, write_cells
from rules.engine.state.maps import GROUND, LONGEST_SIDE, SHORTEST_SIDE, BattleMap, Terrain
from rules.engine.steps.choices import Cells, Irrelevant, Option, Step, Steps, Sure, confirmation
from rules.engine.steps.offers import perform
from rules.features.creatures.actions import Place

_SIZE = re.compile(r"([0-9]{1,4})(?: ?(?:[x×х*]|на|by| ) ?([0-9]{1,4}))?")
_USUAL_SIZES = ("8×8", "12×12", "16×12", "20×20", "30×30")
_LONGEST_LISTING = 40


def _shown(cells: list[Cell]) -> Value:
    written = write_cells(cells)
    return written if len(written) <= _LONGEST_LISTING else say("cells-counted", count=len(cells))


def _paints(sight: AnySight) -> dict[str, Terrain]:
    """The list as it is now, and whatever else this map's own legend has that has not been deleted."""
    listed = sight.ruleset.terrain
    own = {symbol: t for symbol, t in sight.map.legend.items() if symbol not in listed and t.look != "fog"}
    return {**listed, **own}


class Paint(GmAction):
    """Change the terrain of cells. Terrain that blocks goes round the cells where someone stands."""

    type: Literal["paint"] = "paint"
    terrain: str = Field(description="A symbol of the map's legend.")
    cell: Cells

    label = "action-paint"
    icon = "paintbrush"
    shelf = "map"
    commands = ("paint",)

    def steps(self, sight: AnySight) -> Steps:
        legend = [Option(symbol, t.name, look=t.look) for symbol, t in _paints(sight).items()]
        yield Step("terrain", say("ask-terrain"), legend)
        yield Step("cell", say("ask-cells"), (), "cell", many=True)

    def perform(self, play: AnyPlay) -> None:
        ground, cells = play.map, play.map.read_cells(self.cell)
        terrain = _paints(play).get(self.terrain)
        if terrain is None:
            raise Refusal("not-an-option")
        outside = fog.outside(play)
        taken = {c.cell for c in play.known().creatures if terrain.blocks and c not in outside}
        if taken.issuperset(cells):
            raise Refusal("cell-taken", cell=cells[0].label).waivable("ground")
        cells = [cell for cell in cells if cell not in taken]
        play.put_map(ground.painted(cells, self.terrain).but(legend={**ground.legend, self.terrain: terrain}))
        with play.secretly(not ground.fog.isdisjoint(cells)):
            play.tell("cell-painted", cell=_shown(cells), terrain=terrain.name)


class Fog(GmAction):
    """Cover cells with fog, or lift it. The cells where the party stands stay clear."""

    type: Literal["fog"] = "fog"
    mode: Literal["lift", "cover", "lift_all", "cover_all"]
    cells: Cells = ""
    sure: Sure = True

    label = "action-fog"
    icon = "cloud-fog"
    shelf = "map"
    commands = ("fog",)

    def steps(self, sight: AnySight) -> Steps:
        clear = None if sight.map.fog else say("no-fog")
        modes = [
            Option(mode, say(f"fog-{mode}"), names=(mode,), refusal=clear if "lift" in mode else None)
            for mode in ("lift", "cover", "lift_all", "cover_all")
        ]
        mode = yield Step("mode", say("ask-fog"), modes)
        if mode in ("lift", "cover"):
            yield Step("cells", say("ask-cells"), (), "cell", many=True)
        elif mode == "lift_all":
            yield confirmation(say("ask-sure-lift-fog"))

    def perform(self, play: AnyPlay) -> None:
        if question := play.blocking_question:
            raise Refusal("question-first", question=question.prompt)
        ground = play.map
        named = frozenset(ground.cells() if "all" in self.mode else ground.read_cells(self.cells))
        if "lift" in self.mode:
            covered = ground.fog - named
        else:
            covered = ground.fog | (
                named - {c.cell for c in play.creatures if c.side == "party" and not c.hidden}
            )
        if covered == ground.fog:
            raise Refusal("nothing-changes")
        play.put_map(ground.but(fog=covered))
        cells = say("cells-everywhere") if "all" in self.mode else _shown(list(covered ^ ground.fog))
        play.tell("fog-lifted" if "lift" in self.mode else "fog-laid", cells=cells)


class BetweenFights(GmAction):
    """A fight remembers cells, so the map under it stays the same shape."""

    shelf = "map"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("not-in-a-fight").waivable("moment")


def _read_size(typed: str) -> tuple[int, int]:
    found = _SIZE.fullmatch(fold(typed))
    if not found:
        raise Refusal("size-unreadable", text=typed[:20])
    return _checked(int(found[1]), int(found[2] or found[1]))


def _checked(width: int, height: int) -> tuple[int, int]:
    if not SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise Refusal("size-outside", size=f"{width}×{height}", least=SHORTEST_SIDE, most=LONGEST_SIDE)
    return width, height


def _ask_size(prompt: Value) -> Step:
    return Step("size", prompt, [Option(size, size) for size in _USUAL_SIZES], "text")


def _ask_fog(*, keeps_fog: bool = False) -> Step:
    options = [
        Option(False, say("map-fog-stays" if keeps_fog else "map-open")),
        Option(True, say("map-fogged")),
    ]
    return Step("fog", say("ask-map-fog"), options, default=False)


def _cuts_paint(ground: BattleMap, width: int, height: int) -> bool:
    return ground.resized(width, height).resized(ground.width, ground.height).rows != ground.rows


def _is_prepared(sight: AnySight) -> bool:
    """Whether another map would take the place of any work of the GM's."""
    is_drawn = sight.map.picture or set("".join(sight.map.rows)) != {GROUND}
    return bool(is_drawn or heaps.lying(sight) or not all(map(placement.travels, sight.creatures)))


class NewMap(BetweenFights):
    """Start a blank map. The party moves onto it; the GM's creatures and the loot are cleared away."""

    type: Literal["new_map"] = "new_map"
    size: str = Field(description='Columns by rows, such as "20x15".')
    fog: bool = False
    sure: Sure = True

    label = "action-new-map"
    icon = "square-plus"

    def steps(self, sight: AnySight) -> Steps:
        _read_size((yield _ask_size(say("ask-new-map"))))
        yield _ask_fog()
        if _is_prepared(sight):
            yield confirmation(say("ask-sure-new-map"))

    def perform(self, play: AnyPlay) -> None:
        width, height = _read_size(self.size)
        blank = BattleMap(rows=(GROUND * width,) * height, legend=play.ruleset.terrain)
        placement.move_party(play, blank.unexplored() if self.fog else blank)
        play.tell("map-made", size=f"{width}×{height}")
        placement.ask_for_entrance(play)


class Enter(GmAction):
    """Bring the party onto a new fogged map, on and around a cell."""

    type: Literal["enter"] = "enter"
    cell: str

    label = "action-enter"
    icon = "door-open"
    shelf = "map"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not fog.outside(sight):
            raise Irrelevant("party-has-entered")
        if not sight.viewer.knows_secrets:
            raise Refusal("secret-in-public")

    def steps(self, sight: AnySight) -> Steps:
        taken = {creature.cell for creature in sight.creatures if creature.side != "party"}
        free = [cell.label for cell in sight.map.cells() if sight.map.is_open(cell) and cell not in taken]
        yield Step("cell", say("ask-entrance"), [Option(label, label) for label in free], "cell")

    def perform(self, play: AnyPlay) -> None:
        perform(play, Place(creature="party", cell=self.cell))


class Resize(BetweenFights):
    """Add or cut columns on the right and rows at the bottom."""

    type: Literal["resize"] = "resize"
    size: str = Field(description='Columns by rows, such as "20x15".')
    sure: Sure = True

    label = "action-resize"
    icon = "scaling"

    def steps(self, sight: AnySight) -> Steps:
        self._need_no_picture(sight)
        ground = sight.map
        width, height = _read_size(
            (yield _ask_size(say("ask-resize", now=f"{ground.width}×{ground.height}")))
        )
        if _cuts_paint(ground, width, height):
            yield confirmation(say("ask-sure-cut-map"))

    @staticmethod
    def _need_no_picture(sight: AnySight) -> None:
        if sight.map.picture:
            raise Refusal("size-follows-picture")

    def perform(self, play: AnyPlay) -> None:
        self._need_no_picture(play)
        width, height = _read_size(self.size)
        if (width, height) == (play.map.width, play.map.height):
            raise Refusal("nothing-changes")
        play.tell("map-resized", size=f"{width}×{height}")
        placement.reshape(play, play.map.resized(width, height))


class Backdrop(BetweenFights):
    """Lay the grid over an uploaded picture, whose shape gives the number of rows. Terrain stays painted."""

    type: Literal["backdrop"] = "backdrop"
    picture: str = Field(description="An upload's id; empty to take the picture away.")
    columns: int = Field(20, ge=SHORTEST_SIDE, le=LONGEST_SIDE)
    fog: bool = Field(False, description="Cover it all with fog before any player sees it.")
    sure: Sure = True

    label = "action-backdrop"
    icon = "image"

    def steps(self, sight: AnySight) -> Steps:
        ground = sight.map
        present = [Option(ground.picture, say("backdrop-keep")), Option("", say("picture-remove"))]
        picture = yield Step("picture", say("ask-backdrop"), present * bool(ground.picture), "picture")
        if not picture:
            yield confirmation(say("ask-sure-remove-backdrop"))
            return
        usual = [Option(columns, columns) for columns in (10, 15, 20, 25, 30, 40)]
        width, height = self._grid(picture, (yield Step("columns", say("ask-columns"), usual, "number")))
        yield _ask_fog(keeps_fog=bool(ground.fog))
        if _cuts_paint(ground, width, height):
            yield confirmation(say("ask-sure-backdrop-cuts", size=f"{width}×{height}"))
        elif ground.picture and picture != ground.picture:
            yield confirmation(say("ask-sure-replace-backdrop"))

    @staticmethod
    def _grid(picture: str, columns: int) -> tuple[int, int]:
        width, height = pictures.size_of(picture)
        return _checked(columns, round(columns * height / width))

    def perform(self, play: AnyPlay) -> None:
        if self.picture:
            width, height = self._grid(self.picture, self.columns)
            ground = play.map.resized(width, height).but(picture=self.picture)
            play.tell("backdrop-laid", size=f"{width}×{height}")
            placement.reshape(play, ground.unexplored() if self.fog else ground)
            placement.ask_for_entrance(play)
        elif play.map.picture:
            play.put_map(play.map.but(picture=""))
            play.tell("backdrop-removed")
        else:
            raise Refusal("nothing-changes")
