"""The words that a file may use for a game's lists, fields and values, in either language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz, process

from content.wording import Reader, codes
from rules.core.homebrew.kinds import Kind
from rules.core.homebrew.slots import Slot
from rules.core.names import fold
from rules.core.phrases import LANGUAGES, Language, Value, joined, say
from rules.core.sight import AnySight

T = TypeVar("T")

_LISTED_UP_TO = 8
#: A word this like a known one is a slip. One less like it is something else, such as a column of notes.
SLIP = 80


def key_of(text: str) -> str:
    return "".join(letter for letter in fold(text[:200]) if letter.isalnum())


def spelt(*names: Value) -> list[str]:
    return [Reader(language)(name) for name in names for language in LANGUAGES]


class Words(Generic[T]):
    """The first thing to be given a name keeps it."""

    def __init__(self, named: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._things: dict[str, tuple[T, str]] = {}
        #: Names that differ only in their signs, as «Меч +1» and «Меч −1» do.
        self._exact: dict[str, T] = {}
        for thing, names in named:
            for name in names:
                self._exact.setdefault(fold(name), thing)
                self._things.setdefault(key_of(name) or name, (thing, name))

    def find(self, typed: str) -> T | None:
        if (folded := fold(typed[:200])) in self._exact:
            return self._exact[folded]
        found = self._things.get(key_of(typed))
        return found[0] if found else None

    def nearest(self, typed: str, least: int = 0) -> str:
        found = process.extractOne(key_of(typed), list(self._things), scorer=fuzz.ratio, score_cutoff=least)
        return self._things[found[0]][1] if found else ""

    def advice(self, typed: str) -> Value:
        return say("pack-nearest", nearest=nearest) if (nearest := self.nearest(typed)) else ""


class Field(NamedTuple):
    #: From the group that it was looked up in, down to the field itself.
    path: tuple[Slot, ...]

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(slot.key for slot in self.path)


@cache
def _codes() -> frozenset[str]:
    return frozenset(codes("ru"))


def _other_names(code: str) -> list[str]:
    """The message `CODE-also` lists them, if there are any."""
    return (
        [name for text in spelt(say(f"{code}-also")) for name in text.split(", ")]
        if f"{code}-also" in _codes()
        else []
    )


def _labels(slot: Slot) -> list[str]:
    """«Вес, кг» goes by «Вес» too."""
    labels = spelt(slot.label)
    return [slot.key, *labels, *(re.split(r"[,(:]", label)[0].strip() for label in labels)]


def one_of(counts: Slot, key: str) -> Slot:
    return replace(counts, key=key, shape="number", default=0, least=min(0, counts.least), required=False)


class Vocabulary:
    def __init__(self, sight: AnySight) -> None:
        self.sight = sight
        #: The file's own entries, which others in it may name, by their kind.
        self.coming: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        self._fields: dict[int, tuple[Slot, Words[Field]]] = {}
        self._values: dict[tuple[object, ...], Words[str]] = {}
        self.kinds = Words((kind, self._kind_names(kind)) for kind in sight.ruleset.kinds)

    def _kind_names(self, kind: Kind) -> list[str]:
        words = (kind.word("kinds"), kind.word())
        return [kind.plural, kind.name, kind.shelf, *spelt(*words), *_other_names(words[0].code)]

    def fields(self, group: Slot) -> Words[Field]:
        """Its own fields, then those inside them: `weapon.faces`, or `faces` if that name is free."""
        if id(group.parts) not in self._fields:
            own = [(Field((slot,)), _labels(slot)) for slot in group.parts]
            inner = list(self._inner(group))
            dotted = [(f, [f"{a}: {b}" for a in _labels(f.path[0]) for b in names]) for f, names in inner]
            others = [
                (f, _other_names(f.path[-1].code))
                for f, _ in (*own, *inner)
                if f.path[-1].code != f.path[0].code or len(f.path) == 1
            ]
            self._fields[id(group.parts)] = group, Words([*own, *dotted, *inner, *others])
        return self._fields[id(group.parts)][1]

    def _inner(self, group: Slot) -> Iterator[tuple[Field, list[str]]]:
        for slot in group.parts:
            if slot.shape == "group":
                yield from ((Field((slot, part)), _labels(part)) for part in slot.parts)
            elif slot.shape == "counts" and not slot.note.refers:
                for key, label in slot.choices(self.sight).items():
                    yield Field((slot, one_of(slot, key))), [key, *spelt(label)]

    def values(self, slot: Slot) -> Words[str]:
        key = (slot.code, slot.note.choices, slot.note.refers, slot.values)
        if key not in self._values:
            listed = [(value, [*spelt(label), value]) for value, label in slot.choices(self.sight).items()]
            self._values[key] = Words([*self.coming[slot.note.refers], *listed])
        return self._values[key]

    def advice(self, slot: Slot, typed: str) -> Value:
        choices: Mapping[str, Value] = slot.choices(self.sight)
        few = say("pack-one-of", choices=joined(*choices.values())) if len(choices) <= _LISTED_UP_TO else ""
        return joined(self.values(slot).advice(typed), few, separator=" ")

    def language_of(self, column: str) -> tuple[str, Language] | None:
        """For a column such as `name en`, which gives a text in one language: the field and the language."""
        return _IN_ONE_LANGUAGE.find(column)


_IN_ONE_LANGUAGE: Words[tuple[str, Language]] = Words(
    ((key, language), [f"{name} {language}" for name in names])
    for key, names in (("name", ("name", "название")), ("about", ("about", "description", "описание")))
    for language in LANGUAGES
)
