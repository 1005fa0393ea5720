"""The campaign's own name."""

from typing import Literal

from backend.table.table_action import GmTableAction, TableEdit
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Step, Steps


class RenameCampaign(GmTableAction):
    """Give the campaign another title, also after it has ended."""

    type: Literal["rename_campaign"] = "rename_campaign"
    title: str

    label = "action-rename-campaign"
    icon = "pencil"
    commands = ("rename",)
    outlives_campaign = True

    def steps(self, sight: AnySight) -> Steps:
        yield Step("title", say("ask-campaign-title"), accepts="text")

    def arrange(self, edit: TableEdit) -> None:
        title = clean_name(self.title)
        if title == edit.title:
            raise Refusal("nothing-changes")
        edit.title = title
        edit.play.tell("campaign-renamed", title=title)
