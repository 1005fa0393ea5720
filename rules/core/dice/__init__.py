"""Dice expressions, from what a player types to a result that shows every die. See docs/dice.md."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.core.dice.formula import Number, Operation
from rules.core.dice.reading import read
from rules.core.dice.rolling import throw
from rules.core.dice.showing import show
from rules.core.frozen import Frozen
from rules.core.phrases import Phrase, Value, joined, say

__all__ = ["Rolled", "roll"]


class Rolled(Frozen):
    """`totals` has one number per repeat. `result` words all but the label and who rolled."""

    formula: str
    label: str
    totals: tuple[int, ...]
    result: Value

    def told(self, name: str | None, *notes: Value) -> Phrase:
        """Under its label, or else the name that it is saved by."""
        label = self.label or name or ""
        if not (label or notes):
            return say("roll-plain", result=self.result)
        return say("roll-labelled", label=joined(label, *notes) if notes else label, result=self.result)


def roll(
    text: str, die: Callable[[int], int], values: Mapping[str, int] | None = None, extra: int = 0
) -> Rolled:
    """Roll `text` or raise a `Refusal`. `die(faces)` gives one face; `values` are the sheet's numbers."""
    formula = read(text, values or {})
    if extra:
        formula = replace(
            formula, body=Operation(formula.body, "+" if extra > 0 else "−", Number(abs(extra)))
        )
    outcomes = throw(formula, die)
    return Rolled(
        formula=formula.text,
        label=formula.label,
        totals=tuple(outcome.rolled.total for outcome in outcomes),
        result=show(formula, outcomes),
    )
