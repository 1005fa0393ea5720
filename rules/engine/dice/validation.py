"""Refuses, before any die is thrown, a formula that is too big or cannot be rolled."""

from collections.abc import Sequence

from rules.engine.dice.formula import (
    Bound,
    Brackets,
    Constant,
    Dice,
    Expression,
    Formula,
    Negative,
    Operation,
    Pick,
    Pool,
    Trigger,
    calculate,
    dice_in,
)
from rules.engine.dice.limits import MAX_DICE, MAX_FACES, MAX_NUMBER, MAX_REPEATS
from rules.engine.language.phrases import Refusal

_D20 = 20


def check(formulas: Sequence[Formula]) -> None:
    """The limits hold for all the rolls of a message together."""
    if not all(formula.repeats for formula in formulas) or sum(f.repeats for f in formulas) > MAX_REPEATS:
        raise Refusal("dice-repeats", limit=MAX_REPEATS)
    if sum(formula.repeats * dice.count for formula in formulas for dice in formula.groups) > MAX_DICE:
        raise Refusal("dice-too-many", limit=MAX_DICE)
    for formula in formulas:
        for dice in formula.groups:
            _check_dice(dice)
        for side in formula.sides:
            _constant(side)
        # «2 кубика» asks for dice, and would otherwise come back as a 2.
        if (formula.label or len(formulas) > 1) and not formula.groups:
            raise Refusal("dice-no-dice", text=formula.text)
        _check_critical(formula.body)


def _check_critical(body: Expression) -> None:
    """In Roll20's `1d20cs>19+5` the die is added, and `cs` only marks a critical hit."""
    counted = [dice for dice in dice_in(body) if dice.counts_successes]
    if len(counted) == 1 and counted[0] is not body and counted[0].kept == 1 and counted[0].faces >= _D20:
        raise Refusal("dice-critical")


def _constant(node: Expression) -> int | None:
    """Work out whatever holds no dice, which finds `d20 + 1/0` before the d20 is thrown."""
    match node:
        case Dice():
            return None
        case Pool():
            for member in node.members:
                _constant(member)
            if node.kept == 0:
                raise Refusal("dice-none-kept")
            return None
        case Constant():
            _check_number(node.value)
            return node.value
        case Brackets():
            return _constant(node.inner)
        case Negative():
            return None if (inner := _constant(node.inner)) is None else -inner
        case Operation():
            left, right = _constant(node.left), _constant(node.right)
            if node.sign == "÷" and right == 0:
                raise Refusal("dice-zero-divisor")
            return None if left is None or right is None else calculate(left, node.sign, right)


def _check_number(number: int) -> None:
    if abs(number) > MAX_NUMBER:
        raise Refusal("dice-number-too-big", limit=MAX_NUMBER)


def _check_dice(dice: Dice) -> None:
    if dice.count == 0:
        raise Refusal("dice-zero-dice")
    if dice.faces == 0:
        raise Refusal("dice-zero-faces")
    if dice.faces > MAX_FACES:
        raise Refusal("dice-too-many-faces", limit=MAX_FACES)
    for modifier in dice.modifiers:
        if isinstance(modifier, Pick):
            _check_number(modifier.count)
        elif isinstance(modifier, Bound):
            _check_number(modifier.number)
        else:
            _check_trigger(modifier, dice.faces)
    if dice.kept == 0:
        raise Refusal("dice-none-kept")


def _check_trigger(trigger: Trigger, faces: int) -> None:
    first_safe = 1
    for comparison in sorted(trigger.comparisons, key=lambda comparison: comparison.among(faces).start):
        _check_number(comparison.number)
        span = comparison.among(faces)
        if not span:
            raise Refusal(
                "dice-no-such-face", faces=str(faces), text=f"{comparison.sign} {comparison.number}"
            )
        if span.start <= first_safe:
            first_safe = max(first_safe, span.stop)
    if first_safe > faces and trigger.kind in ("rr", "!"):
        raise Refusal("dice-endless-reroll" if trigger.kind == "rr" else "dice-endless-explosion")
