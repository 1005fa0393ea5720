"""The games that ship. No other code names one, and each is imported only when it is wanted."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from content.books import read_content
from rules.engine.ruleset import AnyRuleset


def _trepet(content: Mapping[str, Any]) -> AnyRuleset:
    from rules.trepet import Trepet

    return Trepet(content)


def _farlands(content: Mapping[str, Any]) -> AnyRuleset:
    from rules.farlands import Farlands

    return Farlands(content)


#: What makes each game from its content, by `Ruleset.name`.
GAMES: dict[str, Callable[[Mapping[str, Any]], AnyRuleset]] = {"trepet": _trepet, "farlands": _farlands}


@cache
def ruleset(name: str) -> AnyRuleset:
    return GAMES[name](read_content(name))
