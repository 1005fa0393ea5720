"""Reads a list of gear as people write it on a sheet: «меч, стрелы ×20; 3 факела, 50 монет»."""

import re

from rules.engine.gear import market
from rules.engine.gear.belongings import counted_item
from rules.engine.language.counts import Counted, is_money, read_counted
from rules.engine.language.names import exactly, same, visible
from rules.engine.language.phrases import Refusal, joined
from rules.engine.play import AnyPlay
from rules.engine.state.items import Item

_MOST_AT_ONCE = 60
#: A comma inside quotes or a number ends no entry.
_ENTRY = re.compile(r'(?:"[^"\n]*"|«[^»\n]*»|(?<=[0-9]),(?=[0-9])|[^,;\n])+')


def read_gear(play: AnyPlay, typed: str) -> tuple[list[Item], int]:
    """Gives the new items, and the sum of the money in the list."""
    lines = [line for part in _ENTRY.findall(typed) if (line := visible(part).strip("-•. "))]
    if not lines:
        raise Refusal("name-empty")
    if len(lines) > _MOST_AT_ONCE:
        raise Refusal("gear-list-too-long", limit=_MOST_AT_ONCE)
    listed = {key: (item.name.ru, item.name.en) for key, item in play.ruleset.items.items()}.items()
    items, money = [], 0
    for line in lines:
        counted = Counted(line) if exactly(line, listed) else read_counted(line)
        keys = [] if counted.quoted else exactly(counted.name, listed)[:1] or same(counted.name, listed)
        if len(keys) > 1:
            names = (play.ruleset.items[key].name for key in keys)
            raise Refusal("word-ambiguous", text=line[:40], choices=joined(*names))
        if not keys and counted.count and is_money(counted, market.of(play).currency):
            money += counted.count
        elif not keys and counted.is_dated:
            items.append(counted_item(play, line, None))
        else:
            items.append(counted_item(play, keys[0] if keys else counted.title, counted.count))
    return items, money
