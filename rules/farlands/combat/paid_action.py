"""The bases of the actions that are taken in one's turn."""

from collections.abc import Sequence
from typing import ClassVar

from rules.engine.action import TurnAction
from rules.engine.language.phrases import Value, joined, say
from rules.engine.steps.choices import Steps
from rules.engine.steps.prompts import Prospect
from rules.farlands.book import Cost
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks


class PaidAction(TurnAction):
    """A turn's action with a fixed price, which is checked before its choices and paid before its effect."""

    cost: ClassVar[Cost] = "instant"
    #: Even one who is bound hand and foot can do it.
    while_bound: ClassVar[bool] = False

    @classmethod
    def check(cls, profile: Profile) -> None:
        """Refuse it, whatever would be chosen."""

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield from ()

    def do(self, play: GamePlay, profile: Profile) -> None:
        """`profile` is of the actor before paying, in the world as the actor knows it."""
        raise NotImplementedError

    @classmethod
    def _allow(cls, profile: Profile) -> None:
        cls.check(profile)
        if not cls.while_bound:
            profile.forbid("bound")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        cls._allow(profile)
        budget.after(profile, cls.cost)
        yield from cls.choices(profile)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        profile = Profile(play.known(), actor)
        self._allow(profile)
        budget.pay(play, actor, self.cost)
        self.do(play, profile)


class Hostile(PaidAction):
    """An attack of any kind. One made from hiding meets a target that is off its guard."""

    reveals = True
    #: It ends stealth before it is made. Otherwise the blow or the spell decides that as it lands.
    brazen: ClassVar[bool] = True

    def perform(self, play: GamePlay) -> None:
        actor = play.current
        if actor and self.brazen:
            sneaks.end(play, actor)
        if actor and actor.hidden:
            play.change(actor, turn=actor.turn.but(unseen=True))
        super().perform(play)
        if actor and (now := play.fresh(actor)).turn.unseen and not play.blocking_question:
            play.change(now, turn=now.turn.but(unseen=False))


def provoking(profile: Profile, prospect: Prospect) -> Prospect:
    """The prospect of what lets adjacent enemies strike first."""
    if not (foes := profile.engaged_by):
        return prospect
    hint = joined(prospect.hint, say("farlands-provokes"), separator=" · ")
    return prospect._replace(hint=hint, warning=struck_by(foes))


def struck_by(foes: Sequence[Fighter]) -> Value:
    return say("warning-free-strike", who=joined(*(foe.name for foe in foes))) if foes else ""
