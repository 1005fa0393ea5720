"""Prose as HTML that both Telegram and a browser take. Line breaks stay as they are."""

import re
from collections import defaultdict
from html import escape, unescape
from typing import get_args

from rules.engine.language.prose import Prose, Span, Style

_NESTING = get_args(Style)
SPOILER = '<span class="tg-spoiler">'
_TAGS = {
    "quote": ("<blockquote>", "</blockquote>"),
    "spoiler": (SPOILER, "</span>"),
    "link": ('<a href="{}">', "</a>"),
    "bold": ("<b>", "</b>"),
    "italic": ("<i>", "</i>"),
    "underline": ("<u>", "</u>"),
    "strike": ("<s>", "</s>"),
    "code": ("<code>", "</code>"),
}
TAG = re.compile(r"(<[^>]*>)")
_ADDRESS = re.compile(r"(?:https?://[^/\\\s]|tg:)[^\s\x00-\x1f\x7f]+", re.IGNORECASE | re.ASCII)


def html(prose: str | Prose) -> str:
    """Escapes the text, and nests the tags of spans that overlap."""
    if isinstance(prose, str):
        return escape(prose, quote=False)
    starting: defaultdict[int, list[Span]] = defaultdict(list)
    for span in prose.spans:
        starting[span.start].append(span)
    pieces: list[str] = []
    active: list[Span] = []
    opened: list[Span] = []
    start = 0
    for end in sorted({*starting, *(span.end for span in prose.spans), len(prose)} - {0}):
        active = [span for span in active if span.end > start] + starting[start]
        wanted = _shown(active)
        while opened != wanted[: len(opened)]:
            pieces.append(_TAGS[opened.pop().style][1])
        pieces += [_TAGS[span.style][0].format(escape(span.url)) for span in wanted[len(opened) :]]
        words = prose.text[start:end]
        for span in active:
            if span.end == end and _is_inert(span) and span.url != prose.text[span.start : end]:
                words += f" ({span.url})"
        pieces.append(escape(words, quote=False))
        opened, start = wanted, end
    return "".join((*pieces, *(_TAGS[span.style][1] for span in reversed(opened))))


def text(drawn: str) -> str:
    """What such HTML shows, with its spoilers open."""
    return unescape(TAG.sub("", drawn))


def _is_inert(span: Span) -> bool:
    """A link that is neither the web's nor Telegram's is written out after its words, and leads nowhere."""
    return span.style == "link" and not _ADDRESS.fullmatch(span.url)


def _shown(active: list[Span]) -> list[Span]:
    spans = sorted((s for s in active if not _is_inert(s)), key=lambda span: _NESTING.index(span.style))
    # Telegram lets code share its characters with a quote alone, and would drop the spoiler to keep it.
    if any(span.style in ("spoiler", "link") for span in spans):
        return [span for span in spans if span.style != "code"]
    return spans
