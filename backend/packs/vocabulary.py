"""The words that a file may use for a game's lists, fields and values, in either language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from backend.packs.cells import coins, measures
from content.wording import Reader, codes
from rules.engine.language.names import fold, same
from rules.engine.language.phrases import LANGUAGES, Language, Value, joined, say
from rules.engine.sight import AnySight
from rules.features.homebrew.fields import EntryField
from rules.features.homebrew.kinds import Kind, choices_of, kinds_of

T = TypeVar("T")

_LISTED_UP_TO = 8
#: A word less like a known one than this, or shorter, is some other word.
_ALIKE, _SHORTEST_SLIP = 70, 4
#: The units of fields whose labels name none.
_MEASURES = {"price": measures.COINS, "money": measures.COINS, "speed": "m", "load": "kg"}
_WITH_UNIT = re.compile(r"(.+?)[ _,(\[/]+(?:in |в )?([^\W\d_]+|[$€£₽])\.?[)\]]?")
_SEPARATORS = re.compile("[;,/]")


def key_of(text: str) -> str:
    return "".join(letter for letter in fold(text[:200]) if letter.isalnum())


def spelt(*names: Value) -> list[str]:
    return [Reader(language)(name) for name in names for language in LANGUAGES]


class Words(Generic[T]):
    """Looks things up by their names. Of two things with one name, the first keeps it."""

    def __init__(self, named: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._things: dict[str, tuple[T, str]] = {}
        #: Names that differ only in their signs, as «Меч +1» and «Меч −1» do.
        self._exact: dict[str, T] = {}
        self._unbroken: set[str] = set()
        for thing, names in named:
            for name in names:
                if _SEPARATORS.search(name):
                    self._unbroken.add(name)
                self._exact.setdefault(fold(name), thing)
                self._things.setdefault(key_of(name) or name, (thing, name))

    def find(self, typed: str) -> T | None:
        if (folded := fold(typed[:200])) in self._exact:
            return self._exact[folded]
        found = self._things.get(key_of(typed))
        return found[0] if found else None

    def exactly(self, typed: str) -> T | None:
        return self._exact.get(fold(typed[:200]))

    def declined(self, typed: str) -> T | None:
        """The one thing that the word names in another case or number."""
        first = fold(typed)[:1]
        found = set(same(typed[:200], ((t, [n]) for n, t in self._exact.items() if n[:1] == first)))
        return found.pop() if len(found) == 1 else None

    def slip(self, typed: str) -> T | None:
        """What the word would name but for one wrong, missing or swapped letter after the first."""
        key = key_of(typed)
        near = (name for name in self._things if name[:1] == key[:1] and len(name) >= _SHORTEST_SLIP)
        found = next((name for name in near if OSA.distance(key, name, score_cutoff=1) <= 1), None)
        return self._things[found][0] if found and len(key) >= _SHORTEST_SLIP else None

    def advice(self, typed: str) -> Value:
        """Suggests the nearest name, if any is near."""
        if len(key := key_of(typed)) < _SHORTEST_SLIP:
            return ""
        found = process.extractOne(key, list(self._things), scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return say("pack-nearest", nearest=self._things[found[0]][1]) if found else ""

    @cached_property
    def unbroken(self) -> list[str]:
        """The names that hold a separator, which a list must not be split at. The longest come first."""
        return sorted(self._unbroken, key=len, reverse=True)


class Field(NamedTuple):
    #: From the group that it was looked up in, down to the field itself.
    path: tuple[EntryField, ...]
    #: The file did not call the field by its label, or left out the part that it belongs to.
    is_bare: bool = False
    #: As in «Вес (г)».
    unit: str = ""

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(field.key for field in self.path)

    def is_doubtful(self, kind: Kind) -> bool:
        return self.is_bare and ".".join(self.keys) in kind.everyday


@cache
def _codes() -> frozenset[str]:
    return frozenset(codes("ru"))


@cache
def listed(code: str) -> list[str]:
    """The words of a message that lists them, if there is such a message."""
    return [name for text in spelt(say(code)) for name in text.split(", ")] if code in _codes() else []


def _labels(field: EntryField) -> list[str]:
    """«Вес, кг» goes by «Вес» too."""
    labels = spelt(field.label)
    return [*labels, *(re.split(r"[,(:]", label)[0].strip() for label in labels)]


def _keyed(field: EntryField) -> list[str]:
    """The field's labels, after its key if that is one of them."""
    labels = _labels(field)
    return [field.key, *labels] if field.key in map(fold, labels) else labels


@cache
def _unit_in(code: str) -> str:
    return Reader("en").say(code).partition(", ")[2]


def measure_of(field: EntryField) -> str:
    """The unit that the game counts this number in, if it has one."""
    unit = _unit_in(field.code)
    return unit if measures.is_measure(unit) else _MEASURES.get(field.key, "")


