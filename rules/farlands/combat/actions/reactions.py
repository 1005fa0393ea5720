"""Held actions and standing orders, by which a fighter acts out of turn."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.combat import turns
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.conditions import no_question
from rules.engine.steps.prompts import keyed_options
from rules.farlands.character import statuses
from rules.farlands.character.conditions import LivingAction
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.state import REACTIONS, Fighter, GamePlay, GameSight, Order, Reaction, Turn

_TRIGGERS = ("move", "act")


class Hold(PaidAction, type="hold"):
    """Hold the Main action until something happens, or lose it at one's next turn."""

    trigger: str = Field(
        description="`move` or `act` attacks the first enemy to do so. Other words wait for `release`."
    )

    icon = "timer"
    commands = ("hold",)
    cost = "on_move"
    actor_conditions = (lambda sight, actor: budget.after(Profile(sight, actor), "main"),)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        options = keyed_options("farlands-trigger", _TRIGGERS)
        trigger = clean_name((yield Step("trigger", say("farlands-ask-trigger"), options, "text")))
        name = say(f"farlands-trigger-{trigger}") if trigger in _TRIGGERS else trigger

        def change(play: GamePlay) -> None:
            budget.pay(play, actor, "main")
            statuses.inflict(play, actor, statuses.until_next_turn("waiting", trigger=trigger), quietly=True)
            play.tell("farlands-holds-action", who=actor, trigger=actor.guard(name, "…"))

        return change


class Release(LivingAction, type="release"):
    """Take the held Main action now. The turn that it breaks into goes on afterwards."""

    icon = "zap"
    commands = ("release",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        if not actor.status("waiting") or not sight.in_fight or sight.fight.current == actor.id:
            raise Irrelevant("farlands-nothing-held")
        no_question(sight)

        def change(play: GamePlay) -> None:
            # A hidden creature's question stops the fight too, though the steps could not see it.
            if play.blocking_question or play.fight.current is None:
                raise Refusal("gm-is-up").waivable("turn")
            play.tell("farlands-released", who=actor)
            statuses.lift(play, actor, "waiting", quietly=True)
            play.change(actor, turn=Turn(borrowed=True))
            turns.cut_in(play, actor)

        return change


class SetOrders(LivingAction, type="orders"):
    """Say whether a reaction is taken always, never, or only after asking, and who rolls a fight's saves."""

    reaction: Reaction | Literal["all", "saves"] = "all"
    order: Order

    icon = "list-checks"
    actor_prompt = "ask-at-whom"
    commands = ("orders",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        def option(key: str, hint: Value = "") -> Option:
            return Option(key, say(f"farlands-reaction-{key}"), actor.guard(hint), names=(key,))

        each = [option(key, say(f"farlands-order-{actor.order(key)}")) for key in REACTIONS]
        if actor.hero:
            each.append(
                option("saves", say(f"farlands-saves-{'ask' if actor.rolls_own_saves else 'always'}"))
            )
        reaction = yield Step("reaction", say("farlands-ask-which-reaction"), [option("all"), *each])
        if reaction == "saves":
            return (yield from _who_rolls_saves(actor))
        orders = keyed_options("farlands-order", get_args(Order))
        order = yield Step("order", say("farlands-ask-order"), orders)

        def change(play: GamePlay) -> None:
            chosen = REACTIONS if reaction == "all" else (reaction,)
            play.change(actor, orders={**actor.orders, **dict.fromkeys(chosen, order)})
            reaction_name, order_name = say(f"farlands-reaction-{reaction}"), say(f"farlands-order-{order}")
            with play.secretly(actor.hidden or actor.side != "party"):
                play.tell("farlands-orders-set", who=actor, reaction=reaction_name, order=order_name)

        return change


def _who_rolls_saves(actor: Fighter) -> Steps:
    ways = [
        Option(way, say(f"farlands-saves-{way}"), names=(way, say(f"farlands-order-{way}")))
        for way in ("always", "ask")
    ]
    way = yield Step("order", say("farlands-ask-saves"), ways)

    def change(play: GamePlay) -> None:
        play.change(actor, rolls_own_saves=way == "ask")
        name, order = say("farlands-reaction-saves"), say(f"farlands-saves-{way}")
        with play.secretly(actor.hidden):
            play.tell("farlands-orders-set", who=actor, reaction=name, order=order)

    return change
