"""Getting out of a trap when there is no fight."""

from typing import Literal

from rules.engine.action import CreatureAction, Steps
from rules.engine.steps.choices import Irrelevant
from rules.farlands.character import checks, statuses
from rules.farlands.character.conditions import alive, out_of_fight
from rules.farlands.character.profile import Profile
from rules.farlands.state import USUAL_DIFFICULTY, Fighter, GamePlay, GameSight


class WorkFree(CreatureAction):
    """Out of a fight, work loose from a trap or a net with Athletics."""

    type: Literal["work_free"] = "work_free"

    label = "farlands-action-work-free"
    icon = "unlink"
    conditions = (out_of_fight,)
    actor_conditions = (alive,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not actor.status("entangled"):
            raise Irrelevant("farlands-not-held")
        Profile(sight, actor).forbid("no_actions", "bound")
        yield from ()

        def change(play: GamePlay) -> None:
            if checks.check(play, actor, "athletics", USUAL_DIFFICULTY):
                statuses.lift(play, actor, "entangled")

        return change
