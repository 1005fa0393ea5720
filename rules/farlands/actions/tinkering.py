"""The GM changes the numbers of one item."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from pydantic import Field

from rules.core.action import GmAction
from rules.core.actions.fields import read_number
from rules.core.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.core.names import clean_name
from rules.core.phrases import Refusal, Text, Value, joined, say
from rules.farlands import hands, showing
from rules.farlands.actions.choosing import owned, which
from rules.farlands.gear import DURABILITY, Gear
from rules.farlands.state import Table, View

_NAME = "name"


class Number(NamedTuple):
    #: The parts of an item that may have it; none for a number of the item itself.
    parts: tuple[str, ...]
    least: int
    most: int
    usual: tuple[int, ...] = (0, 1, 2, 3)


_NUMBERS: Mapping[str, Number] = {
    "dice": Number(("weapon",), 0, 20, (0, 1, 2, 3, 4, 5)),
    "faces": Number(("weapon",), 2, 100, (4, 6, 8, 10, 12)),
    "pierce": Number(("weapon", "ammunition"), 0, 20),
    "parry": Number(("weapon",), 0, 20),
    "length": Number(("weapon",), 1, 3, (1, 2, 3)),
    "metres": Number(("weapon",), 2, 200, (10, 20, 30, 60, 100)),
    "magazine": Number(("weapon",), 0, 99, (0, 1, 2, 5)),
    "reload_actions": Number(("weapon",), 1, 20, (1, 2, 3)),
    "magic": Number(("weapon",), 0, 1, (0, 1)),
    "absorption": Number(("armour", "shield"), 0, 20),
    "penalty": Number(("armour",), 0, 20),
    "health": Number(("potion",), 0, 20),
    "mana": Number(("potion",), 0, 20),
    "wear": Number((), 0, DURABILITY - 1),
    "weight": Number((), 0, 999, (0, 1, 2, 5, 10)),
    "count": Number((), 0, 9999),
}


def _numbers_of(item: Gear) -> dict[str, str]:
    """Each with the part of the item that holds it, or nothing for the item's own."""
    unfit = {
        *(() if item.weapon and item.weapon.shoots else ("magazine", "reload_actions")),
        *(() if item.weapon and (item.weapon.shoots or item.weapon.throwable) else ("metres",)),
        *(() if item.weapon else ("wear",)),
    }
    return {
        key: part
        for key, number in _NUMBERS.items()
        for part in number.parts or ("",)
        if key not in unfit and (not part or getattr(item, part))
    }


def _limits(item: Gear, key: str) -> Number:
    """What is in a hand or on the body never stacks."""
    return Number((), 0, 1, (0, 1)) if key == "count" and item.place in ("held", "worn") else _NUMBERS[key]


def _value(item: Gear, key: str) -> float:
    part = _numbers_of(item)[key]
    return float(getattr(getattr(item, part) if part else item, key) or 0)


def _label(key: str) -> Value:
    return say(f"farlands-item-field-{key}")


class EditItem(GmAction):
    """Rename one item or change one of its numbers. A count of 0 takes it away."""

    type: Literal["item"] = "item"
    creature: str
    item: str
    field: str = Field(description=f"One of {', '.join((*_NUMBERS, _NAME))}. 0 dice are 1 + Build.")
    value: int | str = Field(description='A new value, or a change such as "+1".')

    label = "farlands-action-item"
    icon = "wrench"
    commands = ("item",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        # An enemy's belongings are not for the group to read.
        known = [c for c in sight.creatures if c.items and (c.side == "party" or sight.viewer.knows_secrets)]
        if not known:
            raise Irrelevant("farlands-item-unknown")
        secret = [c for c in sight.creatures if c.items and c not in known]
        options = [
            *map(creature_option, known),
            *(creature_option(c, "", say("secret-in-public")) for c in secret),
        ]
        fighter = sight.creature((yield Step("creature", say("ask-creature"), options)))
        item = owned(fighter, (yield which(fighter.items, showing.describe)))
        fields = [
            Option(key, _label(key), f"{_value(item, key):g}", names=(key,)) for key in _numbers_of(item)
        ]
        key = yield Step("field", say("ask-field"), [*fields, Option(_NAME, _label(_NAME), names=(_NAME,))])
        usual = [] if key == _NAME else [Option(str(n), str(n)) for n in _limits(item, key).usual]
        note = say(f"farlands-item-field-{key}-about") if key in ("dice", "magic", "count") else ""
        yield Step("value", joined(_label(key), note, separator=": "), usual, "text")

    def perform(self, play: Table) -> None:
        fighter = play.known().creature(self.creature)
        item = owned(fighter, self.item)
        changed = (
            item.but(name=Text.of(clean_name(str(self.value)))) if self.field == _NAME else self._set(item)
        )
        hands.update(play, fighter, changed)
        change = joined(_label(self.field), str(self.value), separator=" ")
        what = joined(item.name, change, showing.describe(changed) if changed.count else "", separator=" · ")
        play.tell("farlands-item-changed", who=fighter, change=fighter.guard(what, say("something")))

    def _set(self, item: Gear) -> Gear:
        key, parts = self.field, _numbers_of(item)
        if key not in parts:
            raise Refusal("not-an-option")
        number, relative = read_number(self.value, _label(key))
        value: Any = number + (_value(item, key) if relative else 0)
        limits = _limits(item, key)
        if not limits.least <= value <= limits.most:
            raise Refusal("number-outside", field=_label(key), least=limits.least, most=limits.most)
        value = {"weight": float, "magic": bool}.get(key, int)(value)
        if not (part := parts[key]):
            return item.but(**{key: value})
        return item.but(**{part: getattr(item, part).but(**{key: value or None if key == "dice" else value})})
