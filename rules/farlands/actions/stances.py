"""Defending oneself and others, and acting out of turn."""

from typing import Literal, get_args

from pydantic import Field

from rules.core import turns
from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.names import clean_name
from rules.core.phrases import Refusal, Value, say
from rules.farlands import budget, ground, hands, paths, rolls, statuses
from rules.farlands.actions.choosing import Deed, Errand, whom
from rules.farlands.profile import Profile
from rules.farlands.state import (
    REACTIONS,
    USUAL_DIFFICULTY,
    Fighter,
    Order,
    Reaction,
    Status,
    Table,
    Turn,
    View,
)

_TRIGGERS = ("move", "act")


def _not_yet(profile: Profile, key: str) -> None:
    if profile.has(key):
        raise Irrelevant("nothing-changes")


class Defend(Deed):
    """Gain +2 to Defence and Reflex until one's next turn."""

    type: Literal["defend"] = "defend"

    label = "farlands-action-defend"
    commands = ("defend",)
    cost = "extra"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "defending")

    def do(self, play: Table, profile: Profile) -> None:
        statuses.inflict(play, profile.fighter, statuses.until_next_turn("defending"))


class Parry(Deed):
    """Give up the round's attacks to parry as many more, but no more than one's Agility."""

    type: Literal["parry"] = "parry"

    label = "farlands-action-parry"
    commands = ("parry",)
    cost = "main"

    @classmethod
    def parries(cls, profile: Profile) -> int:
        arm = hands.melee_arm(profile)
        if arm is None:
            raise Irrelevant("farlands-no-melee-weapon")
        return min(budget.attack_count(profile, arm.weapon.length, full=False), profile.parameter("agility"))

    @classmethod
    def check(cls, profile: Profile) -> None:
        if cls.parries(profile) < 1:
            raise Refusal("farlands-too-slow-to-parry")

    def do(self, play: Table, profile: Profile) -> None:
        statuses.inflict(
            play, profile.fighter, statuses.until_next_turn("parrying", level=self.parries(profile))
        )


class _ForAlly(Deed):
    target: str

    @classmethod
    def allies(cls, profile: Profile) -> list[Fighter]:
        me = profile.fighter
        near = (other for other in profile.sight.creatures if ground.adjacent(me, other) and not other.dead)
        return [other for other in near if other.side == me.side and other.id != me.id]

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not cls.allies(profile):
            raise Irrelevant("farlands-no-ally-near")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield whom(cls.allies(profile), lambda _: None)

    def ally(self, profile: Profile) -> Fighter:
        ally = profile.sight.creature(self.target)
        if ally not in self.allies(profile):
            raise Refusal("farlands-wrong-target", who=ally.name)
        return ally


class Guard(_ForAlly):
    """Guard an adjacent ally until one's next turn."""

    type: Literal["guard"] = "guard"

    label = "farlands-action-guard"
    commands = ("guard",)
    cost = "extra"

    def do(self, play: Table, profile: Profile) -> None:
        me, ally = profile.fighter, self.ally(profile)
        statuses.inflict(play, me, statuses.until_next_turn("guarding", ally.id), quietly=True)
        play.tell("farlands-guards", who=me, ally=ally)


class Shake(_ForAlly):
    """Shake an adjacent ally out of a trance."""

    type: Literal["shake"] = "shake"

    label = "farlands-action-shake"
    reveals = True
    cost = "extra"

    @classmethod
    def allies(cls, profile: Profile) -> list[Fighter]:
        def entranced(ally: Fighter) -> bool:
            return any("shake" in rule.cures for _, rule in Profile(profile.sight, ally).conditions.values())

        return [ally for ally in super().allies(profile) if entranced(ally)]

    def do(self, play: Table, profile: Profile) -> None:
        statuses.cure(play, self.ally(profile), "shake")


class DropProne(Deed):
    """Drop flat: harder to shoot, easier to strike."""

    type: Literal["drop_prone"] = "drop_prone"

    label = "farlands-action-drop-prone"
    cost = "free"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "prone")
        profile.forbid("no_move")

    def do(self, play: Table, profile: Profile) -> None:
        statuses.knock_down(play, profile.fighter, quietly=True)
        statuses.inflict(play, profile.fighter, Status(key="lying_flat"))


class Tumble(Deed):
    """Roll as part of a move: Acrobatics gives +2 to Defence, and failure leaves one prone."""

    type: Literal["tumble"] = "tumble"

    label = "farlands-action-tumble"
    cost = "free"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "rolling")
        turn = profile.fighter.turn
        if not (turn.moves or turn.shifted):
            raise Irrelevant("farlands-roll-needs-move")
        paths.check_can_move(profile)

    def do(self, play: Table, profile: Profile) -> None:
        if rolls.check(play, profile.fighter, "acrobatics", USUAL_DIFFICULTY):
            statuses.inflict(play, profile.fighter, statuses.until_next_turn("rolling"))
        else:
            statuses.knock_down(play, profile.fighter)


