"""The actions that ask for an export or an import. The bot does the rest in the GM's private chat."""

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
        yield _to_private_chat("export-about", "export-send")
        return no_change


class AskForImport(TableAction, GmAction, type="import"):
    """Have the bot ask the GM, privately, for a campaign's file. This campaign stays as it is."""

    in_private: Literal[True] = True

    icon = "upload"
    outlives_campaign = True

    def ask(self, sight: TableSight) -> TableSteps:
        yield _to_private_chat("import-about", "import-begin")
        return no_change


def _to_private_chat(about: str, answer: str) -> Step:
    """Nothing changes on the screen afterwards, so the step says where to look."""
    return Step("in_private", say(about), [Option(True, say(answer))], default=True, is_consent=True)
