"""Getting out of a trap when there is no fight."""

from typing import Literal

from rules.core.choices import Irrelevant
from rules.farlands import rolls, statuses
from rules.farlands.actions.choosing import Errand, out_of_fight
from rules.farlands.profile import Profile
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, Table, View


class WorkFree(Errand):
    """Out of a fight, work loose from a trap or a net with Athletics."""

    type: Literal["work_free"] = "work_free"

    label = "farlands-action-work-free"
    icon = "unlink"

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        out_of_fight(sight)
        if not actor.status("entangled"):
            raise Irrelevant("farlands-not-held")
        Profile(sight, actor).forbid("no_actions", "bound")

    def do(self, play: Table, profile: Profile) -> None:
        if rolls.check(play, profile.fighter, "athletics", USUAL_DIFFICULTY):
            statuses.lift(play, profile.fighter, "entangled")
