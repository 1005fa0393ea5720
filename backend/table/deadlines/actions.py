"""The GM sets how long the table waits, and pauses it."""

from typing import Literal, cast

from pydantic import Field

from backend.store.campaign.settings import ORDERS, TableSettings
from backend.table.table_action import GmTableAction, TableEdit, TableSight
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.scene.clock import read_span, show_span
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step, Steps

Setting = Literal["remind_after", "deadline", "order"]
SETTINGS: tuple[Setting, ...] = ("remind_after", "deadline", "order")
OFF = ("off", "0", "нет", "выкл", "никогда", "never")
SHORTEST_MINUTES = 5
_HOURS = {"remind_after": (3, 6, 12, 24), "deadline": (12, 24, 48, 72)}


def choices(setting: Setting) -> list[Option]:
    if setting == "order":
        return [Option(order, say(f"table-order-{order}"), names=(order,)) for order in ORDERS]
    spans = [Option(f"{hours}h", show_span(hours * 60)) for hours in _HOURS[setting]]
    return [*spans, Option("off", say("pace-never"))]


def shown(customs: TableSettings, setting: Setting) -> Value:
    if setting == "order":
        return say(f"table-order-{customs.order}")
    minutes: int = getattr(customs, setting)
    return show_span(minutes) if minutes else say("pace-never")


class SetPace(GmTableAction):
    """Set when a late player is reminded, when their time is up, or what then happens by default."""

    type: Literal["table_pace"] = "table_pace"
    setting: Setting
    value: str = Field(description='A span such as "12h", or "off". For `order`: defend, hold or gm.')

    label = "action-table-pace"
    icon = "alarm-clock"
    commands = ("pace",)

    def steps(self, sight: AnySight) -> Steps:
        settings = [Option(name, say(f"pace-{name}"), names=(name,)) for name in SETTINGS]
        setting = yield Step("setting", say("ask-field"), settings)
        accepts: Literal["option", "text"] = "option" if setting == "order" else "text"
        yield Step("value", say(f"pace-{setting}-about"), choices(setting), accepts)

    def arrange(self, edit: TableEdit) -> None:
        if self.setting != "order":
            minutes = 0 if fold(self.value) in OFF else read_span(self.value)
            if 0 < minutes < SHORTEST_MINUTES:
                raise Refusal("pace-too-short", minutes=SHORTEST_MINUTES)
            edit.change_customs(**{self.setting: minutes})
        elif self.value in ORDERS:
            edit.change_customs(order=self.value)
        else:
            raise Refusal("choice-needed", field=say("pace-order"), choices=joined(*ORDERS))
        value = shown(edit.customs, self.setting)
        edit.play.tell("option-set", option=say(f"pace-{self.setting}"), value=value)


class Pause(GmTableAction):
    """Stop all reminders and deadlines, or start them afresh."""

    type: Literal["pause"] = "pause"
    paused: bool = True

    label = "action-pause"
    icon = "pause"
    commands = ("pause",)

    def steps(self, sight: AnySight) -> Steps:
        paused = cast("TableSight", sight).customs.paused
        yield Step("paused", say("action-pause"), [Option(not paused, "", names=OFF * paused)], obvious=True)

    def arrange(self, edit: TableEdit) -> None:
        edit.change_customs(paused=self.paused)
        edit.play.tell("table-paused" if self.paused else "table-resumed")
