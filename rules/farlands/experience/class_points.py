"""The classes' points on the page of house rules: a short cut to their homebrew entries."""

from collections.abc import Generator
from typing import Any, Literal

from rules.engine.display.pages import Block, Row
from rules.engine.language.phrases import Value, joined, say
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.offers import answered
from rules.farlands.homebrew.preset_kinds import Classes
from rules.farlands.presets import Calling
from rules.farlands.state import GamePlay, GameSight
from rules.features.homebrew import field_edits, storage, wording
from rules.features.homebrew.actions import Brewing, tell
from rules.features.homebrew.hooks import HomebrewHooks
from rules.features.homebrew.slots import Data
from rules.features.house_rules.pages import number


def _label(field: str) -> Value:
    return say(f"farlands-brew-{field}")


class SetClassPoints(Brewing):
    """Change the points that a class gains with each level. A built-in class becomes an own entry."""

    type: Literal["class_points"] = "class_points"
    calling: str
    field: Literal["proficiency_points", "skill_points"]
    value: str

    label = "farlands-action-class-points"
    icon = "pencil"

    def steps(self, sight: GameSight) -> Steps:
        yield from self.plan(sight)

    @classmethod
    def plan(cls, sight: GameSight) -> Generator[Step, Any, Data]:
        """The class's form, as it is to be."""
        kind = sight.hooks(HomebrewHooks).kind(Classes.name)
        classes = [Option(key, name) for key, name in kind.titles(sight.ruleset).items()]
        filled = wording.data_of(sight, kind, (yield Step("calling", say("farlands-field-class"), classes)))
        field = yield Step("field", say("ask-field"), [Option(key, _label(key)) for key in kind.usual])
        value = yield Step("value", _label(field), [Option(n, n) for n in "1234"], "text")
        return filled | {field: field_edits.find(sight, kind.form, filled, field).slot.read_number(value)}

    def perform(self, play: GamePlay) -> None:
        filled, ledger = answered(play, self.plan(play), dict(self)), storage.ledger_of(play)
        own = play.hooks(HomebrewHooks).brews.get((Classes.name, self.calling))
        brew = (
            ledger.change(own, filled)
            if own
            else ledger.add(play.hooks(HomebrewHooks).kind(Classes.name), filled)
        )
        storage.keep(play, ledger, [brew])
        change = joined(_label(self.field), str(filled[self.field]), separator=" → ")
        tell(play, "brew-changed", brew, change=change)


def block(sight: GameSight) -> Block:
    printed = sight.ruleset.printed.book.classes
    blanks = [
        number(
            wording.dotted(calling.name, _label(field)),
            {"type": "class_points", "calling": key, "field": field},
            getattr(calling, field),
            getattr(printed.get(key) or Calling(name=calling.name), field),
        )
        for key, calling in sight.book.classes.items()
        for field in Classes.usual
    ]
    hazards = Row(say("farlands-brew-kinds-hazard"), note=say("farlands-hazards-why"), page="brew/hazard")
    return Block(say("farlands-brew-kinds-class"), [*blanks, hazards], say("farlands-classes-why"))
