"""Telegram's HTML mode: markup goes in, plain text and entities come out. Offsets are UTF-16 units."""

import re
from html import escape
from typing import NamedTuple

from backend.sandbox.telegram.errors import ApiError, Json, bad_request

MAX_ENTITIES = 100

_KINDS = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_MENTION = re.compile(r"tg://user\?id=([0-9]+)")
_LINK = re.compile(r"(?:https?|tg)://\S+", re.IGNORECASE)
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
#: What a client turns into formatting as it sends a message.
_SHORTHANDS = {"**": "b", "__": "i", "~~": "s", "||": "tg-spoiler", "`": "code"}
_SHORTHAND = re.compile(r"(?<!\w)(\*\*|__|~~|\|\||`)(\S.*?)\1(?!\w)", re.DOTALL)
_OPAQUE = {"code", "pre", "text_link", "text_mention"}


class Parsed(NamedTuple):
    text: str
    entities: list[Json]
    #: The text as it was sent.
    html: str


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def parse_plain(text: str) -> Parsed:
    return _finish(text, text, [])


def as_client_sends(typed: str) -> str:
    """HTML for what a person has typed, with `**bold**`, `||spoilers||` and the like."""

    def tagged(found: re.Match[str]) -> str:
        tag = _SHORTHANDS[found[1]]
        return f"<{tag}>{found[2] if tag == 'code' else _SHORTHAND.sub(tagged, found[2])}</{tag}>"

    return _SHORTHAND.sub(tagged, escape(typed, quote=False))


def parse_html(source: str) -> Parsed:
    text, at = "", 0
    opened: list[tuple[str, int, dict[str, str]]] = []
    spans: list[tuple[int, int, Json]] = []
    while tag := _TAG_NAME.search(source, at):
        text += _unescape(source[at : tag.start()])
        name, where = tag[1].lower(), f"at byte offset {len(source[: tag.start()].encode())}"
        if not tag[0].startswith("</"):
            attributes, at = _start_tag(source, name, tag.end(), where)
            opened.append((name, len(text), attributes))
            continue
        if not opened:
            raise _unparsable(f"Unexpected end tag {where}")
        if not (end := _TAG_END.match(source, tag.end())):
            raise _unparsable(f"Unclosed end tag {where}")
        expected, start, attributes = opened.pop()
        if name and name != expected:
            raise _unparsable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
        if entity := _entity(expected, attributes):
            spans.append((start, len(text), entity))
        at = end.end()
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    # Reversed, so that of two tags around the same text the outer one comes first.
    return _finish(source, text + _unescape(source[at:]), spans[::-1])


def _start_tag(source: str, name: str, at: int, where: str) -> tuple[dict[str, str], int]:
    if at == len(source):
        raise _unparsable(f"Unclosed start tag {where}")
    if name not in _KINDS:
        raise _unparsable(f'Unsupported start tag "{name}" {where}')
    attributes = {}
    while not (end := _TAG_END.match(source, at)):
        if not (found := _ATTRIBUTE.match(source, at)):
            raise _unparsable(f"Unclosed start tag {where}")
        attributes[found[1].lower()] = _unescape(found[2] or found[3] or found[4] or "")
        at = found.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {where}')
    return attributes, end.end()


def _entity(name: str, attributes: dict[str, str]) -> Json | None:
    match _KINDS[name]:
        case "text_link":
            url = attributes.get("href", "")
            if mention := _MENTION.fullmatch(url):
                return {"type": "text_mention", "user_id": int(mention[1])}
            # A bad address costs the link, not the message.
            return {"type": "text_link", "url": url} if _LINK.fullmatch(url) else None
        case "blockquote" if "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        case "date_time":
            if not _TIME_FORMAT.fullmatch(form := attributes.get("format", "")):
                raise _unparsable("Invalid date format used")
            unix = attributes.get("unix", "")
            is_time = unix.isdecimal() and int(unix) > 0
            return (
                {"type": "date_time", "unix_time": int(unix), "date_time_format": form} if is_time else None
            )
        case "custom_emoji":
            return None
        case kind:
            return {"type": kind}


def _finish(source: str, raw: str, spans: list[tuple[int, int, Json]]) -> Parsed:
    """Trims the text, drops the formatting that Telegram would drop, and marks commands."""
    text, cut = raw.strip(), len(raw) - len(raw.lstrip())
    moved = [(max(start - cut, 0), min(end - cut, len(text)), entity) for start, end, entity in spans]
    kept = sorted((span for span in moved if span[0] < span[1]), key=_outer_first)[:MAX_ENTITIES]
    opaque = [(start, end) for start, end, entity in kept if entity["type"] in _OPAQUE]
    kept += [
        (command.start(), command.end(), {"type": "bot_command"})
        for command in _COMMAND.finditer(text)
        if not any(start < command.end() and command.start() < end for start, end in opaque)
    ]
    entities = [
        entity | {"offset": units(text[:start]), "length": units(text[start:end])}
        for start, end, entity in sorted(kept, key=_outer_first)
    ]
    return Parsed(text, entities, source)


def _outer_first(span: tuple[int, int, Json]) -> tuple[int, int]:
    return span[0], -span[1]


def _unescape(text: str) -> str:
    def character(reference: re.Match[str]) -> str:
        if reference[1]:
            return _NAMED[reference[1]]
        code = int(reference[2]) if reference[2] else int(reference[3], 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x10FFFF else reference[0]

    return _REFERENCE.sub(character, text)


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
