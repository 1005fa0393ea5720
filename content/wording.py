"""Turns the rules' phrases into plain text for one reader. Escaping is left to the page or message."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message, Resource

from rules.core.phrases import Joined, Language, Phrase, Secret, Sum, Text, Value

logger = logging.getLogger(__name__)

_LONG = 100
_SLOT = re.compile("\0(.+?)\0")


def language_of(language_code: str | None) -> Language:
    return "en" if (language_code or "").lower().split("-")[0] == "en" else "ru"


def sources(language: Language) -> Iterator[str]:
    """The text of every `content/*/LANGUAGE/*.ftl`."""
    for folder in files("content").iterdir():
        if folder.is_dir() and (folder / language).is_dir():
            for file in (folder / language).iterdir():
                if file.name.endswith(".ftl"):
                    yield file.read_text(encoding="utf-8")


@cache
def _resources(language: Language) -> list[Resource]:
    return [FluentResource(source) for source in sources(language)]


def codes(language: Language) -> list[str]:
    """The id of every message."""
    return [
        entry.id.name for file in _resources(language) for entry in file.body if isinstance(entry, Message)
    ]


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for resource in _resources(language):
        bundle.add_resource(resource)
    return bundle


@lru_cache(maxsize=8192)
def _format(language: Language, code: str, values: tuple[tuple[str, int | str], ...]) -> str:
    bundle = _bundle(language)
    pattern = bundle.get_message(code).value if bundle.has_message(code) else None
    text, errors = bundle.format_pattern(pattern, dict(values)) if pattern else (code, [KeyError(code)])
    if errors:
        # One bad message must not make a campaign's log unreadable. The tests fail on this line.
        logger.error("The %s message %s cannot be worded: %s", language, code, errors[0])
    return str(text)


@dataclass(frozen=True)
class Reader:
    language: Language
    knows_secrets: bool = False
    #: The creatures whose private events this reader is told.
    confidants: frozenset[str] = frozenset()

    def __call__(self, value: Value) -> str:
        match value:
            case str():
                return value
            case int():
                return str(value).replace("-", "−")
            case Text():
                return value.read(self.language)
            case Phrase():
                return self.say(value.code, **value.values)
            case Secret():
                return self(value.secret if self.knows_secrets else value.otherwise)
            case Joined():
                return value.separator.join(text for part in value.parts if (text := self(part)))
            case Sum():
                return self._sum(value)

    def say(self, code: str, /, **values: Value) -> str:
        # Numbers stay numbers, so that Fluent can choose their plural.
        plain = {k: v if isinstance(v, int) and v >= 0 else self(v) for k, v in values.items()}
        # Fluent refuses a long value, so a slot stands in for it.
        long = {k: v for k, v in plain.items() if isinstance(v, str) and (len(v) > _LONG or "\0" in v)}
        text = _format(self.language, code, tuple((plain | {name: f"\0{name}\0" for name in long}).items()))
        return (_SLOT.sub(lambda slot: long[slot[1]], text) if long else text).strip()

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
