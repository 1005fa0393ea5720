"""A cell's number in the unit that its field has."""

import math
from fractions import Fraction

from backend.packs.cells import coins, measures
from backend.packs.cells.coins import Coinage
from backend.packs.cells.measures import COINS, Amount
from backend.packs.formats.nodes import Node
from backend.packs.notices import Notices
from backend.packs.problems import Problem
from backend.packs.vocabulary import measure_of
from rules.engine.language.counts import read_count
from rules.engine.language.fractions import is_ambiguous, read_fraction, refuse_ambiguous, show_fraction
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.features.homebrew.fields import EntryField

_FREE = ("бесплатно", "даром", "free")


def read_number(field: EntryField, node: Node, coinage: Coinage, notices: Notices) -> int | float:
    measure, text, remark = measure_of(field), node.text, ""
    if measure == "m":
        text, remark = measures.split_range(text)
    if field.key == "count" and (count := read_count(text)) is not None:
        return field.fitted(Fraction(count), text)
    if measure == COINS and fold(text) in _FREE:
        return field.fitted(Fraction(0), text)
    quantity = measures.read_quantity(text)
    if quantity is None or field.spec.die:
        return field.read_number(text)
    amounts = [amount._replace(unit=amount.unit or node.unit) for amount in quantity.amounts]
    sizes = [_size(amount.unit, measure, node, coinage) for amount in amounts]
    number = sum((_value(field, node, a) * size for a, size in zip(amounts, sizes, strict=True)), Fraction())
    if remark := remark or quantity.remark:
        notices.of_remark(node, remark)
    # Grams and the like convert exactly, so there is nothing to warn of.
    is_exact = measure != COINS and field.shape == "decimal" and all(map(measures.is_metric, sizes))
    if is_exact or set(sizes) == {1}:
        return field.fitted(number, node.text)
    code, unit = "pack-converted", coinage.coin if measure == COINS else say(f"pack-unit-{measure}")
    if measure != COINS:
        number = round(number, 3 if field.shape == "decimal" else 0)
    elif number.denominator != 1:
        code, number = "pack-rounded-up", Fraction(math.ceil(number))
    found = field.fitted(number, node.text)
    given = " ".join(f"{amount.number} {amount.unit}".strip() for amount in amounts)
    notices.once(code, node, text=given[:40], number=show_fraction(found), unit=unit)
    return found


def _size(unit: str, measure: str, node: Node, coinage: Coinage) -> Fraction:
    # «30 ОЗ» under «ОЗ» says no more than the heading.
    if not unit or fold(unit) == fold(node.where.field):
        return Fraction(1)
    if measure == COINS and coins.may_be_a_coin(unit):
        return coinage.rate(unit)
    if size := measures.size_of(unit, measure):
        return size
    if not measure:
        raise Problem(say("pack-no-unit", text=node.text[:40]), node.where, topic=unit)
    why = say("pack-unknown-unit", text=node.text[:40], unit=say(f"pack-unit-{measure}"))
    raise Problem(why, node.where, topic=unit)


def _value(field: EntryField, node: Node, amount: Amount) -> Fraction:
    text, is_whole = amount.number, field.shape == "number"
    if is_whole and "," in text and is_ambiguous(text) and amount.unit and amount.unit.isascii():
        # An English unit says whose comma it is.
        text = text.replace(",", "")
    if is_whole or ("," in text and not node.decimal_comma):
        refuse_ambiguous(text)
    if (number := read_fraction(text)) is None:
        raise Refusal("brew-not-a-number", text=node.text[:40])
    return number
