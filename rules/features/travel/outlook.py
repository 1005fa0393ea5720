"""What a route would bring. It is played once on a copy, and each shorter stretch is a part of that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay, Play, Rehearsal
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import EnteredDice, World
from rules.features.travel import journey, world_map
from rules.features.travel.hooks import Outcome, TravelHooks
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


class Outlook:
    def __init__(self, sight: AnySight, route: tuple[Cell, ...]) -> None:
        self._sight = sight
        whole, rehearsal = self._play(route, "whole")
        day = list(takewhile(lambda stage: not stage.is_night, whole))
        # Late in the day, one more cell is a forced march, which the whole way does not make.
        cell = day[:1] or self._play(route, "cell")[0]
        self.stages: dict[Stretch, Sequence[Stage]] = {"day": day, "whole": whole, "cell": cell}
        self.stop = world_map.of(rehearsal).party
        viewer = sight.viewer
        told = (e for e in rehearsal.events if viewer.knows_secrets or e.is_heard_by(viewer.confidants))
        self.left_behind = [event.phrase for event in told if event.phrase.code.endswith(_LEFT)]

    def _play(self, route: tuple[Cell, ...], stretch: Stretch) -> tuple[list[Stage], AnyPlay]:
        sight = self._sight
        # Mishaps come on high faces, so a rehearsal has none.
        play = Play(sight.ruleset, replace(sight.world, entered=EnteredDice()), sight.viewer, Rehearsal())
        stages, before = [], world_map.of(sight).party
        for where in journey.walk(play, route, stretch):
            cell = world_map.of(play).party
            stages.append(
                Stage(where, play.world, cell, play.scene.clock - sight.scene.clock, cell == before)
            )
            before = cell
        return stages, play

    def minutes(self, stretch: Stretch) -> int:
        stages = self.stages[stretch]
        return stages[-1].minutes if stages else 0

    def outcome(self, stretch: Stretch) -> Outcome:
        def replay(play: AnyPlay) -> Iterator[Value]:
            for stage in self.stages[stretch]:
                play.world = stage.world
                yield stage.where

        return self._sight.hooks(TravelHooks).outcome(self._sight, replay)