class RaiseShield(Deed):
    """Raise the shield in hand: cover from the front, at half speed."""

    type: Literal["raise_shield"] = "raise_shield"

    label = "farlands-action-raise-shield"
    commands = ("shield",)
    cost = "free"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _not_yet(profile, "shield_raised")
        if not any(item.shield for item in profile.fighter.held):
            raise Irrelevant("farlands-no-shield")
        turn = profile.fighter.turn
        if turn.moves and turn.metres > turn.moves * (profile.speed.total // 2):
            raise Refusal("farlands-too-fast-for-shield")

    def do(self, play: Table, profile: Profile) -> None:
        statuses.inflict(play, profile.fighter, Status(key="shield_raised"))


class LowerShield(Deed):
    """Lower the shield, at no cost."""

    type: Literal["lower_shield"] = "lower_shield"

    label = "farlands-action-lower-shield"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not profile.has("shield_raised"):
            raise Irrelevant("nothing-changes")

    def do(self, play: Table, profile: Profile) -> None:
        statuses.lift(play, profile.fighter, "shield_raised")


def _trigger_name(trigger: str) -> Value:
    return say(f"farlands-trigger-{trigger}") if trigger in _TRIGGERS else trigger


class Hold(Deed):
    """Hold the Main action until something happens, or lose it at one's next turn."""

    type: Literal["hold"] = "hold"
    trigger: str = Field(
        description="`move` or `act` attacks the first enemy to do so. Other words wait for `release`."
    )

    label = "farlands-action-hold"
    commands = ("hold",)
    cost = "free"

    @classmethod
    def check(cls, profile: Profile) -> None:
        budget.after(profile, "main")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        options = [Option(trigger, _trigger_name(trigger), names=(trigger,)) for trigger in _TRIGGERS]
        yield Step("trigger", say("farlands-ask-trigger"), options, "text")

    def do(self, play: Table, profile: Profile) -> None:
        me, trigger = budget.pay(play, profile.fighter, "main"), clean_name(self.trigger)
        statuses.inflict(play, me, statuses.until_next_turn("waiting", trigger=trigger), quietly=True)
        play.tell("farlands-holds-action", who=me, trigger=me.guard(_trigger_name(trigger), "…"))


class Release(Errand):
    """Take the held Main action now. The turn that it breaks into goes on afterwards."""

    type: Literal["release"] = "release"

    label = "farlands-action-release"
    commands = ("release",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        if not actor.status("waiting") or not sight.in_fight or sight.fight.current == actor.id:
            raise Irrelevant("farlands-nothing-held")
        if question := sight.blocking_question:
            raise Refusal("question-first", question=question.prompt)

    def do(self, play: Table, profile: Profile) -> None:
        me, fight = profile.fighter, play.fight
        if play.blocking_question or fight.current is None:
            raise Refusal("gm-is-up")
        play.tell("farlands-released", who=me)
        statuses.lift(play, me, "waiting", quietly=True)
        play.change(me, turn=Turn(borrowed=True))
        both = (me.id, fight.current)
        play.change_fight(queue=(*both, *fight.queue), waited=(*fight.waited, *both))
        turns.next_turn(play)


class SetOrders(Errand):
    """Say whether a reaction is taken always, never, or only after asking."""

    type: Literal["orders"] = "orders"
    reaction: Reaction | Literal["all"] = "all"
    order: Order

    label = "farlands-action-orders"
    commands = ("orders",)

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        def option(key: str, hint: Value = "") -> Option:
            return Option(key, say(f"farlands-reaction-{key}"), actor.guard(hint), names=(key,))

        each = [option(key, say(f"farlands-order-{actor.orders.get(key, 'always')}")) for key in REACTIONS]
        yield Step("reaction", say("farlands-ask-which-reaction"), [option("all"), *each])
        orders = [Option(order, say(f"farlands-order-{order}"), names=(order,)) for order in get_args(Order)]
        yield Step("order", say("farlands-ask-order"), orders)

    def do(self, play: Table, profile: Profile) -> None:
        me, chosen = profile.fighter, REACTIONS if self.reaction == "all" else (self.reaction,)
        play.change(me, orders={**me.orders, **dict.fromkeys(chosen, self.order)})
        reaction, order = say(f"farlands-reaction-{self.reaction}"), say(f"farlands-order-{self.order}")
        with play.secretly(me.hidden or me.side != "party"):
            play.tell("farlands-orders-set", who=me, reaction=reaction, order=order)
