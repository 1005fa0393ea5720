"""The bases of the actions that are taken in one's turn."""

from collections.abc import Sequence
from typing import ClassVar

from rules.engine.action import Mutation, TurnAction
from rules.engine.language.phrases import Refusal, Value, dotted, joined, say
from rules.engine.steps.prompts import Prospect
from rules.farlands.book import Cost
from rules.farlands.character import harm
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks


def need_arm(profile: Profile) -> None:
    """Refuse a fighter whose broken arm has given way in this turn."""
    me = profile.fighter
    if not me.turn.braced.get("broken_arm", True) and not profile.waives("status"):
        name = profile.sight.book.statuses["broken_arm"].name
        raise Refusal("farlands-status-forbids", who=me.name, status=name).waivable("status")


class PaidAction(TurnAction):
    """A turn's action with a fixed price, which is checked before its steps and paid before its change.

    `actor_conditions` come before the price, so that a pointless action is left out and not greyed.
    """

    cost: ClassVar[Cost] = "instant"
    #: Even an actor who is bound hand and foot can do it.
    while_bound: ClassVar[bool] = False

    def check_actor(self, sight: GameSight, actor: Fighter) -> None:
        super().check_actor(sight, actor)
        profile = Profile(sight, actor)
        if not self.while_bound:
            profile.forbid("bound")
        budget.after(profile, self.cost)
        if self.uses_arm(profile):
            need_arm(profile)

    def uses_arm(self, profile: Profile) -> bool:
        """Whether the action takes the main arm. If that is broken and gives way, nothing is paid or done."""
        return False

    def _as_actor(self, actor: Fighter, change: Mutation, play: GamePlay) -> None:
        with play.secretly(actor.hidden):
            if self.uses_arm(Profile(play, actor)) and not harm.bears(play, actor, "broken_arm"):
                return
        if self.cost != "instant":
            budget.pay(play, actor, self.cost)
        super()._as_actor(actor, change, play)


class Hostile(PaidAction):
    """An attack of any kind. One made from hiding meets a target that is off its guard."""

    reveals = True
    #: The actor's stealth ends before the attack. Otherwise the blow or the spell decides that as it lands.
    ends_stealth: ClassVar[bool] = True

    def _as_actor(self, actor: Fighter, change: Mutation, play: GamePlay) -> None:
        if self.ends_stealth:
            sneaks.end(play, actor)
        if actor.hidden:
            play.change(actor, turn=actor.turn.but(unseen=True))
        super()._as_actor(actor, change, play)
        if (now := play.fresh(actor)).turn.unseen and not play.blocking_question:
            play.change(now, turn=now.turn.but(unseen=False))


def provoking(profile: Profile, prospect: Prospect) -> Prospect:
    """Adds the warning for an action that lets adjacent enemies strike first."""
    if not (foes := profile.engaged_by):
        return prospect
    hint = dotted(prospect.hint, say("farlands-provokes"))
    return prospect._replace(hint=hint, warning=struck_by(foes))


def struck_by(foes: Sequence[Fighter]) -> Value:
    return say("warning-free-strike", who=joined(*(foe.name for foe in foes))) if foes else ""
