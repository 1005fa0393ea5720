"""What a route would bring. It is played once on a copy, and each shorter stretch is a part of that."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay, Upkeep
from rules.engine.scene import clock, previews
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import World
from rules.features.travel import journey, world_map
from rules.features.travel.journey import Stretch

#: The events that tell of things which stay behind.
_LEFT = ("-depot-left", "-loot-left", "-stash-left")


class Stage(NamedTuple):
    """The game after a cell or a night."""

    where: Value
    world: World[Any, Any]
    cell: Cell
    minutes: int
    is_night: bool
    upkeep: Upkeep


class RoutePreview:
    def __init__(self, sight: AnySight, route: tuple[Cell, ...]) -> None:
        self._sight = sight
        whole, rehearsal = self._play(route, "whole")
        day = list(takewhile(lambda stage: not stage.is_night, whole))
        # Late in the day, one more cell is a forced march, which the whole way does not make.
        cell = day[:1] or self._play(route, "cell")[0]
        self.stages: dict[Stretch, Sequence[Stage]] = {"day": day, "whole": whole, "cell": cell}
        self._stopped = rehearsal.upkeep.stop
        self.stop = world_map.of(rehearsal).party
        viewer = sight.viewer
        told = (e for e in rehearsal.events if viewer.knows_secrets or e.is_heard_by(viewer.confidants))
        self.left_behind = [event.phrase for event in told if event.phrase.code.endswith(_LEFT)]

    def _play(self, route: tuple[Cell, ...], stretch: Stretch) -> tuple[list[Stage], AnyPlay]:
        sight = self._sight
        play = previews.rehearsal(sight)
        stages, before = [], world_map.of(sight).party
        try:
            for where in journey.walk(play, route, stretch):
                cell, upkeep = world_map.of(play).party, play.upkeep
                stages.append(Stage(where, play.world, cell, upkeep.minutes, cell == before, upkeep))
                before = cell
        except clock.Deadly as refusal:
            # Another stretch may still be possible, such as one more cell to a lake.
            play = previews.rehearsal(sight)
            play.upkeep = Upkeep(stop=refusal.phrase)
        return stages, play

    def minutes(self, stretch: Stretch) -> int:
        stages = self.stages[stretch]
        return stages[-1].minutes if stages else 0

    def outcome(self, stretch: Stretch) -> previews.Preview:
        def replay(play: AnyPlay) -> Iterator[Value]:
            for stage in self.stages[stretch]:
                play.world, play.upkeep = stage.world, stage.upkeep
                yield stage.where
            if stretch == "whole":
                play.upkeep = play.upkeep._replace(stop=self._stopped)

        return previews.of(self._sight, replay)
