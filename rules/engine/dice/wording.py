"""Words a roll as plain text, with as many of its dice as fit in a message."""

from bisect import bisect_left
from collections.abc import Sequence

from rules.engine.dice.formula import Condition, Formula, dice_in
from rules.engine.dice.limits import MAX_DICE, MAX_SHOWN
from rules.engine.dice.results import Die, Outcome, Working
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


def show(formulas: Sequence[Formula], outcomes: Sequence[list[Outcome]]) -> Value:
    """Of several rolls each has its label on its own line. That of a single roll is left to the caller."""

    def results(most: int) -> Value:
        if len(formulas) == 1:
            return _result(formulas[0], outcomes[0], most)
        lines = []
        for formula, thrown in zip(formulas, outcomes, strict=True):
            result = _result(formula, thrown, most)
            lines.append(
                say("dice-labelled", label=formula.label, result=result) if formula.label else result
            )
        return joined(*lines, separator="\n")

    whole = results(MAX_DICE)
    if _length(whole) <= MAX_SHOWN:
        return whole

    def shortened(most: int) -> Value:
        return joined(results(most), say("dice-shortened"), separator="\n")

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


def _result(formula: Formula, outcomes: list[Outcome], most: int) -> Value:
    """`most` caps each list of dice. At zero only the totals are left."""
    groups = list(dice_in(formula.body))
    counting = bool(groups) and all(dice.counts_successes for dice in groups)
    lines = [_line(formula, outcome, counting, most) for outcome in outcomes]
    if len(lines) > 1:
        numbered = (joined(f"{n})", line, separator=" ") for n, line in enumerate(lines, 1))
        return joined(f"{formula.text}:", *numbered, separator="\n")
    # Plain arithmetic is its own working.
    if not groups and most and _working(outcomes[0].rolled, most) == formula.text:
        return lines[0]
    return joined(formula.text, lines[0], separator=": ")


def _line(formula: Formula, outcome: Outcome, counting: bool, most: int) -> Value:
    total, against = outcome.rolled.total, outcome.against
    line: Value = _number(total)
    if counting:
        line = say("dice-successes", total=line, count=abs(total))
    if most:
        line = joined(_working(outcome.rolled, most), line, separator=" = ")
    if formula.target is None or against is None:
        return line
    met = Condition(formula.target.sign, against.total).holds(total)
    comparison = f"{formula.target.sign if met else _OPPOSITE[formula.target.sign]} {_number(against.total)}"
    if most and (working := _working(against, most)) != _number(against.total):
        comparison += f" ({working})"
    return say("dice-success" if met else "dice-failure", roll=joined(line, comparison, separator=" "))


def _working(working: Working, most: int) -> str:
    text = ""
    for part in working.parts:
        if isinstance(part, list):
            text += f"[{', '.join(_die(die, most) for die in part[:most])}{', …' * (len(part) > most)}]"
        elif isinstance(part, int):
            text += f"({_number(part)})" if part < 0 and text and text[-1] not in "({" else _number(part)
        else:
            text += part
    return text


def _die(die: Die, most: int) -> str:
    if die.is_fate:
        return f"({'−0+'[die.face + 1]})" if die.dropped else "−0+"[die.face + 1]
    earlier = [*die.earlier[:most], "…"] if len(die.earlier) > most else die.earlier
    text = "→".join(map(str, [*earlier, die.face])) + "!" * die.exploded + "✓" * die.success
    text += "✗" * die.failure
    return f"({text})" if die.dropped else text


def _number(number: int) -> str:
    return str(number).replace("-", "−")
