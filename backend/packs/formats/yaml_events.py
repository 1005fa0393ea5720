"""YAML, from the parser's events. Nothing is constructed, so nothing in a file can run or change type."""

from dataclasses import dataclass, field

import yaml

from backend.packs.formats.nodes import Node, tidy
from backend.packs.problems import DEEPEST, MOST_ALIASES, MOST_VALUES, Problem, Where
from rules.engine.language.phrases import Phrase, say

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {
    None,
    "!",
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")),
}
_NOTHING = ("~", "null", "Null", "NULL")
#: The parser has no error codes, so its English words tell the cause. The first that is found counts.
_CAUSES = {
    "escape": "yaml-backslash",
    "quoted scalar": "yaml-quote",
    "a flow": "yaml-bracket",
    "simple key": "yaml-no-colon",
    "mapping values": "yaml-stray-colon",
    "parsing a block": "yaml-indent",
    "cannot start any token": "yaml-sign",
    "scanning an a": "yaml-sign",
}


@dataclass
class _Open:
    where: Where
    is_mapping: bool = False
    anchor: str | None = None
    #: How many values the file had when it opened.
    values_before: int = 0
    children: list[Node] = field(default_factory=list)
    height: int = 0


def documents(text: str) -> list[Node]:
    try:
        return _read(text)
    except yaml.YAMLError as error:
        # A phone or a word processor puts in tabs and non-breaking spaces, which YAML does not take.
        if (mended := text.replace("\xa0", " ").replace("\t", "  ")) != text:
            return documents(mended)
        mark = getattr(error, "problem_mark", None)
        where = Where(mark.line + 1 if mark else 0, is_line=True)
        raise Problem(say("pack-bad-yaml", problem=_cause(error)), where) from None


def _cause(error: yaml.YAMLError) -> Phrase:
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    if isinstance(error, yaml.reader.ReaderError):
        return say("yaml-control")
    return say(next((code for sign, code in _CAUSES.items() if sign in said), "yaml-other"))


def _read(text: str) -> list[Node]:
    stack, values, aliases = [_Open(Where())], 0, 0
    #: Each with the number of values in it, and how deep they go.
    anchors: dict[str | None, tuple[Node, int, int]] = {}
    for event in yaml.parse(text, _Loader):
        where = Where(event.start_mark.line + 1 if event.start_mark else 0, is_line=True)
        if (tag := getattr(event, "tag", None)) not in _PLAIN_TAGS:
            raise Problem(say("pack-tagged", tag=str(tag).replace("tag:yaml.org,2002:", "!!")[:60]), where)
        node, height = None, 0
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                problem = say("yaml-alias", name=str(event.anchor)[:40])
                raise Problem(say("pack-bad-yaml", problem=problem), where)
            node, size, height = anchors[event.anchor]
            values, aliases = values + size, aliases + 1
        elif isinstance(event, yaml.ScalarEvent):
            written = "" if event.value in _NOTHING and not event.style else event.value
            node, values = Node(tidy(written), where, written=written), values + 1
            anchors[event.anchor] = node, 1, 0
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append(_Open(where, isinstance(event, yaml.MappingStartEvent), event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            node, height = _closed(done), done.height + 1
            anchors[done.anchor] = node, values - done.values_before, height
        if node:
            stack[-1].children.append(node)
            stack[-1].height = max(stack[-1].height, height)
        _check_limits(len(stack) - 1 + height, aliases, values, where)
    return [document for document in stack[0].children if not document.is_empty]


def _check_limits(depth: int, aliases: int, values: int, where: Where) -> None:
    if depth > DEEPEST:
        raise Problem(say("pack-too-deep", limit=DEEPEST), where)
    if aliases > MOST_ALIASES:
        raise Problem(say("pack-too-many-aliases", limit=MOST_ALIASES), where)
    if values > MOST_VALUES:
        raise Problem(say("pack-too-many-values", limit=MOST_VALUES), where)


def _closed(done: _Open) -> Node:
    if not done.is_mapping:
        return Node(done.children, done.where)
    pairs = list(zip(done.children[::2], done.children[1::2], strict=True))
    own = [(key, value) for key, value in pairs if key.text != "<<"]
    keys = {key.text for key, _ in own}
    for source in (each for key, value in pairs if key.text == "<<" for each in value.members or [value]):
        own += [(key, value) for key, value in source.pairs if key.text not in keys]
        keys |= {key.text for key, _ in source.pairs}
    return Node(own, done.where, is_mapping=True)
