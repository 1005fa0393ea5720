"""The rules' front door: state, action, dice and content go in; new state and events come out."""

from collections.abc import Callable
from typing import Any

from rules.core import turns
from rules.core.action import Action, TurnAction
from rules.core.maps import BattleMap
from rules.core.phrases import Text
from rules.core.play import AnyPlay, Chance, Play
from rules.core.ruleset import AnyRuleset
from rules.core.sight import Viewer
from rules.core.world import Scene, Settings, World

BLANK_MAP = ("." * 12,) * 12


def new_world(ruleset: AnyRuleset, title: Text, chance: Chance) -> World[Any, Any]:
    scene = chance.new_id()
    blank = BattleMap(rows=BLANK_MAP, legend=ruleset.terrain)
    return World(Settings(scene=scene), {scene: Scene(title=title)}, {scene: blank})


def decide(
    ruleset: AnyRuleset, world: World[Any, Any], viewer: Viewer, action: Action, chance: Chance
) -> AnyPlay:
    """Play one action and all that follows from it, or raise a `Refusal`."""
    play = Play(ruleset, world, viewer, chance)
    known = play.known()
    if isinstance(action, TurnAction):
        action.check_turn(known)
    action.authorise(known)
    return conclude(play, action.perform)


def conclude(play: AnyPlay, change: Callable[[AnyPlay], None]) -> AnyPlay:
    change(play)
    play.ruleset.settle(play)
    turns.settle(play)
    if any(die.entered for die in play.dice):
        with play.secretly(all(event.gm_only for event in play.events)):
            play.tell("rolled-entered-dice")
    return play
