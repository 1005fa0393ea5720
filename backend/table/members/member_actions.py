"""What each member chooses for themselves."""

from functools import partial
from typing import Literal

from pydantic import Field

from backend.store.campaign.settings import KINDS, ORDERS, Kind, Order
from backend.table.deadlines import absences, hours, zones
from backend.table.deadlines.actions import OFF
from backend.table.table_action import TableAction, TableEdit, TableSight, TableSteps, no_change
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.places import Ranks
from rules.engine.scene.clock import DAY, read_span, show_span
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step
from rules.engine.steps.prompts import keyed_options

#: Away until further notice.
FOR_NOW = 1e11


def orders() -> list[Option]:
    return keyed_options("own-order", ORDERS)


class Away(TableAction, type="away"):
    """Say that one is away, so that the table does not wait, or that one is back."""

    span: str = Field(
        "on",
        description='A span such as "3d", or "until 5.01"; "on" for until further notice; "off" for back.',
    )

    icon = "moon"
    commands = ("away",)
    listed = Ranks(help_story=60, rare=20)
    alters_pace = True

    def ask(self, sight: TableSight) -> TableSteps:
        spans = [Option(f"{days}d", show_span(days * DAY)) for days in (1, 3, 7)]
        back = Option("off", say("away-off"), names=("back", "вернулся", "вернулась"))
        span = yield Step("span", say("ask-away"), [*spans, Option("on", say("away-on")), back], "text")
        return _come_back if fold(span) in OFF else partial(_go_away, span)


def _come_back(edit: TableEdit) -> None:
    if not edit.me.is_away(edit.now):
        raise Refusal("not-away")
    edit.change_own_settings(away_since=0, away_until=0)
    edit.play.tell("member-back", player=edit.me.name)


def _go_away(span: str, edit: TableEdit) -> None:
    own_hours = hours.Hours.of(edit.me, edit.members.values())
    if span == "on":
        edit.change_own_settings(away_since=0, away_until=FOR_NOW)
        told: Value = say("away-on")
    elif back := absences.read_return(span, own_hours, edit.now):
        edit.change_own_settings(away_since=0, away_until=back)
        told = say("away-until", moment=own_hours.show(back))
    else:
        minutes = read_span(span)
        edit.change_own_settings(away_since=edit.now, away_until=edit.now + minutes * 60)
        told = show_span(minutes)
    edit.play.tell("member-away", player=edit.me.name, span=told)


class StandingOrder(TableAction, type="standing_order"):
    """Say what one's characters do when one is away or late."""

    value: Order

    icon = "shield"

    def ask(self, sight: TableSight) -> TableSteps:
        order = yield Step("value", say("own-order-about"), orders())
        return lambda edit: edit.change_own_settings(order=order)


class SetZone(TableAction, type="time_zone"):
    """Set one's time zone."""

    value: str = Field(description='"+3", "UTC-4:30", "MSK+2", "Europe/Berlin" or a city.')

    icon = "globe"

    def ask(self, sight: TableSight) -> TableSteps:
        typed = yield Step("value", say("zone-about"), zones.usual(), "text")
        # A command tries its first words alone on a step of free text, so only the change may refuse them.
        return lambda edit: edit.change_own_settings(zone=zones.read(typed))


class SetQuietHours(TableAction, type="quiet_hours"):
    """Set the hours in which no reminder comes, no deadline falls and private messages are silent."""

    value: str = Field(description='"23-8", or "off".')

    icon = "bed"

    def ask(self, sight: TableSight) -> TableSteps:
        usual = [Option(span, span.replace("-", "–")) for span in ("22-7", "23-8", "0-9", "2-11")]
        typed = yield Step("value", say("quiet-about"), [*usual, Option("off", say("quiet-none"))], "text")
        return lambda edit: edit.change_own_settings(
            quiet=(0, 0) if fold(typed) in OFF else hours.read_quiet(typed)
        )


class Mute(TableAction, type="mute"):
    """Stop or resume one kind of private message."""

    kind: Kind
    muted: bool = True

    icon = "bell-off"

    def ask(self, sight: TableSight) -> TableSteps:
        kind = yield Step("kind", say("ask-field"), [Option(each, say(f"alerts-{each}")) for each in KINDS])
        options = [Option(True, say("alerts-mute")), Option(False, say("alerts-unmute"))]
        muted = yield Step("muted", say("action-mute"), options)

        def change(edit: TableEdit) -> None:
            others = tuple(each for each in edit.me.settings.muted if each != kind)
            edit.change_own_settings(muted=(*others, kind) if muted else others)

        return change


class SendChronicle(TableAction, type="chronicle"):
    """Have the bot send the chronicle, as the caller knows it, to the caller's private chat."""

    format: Literal["html", "md"] = "html"
    dice: bool = Field(True, description="Show the rolls in the margin.")

    icon = "book-down"
    shortcut = "button"
    outlives_campaign = True

    def ask(self, sight: TableSight) -> TableSteps:
        yield Step("format", say("ask-chronicle-format"), [Option("html", "HTML"), Option("md", "Markdown")])
        ways = [Option(True, say("book-with-dice")), Option(False, say("book-without-dice"))]
        yield Step("dice", say("ask-book-dice"), ways, default=True)
        return no_change


def _has_other_scenes(sight: AnySight) -> None:
    if not sight.has_other_scenes:
        raise Irrelevant("party-is-whole")


class TurnTo(TableAction, type="turn_to"):
    """Look at another group, and act there. It changes nothing in the game, and tells nobody."""

    group: str = Field(description="A scene's id. A player may turn only to their own characters' groups.")

    icon = "arrow-right-left"
    conditions = (_has_other_scenes,)

    def ask(self, sight: TableSight) -> TableSteps:
        options = [Option(scene, sight.turned_to(scene).group_name) for scene in sight.own_scenes]
        group = yield Step("group", say("ask-group"), options, if_unlisted=Stale("group-gone"))
        return lambda edit: edit.change_own_settings(group=group)
