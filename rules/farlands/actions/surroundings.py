"""The GM sets the light and lets time pass."""

from typing import Literal, get_args

from rules.core.action import GmAction
from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.maps import Light
from rules.core.phrases import say
from rules.farlands import harm, statuses
from rules.farlands.book import Span
from rules.farlands.state import HOUR, Table, View

_HOURS = {"rest_hour": 1, "rest_four_hours": 4, "toil": 2, "night": 8, "day": 24}


class SetLight(GmAction):
    """Set the light on the map, away from torches and fires."""

    type: Literal["light"] = "light"
    light: Light

    label = "farlands-action-light"
    icon = "sun-moon"
    shelf = "map"
    commands = ("light",)

    @classmethod
    def steps(cls, sight: View) -> Steps:
        options = [Option(light, say(f"farlands-light-{light}"), names=(light,)) for light in get_args(Light)]
        yield Step("light", say("farlands-ask-light"), options)

    def perform(self, play: Table) -> None:
        play.put_map(play.map.but(light=self.light))
        play.tell("farlands-light-set", light=say(f"farlands-light-{self.light}"))


class PassTime(GmAction):
    """Let time pass for the statuses that count hours and days. It restores no health."""

    type: Literal["time"] = "time"
    span: Span

    label = "farlands-action-time"
    icon = "hourglass"
    shelf = "world"
    commands = ("time",)

    @classmethod
    def authorise(cls, sight: View) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("farlands-not-in-a-fight")

    @classmethod
    def steps(cls, sight: View) -> Steps:
        spans = [Option(span, say(f"farlands-span-{span}"), names=(span,)) for span in get_args(Span)]
        yield Step("span", say("farlands-ask-span"), spans)

    def perform(self, play: Table) -> None:
        play.tell("farlands-time-passed", span=say(f"farlands-span-{self.span}"))
        for fighter in play.creatures:
            with play.secretly(fighter.hidden):
                statuses.let_pass(play, fighter, self.span)
                harm.suffer(play, fighter, _HOURS[self.span] * HOUR, least_interval=HOUR)
