"""Builds a checked `Formula` of each roll in a text. No die is rolled here."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache

from lark import Lark, Token, Tree

from rules.engine.dice.formula import (
    Bound,
    Brackets,
    Condition,
    Dice,
    Formula,
    Modifier,
    Negative,
    Node,
    Number,
    Operation,
    Pick,
    Pool,
    Target,
    Trigger,
)
from rules.engine.dice.limits import MAX_LENGTH
from rules.engine.dice.parts import Part, split
from rules.engine.dice.scanner import scan
from rules.engine.dice.validation import check
from rules.engine.language.phrases import Refusal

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
     | "(" sum (", " sum)+ ")" MODIFIER* -> pool

REPEATS.2: /[0-9]+x /
DICE.2: /[0-9]+d([0-9]+|F)/
NUMBER: /[0-9]+/
MODIFIER: /(kh|kl|dh|dl|rr|ro|cs|f|min|max|!)([≥≤<>]?[0-9]+)?/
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


def read(text: str, values: Mapping[str, int], saved: Mapping[str, str] | None = None) -> list[Formula]:
    parts = split(text, saved or {})
    if sum(len(part.text) for part in parts) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    formulas = [_formula(part, values) for part in parts]
    check(formulas)
    return [replace(f, label=f.label or part.name) for f, part in zip(formulas, parts, strict=True)]


def _formula(part: Part, values: Mapping[str, int]) -> Formula:
    scanned = scan(part.text, tuple(values))
    builder = _Builder(values[name] for name in scanned.names)
    repeats, first, *rest = _parsed(scanned.formula).children
    body = builder.node(first)
    targets = [builder.target(tree) for tree in rest]
    # Only a sign can count successes: a word always means the total.
    if targets and _is_sign(rest[0]) and (counted := _counted(body, targets[0])):
        body, targets = counted, targets[1:]
    if len(targets) > 1:
        raise Refusal("dice-two-targets")
    return Formula(
        text=scanned.formula.format(*scanned.names),
        label=scanned.label,
        repeats=int(str(repeats).rstrip("x ")) if repeats else 1,
        body=body,
        target=targets[0] if targets else None,
    )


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
            case "pool":
                members = [self.node(part) for part in parts if isinstance(part, Tree)]
                picks = [Pick(part[:2], int(part[2:])) for part in parts if isinstance(part, Token)]
                return Pool(tuple(members), tuple(picks))
            case "operation":
                return Operation(self.node(parts[0]), str(parts[1]).strip(), self.node(parts[2]))
            case _:
                return _dice(*map(str, parts))


def _is_sign(target: Tree[Token] | Token) -> bool:
    return (
        isinstance(target, Tree) and isinstance(first := target.children[0], Token) and first.type == "SIGN"
    )


def _dice(head: str, *tail: str) -> Dice:
    count, faces = map(int, head.replace("F", "3").split("d"))
    modifiers: list[Modifier] = []
    for text in tail:
        kind, sign, number = re.findall(r"([a-z]+|!)([≥≤<>]?)([0-9]*)", text)[0]
        if kind in ("kh", "kl", "dh", "dl"):
            modifiers.append(Pick(kind, int(number)))
            continue
        if kind in ("min", "max"):
            modifiers.append(Bound(kind, int(number)))
            continue
        conditions: tuple[Condition, ...] = (Condition(sign or "=", int(number or faces)),)
        # `r1r2` is one reroll of ones and twos, or a two could come back as a one.
        if modifiers and isinstance(last := modifiers[-1], Trigger) and last.kind == kind:
            conditions = last.conditions + conditions
            modifiers.pop()
        modifiers.append(Trigger(kind, conditions))
    return Dice(count, faces, tuple(modifiers), is_fate=head.endswith("F"))


def _counted(body: Node, target: Target) -> Dice | None:
    """`5d10>=7` counts successes: several dice, nothing added, and a number that tells faces apart."""
    # Roll20 would count the members that pass.
    if isinstance(body, Pool) and body.kept > 1:
        raise Refusal("dice-pool-compared")
    if not isinstance(body, Dice) or body.kept < 2 or body.counts_successes or body.is_fate:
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
