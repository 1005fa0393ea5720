"""A beat: the cells between which one of the GM's creatures walks while the party does."""

from collections.abc import Iterator

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import footsteps
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import causes
from rules.engine.steps.choices import Cells, Irrelevant, Step, creature_option
from rules.engine.steps.conditions import in_private
from rules.features.walks import paths

MOST_STOPS = 12


class Patrols:
    """Everyone who has a beat takes a step for each step of the party's walker."""

    def __init__(self, play: AnyPlay, walker: Creature) -> None:
        on_duty = (c for c in play.creatures if c.beat and c.id != walker.id)
        self._rounds = [_round(play, creature) for creature in on_duty]

    def step(self) -> bool:
        """Gives whether a patrol has come into the party's view."""
        return True in [next(each, False) for each in self._rounds]


def _round(play: AnyPlay, patrol: Creature) -> Iterator[bool]:
    barred = 0
    while not play.ruleset.is_out(patrol := play.fresh(patrol)) and barred < len(patrol.beat):
        stop = patrol.beat[0]
        path = paths.path_to(play, patrol, stop) if play.map.holds(stop) else None
        barred = 0 if path else barred + 1
        # It shuts each door behind itself, and so never rests in a doorway.
        for cell in filter(play.map.is_open, path or ()):
            while paths.occupants(play, patrol, cell):
                yield False
            if play.fresh(patrol).fogged:
                play.change(patrol, met=False)
            play.change(patrol, facing=paths.facing(play, play.fresh(patrol).cell, cell))
            yield footsteps.arrive(play, patrol, cell)
            if play.ruleset.is_out(play.fresh(patrol)):
                return
        play.change(patrol, beat=(*patrol.beat[1:], stop))


def shown(creature: Creature) -> Value:
    return joined(*(cell.label for cell in creature.beat), separator=" → ")


class SetBeat(GmAction, type="patrol"):
    """Give a creature a beat: while the party walks, it goes to each cell in turn and comes back."""

    creature: str
    cells: Cells = Field(description='The stops in order, such as "C3 F3 F9". Its own cell ends the beat.')

    icon = "route"
    shelf = "map"
    commands = ("patrol",)
    preparation = "always"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        options = [creature_option(c, shown(c)) for c in sight.creatures if c.side != "party"]
        if not options:
            raise Irrelevant("no-creatures")
        patrol = sight.creature((yield Step("creature", say("ask-patrol-walker"), options)))
        named = sight.map.read_cells((yield Step("cells", say("ask-beat"), (), "cell", many=True)))
        stops = [cell for cell in named if cell != patrol.cell]
        if len(stops) > MOST_STOPS:
            raise Refusal("beat-too-long", limit=MOST_STOPS)
        if not stops and not patrol.beat:
            raise Refusal("nothing-changes")
        for stop in stops:
            if not sight.map.is_open(stop):
                raise causes.no_footing(sight, stop)
            if paths.path_to(sight, patrol, stop) is None:
                raise Refusal("walk-no-way", who=patrol.name, cell=stop.label)

        def change(play: AnyPlay) -> None:
            changed = play.change(patrol, beat=(*stops, patrol.cell) if stops else ())
            with play.secretly():
                play.tell("beat-set" if stops else "beat-ended", who=changed, cells=shown(changed))

        return change
