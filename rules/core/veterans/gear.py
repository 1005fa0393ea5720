"""Reading a list of gear as people write it on a sheet: «меч, стрелы ×20; 3 факела»."""

import re

from rules.core.actions.creatures import item_named
from rules.core.items import Item
from rules.core.names import declined
from rules.core.phrases import Refusal
from rules.core.sight import AnySight

_MOST_AT_ONCE, _LARGEST_STACK = 60, 9999
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,6})(?: ?[x×х*])? (?P<name>.+)")
_COUNT_LAST = re.compile(r"(?P<name>.+?) (?:[x×х*] ?)?\(?(?P<count>[0-9]{1,6})\)?(?: ?шт\.?)?")


def read_gear(sight: AnySight, typed: str) -> list[Item]:
    lines = [line for part in re.split(r"[,;\n]", typed) if (line := " ".join(part.split()).strip("-•. "))]
    if not lines:
        raise Refusal("name-empty")
    if len(lines) > _MOST_AT_ONCE:
        raise Refusal("gear-list-too-long", limit=_MOST_AT_ONCE)
    return [_item(sight, line) for line in lines]


def _item(sight: AnySight, line: str) -> Item:
    found = _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
    name = found["name"] if found else line
    item = item_named(sight, name)
    if not item.key:
        # After a number a Russian name is declined, and an English one is plural.
        spellings = [(i, (i.name.ru, i.name.en, f"{i.name.en}s")) for i in sight.ruleset.items.values()]
        item = next(iter(declined(name.removesuffix("ов"), spellings)), item)
    count = int(found["count"]) if found else item.count
    if not 1 <= count <= _LARGEST_STACK:
        raise Refusal("number-outside", field=item.name, least=1, most=_LARGEST_STACK)
    return item.but(count=count)
