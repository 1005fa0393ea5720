"""Random tables as a kind of homebrew, which gives them a form, files and templates."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, get_args

from rules.engine.display.pages import Button
from rules.engine.language.phrases import Phrase, Refusal, Text, Value, dotted, joined, say
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight
from rules.features.homebrew.fields import Data, EntryField, FieldSpec
from rules.features.homebrew.kinds import ABOUT, NAME, Kind, use_button
from rules.features.random_tables import rows
from rules.features.random_tables.dice import read_die
from rules.features.random_tables.tables import (
    CONTENT,
    Occasion,
    RandomTable,
    check_rows,
    refuse_circles,
    tables_of,
)


def lands(sight: AnySight) -> Mapping[str, Value]:
    """The world map's terrains, by their looks."""
    listed = sight.ruleset.content.get("lands", {}).values()
    return {land["look"]: Text.model_validate(land["name"]) for land in listed if land["look"] != "unknown"}


def _checked_die(typed: str) -> str:
    read_die(typed)
    return typed.strip()


ROWS = EntryField("rows", "prose", "brew-field-rows", FieldSpec(reader=rows.cleaned, explained=True))
_DIE = FieldSpec(reader=_checked_die, explained=True)
_FIELDS = (
    ROWS,
    EntryField("die", "formula", "brew-field-die", _DIE, default=""),
    EntryField(
        "occasions", "several", "brew-field-occasions", FieldSpec(explained=True), values=get_args(Occasion)
    ),
    EntryField("lands", "several", "brew-field-lands", FieldSpec(lands, explained=True, most=30)),
    EntryField("daytime", "choice", "brew-field-daytime", default="any", values=("any", "day", "night")),
)


class RandomTables(Kind):
    name, plural = "table", "tables"
    place, attribute = (CONTENT,), CONTENT
    model = RandomTable
    usual = tuple(field.key for field in _FIELDS)
    secrecy, outlives = "always", False

    @cached_property
    def form(self) -> EntryField:
        return EntryField("", "group", "", parts=(NAME, *_FIELDS, ABOUT))

    def listed(self, ruleset: AnyRuleset) -> Mapping[str, Any]:
        return tables_of(ruleset)

    def fits(self, ruleset: AnyRuleset, path: str, data: Data) -> bool:
        return path not in ("lands", "daytime") or bool(data.get("occasions"))

    def problem(self, ruleset: AnyRuleset, data: Data) -> tuple[str, Phrase] | None:
        try:
            check_rows(Text.model_validate(data.get("rows", "")), data.get("die", ""))
        except Refusal as refusal:
            return "rows", refusal.phrase
        return None

    def check_together(self, ruleset: AnyRuleset) -> None:
        refuse_circles(ruleset)

    def summary(self, sight: AnySight, key: str) -> Value:
        table = tables_of(sight.ruleset)[key]
        if table.is_empty:
            return say("table-empty")
        read, names = table.read("ru"), lands(sight)
        size = say("table-size", die=str(read.die), count=len(read.rows))
        if not table.occasions:
            return size
        return dotted(
            size,
            joined(*(say(f"brew-field-occasions-{occasion}") for occasion in table.occasions)),
            "" if table.daytime == "any" else say(f"brew-field-daytime-{table.daytime}"),
            joined(*(names[look] for look in table.lands if look in names)),
        )

    def uses(self, ruleset: AnyRuleset, key: str) -> list[Button]:
        return use_button(ruleset, "table", say("table-roll"), table=key)
