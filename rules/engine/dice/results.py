"""Rolls a formula's dice and remembers what happened to each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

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
)
from rules.engine.dice.limits import MAX_DICE
from rules.engine.language.phrases import Refusal


@dataclass
class RolledDie:
    face: int
    earlier: list[int] = field(default_factory=list)
    dropped: bool = False
    exploded: bool = False
    success: bool = False
    failure: bool = False
    is_fate: bool = False


@dataclass(frozen=True)
class Working:
    """A total and its sum as it is written: signs, numbers and groups of dice."""

    total: int
    parts: tuple[str | int | list[RolledDie], ...]


@dataclass(frozen=True)
class RollResult:
    rolled: Working
    against: Working | None


def roll_all(formulas: Sequence[Formula], die: Callable[[int], int]) -> list[list[RollResult]]:
    """For each formula, the result of each repeat."""
    roller = _Roller(die)
    return [[roller.result(formula) for _ in range(formula.repeats)] for formula in formulas]


class _Roller:
    def __init__(self, die: Callable[[int], int]) -> None:
        self.die = die
        self.thrown = 0

    def result(self, formula: Formula) -> RollResult:
        return RollResult(
            self.work(formula.body), self.work(formula.target.against) if formula.target else None
        )

    def work(self, node: Expression) -> Working:
        match node:
            case Constant():
                return Working(node.value, (node.value,))
            case Dice():
                return self._group(node)
            case Pool():
                return self._pool(node)
            case Negative():
                inner = self.work(node.inner)
                return Working(-inner.total, ("−", *inner.parts))
            case Brackets():
                inner = self.work(node.inner)
                return Working(inner.total, ("(", *inner.parts, ")"))
            case Operation():
                left, right = self.work(node.left), self.work(node.right)
                total = calculate(left.total, node.sign, right.total)
                return Working(total, (*left.parts, f" {node.sign} ", *right.parts))

    def _face(self, faces: int) -> int:
        if self.thrown == MAX_DICE:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        self.thrown += 1
        return self.die(faces)

    def _pool(self, pool: Pool) -> Working:
        members = [self.work(member) for member in pool.members]
        totals = [RolledDie(member.total) for member in members]
        for pick in pool.picks:
            _pick(totals, pick)
        total = 0
        parts: list[str | int | list[RolledDie]] = []
        for member, counted in zip(members, totals, strict=True):
            parts += [", ", "(", *member.parts, ")"] if counted.dropped else [", ", *member.parts]
            total = total if counted.dropped else calculate(total, "+", member.total)
        return Working(total, ("{", *parts[1:], "}"))

    def _group(self, group: Dice) -> Working:
        # The whole handful lands before anything is rerolled, as it does on a table.
        dice = [RolledDie(self._face(group.faces)) for _ in range(group.count)]
        if group.is_fate:
            dice = [RolledDie(die.face - 2, is_fate=True) for die in dice]
        counters, failures = [], []
        for modifier in group.modifiers:
            if isinstance(modifier, Pick):
                _pick(dice, modifier)
            elif isinstance(modifier, Bound):
                _bound(dice, modifier)
            elif modifier.kind == "cs":
                counters.append(modifier)
            elif modifier.kind == "f":
                failures.append(modifier)
            elif modifier.kind == "!":
                dice = self._explode(dice, modifier, group.faces)
            else:
                self._reroll(dice, modifier, group.faces)
        kept = [die for die in dice if not die.dropped]
        for die in kept:
            die.success = any(counter.fires(die.face) for counter in counters)
            die.failure = any(failure.fires(die.face) for failure in failures)
        return Working(sum(die.success - die.failure if counters else die.face for die in kept), (dice,))

    def _reroll(self, dice: list[RolledDie], trigger: Trigger, faces: int) -> None:
        for die in dice:
            while not die.dropped and trigger.fires(die.face):
                die.earlier.append(die.face)
                die.face = self._face(faces)
                if trigger.kind == "ro":
                    break

    def _explode(self, dice: list[RolledDie], trigger: Trigger, faces: int) -> list[RolledDie]:
        grown = []
        for die in dice:
            grown.append(die)
            while not (last := grown[-1]).dropped and not last.exploded and trigger.fires(last.face):
                last.exploded = True
                grown.append(RolledDie(self._face(faces)))
        return grown


def _bound(dice: list[RolledDie], bound: Bound) -> None:
    for die in dice:
        if not die.dropped and bound.limit(die.face) != die.face:
            die.earlier.append(die.face)
            die.face = bound.limit(die.face)


def _pick(dice: list[RolledDie], pick: Pick) -> None:
    best_first = sorted(
        (die for die in dice if not die.dropped), key=lambda die: die.face, reverse=pick.kind in ("kh", "dl")
    )
    for die in best_first[pick.leaves(len(best_first)) :]:
        die.dropped = True
