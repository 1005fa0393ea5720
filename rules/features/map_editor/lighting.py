"""The GM sets the map's light, places lamps, and chooses whether sight lifts the fog."""

from collections.abc import Mapping
from typing import Literal, get_args

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import groups
from rules.engine.sight import AnySight
from rules.engine.state import optics
from rules.engine.state.maps import Lamp, Light
from rules.engine.steps.choices import Cells, Option, Step, Sure, confirmation, insist
from rules.engine.steps.prompts import keyed_options
from rules.features.map_editor.actions import shown_cells

LampKind = Literal["torch", "candle", "brazier", "remove"]

MOST_LAMPS = 300
#: The bright and the dim radius, in cells.
_RADII: Mapping[str, tuple[int, int]] = {"torch": optics.TORCH, "candle": (0, 2), "brazier": (4, 8)}


class SetLight(GmAction, type="light"):
    """Set the light on the map, away from torches, fires and lamps."""

    light: Light

    icon = "sun-moon"
    shelf = "map"
    commands = ("light",)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        light = yield Step("light", say("ask-light"), keyed_options("light", get_args(Light)))

        def change(play: AnyPlay) -> None:
            play.put_map(play.map.but(light=light))
            play.tell("light-set", light=say(f"light-{light}"))

        return change


class PlaceLamp(GmAction, type="lamp"):
    """Put lights on cells, or take them away. Players learn of a lamp only by seeing it."""

    cells: Cells
    kind: LampKind = "torch"

    icon = "lamp"
    shelf = "things"
    commands = ("lamp",)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        kinds = keyed_options("lamp", get_args(LampKind))
        kind = yield Step("kind", say("ask-lamp"), kinds, default="torch")
        cells = sight.map.read_cells((yield Step("cells", say("ask-cells"), (), "cell", many=True)))

        def change(play: AnyPlay) -> None:
            named = set(cells)
            lamps = [lamp for lamp in play.map.lamps if lamp.cell not in named]
            if kind != "remove":
                if len(lamps) + len(cells) > max(MOST_LAMPS, len(play.map.lamps)):
                    raise Refusal("too-many-lamps", limit=MOST_LAMPS)
                lamps += [Lamp(cell=cell, bright=_RADII[kind][0], dim=_RADII[kind][1]) for cell in cells]
            elif len(lamps) == len(play.map.lamps):
                raise Refusal("no-lamp", cells=shown_cells(cells))
            play.put_map(play.map.but(lamps=tuple(lamps)))
            with play.secretly():
                if kind == "remove":
                    play.tell("lamps-removed", cells=shown_cells(cells))
                else:
                    lamp = say(f"lamp-{kind}")
                    play.tell("lamps-placed", lamp=lamp, cells=shown_cells(cells), light=play.map.light)

        return change


class SetSight(GmAction, type="sight"):
    """Choose whether what the party sees lifts the fog, or only the GM does."""

    on: bool
    sure: Sure = True

    icon = "scan-eye"
    shelf = "map"
    commands = ("sight",)

    def steps(self, sight: AnySight) -> Steps:
        is_on, same = sight.world.settings.sight, say("nothing-changes")
        ways = [
            Option(True, say("sight-on"), names=("on", "yes", "да", "вкл"), refusal=same if is_on else None),
            Option(
                False, say("sight-off"), names=("off", "no", "нет", "выкл"), refusal=None if is_on else same
            ),
        ]
        on = yield Step("on", say("ask-sight"), ways)
        yield confirmation(say("ask-sure-sight-on" if on else "ask-sure-sight-off"))

        def change(play: AnyPlay) -> None:
            insist(groups.why_busy(play))
            play.world = play.world.but(settings=play.world.settings.but(sight=on))
            with play.aloud():
                play.tell("sight-turned-on" if on else "sight-turned-off")

        return change
