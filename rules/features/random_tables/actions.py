"""The GM writes a table, rolls one by hand, and says which give events and how often."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.counts import read_count
from rules.engine.language.names import clean_name, meant
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps import readers
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private, on_stage
from rules.features.homebrew import storage, wording
from rules.features.homebrew.actions import HomebrewAction
from rules.features.homebrew.fields import LONGEST_LIST
from rules.features.homebrew.kinds import kind_named
from rules.features.random_tables import events, rolling, rows
from rules.features.random_tables.kind import RandomTables
from rules.features.random_tables.records import is_on, rolled_of, settings_of
from rules.features.random_tables.tables import Occasion, names_of, tables_of
from rules.features.requests import gm_requests

CHANCES = (0, 5, 10, 15, 25, 50, 100)


class RollTable(GmAction, type="table"):
    """Roll a random table. Only the GM reads the result, unless it is rolled `openly`."""

    table: str = Field(description="A table's key or name.")
    openly: bool = False

    icon = "dices"
    shelf = "story"
    menu = "page"
    commands = ("table",)

    def steps(self, sight: AnySight) -> Steps:
        tables = tables_of(sight.ruleset)
        # The group chat is not shown the tables' names.
        listed = [Option(key, table.name) for key, table in tables.items() if sight.viewer.knows_secrets]
        typed = yield Step("table", say("ask-table"), listed, "text")
        found = [typed] if typed in tables else meant(typed, names_of(sight.ruleset))
        if len(found) != 1:
            raise Refusal("table-ambiguous" if found else "table-unknown", text=typed[:40]).at("table")
        if tables[found[0]].is_empty:
            raise Refusal("table-empty")
        ways = [Option(False, say("table-secretly")), Option(True, say("table-openly"))]
        openly = yield Step("openly", "", ways, default=False, typed_only=True)

        def change(play: AnyPlay) -> None:
            outcome = rolling.roll(play, found[0])
            play.keep(rolled_of(play).but(by_hand=outcome))
            with play.secretly(not openly):
                play.tell("table-rolled", outcome=outcome.said)

        return change


class WriteTable(HomebrewAction, type="table_write"):
    """Make a random table from a list. One that has this name gets the new rows."""

    name: str
    rows: str = Field(max_length=LONGEST_LIST, description="A row to a line: `1-3 wolves`.")
    sure: Sure = True

    icon = "plus"

    def steps(self, sight: AnySight) -> Steps:
        name = clean_name((yield Step("name", say("ask-table-name"), accepts="text")))
        typed = yield Step(
            "rows", say("brew-field-rows-about"), (), "text", long=True, readers=readers.THE_GM
        )
        listed, kind = rows.cleaned(typed), kind_named(sight.ruleset, RandomTables.name)
        read = rows.read(listed)
        namesakes = (k for k, title in kind.titles(sight.ruleset).items() if _is_same(title, name))
        if key := next(namesakes, ""):
            yield confirmation(say("ask-sure-rewrite-table", name=name))
        start = wording.data_of(sight, kind, key) if key else {"name": name}
        filled = {**start, "rows": listed, "die": ""}

        def change(play: AnyPlay) -> None:
            ledger = storage.ledger_of(play)
            own = ledger.own(kind, Text.of(name))
            storage.keep(play, ledger, [ledger.change(own, filled) if own else ledger.add(kind, filled)])
            with play.secretly():
                size = say("table-size", die=str(read.die), count=len(read.rows))
                play.tell("table-written", name=name, size=size)

        return change


def _is_same(title: Text, name: str) -> bool:
    return not storage.spellings(title).isdisjoint(storage.spellings(Text.of(name)))


class RaiseEvent(GmAction, type="event_raise"):
    """Make an event of the last roll by hand, so that it can be told or fought."""

    icon = "inbox"
    menu = "page"
    conditions = (in_private, on_stage)

    def steps(self, sight: AnySight) -> Steps:
        yield from ()
        outcome = rolled_of(sight).by_hand
        if outcome is None:
            raise Irrelevant("nothing-changes")
        if gm_requests.waiting(sight, events.TOPIC):
            raise Refusal("table-event-waits")

        def change(play: AnyPlay) -> None:
            play.keep(rolled_of(play).but(by_hand=None))
            events.put_to_gm(play, outcome)

        return change


def chance_options(chances: Iterable[int]) -> list[Option]:
    return [Option(str(n), f"{n}%" if n else say("table-never")) for n in sorted(chances)]


class SetEventChance(HomebrewAction, type="event_chance"):
    """Set the chance of an event, in percent: for each cell of a journey, or for each night."""

    occasion: Literal["road", "camp"]
    value: str | int = Field(description="From 0 to 100.")

    icon = "percent"

    def steps(self, sight: AnySight) -> Steps:
        occasions = [Option(each, say(f"table-chance-{each}")) for each in get_args(Occasion)]
        occasion = yield Step("occasion", say("table-event-chance"), occasions)
        title = say(f"table-chance-{occasion}")
        typed = yield Step("value", title, chance_options(CHANCES), "text")
        chance = read_count(str(typed).removesuffix("%"))
        if chance is None or chance > 100:
            raise Refusal("number-out-of-range", least=0, most=100).at("value")

        def change(play: AnyPlay) -> None:
            play.keep(settings_of(play).but(**{occasion: chance}))
            with play.secretly():
                play.tell("table-chance-set", what=title, chance=chance)

        return change


class SwitchTable(HomebrewAction, type="table_switch"):
    """Let a table give events, or stop it. It can still be rolled by hand."""

    table: str
    on: bool

    icon = "power"

    def steps(self, sight: AnySight) -> Steps:
        tables = {key: table for key, table in tables_of(sight.ruleset).items() if table.occasions}
        options = [Option(key, table.name) for key, table in tables.items()]
        key = yield Step("table", say("ask-table-to-switch"), options)
        is_now = is_on(sight, key)
        on = yield Step("on", "", [Option(not is_now, say(switch_label(is_now)))], obvious=True)

        def change(play: AnyPlay) -> None:
            off = [each for each in tables if not (on if each == key else is_on(play, each))]
            play.keep(settings_of(play).but(built_in=True, off=tuple(off)))
            with play.secretly():
                play.tell("table-switched-on" if on else "table-switched-off", name=tables[key].name)

        return change


def switch_label(is_now_on: bool) -> str:
    return "table-switch-off" if is_now_on else "table-switch-on"
