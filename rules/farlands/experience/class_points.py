"""The classes' points on the page of house rules: a short cut to their homebrew entries."""

from collections.abc import Mapping, Sequence
from typing import Literal

from rules.engine.action import Steps
from rules.engine.display.pages import Block, Row
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.steps.choices import Option, Step
from rules.farlands.combat import tiers
from rules.farlands.homebrew.preset_kinds import Classes
from rules.farlands.presets import Calling
from rules.farlands.state import GamePlay, GameSight
from rules.features.homebrew import field_edits, storage, wording
from rules.features.homebrew.actions import HomebrewAction, tell
from rules.features.homebrew.kinds import kind_named
from rules.features.house_rules.hooks import HouseRuleHooks
from rules.features.house_rules.pages import number


def _label(field: str) -> Value:
    return say(f"farlands-brew-{field}")


class SetClassPoints(HomebrewAction, type="class_points"):
    """Change the points that a class gains with each level. A built-in class becomes an own entry."""

    calling: str
    field: Literal["proficiency_points", "skill_points"]
    value: str

    icon = "pencil"

    def steps(self, sight: GameSight) -> Steps:
        kind = kind_named(sight.ruleset, Classes.name)
        classes = [Option(key, name) for key, name in kind.titles(sight.ruleset).items()]
        calling = yield Step("calling", say("farlands-field-class"), classes)
        filled = wording.data_of(sight, kind, calling)
        field = yield Step("field", say("ask-field"), [Option(key, _label(key)) for key in kind.usual])
        value = yield Step("value", _label(field), [Option(n, n) for n in "1234"], "text")
        points = field_edits.find(sight, kind.form, filled, field).field.read_number(value)

        def change(play: GamePlay) -> None:
            data, ledger = filled | {field: points}, storage.ledger_of(play)
            own = play.ruleset.own_entries.get((Classes.name, calling))
            entry = ledger.change(own, data) if own else ledger.add(kind, data)
            storage.keep(play, ledger, [entry])
            tell(play, "brew-changed", entry, change=joined(_label(field), str(points), separator=" → "))

        return change


class FarlandsHouseRuleHooks(HouseRuleHooks):
    def house_numbers(self, sight: GameSight) -> Sequence[Block]:
        printed = sight.ruleset.printed.book.classes
        fields = [
            number(
                dotted(calling.name, _label(field)),
                SetClassPoints.draft(calling=key, field=field),
                getattr(calling, field),
                getattr(printed.get(key) or Calling(name=calling.name), field),
            )
            for key, calling in sight.book.classes.items()
            for field in Classes.usual
        ]
        hazards = Row(say("farlands-brew-kinds-hazard"), note=say("farlands-hazards-why"), page="brew/hazard")
        return [Block(say("farlands-brew-kinds-class"), [*fields, hazards], say("farlands-classes-why"))]

    def amend_options(
        self, changed: Mapping[str, bool | int | str], key: str
    ) -> Mapping[str, bool | int | str]:
        return tiers.amended(changed, key)
