"""The campaign's own name."""

from typing import Literal

from backend.table.house.sitting import GmHouseAction, Sitting
from rules.core.choices import Step, Steps
from rules.core.names import clean_name
from rules.core.phrases import Refusal, say
from rules.core.sight import AnySight


class RenameCampaign(GmHouseAction):
    """Give the campaign another title, also after it has ended."""

    type: Literal["rename_campaign"] = "rename_campaign"
    title: str

    label = "action-rename-campaign"
    icon = "pencil"
    commands = ("rename",)
    outlives_campaign = True

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        yield Step("title", say("ask-campaign-title"), accepts="text")

    def arrange(self, sitting: Sitting) -> None:
        title = clean_name(self.title)
        if title == sitting.title:
            raise Refusal("nothing-changes")
        sitting.title = title
        sitting.play.tell("campaign-renamed", title=title)
