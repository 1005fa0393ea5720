"""People's own words with their formatting. It travels beside the text, and is never parsed out of it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from rules.engine.state.frozen import Frozen, made_of

#: In the order of nesting, outermost first.
Style = Literal["quote", "spoiler", "link", "bold", "italic", "underline", "strike", "code"]
LONGEST_ADDRESS = 2048
#: Stands for each character of a spoiler where nothing can hide one.
MASK = "▒"
#: A phrase with a value of this name is worded under a spoiler, as a roll is that was typed in one.
COVERED = "under_spoiler"

_VISIBLE = re.compile(r"\S")


class Span(Frozen):
    """The style of a text's characters from `start` up to `end`, counted in code points."""

    style: Style
    start: int = Field(ge=0)
    end: int = Field(ge=0)
    url: str = Field("", max_length=LONGEST_ADDRESS, description="A link's address.")


class Prose(Frozen):
    """Slicing, adding and stripping work as for a string, and keep the spans. Make one with `of`."""

    text: str
    spans: tuple[Span, ...]

    @model_validator(mode="after")
    def _spans_fit(self) -> Self:
        if any(not span.start < span.end <= len(self.text) for span in self.spans):
            raise ValueError("a span lies outside its text")
        return self

    @classmethod
    def of(cls, text: str | Prose = "", spans: Iterable[Span] = ()) -> Prose:
        """Spans are cut to the text, and those of one style that touch become one."""
        if isinstance(text, Prose):
            return cls.of(text.text, (*text.spans, *spans))
        if not spans:
            return made_of(cls, {"text": text, "spans": ()})
        merged: list[Span] = []
        for span in sorted(spans, key=lambda span: (span.style, span.start)):
            start, end, url = span.start, min(span.end, len(text)), span.url if span.style == "link" else ""
            if merged and (last := merged[-1]).style == span.style and start <= last.end:
                if last.url == url:
                    start, end = last.start, max(end, merged.pop().end)
                else:
                    # A character leads to one address at most.
                    start = last.end
            if start < end and (url or span.style != "link"):
                merged.append(_span(span.style, start, end, url))
        return made_of(cls, {"text": text, "spans": tuple(sorted(merged, key=lambda span: span.start))})

    @classmethod
    def join(cls, parts: Iterable[str | Prose], separator: str = "") -> Prose:
        texts: list[str] = []
        spans: list[Span] = []
        place = 0
        for part in parts:
            if isinstance(part, Prose):
                spans += [_span(s.style, place + s.start, place + s.end, s.url) for s in part.spans]
            texts.append(part.text if isinstance(part, Prose) else part)
            place += len(texts[-1]) + len(separator)
        return cls.of(separator.join(texts), spans)

    def __len__(self) -> int:
        return len(self.text)

    def __getitem__(self, part: slice) -> Prose:
        start, end, _ = part.indices(len(self.text))
        inside = (span for span in self.spans if span.start < end and span.end > start)
        spans = (_span(s.style, max(0, s.start - start), s.end - start, s.url) for s in inside)
        return Prose.of(self.text[start:end], spans)

    def __add__(self, other: str | Prose) -> Prose:
        return Prose.join((self, other))

    def __radd__(self, other: str) -> Prose:
        return Prose.join((other, self))

    def strip(self) -> Prose:
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def rstrip(self, characters: str | None = None) -> Prose:
        return self[: len(self.text.rstrip(characters))]

    def part(self, words: str) -> Prose:
        """These words with the formatting that they have where they last stand in the text."""
        start = self.text.rfind(words)
        return self[start : start + len(words)] if start >= 0 else Prose.of(words)

    def between(self, before: Prose, after: Prose) -> Prose:
        """The text in each style that runs up to it and goes on after it, as a roll inside a quote does."""
        going_on = {(span.style, span.url) for span in after.spans if span.start == 0}
        around = (s for s in before.spans if s.end == len(before) and (s.style, s.url) in going_on)
        return Prose.of(self, (_span(span.style, 0, len(self), span.url) for span in around))

    @property
    def has_spoiler(self) -> bool:
        return any(span.style == "spoiler" for span in self.spans)

    @property
    def masked(self) -> str:
        """The plain text with its spoilers blotted out."""
        text = self.text
        for span in self.spans:
            if span.style == "spoiler":
                text = text[: span.start] + _VISIBLE.sub(MASK, text[span.start : span.end]) + text[span.end :]
        return text

    @property
    def value(self) -> str | Prose:
        """What an event holds: text with no formatting stays a string."""
        return self if self.spans else self.text


def _span(style: Style, start: int, end: int, url: str) -> Span:
    return made_of(Span, {"style": style, "start": start, "end": end, "url": url})
