"""A check: a d20 and one of the creature's numbers, against a difficulty."""

from functools import partial
from typing import Any

from rules.engine import standard
from rules.engine.action import Steps
from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Sum, Value, say
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import ask_number, which_creature
from rules.features.standard.hooks import StandardHooks

_USUAL_DIFFICULTY = 10


def roll_d20(play: AnyPlay, creature: Any, kind: str, bonus: int, label: Value = "") -> Sum:
    roll = rolls.begin(play, creature, kind, label)
    return roll.added(Sum.of(roll.die(20), "d20").plus(bonus, label))


def _ask_check(sight: AnySight, creature: Any) -> Steps:
    fields = {field.key: field for field in sight.hooks(StandardHooks).checks(sight, creature)}
    options = [Option(field.key, field.label, names=field.names) for field in fields.values()]
    key = yield Step("check", say("standard-ask-check"), options)
    prompt = say("standard-ask-difficulty")
    difficulty = yield from ask_number("difficulty", prompt, (5, 10, 15, 20), 1, 99, _USUAL_DIFFICULTY)
    return partial(_roll_check, creature, fields[key], difficulty)


def _roll_check(creature: Any, field: SheetField, difficulty: int, play: AnyPlay) -> None:
    rolled = roll_d20(
        play, creature, "check", field.value if isinstance(field.value, int) else 0, field.label
    )
    outcome = "passed" if rolled.total >= difficulty else "failed"
    shown = creature.guard(rolled, rolled.total)
    play.tell("standard-checked", who=creature, roll=shown, difficulty=difficulty, outcome=outcome)


class Check(standard.Check):
    """Roll a d20 and one of the creature's numbers against a difficulty."""

    check: str
    difficulty: int = _USUAL_DIFFICULTY

    label = "standard-check"

    def ask(self, sight: AnySight, actor: Any) -> Steps:
        return _ask_check(sight, actor)


class Call(standard.Call):
    """Roll a creature's check for it. Its player has nothing to decide, and so is not waited for."""

    check: str
    difficulty: int = _USUAL_DIFFICULTY

    label = "standard-call"

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        return (yield from _ask_check(sight, creature))
