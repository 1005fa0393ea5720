"""The GM advances the game clock."""

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.conditions import between_fights

_USUAL = [
    Option(span, clock.show_span(clock.read_span(span)))
    for span in ("10m", "30m", "1h", "2h", "4h", "8h", "12h", "1d")
]


def which_span(sight: AnySight) -> Step:
    return Step("span", say("ask-span", now=clock.show_moment(sight.scene.clock)), _USUAL, "text")


class PassTime(GmAction, type="time"):
    """Advance the game clock."""

    span: str = Field(description='Such as "30m", "8h" or "1d 4h".')

    icon = "hourglass"
    shelf = "world"
    commands = ("time",)
    quantities = ("span",)
    conditions = (between_fights,)

    def steps(self, sight: AnySight) -> Steps:
        minutes = clock.read_span((yield which_span(sight)))

        def change(play: AnyPlay) -> None:
            then = clock.show_moment(play.scene.clock + minutes)
            play.tell("time-passed", span=clock.show_span(minutes), now=then)
            clock.advance(play, minutes)

        return change
