"""The GM sets how long the table waits, and pauses it. Anyone who plays may remind the others."""

import math
from functools import partial
from typing import Literal

from pydantic import Field

from backend.store.campaign import log
from backend.store.campaign.settings import ORDERS, TableSettings
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps
from rules.engine.action import GmAction
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.places import Ranks
from rules.engine.scene.clock import read_span, show_span
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Forbidden, Option, Step
from rules.engine.steps.conditions import in_a_fight
from rules.engine.steps.prompts import keyed_options
from rules.features.plans import readiness

Setting = Literal["remind_after", "deadline", "order"]
SETTINGS: tuple[Setting, ...] = ("remind_after", "deadline", "order")
OFF = ("off", "0", "нет", "выкл", "никогда", "never")
SHORTEST_MINUTES = 5
#: Seconds between two reminders that are sent by hand.
REMINDER_GAP = 3600
_HOURS = {"remind_after": (3, 6, 12, 24), "deadline": (12, 24, 48, 72)}


def choices(setting: Setting) -> list[Option]:
    if setting == "order":
        return keyed_options("table-order", ORDERS)
    spans = [Option(f"{hours}h", show_span(hours * 60)) for hours in _HOURS[setting]]
    return [*spans, Option("off", say("pace-never"))]


def shown(settings: TableSettings, setting: Setting) -> Value:
    if setting == "order":
        return say(f"table-order-{settings.order}")
    minutes: int = getattr(settings, setting)
    return show_span(minutes) if minutes else say("pace-never")


def _minutes(typed: str) -> int:
    minutes = 0 if fold(typed) in OFF else read_span(typed)
    if 0 < minutes < SHORTEST_MINUTES:
        raise Refusal("pace-too-short", minutes=SHORTEST_MINUTES)
    return minutes


class SetPace(TableAction, GmAction, type="table_pace"):
    """Set when a late player is reminded, when their time is up, or what then happens by default."""

    setting: Setting
    value: str = Field(description='A span such as "12h", or "off". For `order`: defend, hold or gm.')

    icon = "alarm-clock"
    commands = ("pace",)
    listed = Ranks(help_table=30, gm_rare=40)
    alters_pace = True
    preparation = "always"

    def ask(self, sight: TableSight) -> TableSteps:
        setting = yield Step("setting", say("ask-field"), keyed_options("pace", SETTINGS))
        accepts: Literal["option", "text"] = "option" if setting == "order" else "text"
        needed = Refusal("choice-needed", field=say("pace-order"), choices=joined(*ORDERS))
        prompt = say(f"pace-{setting}-about")
        value = yield Step("value", prompt, choices(setting), accepts, if_unlisted=needed)

        def change(edit: TableEdit) -> None:
            edit.change_settings(**{setting: value if setting == "order" else _minutes(value)})
            edit.play.tell("option-set", option=say(f"pace-{setting}"), value=shown(edit.settings, setting))

        return change


class Pause(TableAction, GmAction, type="pause"):
    """Stop all reminders and deadlines, or start them afresh."""

    paused: bool = True

    icon = "pause"
    commands = ("pause",)
    listed = Ranks(help_table=40, gm_rare=50)
    alters_pace = True

    def ask(self, sight: TableSight) -> TableSteps:
        was = sight.settings.paused
        options = [
            Option(not was, "", names=OFF if was else ()),
            Option(was, "", refusal=say("nothing-changes"), unlisted=True),
        ]
        paused = yield Step("paused", say("action-pause"), options, obvious=True)

        def change(edit: TableEdit) -> None:
            edit.change_settings(paused=paused)
            edit.play.tell("table-paused" if paused else "table-resumed")

        return change


class Remind(TableAction, type="remind"):
    """Remind everyone else whose plan this round lacks, in the group and in private. Once an hour at most."""

    icon = "bell-ring"
    shelf = "fight"
    commands = ("remind",)
    listed = Ranks(help_table=35)
    preparation = "always"
    conditions = (in_a_fight,)

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not (sight.viewer.gm or sight.viewer.creatures):
            raise Forbidden("no-character")

    def ask(self, sight: TableSight) -> TableSteps:
        yield from ()
        if sight.settings.paused:
            raise Refusal("pace-paused")
        return partial(_remind, sight.scene_id)


def _remind(scene_id: str, edit: TableEdit) -> None:
    play, members = edit.play, edit.members.values()
    late = readiness.unplanned(play.turned_to(scene_id))
    players = [next((m for m in members if c.id in m.creatures), None) for c in late]
    people = [m for m in members if m in players or (m.role == "gm" and None in players)]
    if all(member.user_id == edit.user_id or member.is_away(edit.now) for member in people):
        raise Refusal("remind-nobody")
    last = log.time_of_last(edit.db, edit.row.id, Remind.type_name(), scene_id if play.is_split else "")
    if last is not None and 0 <= edit.now - last < REMINDER_GAP:
        raise Refusal("remind-too-soon", span=show_span(math.ceil((last + REMINDER_GAP - edit.now) / 60)))
    play.scene_id = scene_id
    play.tell("reminded-of-plans")
    play.place_events()
