"""The fields of an entry's form, worked out from the game's own models."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from pydantic import BaseModel

from rules.engine.display.sheet import SheetField
from rules.engine.language.fractions import read_fraction, refuse_ambiguous, stored
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, Value, say
from rules.engine.sight import AnySight
from rules.engine.state.facts import Fact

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
#: For a field that holds a whole typed list, and has its own reader.
LONGEST_LIST = 20_000
#: The labels of these fields are the same in every game: `brew-field-NAME`. The rest are `GAME-brew-NAME`.
_COMMON = {"name", "about", "hidden", "weight", "count", "money", "items", "key", "place", "materials"}
_COMMON |= {"pins", "modifiers", "of", "when", "unless", "add", "divide"}
_COMMON |= {"look", "emblem", "blocks", "difficult", "cover"}
_COMMON |= {"facts", "elements", *(f"fact_{key}" for key in Fact.model_fields)}
_ONE_DIE = re.compile(r"^(?:1 ?)?[dдк] ?")


@dataclass(frozen=True)
class FieldSpec:
    """What a form must know of a field besides its type. `Kind.specs` keeps these by `Model.field`."""

    choices: Choices | None = None
    #: The kind of entry that the field's values name. Without `choices`, any entry of that kind will do.
    refers: str = ""
    #: The stem of the messages that name a Literal's values, if not the field's own label.
    words: str = ""
    limits: tuple[int, int] | None = None
    #: What a field that the model requires starts as.
    start: Any = None
    #: In place of the field's name, in the id of its label.
    label: str = ""
    #: The field has a hint, in the message `LABEL-about`.
    explained: bool = False
    #: The type that the form has in place of the model's.
    instead: Any = None
    shape: Shape | None = None
    #: For a formula: checks what was typed and gives it as it is stored.
    reader: Callable[[str], str] | None = None
    #: How many values, counts or groups the field holds.
    most: int = 12
    #: The form lets the field be empty, though the model does not.
    optional: bool = False
    #: A number of faces, which the form offers as dice.
    die: bool = False
    #: For counts that are a sheet's own numbers. Each has its own limits, and 0 is a value like any other.
    numbers: Callable[[AnySight], Iterable[SheetField]] | None = None
    #: Counts that show only those above 0, however few the choices.
    folded: bool = False
    #: Not in the form: the field belongs to a thing in play, not to its list entry.
    skipped: bool = False


SKIPPED = FieldSpec(skipped=True)
_PLAIN = FieldSpec()


@dataclass(frozen=True)
class EntryField:
    """One field of a form. The whole form is a group of them."""

    key: str
    shape: Shape
    #: The message id of the label.
    code: str
    spec: FieldSpec = _PLAIN
    default: Any = None
    required: bool = False
    least: int = 0
    most: int = 99
    #: A Literal's values, if the spec gives no choices.
    values: tuple[str, ...] = ()
    parts: tuple[EntryField, ...] = ()

    @property
    def label(self) -> Value:
        return say(self.code)

    @property
    def hint(self) -> Value:
        return say(f"{self.code}-about") if self.spec.explained else ""

    @property
    def is_simple(self) -> bool:
        return self.shape not in ("several", "sequence", "counts", "group", "list")

    @property
    def is_optional(self) -> bool:
        """Whether the field may hold nothing at all."""
        return not self.required and self.default in (None, "")

    @property
    def amount(self) -> EntryField | None:
        """For a list: the number that is written after its first field, as in «Урон 3»."""
        return next((part for part in self.parts[1:] if part.shape == "number"), None)

    def part(self, key: str) -> EntryField | None:
        return next((part for part in self.parts if part.key == key), None)

    def counted(self, sight: AnySight, keys: Iterable[str]) -> Iterator[EntryField]:
        """For counts: the number that each of these choices has."""
        own = {number.key: number for number in self.spec.numbers(sight)} if self.spec.numbers else {}
        for key in keys:
            one = replace(self, key=key, shape="number", default=0, least=min(0, self.least), required=False)
            if number := own.get(key):
                one = replace(one, default=None, least=number.minimum, most=number.maximum)
            yield one

    def read_number(self, typed: str) -> int | float:
        number = read_fraction(_ONE_DIE.sub("", fold(typed)) if self.spec.die else typed)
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

    def walk(self) -> Iterator[EntryField]:
        yield self
        for part in self.parts:
            yield from part.walk()


def fields_of(model: type[BaseModel], game: str, specs: Mapping[str, FieldSpec]) -> Iterator[EntryField]:
    for key, info in model.model_fields.items():
        owners = (f"{base.__name__}.{key}" for base in model.__mro__)
        spec = next((specs[owner] for owner in owners if owner in specs), _PLAIN)
        if not spec.skipped:
            default = None if info.is_required() or info.default_factory else info.default
            name = spec.label or key
            code = f"brew-field-{name}" if name in _COMMON else f"{game}-brew-{name}"
            field = EntryField(key, "text", code, spec, default, info.is_required() and not spec.optional)
            field = _bounded(_shaped(field, spec.instead or info.annotation, game, specs), info.metadata)
            least, most = spec.limits or (field.least, field.most)
            yield replace(field, shape=spec.shape or field.shape, least=least, most=most)


def _bounded(field: EntryField, limits: Any) -> EntryField:
    for limit in limits:
        field = replace(field, least=getattr(limit, "ge", field.least), most=getattr(limit, "le", field.most))
        field = _bounded(field, getattr(limit, "metadata", ()))
    return field


def _shaped(field: EntryField, annotation: Any, game: str, specs: Mapping[str, FieldSpec]) -> EntryField:
    origin, inner = get_origin(annotation), [a for a in get_args(annotation) if a is not NoneType]
    if origin is Annotated:
        return _bounded(_shaped(field, inner[0], game, specs), inner[1:])
    if origin in (Union, UnionType):
        each = [_shaped(field, member, game, specs) for member in inner]
        return replace(each[0], values=tuple(value for member in each for value in member.values))
    if origin is Literal and isinstance(inner[0], int):
        return replace(field, shape="number", least=min(inner), most=max(inner))
    if origin is Literal:
        return replace(field, shape="choice", values=tuple(inner))
    if origin is tuple:
        one = _shaped(field, inner[0], game, specs)
        if one.shape == "number":
            one = replace(one, values=tuple(map(str, range(one.least, one.most + 1))))
        return replace(one, shape="list" if one.shape == "group" else "several")
    if origin is Mapping:
        keys, one = (_shaped(field, member, game, specs) for member in inner)
        if one.shape == "number":
            return replace(one, shape="counts", values=keys.values)
        stem, plain = field.spec.words or field.code, replace(field.spec, explained=False)
        parts = tuple(replace(one, key=key, code=f"{stem}-{key}", spec=plain) for key in keys.values)
        return replace(field, shape="group", parts=parts)
    if annotation is Text:
        return field
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return replace(field, shape="group", parts=tuple(fields_of(annotation, game, specs)))
    shapes: Mapping[Any, Shape] = {bool: "flag", int: "number", float: "decimal", str: "choice"}
    return replace(field, shape=shapes[annotation])


def started(field: EntryField) -> Data:
    """A new group, with whatever its model requires and its specs can supply."""
    return {part.key: part.spec.start for part in field.parts if part.spec.start is not None}


def written(field: EntryField, dumped: Any) -> Any:
    """A model's dump as the form has it: without the fields of play, and with keys for whole copies."""
    if field.shape == "group":
        return {p.key: written(p, dumped[p.key]) for p in field.parts if p.key in dumped}
    if field.shape == "list":
        return [written(replace(field, shape="group"), each) for each in dumped]
    return dumped["key"] if field.shape == "choice" and isinstance(dumped, dict) else dumped
