"""The GM advances the game clock."""

from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.phrases import say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps

_USUAL = ("10m", "30m", "1h", "2h", "4h", "8h", "12h", "1d")


class PassTime(GmAction):
    """Advance the game clock."""

    type: Literal["time"] = "time"
    span: str = Field(description='Such as "30m", "8h" or "1d 4h".')

    label = "action-time"
    icon = "hourglass"
    shelf = "world"
    commands = ("time",)

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("not-in-a-fight").waivable("moment")

    def steps(self, sight: AnySight) -> Steps:
        usual = [Option(span, clock.show_span(clock.read_span(span))) for span in _USUAL]
        yield Step("span", say("ask-span", now=clock.show_moment(sight.scene.clock)), usual, "text")

    def perform(self, play: AnyPlay) -> None:
        minutes = clock.read_span(self.span)
        then = clock.show_moment(play.scene.clock + minutes)
        play.tell("time-passed", span=clock.show_span(minutes), now=then)
        clock.advance(play, minutes)
