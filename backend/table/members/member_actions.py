"""What each member chooses for themselves."""

from typing import Literal

from pydantic import Field

from backend.store.campaign.settings import KINDS, ORDERS, Kind, Order
from backend.table.deadlines import absences, hours, zones
from backend.table.deadlines.actions import OFF
from backend.table.table_action import TableAction, TableEdit
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, say
from rules.engine.scene.clock import DAY, read_span, show_span
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step, Steps

#: Away until further notice.
FOR_NOW = 1e11


def orders() -> list[Option]:
    return [Option(order, say(f"own-order-{order}"), names=(order,)) for order in ORDERS]


class Away(TableAction):
    """Say that one is away, so that the table does not wait, or that one is back."""

    type: Literal["away"] = "away"
    span: str = Field(
        "on",
        description='A span such as "3d", or "until 5.01"; "on" for until further notice; "off" for back.',
    )

    label = "action-away"
    icon = "moon"
    commands = ("away",)

    def steps(self, sight: AnySight) -> Steps:
        spans = [Option(f"{days}d", show_span(days * DAY)) for days in (1, 3, 7)]
        back = Option("off", say("away-off"), names=("back", "вернулся", "вернулась"))
        yield Step("span", say("ask-away"), [*spans, Option("on", say("away-on")), back], "text")

    def arrange(self, edit: TableEdit) -> None:
        me, play = edit.me, edit.play
        own_hours = hours.Hours.of(me, edit.members.values())
        if fold(self.span) in OFF:
            if not me.is_away(edit.now):
                raise Refusal("not-away")
            edit.change_habits(away_since=0, away_until=0)
            play.tell("member-back", player=me.name)
        elif self.span == "on":
            edit.change_habits(away_since=0, away_until=FOR_NOW)
            play.tell("member-away", player=me.name, span=say("away-on"))
        elif back := absences.read_return(self.span, own_hours, edit.now):
            edit.change_habits(away_since=0, away_until=back)
            play.tell("member-away", player=me.name, span=say("away-until", moment=own_hours.show(back)))
        else:
            minutes = read_span(self.span)
            edit.change_habits(away_since=edit.now, away_until=edit.now + minutes * 60)
            play.tell("member-away", player=me.name, span=show_span(minutes))


class StandingOrder(TableAction):
    """Say what one's characters do when one is away or late."""

    type: Literal["standing_order"] = "standing_order"
    value: Order

    label = "action-standing-order"
    icon = "shield"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("value", say("own-order-about"), orders())

    def arrange(self, edit: TableEdit) -> None:
        edit.change_habits(order=self.value)


class SetZone(TableAction):
    """Set one's time zone."""

    type: Literal["time_zone"] = "time_zone"
    value: str = Field(description='"+3", "UTC-4:30", "MSK+2", "Europe/Berlin" or a city.')

    label = "action-time-zone"
    icon = "globe"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("value", say("zone-about"), zones.usual(), "text")

    def arrange(self, edit: TableEdit) -> None:
        edit.change_habits(zone=zones.read(self.value))


class SetQuietHours(TableAction):
    """Set the hours in which no reminder comes, no deadline falls and private messages are silent."""

    type: Literal["quiet_hours"] = "quiet_hours"
    value: str = Field(description='"23-8", or "off".')

    label = "action-quiet-hours"
    icon = "bed"

    def steps(self, sight: AnySight) -> Steps:
        usual = [Option(span, span.replace("-", "–")) for span in ("22-7", "23-8", "0-9", "2-11")]
        yield Step("value", say("quiet-about"), [*usual, Option("off", say("quiet-none"))], "text")

    def arrange(self, edit: TableEdit) -> None:
        edit.change_habits(quiet=(0, 0) if fold(self.value) in OFF else hours.read_quiet(self.value))


class Mute(TableAction):
    """Stop or resume one kind of private message."""

    type: Literal["mute"] = "mute"
    kind: Kind
    muted: bool = True

    label = "action-mute"
    icon = "bell-off"

    def steps(self, sight: AnySight) -> Steps:
        yield Step("kind", say("ask-field"), [Option(kind, say(f"alerts-{kind}")) for kind in KINDS])
        options = [Option(True, say("alerts-mute")), Option(False, say("alerts-unmute"))]
        yield Step("muted", say("action-mute"), options)

    def arrange(self, edit: TableEdit) -> None:
        others = tuple(kind for kind in edit.me.habits.muted if kind != self.kind)
        edit.change_habits(muted=(*others, self.kind) if self.muted else others)


class SendChronicle(TableAction):
    """Have the bot send the chronicle, as the caller knows it, to the caller's private chat."""

    type: Literal["chronicle"] = "chronicle"
    format: Literal["html", "md"] = "html"

    label = "action-chronicle"
    icon = "book-down"
    outlives_campaign = True

    def steps(self, sight: AnySight) -> Steps:
        yield Step("format", say("ask-chronicle-format"), [Option("html", "HTML"), Option("md", "Markdown")])

    def arrange(self, edit: TableEdit) -> None:
        """Nothing changes: the bot hears of it like any other change, and sends the file."""
