"""Turning to another group of a split party."""

from typing import Literal

from pydantic import Field

from backend.table.house.sitting import HouseAction, Sitting
from rules.core.choices import Irrelevant, Option, Stale, Step, Steps
from rules.core.phrases import say
from rules.core.sight import AnySight, Sight, Viewer


class TurnTo(HouseAction):
    """Look at another group, and act there. It changes nothing in the game, and tells nobody."""

    type: Literal["turn_to"] = "turn_to"
    group: str = Field(description="A scene's id. A player may turn only to their own characters' groups.")

    label = "action-turn-to"
    icon = "arrow-right-left"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.is_split:
            raise Irrelevant("party-is-whole")

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield Step(
            "group", say("ask-group"), [Option(s, sight.turned_to(s).group_name) for s in sight.own_scenes]
        )

    def arrange(self, sitting: Sitting) -> None:
        me, play = sitting.me, sitting.play
        viewer = Viewer(me.role == "gm", me.creatures, play.viewer.in_public)
        if self.group not in Sight(play.ruleset, play.world, viewer).own_scenes:
            raise Stale("group-gone")
        sitting.change_habits(group=self.group)
