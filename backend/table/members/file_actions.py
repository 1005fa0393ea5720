"""The action that asks for an export. The bot does the rest in the GM's private chat."""

from typing import Literal

from backend.table.table_action import TableAction, TableSight, TableSteps, no_change
from rules.engine.action import GmAction
from rules.engine.language.phrases import say
from rules.engine.steps.choices import Option, Step


class SendExport(TableAction, GmAction, type="export"):
    """Have the bot send the GM, privately, the whole campaign as a file."""

    in_private: Literal[True] = True

    icon = "download"
    outlives_campaign = True

    def ask(self, sight: TableSight) -> TableSteps:
        # Nothing changes on the screen afterwards, so the step says where to look.
        send = [Option(True, say("export-send"))]
        yield Step("in_private", say("export-about"), send, default=True, is_consent=True)
        return no_change
