"""The GM applies a hazard; its victims put out fires and count their breath."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.display.pages import Block, Page, PageLink, Row
from rules.engine.language.phrases import Refusal, Secret, joined, say
from rules.engine.steps.choices import Option, Step, Steps
from rules.farlands.character import harm, statuses
from rules.farlands.character.profile import Condition, Profile
from rules.farlands.display.buttons import button, filled, plain
from rules.farlands.perils import hazards
from rules.farlands.prompts import (
    GmDowntimeAction,
    ask_number,
    living,
    which_living,
)
from rules.farlands.state import Fighter, GamePlay, GameSight

PARTY = "party"


class ApplyHazard(GmAction):
    """Apply a fall, fire, poison or any other hazard: its save, its damage and what it leaves behind."""

    type: Literal["hazard"] = "hazard"
    creature: str = Field(description="A creature's id, or `party` for every living hero.")
    hazard: str
    metres: int = Field(3, ge=1, le=999, description="The height of a fall.")

    label = "farlands-action-hazard"
    icon = "triangle-alert"
    subject = "creature"
    commands = ("hazard",)

    def steps(self, sight: GameSight) -> Steps:
        anyone = which_living(sight)
        party = [Option(PARTY, say("farlands-whole-party"), names=(PARTY, say("side-party")))]
        heroes = any(c.hero and not c.dead for c in sight.creatures)
        yield Step("creature", anyone.prompt, [*anyone.options, *party * heroes])
        listed = sight.book.hazards
        options = [
            Option(key, h.name, Secret(secret=hazards.describe(sight, h)), names=(key,))
            for key, h in listed.items()
        ]
        if listed[(yield Step("hazard", say("farlands-ask-hazard"), options))].per_metres:
            yield ask_number("metres", "height", (3, 6, 9, 12, 18, 30))

    def perform(self, play: GamePlay) -> None:
        heroes = [c for c in play.creatures if c.hero and not c.dead]
        victims = heroes if self.creature == PARTY else [living(play, self.creature)]
        hazard = play.book.hazards.get(self.hazard)
        if hazard is None or not victims:
            raise Refusal("not-an-option")
        for victim in victims:
            hazards.befall(play, victim, hazard, self.metres)


class PassRounds(GmDowntimeAction):
    """Out of a fight, let rounds pass for fire, bleeding, quick poison and held breath."""

    type: Literal["rounds"] = "rounds"
    count: int = Field(1, ge=1, le=10)

    label = "farlands-action-rounds"
    icon = "timer"
    menu: ClassVar[Menu] = "page"

    def steps(self, sight: GameSight) -> Steps:
        yield ask_number("count", "rounds-passing", (1, 2, 3, 5, 10), default=1)

    def perform(self, play: GamePlay) -> None:
        play.tell("farlands-rounds-passed", span=say("farlands-rounds-to-go", rounds=self.count))
        for fighter in play.creatures:
            for _ in range(self.count):
                if not play.fresh(fighter).dead:
                    statuses.count_turn(play, fighter, "start")
                    harm.drain(play, fighter)
                    statuses.count_turn(play, fighter, "end")


def afflictions(sight: GameSight) -> Iterator[tuple[Fighter, Condition]]:
    """Whatever goes on harming someone by itself."""
    for fighter in sight.creatures:
        for condition in Profile(sight, fighter).conditions.values() if fighter.statuses else ():
            if condition.rule.drain or "breathless" in condition.rule.flags:
                yield fighter, condition


def link(sight: GameSight) -> PageLink:
    names = dict.fromkeys(condition.rule.name for _, condition in afflictions(sight))
    summary = joined(*names) if names else say("farlands-hazards-about")
    return PageLink("hazards", say("farlands-page-hazards"), "triangle-alert", summary)


def page(sight: GameSight) -> Page:
    acting = [
        Row(
            joined(fighter.name, condition.title, separator=": "),
            note=statuses.time_left(Profile(sight, fighter), condition),
            buttons=[plain("lift", "status", creature=fighter.id, status=condition.status.key, rounds="off")],
        )
        for fighter, condition in afflictions(sight)
    ]
    passing = [button(sight, "round", "rounds", count=1), button(sight, "rounds", "rounds")] * (
        bool(acting) and not sight.in_fight
    )
    listed = [
        Row(hazard.name, note=hazards.describe(sight, hazard), buttons=[plain("apply", "hazard", hazard=key)])
        for key, hazard in sight.book.hazards.items()
    ]
    blocks = filled(
        Block(say("farlands-hazards-acting"), acting, buttons=passing),
        Block("", listed),
        Block("", [Row(say("farlands-hazards-edit"), page="brew/hazard")]),
    )
    return Page(say("farlands-page-hazards"), blocks)
