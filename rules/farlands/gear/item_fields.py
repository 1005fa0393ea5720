"""The numbers of one item that the GM or an upgrade can change."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from rules.engine.language.fractions import read_amount, read_number, stored
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.rolls import signed
from rules.engine.steps.choices import Option
from rules.engine.steps.prompts import tried
from rules.farlands.gear.items import Gear


class Number(NamedTuple):
    #: The parts of an item that may have the number; none for a number of the item itself.
    parts: tuple[str, ...]
    least: int
    most: int
    usual: tuple[int, ...] = (0, 1, 2, 3)
    fractional: bool = False


NUMBERS: Mapping[str, Number] = {
    "dice": Number(("weapon",), 0, 20, (0, 1, 2, 3, 4, 5)),
    "faces": Number(("weapon",), 2, 100, (4, 6, 8, 10, 12)),
    "pierce": Number(("weapon", "ammunition"), 0, 20),
    "parry": Number(("weapon",), 0, 20),
    "accuracy": Number(("weapon",), -20, 20),
    "length": Number(("weapon",), 1, 3, (1, 2, 3)),
    "metres": Number(("weapon",), 2, 200, (10, 20, 30, 60, 100)),
    "magazine": Number(("weapon",), 0, 99, (0, 1, 2, 5)),
    "reload_actions": Number(("weapon",), 1, 20, (1, 2, 3)),
    "magic": Number(("weapon",), 0, 1, (0, 1)),
    "throwable": Number(("weapon",), 0, 1, (0, 1)),
    "absorption": Number(("armour", "shield"), 0, 20),
    "penalty": Number(("armour",), 0, 20),
    "speed": Number(("attire",), -20, 20),
    "stealth": Number(("attire",), -20, 20),
    "health": Number(("potion",), 0, 20),
    "mana": Number(("potion",), 0, 20),
    "wear": Number((), 0, 0),
    "weight": Number((), 0, 999, (0, 1, 2, 5, 10), fractional=True),
    "count": Number((), 0, 9999),
}


def numbers_of(item: Gear) -> dict[str, str]:
    """The keys of an item's numbers, each with the part that holds it, or "" for the item's own."""
    unfit = set() if item.durability else {"wear"}
    if item.weapon and (item.weapon.shoots or item.natural):
        unfit.add("throwable")
    if item.weapon and not item.weapon.shoots:
        unfit |= {"magazine", "reload_actions"}
        if not item.weapon.throwable:
            unfit.add("metres")
    return {
        key: part
        for key, number in NUMBERS.items()
        for part in number.parts or ("",)
        if key not in unfit and (not part or getattr(item, part))
    }


def limits(item: Gear, key: str) -> Number:
    """What is in a hand or on the body never stacks."""
    if key == "wear":
        return Number((), 0, item.durability - 1)
    return Number((), 0, 1, (0, 1)) if key == "count" and item.place in ("held", "worn") else NUMBERS[key]


def value_of(item: Gear, key: str) -> float:
    part = numbers_of(item)[key]
    return float(getattr(getattr(item, part) if part else item, key) or 0)


def label(key: str) -> Value:
    return say(f"farlands-item-field-{key}")


def read(key: str, typed: str | int) -> tuple[int | float, bool]:
    """The number, and whether it is a change."""
    number, relative = (read_amount if NUMBERS[key].fractional else read_number)(typed, label(key))
    return stored(number), relative


def tuned(item: Gear, key: str, number: float, relative: bool) -> Gear:
    parts = numbers_of(item)
    if key not in parts:
        raise Refusal("not-an-option")
    value: Any = stored(number + (value_of(item, key) if relative else 0))
    allowed = limits(item, key)
    if not allowed.least <= value <= allowed.most:
        raise Refusal("number-outside", field=label(key), least=allowed.least, most=allowed.most)
    value = {"weight": float, "magic": bool, "throwable": bool}.get(key, int)(value)
    if not (part := parts[key]):
        return item.but(**{key: value})
    return item.but(**{part: getattr(item, part).but(**{key: value or None if key == "dice" else value})})


def need_shiftable(item: Gear, key: str, by: float) -> None:
    tuned(item, key, by, relative=True)


def shift_options(item: Gear, key: str, shifts: Iterable[int]) -> list[Option]:
    """A shift that would take the number past its limits is closed."""
    return [tried(Option(by, signed(by)), partial(need_shiftable, item, key, by)) for by in shifts]


def lasting_numbers(item: Gear) -> list[str]:
    """The numbers that a transformation can change, and that turn back with it."""
    return [key for key in numbers_of(item) if key not in ("wear", "count")]


def for_the_while(item: Gear, changed: Gear, key: str) -> Gear:
    """Note a change to a transformed item's number, so that it ends with the transformation."""
    if item.guise is None or key not in lasting_numbers(item):
        return changed
    shift = item.guise.shifts.get(key, 0) + value_of(changed, key) - value_of(item, key)
    return changed.but(guise=item.guise.but(shifts={**item.guise.shifts, key: shift}))


def without_guise(item: Gear) -> Gear:
    """The item as it was. An upgrade made meanwhile stays."""
    if (guise := item.guise) is None:
        return item
    for key, shift in guise.shifts.items():
        if key in numbers_of(item):
            allowed = limits(item, key)
            was = max(allowed.least, min(allowed.most, value_of(item, key) - shift))
            item = tuned(item, key, was, relative=False)
    return item.but(name=guise.true_name, guise=None)
