"""Turns the rules' phrases into plain text for one reader. Escaping is left to the page or message."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import cast

from fluent.runtime import FluentBundle, FluentResource

from content import books
from rules.engine.language.phrases import Joined, Language, Phrase, Secret, SecretName, Sum, Text, Value
from rules.engine.language.prose import COVERED, Prose, Span
from rules.engine.play import Event

logger = logging.getLogger(__name__)

_LONG = 100
_GROUPED_FROM = 1000
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")
_SELECTOR = re.compile(r"\$([\w-]+)\s*(?:->|[,)])")
_SLOT = re.compile("\0(.+?)\0")


def language_of(language_code: str | None) -> Language:
    return "en" if (language_code or "").lower().split("-")[0] == "en" else "ru"


def sources(language: Language) -> Iterator[str]:
    """The text of every `content/*/LANGUAGE/*.ftl`."""
    for folder in books.folders().values():
        if (folder / language).is_dir():
            for file in (folder / language).iterdir():
                if file.name.endswith(".ftl"):
                    yield file.read_text(encoding="utf-8")


@cache
def _entries(language: Language) -> dict[str, str]:
    """The source of each message and term. Parsing all would take seconds, so each waits to be said."""
    return {found[1]: found[0] for source in sources(language) for found in _ENTRY.finditer(source)}


def codes(language: Language) -> list[str]:
    """The id of every message."""
    return [code for code in _entries(language) if not code.startswith("-")]


_bundles: dict[Language, FluentBundle] = {}


def _bundle(language: Language) -> FluentBundle:
    """Two threads that ask at once must get the same one, which `cache` does not promise."""
    if language not in _bundles:
        _bundles.setdefault(language, FluentBundle([language], use_isolating=False))
    return _bundles[language]


@lru_cache(maxsize=16384)
def _load(language: Language, code: str) -> None:
    source = _entries(language).get(code, "")
    _bundle(language).add_resource(FluentResource(source))
    for other in set(_REFERENCE.findall(source)) - {code}:
        _load(language, other)


@lru_cache(maxsize=8192)
def _pieces(
    language: Language, code: str, names: tuple[str, ...], selecting: tuple[tuple[str, int | str], ...] = ()
) -> tuple[str, ...]:
    """The message's own words, with a value's name between each two. So one result serves any values."""
    _load(language, code)
    bundle = _bundle(language)
    pattern = bundle.get_message(code).value if bundle.has_message(code) else None
    values = {name: f"\0{name}\0" for name in names} | dict(selecting)
    text, errors = bundle.format_pattern(pattern, values) if pattern else (code, [KeyError(code)])
    if errors:
        # One bad message must not make a campaign's log unreadable. The tests fail on this line.
        logger.error("The %s message %s cannot be worded: %s", language, code, errors[0])
    return tuple(_SLOT.split(str(text)))


@lru_cache(maxsize=16384)
def _selectors(language: Language, code: str) -> frozenset[str]:
    """The values by which a message, or one that it quotes, chooses a wording or calls a function."""
    source = _entries(language).get(code, "")
    quoted = (_selectors(language, other) for other in set(_REFERENCE.findall(source)) - {code})
    return frozenset(_SELECTOR.findall(source)).union(*quoted)


@dataclass(frozen=True)
class Reader:
    language: Language
    knows_secrets: bool = False
    #: The creatures whose private events this reader is told.
    confidants: frozenset[str] = frozenset()

    def __call__(self, value: Value) -> str:
        # By exact type: `isinstance` is slow on pydantic's models, and this runs thousands of times a change.
        if type(value) is str:
            return value
        if type(value) is Phrase:
            if COVERED in value.values:
                return self.prose(value).masked
            return self._phrase(value.code, value.values)
        if type(value) is Text or type(value) is SecretName:
            return value.ru if self.language == "ru" else value.en
        if type(value) is Joined:
            return value.separator.join([text for part in value.parts if (text := self(part))])
        if type(value) is Secret:
            return self(value.secret if self.knows_secrets else value.otherwise)
        if type(value) is Sum:
            return self._sum(value)
        if type(value) is Prose:
            return value.masked
        return str(value).replace("-", "−")

    def prose(self, value: Value) -> Prose:
        """The value's text with people's formatting, and with its spoilers readable. `markup` draws it."""
        if type(value) is Prose:
            return value
        if not _has_prose(value):
            return Prose.of(self(value))
        if type(value) is Secret:
            return self.prose(value.secret if self.knows_secrets else value.otherwise)
        if type(value) is Joined:
            return woven(value, self.prose)
        phrase = cast("Phrase", value)
        pieces = self._outline(phrase.code, phrase.values)
        filled: list[str | Prose] = list(pieces)
        inner = (phrase.values[name] for name in pieces[1::2])
        filled[1::2] = [self.prose(each) if _has_prose(each) else self._filling(each) for each in inner]
        return covered_like(phrase, Prose.join(filled).strip())

    def heard(self, events: Iterable[Event]) -> tuple[Event, ...]:
        return tuple(event for event in events if self.knows_secrets or event.is_heard_by(self.confidants))

    def say(self, code: str, /, **values: Value) -> str:
        return self._phrase(code, values)

    def _phrase(self, code: str, values: Mapping[str, Value]) -> str:
        if not values:
            return _pieces(self.language, code, ())[0].strip()
        texts = list(self._outline(code, values))
        for place in range(1, len(texts), 2):
            texts[place] = self._filling(values[texts[place]])
        return "".join(texts).strip()

    def _outline(self, code: str, values: Mapping[str, Value]) -> tuple[str, ...]:
        """The `_pieces` of the wording that these values choose."""
        selecting: list[tuple[str, int | str]] = []
        for name in _selectors(self.language, code):
            if name not in values:
                continue
            # Numbers stay numbers, so that Fluent can choose their plural. It refuses a long text.
            if type(value := values[name]) in (int, bool) and (number := cast("int", value)) >= 0:
                selecting.append((name, number))
            elif len(text := self(value)) <= _LONG and "\0" not in text:
                selecting.append((name, text))
        return _pieces(self.language, code, tuple(values), tuple(selecting))

    def _filling(self, value: Value) -> str:
        """A value as it stands in a message, where a long number has its digits grouped."""
        if type(value) is int and value >= _GROUPED_FROM:
            return _pieces(self.language, "number", (), (("number", value),))[0]
        return self(int(value) if type(value) is bool else value)

    def _sum(self, number: Sum) -> str:
        working, loose = "", False
        for term in number.terms:
            label = f" {text}" if (text := self(term.label)) else ""
            if not working:
                working = f"{self(term.amount)}{label}"
            elif term.operation == "+":
                working, loose = (
                    f"{working} {'−' if term.amount < 0 else '+'} {abs(term.amount)}{label}",
                    True,
                )
            else:
                working = f"({working})" if loose and term.operation != "→" else working
                working, loose = f"{working} {term.operation} {self(term.amount)}{label}", False
        return working if len(number.terms) == 1 else f"{self(number.total)} = {working or 0}"


def woven(value: Joined, read: Callable[[Value], Prose]) -> Prose:
    """The parts in a row. A phrase amid people's words, such as a roll, takes the styles around it."""
    parts = [*map(read, value.parts)]
    for place in range(1, len(parts) - 1):
        if type(value.parts[place]) is Phrase and not value.separator:
            parts[place] = parts[place].between(parts[place - 1], parts[place + 1])
    return Prose.join(filter(None, parts), value.separator)


def covered_like(phrase: Phrase, words: Prose) -> Prose:
    """The words, under a spoiler if the phrase is."""
    return Prose.of(words, [Span(style="spoiler", start=0, end=len(words))] * (COVERED in phrase.values))


def _has_prose(value: Value) -> bool:
    if type(value) is Phrase:
        return COVERED in value.values or any(map(_has_prose, value.values.values()))
    if type(value) is Joined:
        return any(map(_has_prose, value.parts))
    if type(value) is Secret:
        return _has_prose(value.secret) or _has_prose(value.otherwise)
    return type(value) is Prose


@cache
def text_of(code: str) -> Text:
    """A message in both languages, as a name that can be stored."""
    return Text(ru=Reader("ru").say(code), en=Reader("en").say(code))
