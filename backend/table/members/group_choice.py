"""Turning to another group of a split party."""

from typing import Literal

from pydantic import Field

from backend.table.table_action import TableAction, TableEdit
from rules.engine.language.phrases import say
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step, Steps


class TurnTo(TableAction):
    """Look at another group, and act there. It changes nothing in the game, and tells nobody."""

    type: Literal["turn_to"] = "turn_to"
    group: str = Field(description="A scene's id. A player may turn only to their own characters' groups.")

    label = "action-turn-to"
    icon = "arrow-right-left"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.is_split:
            raise Irrelevant("party-is-whole")

    def steps(self, sight: AnySight) -> Steps:
        yield Step(
            "group", say("ask-group"), [Option(s, sight.turned_to(s).group_name) for s in sight.own_scenes]
        )

    def arrange(self, edit: TableEdit) -> None:
        me, play = edit.me, edit.play
        viewer = Viewer(me.role == "gm", me.creatures, play.viewer.in_public)
        if self.group not in Sight(play.ruleset, play.world, viewer).own_scenes:
            raise Stale("group-gone")
        edit.change_habits(group=self.group)
