"""A formula that has been read and not yet rolled."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from rules.engine.dice.limits import MAX_TOTAL
from rules.engine.language.phrases import Refusal

_COMPARISONS = {"≥": operator.ge, "≤": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.floordiv}


@dataclass(frozen=True)
class Comparison:
    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return bool(_COMPARISONS[self.sign](value, self.number))

    def among(self, faces: int) -> range:
        """The faces that meet the comparison, on a die with this many."""
        low = {"≥": self.number, ">": self.number + 1, "=": self.number}.get(self.sign, 1)
        high = {"≤": self.number, "<": self.number - 1, "=": self.number}.get(self.sign, faces)
        return range(max(low, 1), min(high, faces) + 1)


@dataclass(frozen=True)
class Pick:
    """Keep or drop, the highest or the lowest: `kh`, `kl`, `dh`, `dl`."""

    kind: str
    count: int

    def leaves(self, dice: int) -> int:
        return min(self.count, dice) if self.kind in ("kh", "kl") else max(dice - self.count, 0)


@dataclass(frozen=True)
class Trigger:
    """What happens to a die that meets any of the comparisons: `rr`, `ro`, `!`, `cs` or `f`, a failure."""

    kind: str
    comparisons: tuple[Comparison, ...]

    def fires(self, face: int) -> bool:
        return any(comparison.holds(face) for comparison in self.comparisons)


@dataclass(frozen=True)
class Bound:
    """The least or the most that a die counts for: `min`, `max`."""

    kind: str
    number: int

    def limit(self, face: int) -> int:
        return max(face, self.number) if self.kind == "min" else min(face, self.number)


DiceModifier: TypeAlias = Pick | Trigger | Bound


def left_by(modifiers: Iterable[DiceModifier], count: int) -> int:
    for modifier in modifiers:
        if isinstance(modifier, Pick):
            count = modifier.leaves(count)
    return count


@dataclass(frozen=True)
class Dice:
    count: int
    faces: int
    modifiers: tuple[DiceModifier, ...] = ()
    #: A Fate die has three faces, which count for −1, 0 and +1.
    is_fate: bool = False

    @property
    def counts_successes(self) -> bool:
        return any(modifier.kind == "cs" for modifier in self.modifiers)

    @property
    def kept(self) -> int:
        """How many dice are left if none explodes."""
        return left_by(self.modifiers, self.count)


@dataclass(frozen=True)
class Pool:
    """Sums in one pair of brackets, of which some are kept and added up: `(d6, d8)kh1`."""

    members: tuple[Expression, ...]
    picks: tuple[Pick, ...]

    @property
    def kept(self) -> int:
        return left_by(self.picks, len(self.members))


@dataclass(frozen=True)
class Constant:
    value: int


@dataclass(frozen=True)
class Negative:
    inner: Expression


@dataclass(frozen=True)
class Brackets:
    inner: Expression


@dataclass(frozen=True)
class Operation:
    left: Expression
    sign: str
    right: Expression


Expression: TypeAlias = Dice | Pool | Constant | Negative | Brackets | Operation


@dataclass(frozen=True)
class Target:
    sign: str
    against: Expression


@dataclass(frozen=True)
class Formula:
    text: str
    label: str
    repeats: int
    body: Expression
    target: Target | None

    @property
    def sides(self) -> list[Expression]:
        return [self.body, self.target.against] if self.target else [self.body]

    @property
    def groups(self) -> list[Dice]:
        return [dice for side in self.sides for dice in dice_in(side)]


def dice_in(node: Expression) -> Iterator[Dice]:
    match node:
        case Dice():
            yield node
        case Pool():
            for member in node.members:
                yield from dice_in(member)
        case Negative() | Brackets():
            yield from dice_in(node.inner)
        case Operation():
            yield from dice_in(node.left)
            yield from dice_in(node.right)


def calculate(left: int, sign: str, right: int) -> int:
    if sign == "÷" and right == 0:
        raise Refusal("dice-zero-divisor")
    total: int = _OPERATIONS[sign](left, right)
    if abs(total) > MAX_TOTAL:
        raise Refusal("dice-total-too-big", limit=MAX_TOTAL)
    return total
