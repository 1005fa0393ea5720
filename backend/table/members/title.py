"""The campaign's own name."""

from dataclasses import replace
from typing import Literal

from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine.action import GmAction
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, say
from rules.engine.places import Ranks
from rules.engine.steps.choices import Step


class RenameCampaign(TableAction, GmAction):
    """Give the campaign another title, also after it has ended."""

    type: Literal["rename_campaign"] = "rename_campaign"
    title: str

    label = "action-rename-campaign"
    icon = "pencil"
    commands = ("rename",)
    listed = Ranks(help_table=80)
    outlives_campaign = True

    def ask(self, sight: TableSight) -> TableSteps:
        typed = yield Step("title", say("ask-campaign-title"), accepts="text")

        def change(edit: TableEdit) -> None:
            title = clean_name(typed)
            if title == edit.row.title:
                raise Refusal("nothing-changes")
            edit.row = replace(edit.row, title=title)
            edit.play.tell("campaign-renamed", title=title)

        return change
