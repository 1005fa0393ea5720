"""Words a roll as plain text, with as many of its dice as fit in a message."""

from bisect import bisect_left
from collections.abc import Sequence

from rules.engine.dice.formula import Comparison, Formula, dice_in
from rules.engine.dice.limits import MAX_DICE, MAX_SHOWN
from rules.engine.dice.results import RolledDie, RollResult, Working
from rules.engine.language.phrases import Joined, Phrase, Value, joined, say

_OPPOSITE = {"≥": "<", "≤": ">", ">": "≤", "<": "≥", "=": "≠"}
# The rules never see the wording, so they allow this much for a message's own words.
_WORDS = {
    "dice-successes": 12,
    "dice-success": 12,
    "dice-failure": 12,
    "dice-shortened": 60,
    "dice-labelled": 3,
}


def show(formulas: Sequence[Formula], results: Sequence[list[RollResult]]) -> Value:
    """Several rolls get a line each, with their labels. A single roll's label is left to the caller."""

    def worded(most: int) -> Value:
        if len(formulas) == 1:
            return _result(formulas[0], results[0], most)
        lines = []
        for formula, thrown in zip(formulas, results, strict=True):
            line = _result(formula, thrown, most)
            lines.append(say("dice-labelled", label=formula.label, result=line) if formula.label else line)
        return joined(*lines, separator="\n")

    whole = worded(MAX_DICE)
    if _length(whole) <= MAX_SHOWN:
        return whole

    def shortened(most: int) -> Value:
        return joined(worded(most), say("dice-shortened"), separator="\n")

    # Bare totals always fit: the limits on length, repeats and totals see to that.
    too_many = bisect_left(range(MAX_DICE), True, lo=1, key=lambda n: _length(shortened(n)) > MAX_SHOWN)
    return shortened(too_many - 1)


def _length(value: Value) -> int:
    match value:
        case Joined():
            return sum(_length(part) + len(value.separator) for part in value.parts)
        case Phrase():
            return _WORDS[value.code] + sum(_length(part) for part in value.values.values())
        case _:
            return len(str(value))


def _result(formula: Formula, results: list[RollResult], most: int) -> Value:
    """`most` caps each list of dice. At zero only the totals are left."""
    groups = list(dice_in(formula.body))
    counting = bool(groups) and all(dice.counts_successes for dice in groups)
    lines = [_line(formula, result, counting, most) for result in results]
    if len(lines) > 1:
        numbered = (joined(f"{n})", line, separator=" ") for n, line in enumerate(lines, 1))
        return joined(f"{formula.text}:", *numbered, separator="\n")
    # Plain arithmetic is its own working.
    if not groups and most and _working(results[0].rolled, most) == formula.text:
        return lines[0]
    return joined(formula.text, lines[0], separator=": ")


def _line(formula: Formula, result: RollResult, counting: bool, most: int) -> Value:
    total, against = result.rolled.total, result.against
    line: Value = _number(total)
    if counting:
        line = say("dice-successes", total=line, count=abs(total))
    if most:
        line = joined(_working(result.rolled, most), line, separator=" = ")
    if formula.target is None or against is None:
        return line
    met = Comparison(formula.target.sign, against.total).holds(total)
    comparison = f"{formula.target.sign if met else _OPPOSITE[formula.target.sign]} {_number(against.total)}"
    if most and (working := _working(against, most)) != _number(against.total):
        comparison += f" ({working})"
    return say("dice-success" if met else "dice-failure", roll=joined(line, comparison, separator=" "))


def _working(working: Working, most: int) -> str:
    text = ""
    for part in working.parts:
        if isinstance(part, list):
            dice = ", ".join(_die(die, most) for die in part[:most])
            text += f"[{dice}, …]" if len(part) > most else f"[{dice}]"
        elif isinstance(part, int):
            text += f"({_number(part)})" if part < 0 and text and text[-1] not in "({" else _number(part)
        else:
            text += part
    return text


def _die(die: RolledDie, most: int) -> str:
    if die.is_fate:
        return f"({'−0+'[die.face + 1]})" if die.dropped else "−0+"[die.face + 1]
    earlier = [*die.earlier[:most], "…"] if len(die.earlier) > most else die.earlier
    text = "→".join(map(str, [*earlier, die.face]))
    marks = {"!": die.exploded, "✓": die.success, "✗": die.failure}
    text += "".join(mark for mark, applies in marks.items() if applies)
    return f"({text})" if die.dropped else text


def _number(number: int) -> str:
    return str(number).replace("-", "−")
