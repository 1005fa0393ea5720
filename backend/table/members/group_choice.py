"""The action by which a member turns to another group of a split party."""

from typing import Literal

from pydantic import Field

from backend.table.table_action import TableAction, TableSight, TableSteps
from rules.engine.language.phrases import say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step


def _party_is_split(sight: AnySight) -> None:
    if not sight.is_split:
        raise Irrelevant("party-is-whole")


class TurnTo(TableAction):
    """Look at another group, and act there. It changes nothing in the game, and tells nobody."""

    type: Literal["turn_to"] = "turn_to"
    group: str = Field(description="A scene's id. A player may turn only to their own characters' groups.")

    label = "action-turn-to"
    icon = "arrow-right-left"
    conditions = (_party_is_split,)

    def ask(self, sight: TableSight) -> TableSteps:
        options = [Option(scene, sight.turned_to(scene).group_name) for scene in sight.own_scenes]
        group = yield Step("group", say("ask-group"), options, if_unlisted=Stale("group-gone"))
        return lambda edit: edit.change_own_settings(group=group)
