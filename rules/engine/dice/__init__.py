"""Dice expressions, from what a player types to a result that shows every die. See docs/play/dice.md."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.engine.dice.formula import Constant, Operation
from rules.engine.dice.parser import read
from rules.engine.dice.results import roll_all
from rules.engine.dice.wording import show
from rules.engine.language.phrases import Phrase, Value, joined, say
from rules.engine.state.frozen import Frozen

__all__ = ["Rolled", "roll"]


class Rolled(Frozen):
    """`totals` has one number for each roll and repeat. `result` words all but `label` and who rolled."""

    formula: str
    label: Value
    totals: tuple[int, ...]
    result: Value

    def told(self, *notes: Value) -> Phrase:
        if not (self.label or notes):
            return say("roll-plain", result=self.result)
        label = joined(self.label, *notes) if notes else self.label
        return say("roll-labelled", label=label, result=self.result)


def roll(
    text: str,
    die: Callable[[int], int],
    values: Mapping[str, int] | None = None,
    extra: int = 0,
    saved: Mapping[str, str] | None = None,
) -> Rolled:
    """Roll all that `text` asks for, or raise a `Refusal`.

    `die(faces)` gives one face, `values` are the sheet's numbers, and `saved` the formulas kept by name.
    `extra` is a bonus to the next roll, and so to the first of several.
    """
    formulas = read(text, values or {}, saved)
    if extra:
        body = Operation(formulas[0].body, "+" if extra > 0 else "−", Constant(abs(extra)))
        formulas[0] = replace(formulas[0], body=body)
    results = roll_all(formulas, die)
    return Rolled(
        formula="; ".join(formula.text for formula in formulas),
        label=formulas[0].label if len(formulas) == 1 else say("dice-several", count=len(formulas)),
        totals=tuple(result.rolled.total for thrown in results for result in thrown),
        result=show(formulas, results),
    )
