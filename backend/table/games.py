"""The games that ship. No other code names one."""

from functools import cache

from content.books import read_content
from rules.engine.ruleset import AnyRuleset
from rules.farlands import Farlands
from rules.trepet import Trepet

GAMES: dict[str, type[AnyRuleset]] = {game.name: game for game in (Trepet, Farlands)}


@cache
def ruleset(name: str) -> AnyRuleset:
    return GAMES[name](read_content(name))
