"""Putting off a turn, and the standing order that lets a fight go on without asking."""

from typing import Literal, get_args

from rules.engine.action import CreatureAction
from rules.engine.language.phrases import say
from rules.engine.referee.permits import holds
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.control import OwnTurn
from rules.trepet.combat import rounds
from rules.trepet.state import Fighter, ZoneOrder


class Wait(OwnTurn):
    """Before moving or playing a combination, put off the turn and its dice to the end of the round."""

    type: Literal["wait"] = "wait"

    label = "trepet-action-wait"
    icon = "hourglass"
    commands = ("wait",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        _need_someone_to_wait_for(sight, actor)
        yield from ()

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        _need_someone_to_wait_for(play.known(), actor)
        rounds.wait(play, actor)


def _need_someone_to_wait_for(sight: GameSight, actor: Fighter) -> None:
    if actor.id in sight.fight.waited and not holds(actor, "repeat"):
        raise Irrelevant("trepet-already-waited").waivable("repeat")
    if not any(sight.creature(name).awake for name in sight.fight.queue):
        raise Irrelevant("trepet-already-last")
    rounds.need_whole_turn(actor)


class Zone(CreatureAction):
    """Say what to do when an enemy leaves the personal zone: the best damage, nothing, or ask."""

    type: Literal["zone"] = "zone"
    order: ZoneOrder

    label = "trepet-action-zone"
    icon = "eye"
    commands = ("zone",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        now = actor.guard(say("trepet-as-now"))
        options = [
            Option(order, say(f"trepet-reaction-{order}"), now if order == actor.zone_order else "", (order,))
            for order in get_args(ZoneOrder)
        ]
        yield Step("order", say("trepet-ask-zone"), options)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        play.change(actor, zone_order=self.order)
        with play.secretly(actor.side != "party"):
            play.tell("trepet-zone-order", who=actor, order=say(f"trepet-reaction-{self.order}"))
