"""The GM changes the campaign's options."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.display import options
from rules.engine.display.options import shown, title
from rules.engine.language.fractions import read_number
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step, Steps, insist
from rules.features.house_rules.hooks import HouseRuleHooks


class SetOption(GmAction):
    """Change one of the campaign's options."""

    type: Literal["option"] = "option"
    option: str
    value: bool | int | str
    exact: bool = Field(False, description="Read `-4` as the value, not as a change by that much.")

    label = "action-option"
    icon = "sliders-horizontal"
    shelf = "table"
    commands = ("option",)
    shortcut = "elsewhere"

    def steps(self, sight: AnySight) -> Steps:
        listed = [Option(key, title(sight, key), shown(sight, key), (key,)) for key in options.keys(sight)]
        key = yield Step("option", say("ask-option"), listed)
        prompt = say("ask-option-value", about=title(sight, key, "-about"), now=shown(sight, key))
        if choices := options.choices(sight, key):
            yield Step("value", prompt, choices)
        else:
            yield Step("value", prompt, options.shifts(sight, key), "text")

    def perform(self, play: AnyPlay) -> None:
        key, value = self.option, self.value
        if key not in options.keys(play):
            raise Refusal("not-an-option")
        if choices := options.choices(play, key):
            if value not in (choice.value for choice in choices):
                labels = joined(*(choice.label for choice in choices))
                raise Refusal("choice-needed", field=title(play, key), choices=labels)
        else:
            number, relative = read_number(value, title(play, key))
            value = int(number) + (getattr(play.options, key) if relative and not self.exact else 0)
            insist(options.outside(play, key, value))
        changed = play.hooks(HouseRuleHooks).amend_options({**play.world.settings.options, key: value}, key)
        play.world = replace(play.world, settings=play.world.settings.but(options=changed))
        with play.aloud():
            play.tell("option-set", option=title(play, key), value=shown(play, key))
