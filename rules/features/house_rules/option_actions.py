"""The GM changes the campaign's options."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.display import options
from rules.engine.display.options import shown, title
from rules.engine.language.fractions import read_number
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step, insist
from rules.features.house_rules.hooks import HouseRuleHooks


class SetOption(GmAction, type="option"):
    """Change one of the campaign's options."""

    option: str
    value: bool | int | str
    exact: bool = Field(False, description="Read `-4` as the value, not as a change by that much.")

    icon = "sliders-horizontal"
    shelf = "table"
    commands = ("option",)
    shortcut = "elsewhere"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        listed = [Option(key, title(sight, key), shown(sight, key), (key,)) for key in options.keys(sight)]
        key = yield Step("option", say("ask-option"), listed)
        prompt = say("ask-option-value", about=title(sight, key, "-about"), now=shown(sight, key))
        if choices := options.choices(sight, key):
            labels = joined(*(choice.label for choice in choices))
            refusal = Refusal("choice-needed", field=title(sight, key), choices=labels)
            return partial(_set, key, (yield Step("value", prompt, choices, if_unlisted=refusal)))
        typed = yield Step("value", prompt, options.shifts(sight, key), "text", takes_rest=True)
        number, relative = read_number(typed, title(sight, key))

        def set_number(play: AnyPlay) -> None:
            # The limits are checked here, since only a request says whether the number is `exact`.
            value = number + (getattr(play.options, key) if relative and not self.exact else 0)
            insist(options.outside(play, key, value))
            _set(key, value, play)

        return set_number


def _set(key: str, value: bool | int | str, play: AnyPlay) -> None:
    changed = play.hooks(HouseRuleHooks).amend_options({**play.world.settings.options, key: value}, key)
    play.world = replace(play.world, settings=play.world.settings.but(options=changed))
    with play.aloud():
        play.tell("option-set", option=title(play, key), value=shown(play, key))
