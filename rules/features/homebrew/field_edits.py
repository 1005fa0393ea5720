"""Changing one field of a form. A path names it: `weapon.faces`, `modifiers.0.add`, `skills.stealth`."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option
from rules.features.homebrew import wording
from rules.features.homebrew.slots import LONGEST_PROSE, Data, Slot, started

#: The choice of no value.
NONE = "-"


@dataclass(frozen=True)
class Spot:
    """A field, and the part of the form that holds its value."""

    path: str
    slot: Slot
    holder: Data
    label: Value

    @property
    def value(self) -> Any:
        return wording.value_of(self.slot, self.holder)

    def inside(self, sight: AnySight) -> Iterator["Spot"]:
        """A group's fields, a list's groups, or the numbers of counts."""
        slot, value = self.slot, self.value
        if slot.shape == "group" and value is not None:
            yield from (Spot(self._to(part.key), part, value, part.label) for part in slot.parts)
        elif slot.shape == "list":
            for place, each in enumerate(value or ()):
                one = replace(slot, key=str(place), shape="group")
                yield Spot(self._to(one.key), one, {one.key: each}, wording.line(sight, slot, each))
        elif slot.shape == "counts":
            counts, choices = self.holder.setdefault(slot.key, {}), slot.choices(sight)
            for one in slot.counted(sight, dict.fromkeys((*choices, *counts))):
                label = choices.get(one.key) or wording.name_of(sight, slot, one.key)
                yield Spot(self._to(one.key), one, counts, label)

    def _to(self, key: str) -> str:
        return f"{self.path}.{key}".lstrip(".")


def find(sight: AnySight, form: Slot, filled: Data, path: str) -> Spot:
    spot = Spot("", form, {"": filled}, "")
    for key in path.split(".") if path else ():
        found = next((inner for inner in spot.inside(sight) if inner.slot.key == key), None)
        if found is None:
            raise Refusal("brew-no-such-field")
        spot = found
    return spot


def tidied(slot: Slot, value: Any) -> Any:
    """Without the empty counts that looking at a form leaves in it."""
    if slot.shape == "list":
        return [tidied(replace(slot, shape="group"), each) for each in value]
    if slot.shape != "group":
        return value
    parts = {key: (slot.part(key), inner) for key, inner in value.items()}
    return {
        key: tidied(part, inner) if part else inner
        for key, (part, inner) in parts.items()
        if not (part and part.shape == "counts" and not inner)
    }


def options(sight: AnySight, slot: Slot) -> list[Option]:
    if slot.shape == "flag":
        return [Option(True, say("brew-yes")), Option(False, say("brew-no"))]
    if slot.shape != "choice":
        return []
    none = [Option(NONE, say("brew-none"))] if not slot.required and not slot.default else []
    return [*none, *(Option(value, label) for value, label in slot.choices(sight).items())]


def clean_prose(typed: str) -> str:
    lines = (" ".join(line.split()) for line in typed.strip().splitlines())
    text = "".join(c for c in "\n".join(lines) if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
    if len(text) > LONGEST_PROSE:
        raise Refusal("brew-too-long", limit=LONGEST_PROSE)
    return text


def read(slot: Slot, typed: str) -> Any:
    """A text, a formula or a number."""
    if slot.shape in ("number", "decimal", "counts"):
        return slot.read_number(typed)
    if slot.note.reader:
        return slot.note.reader(typed)
    return clean_name(typed) if slot.shape == "text" else clean_prose(typed)


def put(sight: AnySight, spot: Spot, given: bool | str) -> None:
    slot = spot.slot
    if not slot.is_simple:
        raise Refusal("brew-no-such-field")
    if not str(given).strip():
        if slot.required:
            raise Refusal("brew-needed")
        value: Any = None
    elif listed := options(sight, slot):
        if given not in (option.value for option in listed):
            raise Refusal("not-an-option")
        value = None if given == NONE else given
    else:
        value = read(slot, str(given))
    if value is None or value == slot.default:
        spot.holder.pop(slot.key, None)
    else:
        spot.holder[slot.key] = value


def addable(sight: AnySight, spot: Spot) -> list[Option]:
    """What a new value, count or line can begin with."""
    slot = spot.slot
    had = {str(each) for each in spot.value or ()} if slot.shape in ("several", "counts") else set()
    choices = (slot.parts[0] if slot.shape == "list" else slot).choices(sight)
    return [Option(value, label) for value, label in choices.items() if value not in had]


def add(sight: AnySight, spot: Spot, given: str, amount: str) -> None:
    slot, now = spot.slot, spot.value
    if slot.shape == "group" and now is None:
        spot.holder[slot.key] = started(slot)
        return
    if slot.is_simple or slot.shape == "group":
        raise Refusal("nothing-changes")
    head = slot.parts[0] if slot.shape == "list" else slot
    values = list(dict.fromkeys(given.split())) if slot.shape == "several" else [given]
    if head.shape == "text":
        values = [clean_name(given)]
    elif not values or set(values) - {option.value for option in addable(sight, spot)}:
        raise Refusal("not-an-option")
    if len(now or ()) + len(values) > slot.note.most:
        raise Refusal("brew-list-full", limit=slot.note.most)
    if slot.note.numbers:
        (one,) = slot.counted(sight, [given])
        spot.holder[slot.key] = {**(now or {}), given: one.read_number(amount)}
    elif slot.shape == "counts":
        spot.holder[slot.key] = {**(now or {}), given: (slot.read_number(amount) if amount else 0) or 1}
    elif slot.shape == "list":
        line = {**started(slot), head.key: values if head.shape == "several" else values[0]}
        if slot.amount and amount:
            line[slot.amount.key] = slot.amount.read_number(amount)
        spot.holder[slot.key] = [*(now or ()), line]
    else:
        spot.holder[slot.key] = [*(now or ()), *values]


def droppable(sight: AnySight, spot: Spot) -> list[Option]:
    """By their places."""
    if spot.slot.shape == "list":
        return [Option(inner.slot.key, inner.label) for inner in spot.inside(sight)]
    held = (spot.value or ()) if spot.slot.shape in ("several", "sequence") else ()
    return [Option(str(place), wording.name_of(sight, spot.slot, each)) for place, each in enumerate(held)]


def drop(sight: AnySight, spot: Spot, place: str) -> None:
    slot = spot.slot
    if slot.shape == "group" and not slot.key.isdigit() and spot.path and slot.key in spot.holder:
        del spot.holder[slot.key]
        return
    if place not in (option.value for option in droppable(sight, spot)):
        raise Refusal("not-an-option")
    left = [each for at, each in enumerate(spot.value) if str(at) != place]
    if not left and slot.required and slot.shape != "list":
        raise Refusal("brew-needed")
    if left or not slot.is_optional:
        spot.holder[slot.key] = left
    else:
        del spot.holder[slot.key]
