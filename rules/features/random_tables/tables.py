"""A random table, and the list of a campaign's tables."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from rules.engine.feature import Hooks
from rules.engine.language.names import same
from rules.engine.language.phrases import LANGUAGES, Language, Refusal, Text
from rules.engine.ruleset import AnyRuleset
from rules.engine.state.frozen import Frozen
from rules.features.random_tables import rows
from rules.features.random_tables.rows import Rows

#: The stem of a game's file of tables.
CONTENT = "random_tables"
#: Another table's name in a row. Double brackets hold dice, as they do in a post.
REFERENCE = re.compile(r"(?<!\[)\[([^\[\]]{1,60})\](?!\])")
Occasion = Literal["road", "camp"]


class RandomTable(Frozen):
    name: Text
    about: Text = Text.of("")
    #: The list as it was typed, a row to a line.
    rows: Text = Text.of("")
    die: str = ""
    #: When the table is rolled for an event. With none it is only rolled by hand, or from another table.
    occasions: tuple[Occasion, ...] = ()
    #: Looks of the world map's terrains. With none, the table serves anywhere.
    lands: tuple[str, ...] = ()
    daytime: Literal["any", "day", "night"] = "any"

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        try:
            check_rows(self.rows, self.die)
        except Refusal as refusal:
            raise ValueError(refusal.code) from None
        return self

    @property
    def is_empty(self) -> bool:
        return not self.rows.ru

    def read(self, language: Language) -> Rows:
        return rows.read(self.rows.read(language), self.die)


def check_rows(listed: Text, die: str) -> None:
    """A table that is still being written may have no rows."""
    if listed.ru or listed.en:
        spans = {tuple(row.span for row in rows.read(listed.read(each), die).rows) for each in LANGUAGES}
        if len(spans) > 1:
            raise Refusal("table-languages-differ")


class _Shelf(Hooks):
    """A ruleset keeps its hooks, so its tables are read once."""

    @cached_property
    def tables(self) -> Mapping[str, RandomTable]:
        listed = self.ruleset.content.get(CONTENT, {})
        return {key: RandomTable.model_validate(table) for key, table in listed.items()}


def tables_of(ruleset: AnyRuleset) -> Mapping[str, RandomTable]:
    """The game's tables and the campaign's own. Only the GM may be shown them."""
    return ruleset.hooks(_Shelf).tables


def names_of(ruleset: AnyRuleset) -> list[tuple[str, tuple[str, str]]]:
    return [(key, (table.name.ru, table.name.en)) for key, table in tables_of(ruleset).items()]


def key_named(ruleset: AnyRuleset, name: str) -> str | None:
    """The table that a row names, unless it has nothing to roll."""
    tables = tables_of(ruleset)
    return next((key for key in same(name, names_of(ruleset)) if not tables[key].is_empty), None)


def refuse_circles(ruleset: AnyRuleset) -> None:
    """A row may lead back to its own table, as «roll twice» does, while some other row leads out."""
    tables = {key: table for key, table in tables_of(ruleset).items() if not table.is_empty}
    names = {name for table in tables.values() for name in REFERENCE.findall(table.rows.ru)}
    keys = {name: key_named(ruleset, name) for name in names}
    endless = {
        key: [{keys.get(name) for name in REFERENCE.findall(row.text)} for row in table.read("ru").rows]
        for key, table in tables.items()
    }
    while ending := [key for key, leads in endless.items() if any(row.isdisjoint(endless) for row in leads)]:
        for key in ending:
            del endless[key]
    if endless:
        raise Refusal("table-circle", name=tables[next(reversed(endless))].name)
