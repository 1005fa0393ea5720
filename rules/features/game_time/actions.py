"""The GM advances the game clock."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import clock, previews
from rules.engine.scene.time_hooks import Manner, TimeHooks
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Asking, Option, Step
from rules.engine.steps.conditions import between_fights

_WORDS: dict[str, tuple[Value, ...]] = {"1h": (say("span-hour"),), "1d": (say("span-day"),)}
_USUAL = [
    Option(span, clock.show_span(clock.read_span(span)), names=_WORDS.get(span, ()))
    for span in ("10m", "30m", "1h", "2h", "4h", "8h", "12h", "1d")
]


class PassTime(GmAction, type="time"):
    """Advance the game clock. Heroes live on the party's supplies, and it stops before one would die."""

    span: str = Field(description='Such as "30m", "8h" or "1d 4h".')
    manner: Literal["active", "toil", "rest", "sleep", "lodging"] = Field(
        "active", description="How the party spends it. In `lodging` it is fed and housed."
    )
    until: Literal["safe", "end"] = Field("safe", description="With `end` it passes even if a hero dies.")

    icon = "hourglass"
    moments = ("exploring", "road", "talk")
    shelf = "world"
    commands = ("time",)
    quantities = ("span",)
    takes_long = True
    conditions = (between_fights,)

    def steps(self, sight: AnySight) -> Steps:
        hooks = sight.hooks(TimeHooks)
        span = yield Step("span", say("ask-span", now=clock.show_moment(sight.scene.clock)), _USUAL, "text")
        if span in hooks.named_spans:
            minutes, manner = hooks.named_spans[span]
        else:
            minutes = clock.read_span(span)
            manner = yield from _ask_manner(hooks)
        safely = partial(_pass, minutes, manner, may_kill=False)
        until = yield _ask_until(sight, safely)
        return partial(_pass, minutes, manner, may_kill=until == "end")


def _ask_manner(hooks: TimeHooks) -> Asking[Manner]:
    options = [Option(m, say(f"manner-{m}"), say(f"manner-{m}-about")) for m in hooks.manners]
    manner: Manner = "active"
    if options:
        manner = yield Step("manner", say("ask-manner"), options, default="active")
    return manner


def _ask_until(sight: AnySight, course: previews.Course) -> Step:
    go, to_the_end = Option("safe", say("time-go")), Option("end", say("time-to-the-end"), risky=True)

    def in_full() -> Step:
        ahead = previews.of(sight, course)
        if ahead.after.upkeep.stop:
            stop = [Option("safe", say("time-stop-there"))] if ahead.minutes else []
            return Step("until", ahead.text, [*stop, to_the_end], is_consent=True)
        options = [Option("safe", go.label, risky=ahead.risky)]
        if ahead.is_uneventful:
            return Step("until", ahead.text, options, default="safe", obvious=ahead.minutes < clock.HOUR)
        return Step("until", ahead.text, options)

    return Step("until", "", [go, to_the_end], in_full=in_full)


def _pass(minutes: int, manner: Manner, play: AnyPlay, *, may_kill: bool) -> None:
    first = len(play.events)
    passed = clock.advance(play, minutes, manner, may_kill=may_kill)
    span, now = clock.show_span(passed), clock.show_moment(play.scene.clock)
    if manner == "active":
        play.tell("time-passed", span=span, now=now)
    else:
        play.tell("time-spent", span=span, manner=say(f"manner-{manner}-spent"), now=now)
    # The span is told before all that happened in it.
    play.events.insert(first, play.events.pop())
