"""Putting off a turn, and the standing order that lets a fight go on without asking."""

from typing import get_args

from rules.engine.action import CreatureAction, Steps, TurnAction
from rules.engine.language.phrases import say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_control
from rules.trepet.combat import rounds
from rules.trepet.state import Fighter, ZoneOrder


class Wait(TurnAction, type="wait"):
    """Before moving or playing a combination, put off the turn and its dice to the end of the round."""

    icon = "hourglass"
    commands = ("wait",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if actor.id in sight.fight.waited and not is_waived(actor, "repeat"):
            raise Irrelevant("trepet-already-waited").waivable("repeat")
        if not any(sight.creature(name).awake for name in sight.fight.queue):
            raise Irrelevant("trepet-already-last")
        rounds.need_whole_turn(actor)
        yield from ()
        return lambda play: rounds.wait(play, play.fresh(actor))


class Zone(CreatureAction, type="zone"):
    """Say what to do when an enemy leaves the personal zone: strike, with МЭ or without, let go, or ask."""

    order: ZoneOrder

    icon = "eye"
    actor_prompt = "ask-at-whom"
    commands = ("zone",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        now = actor.guard(say("trepet-as-now"))
        options = [
            Option(order, say(f"trepet-reaction-{order}"), now if order == actor.zone_order else "", (order,))
            for order in get_args(ZoneOrder)
        ]
        chosen = yield Step("order", say("trepet-ask-zone"), options)

        def change(play: GamePlay) -> None:
            play.change(actor, zone_order=chosen)
            with play.secretly(actor.side != "party"):
                play.tell("trepet-zone-order", who=actor, order=say(f"trepet-reaction-{chosen}"))

        return change
