"""Putting out someone who is on fire, in a fight and out of one."""

from typing import Literal

from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Irrelevant, Steps
from rules.farlands.character import checks, harm, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.prompts import (
    AnytimeAction,
    PaidAction,
    companions,
    out_of_fight,
    whom,
)
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight


def _burning(profile: Profile) -> list[Fighter]:
    found = [other for other in companions(profile) if other.status("burning")]
    if not found:
        raise Irrelevant("farlands-nobody-burns")
    profile.forbid("no_actions", "bound")
    return found


def _douse(play: GamePlay, profile: Profile, target_id: str) -> bool:
    target = profile.sight.creature(target_id)
    if target not in _burning(profile):
        raise Refusal("farlands-nobody-burns")
    doused = checks.check(play, profile.fighter, "reflex", USUAL_DIFFICULTY, say("farlands-dousing"))
    if doused:
        statuses.cure(play, target, "dousing")
    return doused


class Douse(PaidAction):
    """Put out oneself or an adjacent ally, with a Main action and Reflex."""

    type: Literal["douse"] = "douse"
    target: str

    label = "farlands-action-douse"
    icon = "fire-extinguisher"
    cost = "main"

    @classmethod
    def check(cls, profile: Profile) -> None:
        _burning(profile)

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield whom(_burning(profile), lambda _: None, obvious=True)

    def do(self, play: GamePlay, profile: Profile) -> None:
        _douse(play, profile, self.target)


class Smother(AnytimeAction):
    """Out of a fight, put out oneself or an ally with Reflex. After a failure the fire burns for a round."""

    type: Literal["smother"] = "smother"
    target: str

    label = "farlands-action-smother"
    icon = "fire-extinguisher"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)
        if not any(other.status("burning") for other in sight.creatures):
            raise Irrelevant("farlands-nobody-burns")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield whom(_burning(Profile(sight, actor)), lambda _: None, obvious=True)

    def do(self, play: GamePlay, profile: Profile) -> None:
        if not _douse(play, profile, self.target):
            harm.suffer(play, play.creature(self.target), 1)
