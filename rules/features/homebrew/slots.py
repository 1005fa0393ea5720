"""The fields of an entry's form, worked out from the game's own models."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel

from rules.engine.display.sheet import Field
from rules.engine.language.fractions import read_fraction, refuse_ambiguous, stored
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, Value, say
from rules.engine.sight import AnySight
from rules.features.homebrew.hooks import HomebrewHooks

#: `several` is a set of choices and `sequence` a row of them; `counts` has a number for each choice;
#: `group` has fields of its own, and `list` any number of such groups.
Shape = Literal[
    "text", "prose", "formula", "number", "decimal", "flag", "choice",
    "several", "sequence", "counts", "group", "list",
]  # fmt: skip
Choices: TypeAlias = Callable[[AnySight], Mapping[str, Value]]
#: An entry, or a part of one, as a content file would have it.
Data: TypeAlias = dict[str, Any]

LONGEST_PROSE = 1000
#: These read the same in every game, as `brew-field-NAME`. The rest are `GAME-brew-NAME`.
_COMMON = {"name", "about", "hidden", "weight", "count", "money", "items", "key", "place", "materials"}
_COMMON |= {"pins", "modifiers", "of", "when", "unless", "add", "divide"}
_COMMON |= {"look", "blocks", "difficult", "cover"}
_ONE_DIE = re.compile(r"^(?:1 ?)?[dдк] ?")


@dataclass(frozen=True)
class Note:
    """What a model does not say of its field. A game keeps these under `Model.field`."""

    choices: Choices | None = None
    #: The kind of entry that its values name. Without `choices`, any entry of that kind will do.
    refers: str = ""
    #: The stem of the messages that name a Literal's values, if not the field's own label.
    words: str = ""
    limits: tuple[int, int] | None = None
    #: What a field that the model requires starts as.
    start: Any = None
    #: In place of the field's name, in the id of its label.
    label: str = ""
    #: It has the message `LABEL-about`.
    explained: bool = False
    #: The type that the form has in place of the model's.
    instead: Any = None
    shape: Shape | None = None
    #: For a formula: checks what was typed and gives it as it is stored.
    reader: Callable[[str], str] | None = None
    #: How many values, counts or groups it holds.
    most: int = 12
    #: The form lets it be empty, though the model does not.
    optional: bool = False
    #: A number of faces, which the form offers as dice.
    die: bool = False
    #: For counts that are a sheet's own numbers. Each has its own limits, and 0 is a value like any other.
    numbers: Callable[[AnySight], Iterable[Field]] | None = None
    #: Counts that show only those above 0, however few the choices.
    folded: bool = False
    #: Not in the form: it belongs to a thing in play, not to its list entry.
    skipped: bool = False


SKIPPED = Note(skipped=True)


@dataclass(frozen=True)
class Slot:
    key: str
    shape: Shape
    #: The id of its label.
    code: str
    note: Note = field(default_factory=Note)
    default: Any = None
    required: bool = False
    least: int = 0
    most: int = 99
    #: A Literal's values, if the note gives no choices.
    values: tuple[str, ...] = ()
    parts: tuple[Slot, ...] = ()

    @property
    def label(self) -> Value:
        return say(self.code)

    @property
    def hint(self) -> Value:
        return say(f"{self.code}-about") if self.note.explained else ""

    @property
    def is_simple(self) -> bool:
        return self.shape not in ("several", "sequence", "counts", "group", "list")

    @property
    def is_optional(self) -> bool:
        """It may hold nothing at all."""
        return not self.required and self.default in (None, "")

    @property
    def amount(self) -> Slot | None:
        """For a list: the number that is written after its first field, as in «Урон 3»."""
        return next((part for part in self.parts[1:] if part.shape == "number"), None)

    def part(self, key: str) -> Slot | None:
        return next((part for part in self.parts if part.key == key), None)

    def choices(self, sight: AnySight) -> Mapping[str, Value]:
        if self.note.choices:
            return self.note.choices(sight)
        if self.note.numbers:
            return {number.key: number.label for number in self.note.numbers(sight)}
        if self.note.refers:
            return sight.hooks(HomebrewHooks).kind(self.note.refers).titles(sight.ruleset)
        stem = self.note.words or self.code
        return {value: value if value.isdigit() else say(f"{stem}-{value}") for value in self.values}

    def counted(self, sight: AnySight, keys: Iterable[str]) -> Iterator[Slot]:
        """For counts: the number that each of these choices has."""
        own = {number.key: number for number in self.note.numbers(sight)} if self.note.numbers else {}
        for key in keys:
            one = replace(self, key=key, shape="number", default=0, least=min(0, self.least), required=False)
            if number := own.get(key):
                one = replace(one, default=None, least=number.minimum, most=number.maximum)
            yield one

    def read_number(self, typed: str) -> int | float:
        number = read_fraction(_ONE_DIE.sub("", fold(typed)) if self.note.die else typed)
        if number is None:
            raise Refusal("brew-not-a-number", text=typed[:40])
        if self.shape != "decimal":
            refuse_ambiguous(typed)
        return self.fitted(number, typed)

    def fitted(self, number: Fraction, typed: str) -> int | float:
        if not self.least <= number <= self.most:
            raise Refusal("brew-number-outside", text=typed[:40], least=self.least, most=self.most)
        if number.denominator != 1 and self.shape != "decimal":
            raise Refusal("brew-not-whole", text=typed[:40])
        return stored(number)

    def walk(self) -> Iterator[Slot]:
        yield self
        for part in self.parts:
            yield from part.walk()


def slots_of(model: type[BaseModel], game: str, notes: Mapping[str, Note]) -> Iterator[Slot]:
    for key, info in model.model_fields.items():
        owners = (f"{base.__name__}.{key}" for base in model.__mro__)
        note = next((notes[owner] for owner in owners if owner in notes), Note())
        if not note.skipped:
            default = None if info.is_required() or info.default_factory else info.default
            name = note.label or key
            code = f"brew-field-{name}" if name in _COMMON else f"{game}-brew-{name}"
            slot = Slot(key, "text", code, note, default, info.is_required() and not note.optional)
            slot = _bounded(_shaped(slot, note.instead or info.annotation, game, notes), info.metadata)
            least, most = note.limits or (slot.least, slot.most)
            yield replace(slot, shape=note.shape or slot.shape, least=least, most=most)


def _bounded(slot: Slot, limits: Any) -> Slot:
    for limit in limits:
        slot = replace(slot, least=getattr(limit, "ge", slot.least), most=getattr(limit, "le", slot.most))
        slot = _bounded(slot, getattr(limit, "metadata", ()))
    return slot


def _shaped(slot: Slot, annotation: Any, game: str, notes: Mapping[str, Note]) -> Slot:
    origin, inner = get_origin(annotation), [a for a in get_args(annotation) if a is not NoneType]
    if origin is Annotated:
        return _bounded(_shaped(slot, inner[0], game, notes), inner[1:])
    if origin in (Union, UnionType):
        each = [_shaped(slot, member, game, notes) for member in inner]
        return replace(each[0], values=tuple(value for member in each for value in member.values))
    if origin is Literal and isinstance(inner[0], int):
        return replace(slot, shape="number", least=min(inner), most=max(inner))
    if origin is Literal:
        return replace(slot, shape="choice", values=tuple(inner))
    if origin is tuple:
        one = _shaped(slot, inner[0], game, notes)
        if one.shape == "number":
            one = replace(one, values=tuple(map(str, range(one.least, one.most + 1))))
        return replace(one, shape="list" if one.shape == "group" else "several")
    if origin is Mapping:
        keys, one = (_shaped(slot, member, game, notes) for member in inner)
        if one.shape == "number":
            return replace(one, shape="counts", values=keys.values)
        stem, plain = slot.note.words or slot.code, replace(slot.note, explained=False)
        parts = tuple(replace(one, key=key, code=f"{stem}-{key}", note=plain) for key in keys.values)
        return replace(slot, shape="group", parts=parts)
    if annotation is Text:
        return slot
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return replace(slot, shape="group", parts=tuple(slots_of(annotation, game, notes)))
    shapes: Mapping[Any, Shape] = {bool: "flag", int: "number", float: "decimal", str: "choice"}
    return replace(slot, shape=shapes[annotation])


def started(slot: Slot) -> Data:
    """A new group, with whatever its model requires and its notes can supply."""
    return {part.key: part.note.start for part in slot.parts if part.note.start is not None}


def written(slot: Slot, dumped: Any) -> Any:
    """A model's dump as the form has it: without the fields of play, and with keys for whole copies."""
    if slot.shape == "group":
        return {p.key: written(p, dumped[p.key]) for p in slot.parts if p.key in dumped}
    if slot.shape == "list":
        return [written(replace(slot, shape="group"), each) for each in dumped]
    return dumped["key"] if slot.shape == "choice" and isinstance(dumped, dict) else dumped
