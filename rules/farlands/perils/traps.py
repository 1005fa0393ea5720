"""Getting out of a trap when there is no fight."""

from typing import Literal

from rules.engine.steps.choices import Irrelevant
from rules.farlands.character import checks, statuses
from rules.farlands.character.profile import Profile
from rules.farlands.prompts import AnytimeAction, out_of_fight
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight


class WorkFree(AnytimeAction):
    """Out of a fight, work loose from a trap or a net with Athletics."""

    type: Literal["work_free"] = "work_free"

    label = "farlands-action-work-free"
    icon = "unlink"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)
        if not actor.status("entangled"):
            raise Irrelevant("farlands-not-held")
        Profile(sight, actor).forbid("no_actions", "bound")

    def do(self, play: GamePlay, profile: Profile) -> None:
        if checks.check(play, profile.fighter, "athletics", USUAL_DIFFICULTY):
            statuses.lift(play, profile.fighter, "entangled")
