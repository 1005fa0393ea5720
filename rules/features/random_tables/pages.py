"""The GM's pages of random tables: `tables` lists them, and `tables/KEY` shows one's rows."""

from collections.abc import Iterator
from typing import get_args

from rules.engine.display.pages import Block, Button, FormField, Page, PageLink, Row, filled
from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button, checked
from rules.features.homebrew import pages as homebrew_pages
from rules.features.homebrew.kinds import kind_named
from rules.features.random_tables import events
from rules.features.random_tables.actions import (
    CHANCES,
    RaiseEvent,
    RollTable,
    SetEventChance,
    SwitchTable,
    WriteTable,
    chance_options,
    switch_label,
)
from rules.features.random_tables.decisions import foes_note
from rules.features.random_tables.kind import RandomTables
from rules.features.random_tables.records import is_on, rolled_of, settings_of
from rules.features.random_tables.tables import REFERENCE, Occasion, RandomTable, key_named, tables_of
from rules.features.requests import gm_requests
from rules.features.requests import pages as request_pages

KEY = "tables"


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    yield PageLink(KEY, say("brew-kinds-table"), "dices", say("table-link"))


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    if not path:
        return _front(sight)
    table = tables_of(sight.ruleset).get(path)
    return _one(sight, path, table) if table else None


def _front(sight: AnySight) -> Page:
    tables = tables_of(sight.ruleset)
    own = [key for key in reversed(list(tables)) if (RandomTables.name, key) in sight.ruleset.own_entries]
    upload = Row(say("pack-upload"), note=say("table-upload-about"), upload="packs")
    blocks = filled(
        _last_roll(sight),
        Block(say("brew-own"), [*(_row(sight, key) for key in own), upload], buttons=[button(WriteTable)]),
        Block(say("brew-built-in"), [_row(sight, key) for key in tables if key not in own]),
        Block(say("table-event-chance"), [_chance(sight, each) for each in get_args(Occasion)]),
    )
    return Page(say("brew-kinds-table"), blocks, say("table-lead"))


def _last_roll(sight: AnySight) -> Block:
    outcome = rolled_of(sight).by_hand
    if outcome is None:
        waits = gm_requests.waiting(sight, events.TOPIC)
        return Block(parts=[Row(say("page-waiting"), note=r.prompt, page=request_pages.KEY) for r in waits])
    note = joined(outcome.text, foes_note(sight, outcome), separator="\n")
    raising = checked(sight, button(RaiseEvent, opens=request_pages.KEY))
    return Block(say("table-last-roll"), [Row(outcome.name, outcome.throw, note, [raising])])


def _summary(sight: AnySight, key: str) -> Value:
    is_off = tables_of(sight.ruleset)[key].occasions and not is_on(sight, key)
    summary = kind_named(sight.ruleset, RandomTables.name).summary(sight, key)
    return joined(summary, say("table-is-off") if is_off else "", separator=" · ")


def _rolling(key: str, table: RandomTable, *, primary: bool = False) -> Button:
    refusal = say("table-empty") if table.is_empty else None
    return button(RollTable, say("table-roll"), table=key, refusal=refusal, primary=primary)


def _row(sight: AnySight, key: str) -> Row:
    table = tables_of(sight.ruleset)[key]
    return Row(table.name, note=_summary(sight, key), buttons=[_rolling(key, table)], page=f"{KEY}/{key}")


def _chance(sight: AnySight, occasion: Occasion) -> FormField:
    now = settings_of(sight).chance(occasion)
    choices = chance_options({*CHANCES, now})
    draft = SetEventChance.draft(occasion=occasion)
    return FormField(say(f"table-chance-{occasion}"), draft, str(now), choices=choices)


def _one(sight: AnySight, key: str, table: RandomTable) -> Page:
    buttons = [_rolling(key, table, primary=True)]
    if not table.is_empty:
        buttons.append(button(RollTable, say("table-roll-openly"), table=key, openly=True))
    if table.occasions:
        is_now = is_on(sight, key)
        buttons.append(button(SwitchTable, say(switch_label(is_now)), table=key, on=not is_now))
    edit = Row(say("table-edit"), page=f"{homebrew_pages.KEY}/{RandomTables.name}/={key}")
    if own := sight.ruleset.own_entries.get((RandomTables.name, key)):
        edit = Row(say("table-edit"), page=f"{homebrew_pages.KEY}/{RandomTables.name}/{own.number}")
    last = rolled_of(sight).by_hand
    blocks = filled(
        _last_roll(sight) if not last or last.table == key else Block(),
        Block(parts=[edit], buttons=buttons),
        Block(parts=[] if table.is_empty else list(_rows(sight, table))),
    )
    return Page(table.name, blocks, joined(_summary(sight, key), table.about, separator="\n"))


def _rows(sight: AnySight, table: RandomTable) -> Iterator[Row]:
    for russian, english in zip(table.read("ru").rows, table.read("en").rows, strict=True):
        unknown = [name for name in REFERENCE.findall(russian.text) if not key_named(sight.ruleset, name)]
        note = say("table-unknown", text=unknown[0]) if unknown else ""
        yield Row(joined(russian.span, Text(ru=russian.text, en=english.text), separator=". "), note=note)
