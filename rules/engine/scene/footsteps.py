"""What a step sets off, and the hold that stops the party until the GM comes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.engine.feature import Hooks
from rules.engine.language.phrases import Value, joined, say
from rules.engine.play import AnyPlay, Footstep
from rules.engine.scene import clock, fog, shared_maps
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature, Hold


@dataclass(frozen=True)
class StepTrigger:
    """What a feature does when a creature has entered a cell. `fire` gives whether the creature must stop."""

    fire: Callable[[AnyPlay, Creature], bool]
    #: The known cells that a walk goes round if it can.
    shunned: Callable[[AnySight], Iterable[Cell]] = lambda sight: ()


class WalkHooks(Hooks):
    """What a walk asks a game."""

    def check_walker(self, sight: AnySight, creature: Any) -> None:
        """Refuse a creature that is in no state to walk. One that is out has been refused already."""

    def cells_a_minute(self, sight: AnySight, creature: Any) -> int:
        """An explorer looks and listens, and so covers in a minute only what one move of a fight does."""
        return 6

    def allows_diagonals(self, sight: AnySight) -> bool:
        return True

    def spend(self, play: AnyPlay, walkers: Sequence[Any], minutes: int) -> None:
        """Let the minutes of a walk pass."""
        clock.advance(play, minutes, "toil")

    def meet(self, play: AnyPlay, strangers: Sequence[Any]) -> Value:
        """Settle who has noticed whom, once the party has seen these. Gives what the GM should know."""
        return ""


def arrive(play: AnyPlay, creature: Creature, cell: Cell, *, looks: bool = True) -> bool:
    """Puts a creature on the next cell of any move or push. Gives whether it must stop there."""
    shared_maps.gather(play, creature)
    was = play.fresh(creature)
    is_secret = was.hidden and not was.fogged
    play.footsteps.append(Footstep(was.id, was.cell, cell, is_secret))
    creature = play.change(creature, cell=cell)
    has_met = looks and meet(play, fog.look(play, creature))
    fired = [trigger.fire(play, play.fresh(creature)) for trigger in play.ruleset.extensions(StepTrigger)]
    return has_met or any(fired)


def halt(play: AnyPlay, why: Value) -> None:
    """Holds the party and calls the GM, who alone reads `why`. A fight needs neither."""
    if play.in_fight:
        return
    earlier = play.scene.hold.call if play.scene.hold else ""
    play.change_scene(hold=Hold(call=joined(earlier, why, separator=" ") if earlier else why))
    if not earlier:
        play.tell("party-halted")


def meet(play: AnyPlay, seen: Sequence[Creature]) -> bool:
    """Halts the party if it has not met all of these before. Gives whether it did."""
    strangers = [play.change(c, met=True) for c in seen if is_stranger(play, c)]
    if not strangers or play.in_fight:
        return False
    advice = play.hooks(WalkHooks).meet(play, strangers)
    halt(play, say("hold-meeting", who=joined(*(c.name for c in strangers)), advice=advice))
    return True


def is_stranger(sight: AnySight, creature: Creature) -> bool:
    return not (creature.met or creature.side == "party" or sight.ruleset.is_out(creature))


def meet_unfogged(play: AnyPlay, before: Mapping[str, Creature]) -> None:
    """After a player's action, such as opening a door: the party meets whoever has come into view."""
    if not (play.viewer.gm or play.in_fight):
        meet(play, [c for c in play.creatures if not c.hidden and c.id in before and before[c.id].fogged])
