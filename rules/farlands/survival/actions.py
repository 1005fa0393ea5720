"""The GM advances the clock, and characters eat and drink."""

from dataclasses import replace
from functools import partial
from typing import get_args

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.scene import clock
from rules.engine.steps.choices import Step
from rules.engine.steps.prompts import keyed_options
from rules.farlands.camp import sites
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.character.statuses import SPANS
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import care, elapsed_time
from rules.farlands.survival.elapsed_time import Manner
from rules.features.game_time import actions

#: Spans that name their own manner.
_NAMED_SPANS: dict[str, Manner] = {
    "rest_hour": "rest",
    "rest_four_hours": "rest",
    "toil": "active",
    "night": "sleep",
    "day": "active",
}
_WORDS = {"1h": (say("farlands-hour"),), "1d": (say("farlands-span-day"),)}


def _which_manner(sight: GameSight) -> Step:
    prompt = joined(say("farlands-ask-manner"), elapsed_time.warning(sight), separator="\n")
    manners = keyed_options("farlands-manner", get_args(Manner))
    options = [replace(o, hint=say(f"farlands-manner-{o.value}-about")) for o in manners]
    return Step("manner", prompt, options, default="active")


class PassTime(actions.PassTime):
    """Advance the game clock. Of its manners, only `lodging` restores health and mana."""

    manner: Manner = Field(
        "active", description="How the party spends it. In `lodging` it is fed and housed."
    )

    label = "action-time"

    def steps(self, sight: GameSight) -> Steps:
        step = actions.which_span(sight)
        spans = [replace(o, names=_WORDS.get(str(o.value), ())) for o in step.options]
        span = yield replace(step, options=spans)
        minutes = SPANS.get(span) or clock.read_span(span)
        manner = _NAMED_SPANS.get(span) or (yield _which_manner(sight))

        def change(play: GamePlay) -> None:
            passed, now = clock.show_span(minutes), clock.show_moment(play.scene.clock + minutes)
            if manner == "active":
                play.tell("time-passed", span=passed, now=now)
            else:
                play.tell("farlands-time-spent", span=passed, manner=say(f"farlands-spent-{manner}"), now=now)
            elapsed_time.apply(play, minutes, manner)
            clock.tick(play, minutes)

        return change


class Eat(PeacetimeAction, type="eat"):
    """Out of a fight, eat or drink. A cooked dish also adds to the next night's recovery."""

    item: str

    icon = "utensils"
    commands = ("eat",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        edible = (item for item in actor.items if care.food_of(sight, item) and not item.remedy)
        item = yield from ask_item(self, actor, edible, partial(item_labels.describe, sight.book))
        food = care.food_of(sight, item)
        if food is None or item.remedy:
            raise Refusal("farlands-not-food", item=item.name)

        def change(play: GamePlay) -> None:
            hands.take(play, actor, item)
            play.tell("farlands-ate", who=actor, item=item.name, eaten="yes" if food.feeds else "no")
            care.satisfy(play, actor, *care.needs_met_by(food), meal=food.rest)
            sites.note_meal(play, actor, *care.needs_met_by(food))

        return change
