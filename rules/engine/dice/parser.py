"""Builds a checked `Formula` of each roll in a text. No die is rolled here."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules.engine.dice.formula import (
    Bound,
    Brackets,
    Comparison,
    Constant,
    Dice,
    DiceModifier,
    Expression,
    Formula,
    Negative,
    Operation,
    Pick,
    Pool,
    Target,
    Trigger,
)
from rules.engine.dice.limits import MAX_LENGTH
from rules.engine.dice.parts import TypedRoll, split
from rules.engine.dice.scanner import scan
from rules.engine.dice.validation import check
from rules.engine.language.phrases import Refusal

_MODIFIER = re.compile(r"([kd][hl]|r[ro]|cs|f|min|max|!)([≥≤<>]?)([0-9]*)")
_SIGNS = ("≥", "≤", "<", ">", "=")


def read(text: str, values: Mapping[str, int], saved: Mapping[str, str] | None = None) -> list[Formula]:
    parts = split(text, saved or {})
    if sum(len(part.text) for part in parts) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    formulas = [_formula(part, values) for part in parts]
    check(formulas)
    return [replace(f, label=f.label or part.name) for f, part in zip(formulas, parts, strict=True)]


def _formula(part: TypedRoll, values: Mapping[str, int]) -> Formula:
    scanned = scan(part.text, tuple(values))
    tokens = deque(token.strip() for token in scanned.tokens)
    repeats = int(tokens.popleft()[:-1]) if re.fullmatch("[0-9]+x", tokens[0]) else 1
    parser = _Parser(tokens, (values[name] for name in scanned.names))
    body, targets = parser.sum(), []
    # Only a sign can count successes: a word, such as `vs`, always means the total.
    may_count = bool(tokens) and tokens[0] in _SIGNS
    while tokens:
        sign = tokens.popleft()
        targets.append(Target(sign if sign in _SIGNS else "≥", parser.sum()))
    if may_count and (counted := _counted(body, targets[0])):
        body, targets = counted, targets[1:]
    if len(targets) > 1:
        raise Refusal("dice-two-targets")
    text = "".join(scanned.tokens).format(*scanned.names)
    return Formula(text, scanned.label, repeats, body, targets[0] if targets else None)


@dataclass
class _Parser:
    """Groups tokens by precedence. The scanner has already refused any that would not make a sum."""

    tokens: deque[str]
    #: The sheet's numbers, one for each `{}` token.
    values: Iterator[int]

    def _take(self, *signs: str) -> str:
        return self.tokens.popleft() if self.tokens and self.tokens[0] in signs else ""

    def sum(self) -> Expression:
        node = self._product()
        while sign := self._take("+", "−"):
            node = Operation(node, sign, self._product())
        return node

    def _product(self) -> Expression:
        node = self._operand()
        while sign := self._take("×", "÷"):
            node = Operation(node, sign, self._operand())
        return node

    def _operand(self) -> Expression:
        token = self.tokens.popleft()
        if token == "−":
            return Negative(self._operand())
        if token == "{}":
            return Constant(next(self.values))
        if token != "(":
            return Constant(int(token)) if token.isdigit() else _dice(token)
        members = [self.sum()]
        while self._take(","):
            members.append(self.sum())
        # The closing bracket's token carries the pool's modifiers: `)kh1`.
        picks = tuple(Pick(kind, int(count)) for kind, _, count in _MODIFIER.findall(self.tokens.popleft()))
        return Pool(tuple(members), picks) if len(members) > 1 else Brackets(members[0])


def _dice(token: str) -> Dice:
    count, faces = map(int, re.findall("[0-9]+", token.replace("F", "3"))[:2])
    modifiers: list[DiceModifier] = []
    for kind, sign, number in _MODIFIER.findall(token):
        if kind in ("kh", "kl", "dh", "dl"):
            modifiers.append(Pick(kind, int(number)))
            continue
        if kind in ("min", "max"):
            modifiers.append(Bound(kind, int(number)))
            continue
        comparisons: tuple[Comparison, ...] = (Comparison(sign or "=", int(number or faces)),)
        # `r1r2` is one reroll of ones and twos, or a two could come back as a one.
        if modifiers and isinstance(last := modifiers[-1], Trigger) and last.kind == kind:
            comparisons = last.comparisons + comparisons
            modifiers.pop()
        modifiers.append(Trigger(kind, comparisons))
    return Dice(count, faces, tuple(modifiers), is_fate="F" in token)


def _counted(body: Expression, target: Target) -> Dice | None:
    """`5d10>=7` counts successes: several dice, nothing added, and a number that tells faces apart."""
    # Roll20 would count the members that pass.
    if isinstance(body, Pool) and body.kept > 1:
        raise Refusal("dice-pool-compared")
    if not isinstance(body, Dice) or body.kept < 2 or body.counts_successes or body.is_fate:
        return None
    number = target.against
    while isinstance(number, Operation):
        number = number.left
    if not isinstance(number, Constant):
        return None
    comparison = Comparison(target.sign, number.value)
    if not 0 < len(comparison.among(body.faces)) < body.faces:
        return None
    if number is not target.against:
        raise Refusal("dice-count-or-total")
    return replace(body, modifiers=(*body.modifiers, Trigger("cs", (comparison,))))
