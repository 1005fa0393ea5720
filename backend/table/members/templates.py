"""The action that asks for a content template. A webview cannot save a file, so the bot sends it."""

from typing import Literal, get_args

from backend.table.table_action import TableAction, TableSight, TableSteps, no_change
from rules.engine.action import GmAction
from rules.engine.language.phrases import joined, say
from rules.engine.steps.choices import Option, Step

TemplateName = Literal["items.xlsx", "items.csv", "creatures.xlsx", "creatures.csv", "pack.yaml"]
TEMPLATES: tuple[TemplateName, ...] = get_args(TemplateName)
_TITLES = {"items": "brew-kinds-item", "creatures": "brew-kinds-creature", "pack": "pack-template-pack"}


class SendTemplate(TableAction, GmAction, type="pack_template"):
    """Have the bot send the GM, privately, a file of content to fill in, with the campaign's own in it."""

    template: TemplateName

    icon = "file-down"

    def ask(self, sight: TableSight) -> TableSteps:
        options = []
        for name in TEMPLATES:
            stem, form = name.split(".")
            options.append(Option(name, joined(say(_TITLES[stem]), form, separator=" · ")))
        yield Step("template", say("pack-ask-template"), options)
        return no_change
