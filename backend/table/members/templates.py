"""Asking for a template. A webview cannot save a file, so the bot sends it."""

from typing import Literal, get_args

from backend.table.table_action import TableAction, TableEdit
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Forbidden, Option, Step, Steps

TemplateName = Literal["items.xlsx", "items.csv", "creatures.xlsx", "creatures.csv", "pack.yaml"]
TEMPLATES: tuple[TemplateName, ...] = get_args(TemplateName)


class SendTemplate(TableAction):
    """Have the bot send the GM, privately, a file of content to fill in, with the campaign's own in it."""

    type: Literal["pack_template"] = "pack_template"
    template: TemplateName

    label = "action-pack-template"
    icon = "file-down"
    menu = "page"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.viewer.gm:
            raise Forbidden("gm-only")

    def steps(self, sight: AnySight) -> Steps:
        titles = {
            "items": "brew-kinds-item",
            "creatures": "brew-kinds-creature",
            "pack": "pack-template-pack",
        }
        parts = ((name, *name.split(".")) for name in TEMPLATES)
        options = [
            Option(name, joined(say(titles[stem]), form, separator=" · ")) for name, stem, form in parts
        ]
        yield Step("template", say("pack-ask-template"), options)

    def arrange(self, edit: TableEdit) -> None:
        """Nothing changes: the bot hears of it like any other change, and sends the file."""
