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
from rules.features.homebrew.fields import LONGEST_PROSE, Data, EntryField, started
from rules.features.homebrew.kinds import choices_of

#: The choice of no value.
NONE = "-"


@dataclass(frozen=True)
class BoundField:
    """A field, and the part of the form that holds its value."""

    path: str
    field: EntryField
    holder: Data
    label: Value

    @property
    def value(self) -> Any:
        return wording.value_of(self.field, self.holder)

    def inside(self, sight: AnySight) -> Iterator["BoundField"]:
        """A group's fields, a list's groups, or the numbers of counts."""
        field, value = self.field, self.value
        if field.shape == "group" and value is not None:
            yield from (BoundField(self._to(part.key), part, value, part.label) for part in field.parts)
        elif field.shape == "list":
            for place, each in enumerate(value or ()):
                one = replace(field, key=str(place), shape="group")
                yield BoundField(self._to(one.key), one, {one.key: each}, wording.line(sight, field, each))
        elif field.shape == "counts":
            counts, choices = self.holder.setdefault(field.key, {}), choices_of(sight, field)
            for one in field.counted(sight, dict.fromkeys((*choices, *counts))):
                label = choices.get(one.key) or wording.name_of(sight, field, one.key)
                yield BoundField(self._to(one.key), one, counts, label)

    def _to(self, key: str) -> str:
        return f"{self.path}.{key}".lstrip(".")


def find(sight: AnySight, form: EntryField, filled: Data, path: str) -> BoundField:
    bound = BoundField("", form, {"": filled}, "")
    for key in path.split(".") if path else ():
        found = next((inner for inner in bound.inside(sight) if inner.field.key == key), None)
        if found is None:
            raise Refusal("brew-no-such-field")
        bound = found
    return bound


def tidied(field: EntryField, value: Any) -> Any:
    """The values without the empty counts that looking at a form leaves in it."""
    if field.shape == "list":
        return [tidied(replace(field, shape="group"), each) for each in value]
    if field.shape != "group":
        return value
    parts = {key: (field.part(key), inner) for key, inner in value.items()}
    return {
        key: tidied(part, inner) if part else inner
        for key, (part, inner) in parts.items()
        if not (part and part.shape == "counts" and not inner)
    }


def options(sight: AnySight, field: EntryField) -> list[Option]:
    if field.shape == "flag":
        return [Option(True, say("brew-yes")), Option(False, say("brew-no"))]
    if field.shape != "choice":
        return []
    none = [Option(NONE, say("brew-none"))] if not field.required and not field.default else []
    return [*none, *(Option(value, label) for value, label in choices_of(sight, field).items())]


def clean_prose(typed: str) -> str:
    lines = (" ".join(line.split()) for line in typed.strip().splitlines())
    text = "".join(c for c in "\n".join(lines) if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
    if len(text) > LONGEST_PROSE:
        raise Refusal("brew-too-long", limit=LONGEST_PROSE)
    return text


def read(field: EntryField, typed: str) -> Any:
    """What was typed for a text, a formula or a number, as it is stored."""
    if field.shape in ("number", "decimal", "counts"):
        return field.read_number(typed)
    if field.spec.reader:
        return field.spec.reader(typed)
    return clean_name(typed) if field.shape == "text" else clean_prose(typed)


def put(sight: AnySight, bound: BoundField, given: bool | str) -> None:
    field = bound.field
    if not str(given).strip():
        if field.required:
            raise Refusal("brew-needed")
        value: Any = None
    elif listed := options(sight, field):
        if given not in (option.value for option in listed):
            raise Refusal("not-an-option")
        value = None if given == NONE else given
    else:
        value = read(field, str(given))
    if value is None or value == field.default:
        bound.holder.pop(field.key, None)
    else:
        bound.holder[field.key] = value


def addable(sight: AnySight, bound: BoundField) -> list[Option]:
    """What a new value, count or line can begin with."""
    field = bound.field
    had = {str(each) for each in bound.value or ()} if field.shape in ("several", "counts") else set()
    choices = choices_of(sight, (field.parts[0] if field.shape == "list" else field))
    return [Option(value, label) for value, label in choices.items() if value not in had]


def add(sight: AnySight, bound: BoundField, given: str, amount: str) -> None:
    """`given` is a name, or else from `addable`."""
    field, now = bound.field, bound.value
    head = field.parts[0] if field.shape == "list" else field
    values = list(dict.fromkeys(given.split())) if field.shape == "several" else [given]
    if head.shape == "text":
        values = [clean_name(given)]
    if len(now or ()) + len(values) > field.spec.most:
        raise Refusal("brew-list-full", limit=field.spec.most)
    if field.spec.numbers:
        (one,) = field.counted(sight, [given])
        bound.holder[field.key] = {**(now or {}), given: one.read_number(amount)}
    elif field.shape == "counts":
        bound.holder[field.key] = {**(now or {}), given: (field.read_number(amount) if amount else 0) or 1}
    elif field.shape == "list":
        line = {**started(field), head.key: values if head.shape == "several" else values[0]}
        if field.amount and amount:
            line[field.amount.key] = field.amount.read_number(amount)
        bound.holder[field.key] = [*(now or ()), line]
    else:
        bound.holder[field.key] = [*(now or ()), *values]


def droppable(sight: AnySight, bound: BoundField) -> list[Option]:
    """What can be taken out of a list, each by its place."""
    if bound.field.shape == "list":
        return [Option(inner.field.key, inner.label) for inner in bound.inside(sight)]
    held = (bound.value or ()) if bound.field.shape in ("several", "sequence") else ()
    return [Option(str(place), wording.name_of(sight, bound.field, each)) for place, each in enumerate(held)]


def drop(bound: BoundField, place: str) -> None:
    """`place` is from `droppable`."""
    field = bound.field
    left = [each for at, each in enumerate(bound.value) if str(at) != place]
    if not left and field.required and field.shape != "list":
        raise Refusal("brew-needed")
    if left or not field.is_optional:
        bound.holder[field.key] = left
    else:
        del bound.holder[field.key]
