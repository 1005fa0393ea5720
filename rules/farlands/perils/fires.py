"""Putting out someone who is on fire, in a fight and out of one."""

from functools import partial

from rules.engine.action import Steps
from rules.engine.language.phrases import say
from rules.engine.steps.choices import Irrelevant
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import companions, which_target
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight


def _burning(sight: GameSight, actor: Fighter) -> list[Fighter]:
    profile = Profile(sight, actor)
    found = [other for other in companions(profile) if other.status("burning")]
    if not found:
        raise Irrelevant("farlands-nobody-burns")
    profile.forbid("no_actions", "bound")
    return found


def _douse(actor: Fighter, target: Fighter, play: GamePlay) -> bool:
    doused = checks.check(play, actor, "reflex", USUAL_DIFFICULTY, say("farlands-dousing"))
    if doused:
        statuses.cure(play, target, "dousing")
    return doused


class Douse(PaidAction, type="douse"):
    """Put out oneself or an adjacent ally, with a Main action and Reflex."""

    target: str

    icon = "fire-extinguisher"
    cost = "main"
    actor_conditions = (_burning,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        target = sight.creature((yield which_target(_burning(sight, actor), obvious=True)))
        return partial(_douse, actor, target)


class Smother(PeacetimeAction, type="smother"):
    """Out of a fight, put out oneself or an ally with Reflex. After a failure the fire burns for a round."""

    target: str

    icon = "fire-extinguisher"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        target = sight.creature((yield which_target(_burning(sight, actor), obvious=True)))

        def change(play: GamePlay) -> None:
            if not _douse(actor, target, play):
                harm.suffer(play, play.fresh(target), 1)

        return change
