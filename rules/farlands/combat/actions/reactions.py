"""Acting out of turn: held actions and standing orders."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.combat import turns
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.farlands.character import statuses
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.prompts import AnytimeAction
from rules.farlands.state import (
    REACTIONS,
    Fighter,
    GamePlay,
    GameSight,
    Order,
    Reaction,
    Turn,
)

_TRIGGERS = ("move", "act")


def _trigger_name(trigger: str) -> Value:
    return say(f"farlands-trigger-{trigger}") if trigger in _TRIGGERS else trigger


class Hold(PaidAction):
    """Hold the Main action until something happens, or lose it at one's next turn."""

    type: Literal["hold"] = "hold"
    trigger: str = Field(
        description="`move` or `act` attacks the first enemy to do so. Other words wait for `release`."
    )

    label = "farlands-action-hold"
    icon = "timer"
    commands = ("hold",)
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        budget.after(profile, "main")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        options = [Option(trigger, _trigger_name(trigger), names=(trigger,)) for trigger in _TRIGGERS]
        yield Step("trigger", say("farlands-ask-trigger"), options, "text")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, trigger = budget.pay(play, profile.fighter, "main"), clean_name(self.trigger)
        statuses.inflict(play, me, statuses.until_next_turn("waiting", trigger=trigger), quietly=True)
        play.tell("farlands-holds-action", who=me, trigger=me.guard(_trigger_name(trigger), "…"))


class Release(AnytimeAction):
    """Take the held Main action now. The turn that it breaks into goes on afterwards."""

    type: Literal["release"] = "release"

    label = "farlands-action-release"
    icon = "zap"
    commands = ("release",)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if not actor.status("waiting") or not sight.in_fight or sight.fight.current == actor.id:
            raise Irrelevant("farlands-nothing-held")
        if question := sight.blocking_question:
            raise Refusal("question-first", question=question.prompt)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, fight = profile.fighter, play.fight
        if play.blocking_question or fight.current is None:
            raise Refusal("gm-is-up").waivable("turn")
        play.tell("farlands-released", who=me)
        statuses.lift(play, me, "waiting", quietly=True)
        play.change(me, turn=Turn(borrowed=True))
        turns.cut_in(play, me)


class SetOrders(AnytimeAction):
    """Say whether a reaction is taken always, never, or only after asking."""

    type: Literal["orders"] = "orders"
    reaction: Reaction | Literal["all"] = "all"
    order: Order

    label = "farlands-action-orders"
    icon = "list-checks"
    commands = ("orders",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        def option(key: str, hint: Value = "") -> Option:
            return Option(key, say(f"farlands-reaction-{key}"), actor.guard(hint), names=(key,))

        each = [option(key, say(f"farlands-order-{actor.orders.get(key, 'always')}")) for key in REACTIONS]
        yield Step("reaction", say("farlands-ask-which-reaction"), [option("all"), *each])
        orders = [Option(order, say(f"farlands-order-{order}"), names=(order,)) for order in get_args(Order)]
        yield Step("order", say("farlands-ask-order"), orders)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, chosen = profile.fighter, REACTIONS if self.reaction == "all" else (self.reaction,)
        play.change(me, orders={**me.orders, **dict.fromkeys(chosen, self.order)})
        reaction, order = say(f"farlands-reaction-{self.reaction}"), say(f"farlands-order-{self.order}")
        with play.secretly(me.hidden or me.side != "party"):
            play.tell("farlands-orders-set", who=me, reaction=reaction, order=order)
