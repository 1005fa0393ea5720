"""Builds a checked `Formula` from text. No die is rolled here."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache

from lark import Lark, Token, Tree

from rules.core.dice.checking import check
from rules.core.dice.formula import (
    Brackets,
    Condition,
    Dice,
    Formula,
    Negative,
    Node,
    Number,
    Operation,
    Pick,
    Target,
    Trigger,
)
from rules.core.dice.scanning import scan
from rules.core.phrases import Refusal

# The one spelling that `scan` writes. It has already refused whatever would not parse.
GRAMMAR = r"""
start: [REPEATS] sum target*
target: (SIGN | VERSUS) sum

?sum: product | sum ADD product -> operation
?product: signed | product MULTIPLY signed -> operation
?signed: atom | "−" atom -> negative
?atom: NUMBER -> number
     | "{}" -> name
     | DICE MODIFIER* -> dice
     | "(" sum ")" -> brackets

REPEATS.2: /[0-9]+x /
DICE.2: /[0-9]+d[0-9]+/
NUMBER: /[0-9]+/
MODIFIER: /(kh|kl|dh|dl|rr|ro|cs|!)([≥≤<>]?[0-9]+)?/
ADD: / [+−] /
MULTIPLY: / [×÷] /
SIGN: / [≥≤<>=] /
VERSUS: / (vs|dc|против|сл) /
"""


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")


@lru_cache(maxsize=256)
def _parsed(formula: str) -> Tree[Token]:
    return _parser().parse(formula)


def read(text: str, values: Mapping[str, int]) -> Formula:
    scanned = scan(text, tuple(values))
    builder = _Builder(values[name] for name in scanned.names)
    repeats, first, *rest = _parsed(scanned.formula).children
    body = builder.node(first)
    targets = [builder.target(tree) for tree in rest]
    # Only a sign can count successes: a word always means the total.
    if targets and _is_sign(rest[0]) and (pool := _pool(body, targets[0])):
        body, targets = pool, targets[1:]
    if len(targets) > 1:
        raise Refusal("dice-two-targets")
    formula = Formula(
        text=scanned.formula.format(*scanned.names),
        label=scanned.label,
        repeats=int(str(repeats).rstrip("x ")) if repeats else 1,
        body=body,
        target=targets[0] if targets else None,
    )
    check(formula)
    return formula


class _Builder:
    def __init__(self, values: Iterable[int]) -> None:
        self.values = iter(values)

    def target(self, tree: Tree[Token] | Token) -> Target:
        assert isinstance(tree, Tree)
        sign, against = tree.children
        return Target(str(sign).strip() if _is_sign(tree) else "≥", self.node(against))

    def node(self, tree: Tree[Token] | Token) -> Node:
        assert isinstance(tree, Tree)
        parts = tree.children
        match tree.data:
            case "number":
                return Number(int(str(parts[0])))
            case "name":
                return Number(next(self.values))
            case "negative":
                return Negative(self.node(parts[0]))
            case "brackets":
                return Brackets(self.node(parts[0]))
            case "operation":
                return Operation(self.node(parts[0]), str(parts[1]).strip(), self.node(parts[2]))
            case _:
                return _dice(*map(str, parts))


def _is_sign(target: Tree[Token] | Token) -> bool:
    return (
        isinstance(target, Tree) and isinstance(first := target.children[0], Token) and first.type == "SIGN"
    )


def _dice(head: str, *tail: str) -> Dice:
    count, faces = map(int, head.split("d"))
    modifiers: list[Pick | Trigger] = []
    for text in tail:
        kind, sign, number = re.findall(r"([a-z]+|!)([≥≤<>]?)([0-9]*)", text)[0]
        if kind in ("kh", "kl", "dh", "dl"):
            modifiers.append(Pick(kind, int(number)))
            continue
        conditions: tuple[Condition, ...] = (Condition(sign or "=", int(number or faces)),)
        # `r1r2` is one reroll of ones and twos, or a two could come back as a one.
        if modifiers and isinstance(last := modifiers[-1], Trigger) and last.kind == kind:
            conditions = last.conditions + conditions
            modifiers.pop()
        modifiers.append(Trigger(kind, conditions))
    return Dice(count, faces, tuple(modifiers))


def _pool(body: Node, target: Target) -> Dice | None:
    """`5d10>=7` counts successes: several dice, nothing added, and a number that tells faces apart."""
    if not isinstance(body, Dice) or body.kept < 2 or body.counts_successes:
        return None
    number = target.against
    while isinstance(number, Operation):
        number = number.left
    if not isinstance(number, Number):
        return None
    condition = Condition(target.sign, number.value)
    if not 0 < len(condition.among(body.faces)) < body.faces:
        return None
    if number is not target.against:
        raise Refusal("dice-count-or-total")
    return replace(body, modifiers=(*body.modifiers, Trigger("cs", (condition,))))
