"""Reading a list of gear as people write it on a sheet: «меч, стрелы ×20; 3 факела»."""

import re

from rules.core.actions.creatures import item_named
from rules.core.counts import read_counted
from rules.core.items import Item
from rules.core.names import same
from rules.core.phrases import Refusal
from rules.core.sight import AnySight

_MOST_AT_ONCE, _LARGEST_STACK = 60, 9999


def read_gear(sight: AnySight, typed: str) -> list[Item]:
    lines = [line for part in re.split(r"[,;\n]", typed) if (line := " ".join(part.split()).strip("-•. "))]
    if not lines:
        raise Refusal("name-empty")
    if len(lines) > _MOST_AT_ONCE:
        raise Refusal("gear-list-too-long", limit=_MOST_AT_ONCE)
    return [_item(sight, line) for line in lines]


def _item(sight: AnySight, line: str) -> Item:
    counted = read_counted(line)
    found = same(counted.name, [(i, (i.name.ru, i.name.en)) for i in sight.ruleset.items.values()])
    item = found[0] if found else item_named(sight, counted.title)
    count = item.count if counted.count is None else counted.count
    if not 1 <= count <= _LARGEST_STACK:
        raise Refusal("number-outside", field=item.name, least=1, most=_LARGEST_STACK)
    return item.but(count=count)