class Vocabulary:
    def __init__(self, sight: AnySight) -> None:
        self.sight = sight
        #: The file's own entries, which others in it may name, by their kind.
        self.coming: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        self._fields: dict[int, tuple[EntryField, Words[Field]]] = {}
        self._headings: dict[tuple[int, str], Field | None] = {}
        self._values: dict[tuple[object, ...], Words[str]] = {}
        self.kinds = Words((kind, self._kind_names(kind)) for kind in kinds_of(sight.ruleset))

    def _kind_names(self, kind: Kind) -> list[str]:
        words = (kind.word("kinds"), kind.word())
        return [kind.plural, kind.name, kind.attribute, *spelt(*words), *listed(f"{words[0].code}-also")]

    def _also(self, field: EntryField, choice: str = "") -> list[str]:
        """The message `CODE-also` lists a field's other names, and `CODE-CHOICE-also` those of a choice."""
        own = field.code.replace("brew-field", f"{self.sight.ruleset.name}-brew")
        ending = f"{choice}-also" if choice else "also"
        return [name for code in dict.fromkeys((field.code, own)) for name in listed(f"{code}-{ending}")]

    def fields(self, group: EntryField) -> Words[Field]:
        """The group's fields, then those inside them: `weapon.faces`, or `faces` if that name is free."""
        if id(group.parts) not in self._fields:
            # What a sheet calls a number goes before any other field of that name.
            inner = sorted(self._inner(group), key=lambda found: not found[0][0].spec.numbers)
            named = [(Field((field,)), _keyed(field)) for field in group.parts]
            named += [(Field((field,), True), [field.key]) for field in group.parts]
            for path, names, others in inner:
                outer = [path[0].key, *_labels(path[0])]
                named.append((Field(path), [f"{a}: {b}" for a in outer for b in (*names, *others)]))
            named += [(Field((field,), True), self._also(field)) for field in group.parts]
            named += [(Field(path, True), names) for path, names, _ in inner]
            named += [(Field(path, True), others) for path, _, others in inner]
            self._fields[id(group.parts)] = group, Words(named)
        return self._fields[id(group.parts)][1]

    def _inner(self, group: EntryField) -> Iterator[tuple[tuple[EntryField, ...], list[str], list[str]]]:
        """Each inner field's path, with its names and its other names."""
        for field in group.parts:
            if field.shape == "group":
                yield from (((field, p), [p.key, *_labels(p)], self._also(p)) for p in field.parts)
            elif field.shape == "counts" and (field.spec.choices or not field.spec.refers):
                choices = self._choices(field)
                for one in field.counted(self.sight, choices):
                    yield (field, one), choices[one.key], self._also(field, one.key)

    def _choices(self, field: EntryField) -> dict[str, list[str]]:
        if field.spec.numbers:
            return {n.key: [*spelt(n.label, *n.names), n.key] for n in field.spec.numbers(self.sight)}
        return {value: [*spelt(label), value] for value, label in choices_of(self.sight, field).items()}

    def field(self, group: EntryField, heading: str) -> Field | None:
        if (key := (id(group.parts), heading)) not in self._headings:
            self._headings[key] = self._field(group, heading)
        return self._headings[key]

    def _field(self, group: EntryField, heading: str) -> Field | None:
        """A heading may add a unit to the field's name, or another of its names: `Armor Class (AC)`."""
        known = self.fields(group)
        if (target := known.find(heading)) and not re.search("[$€£₽]", heading):
            return target
        if not (found := _WITH_UNIT.fullmatch(heading[:80])) or not (target := known.find(found[1])):
            return None
        measure, unit = measure_of(target.path[-1]), found[2]
        fits = coins.is_known(unit) if measure == measures.COINS else measures.size_of(unit, measure)
        if fits:
            return target._replace(unit=unit)
        return target if (again := known.find(unit)) and again.keys == target.keys else None

    def unknown(self, group: EntryField, name: str) -> Value:
        return joined(say("pack-unknown-field"), self.fields(group).advice(name), separator=" ")

    def label(self, target: Field) -> Value:
        """A name for the field that can mean nothing else."""
        outer, field = target.path[0], target.path[-1]
        if outer is field:
            return field.label
        own = choices_of(self.sight, outer)[field.key] if outer.shape == "counts" else field.label
        return joined(outer.label, own, separator=": ")

    def values(self, field: EntryField) -> Words[str]:
        key = (field.code, field.spec.choices, field.spec.refers, field.values)
        if key not in self._values:
            choices = self._choices(field)
            others = [(value, self._also(field, value)) for value in choices]
            self._values[key] = Words([*self.coming[field.spec.refers], *choices.items(), *others])
        return self._values[key]

    def advice(self, field: EntryField, typed: str) -> Value:
        choices: Mapping[str, Value] = choices_of(self.sight, field)
        few = say("pack-one-of", choices=joined(*choices.values())) if len(choices) <= _LISTED_UP_TO else ""
        return joined(self.values(field).advice(typed), few, separator=" ")

    def text_of(self, group: EntryField, heading: str) -> tuple[str, str]:
        """For a name or a description: which it is, and its language, as in `name en`."""
        found = self.field(group, heading)
        if found and found.keys in (("name",), ("about",)):
            return found.keys[0], "en" if heading.isascii() else "ru"
        return _IN_ONE_LANGUAGE.find(heading) or ("", "")


_IN_ONE_LANGUAGE: Words[tuple[str, Language]] = Words(
    ((key, language), [f"{name} {language}" for name in names])
    for key, names in (("name", ("name", "название")), ("about", ("about", "description", "описание")))
    for language in LANGUAGES
)
