"""The topics of requests to the GM, and the action that decides them. Each opens with a verdict."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import Menu
from rules.engine.display.pages import Button, Row
from rules.engine.language.phrases import say
from rules.engine.steps.choices import Step
from rules.features.requests.actions import Decision
from rules.features.requests.records import GmRequest
from rules.features.requests.topics import Topic, Watchlist
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import voices, wounds
from rules.trepet.combat.plans import Asking
from rules.trepet.experience import awards, grants
from rules.trepet.origin import form, library
from rules.trepet.origin.library import TraitChoice
from rules.trepet.people import talks
from rules.trepet.prompts import Deed, GmSecret, worded
from rules.trepet.survival import care
from rules.trepet.survival.actions import ask_camp
from rules.trepet.travel import actions as travel
from rules.trepet.travel.journey import Stretch


def _agrees(request: GmRequest, verdict: str = "yes") -> Asking[bool]:
    return bool((yield Step("verdict", request.prompt, worded("verdict", (verdict, "no")))) != "no")


def _nothing(play: GamePlay) -> None:
    return


def _flaw(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    if not (yield from _agrees(request, "trait")):
        return _nothing
    trait = yield from library.ask(sight, first="bad")
    return lambda play: library.bestow(play, play.world.creatures[request.creature], trait)


def _control(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    control = yield Step("verdict", request.prompt, worded("verdict", ("gm", "shared", "no")))

    def deed(play: GamePlay) -> None:
        hero = play.change(play.world.creatures[request.creature], control=control)
        play.tell("trepet-control-taken", who=hero, control=say(f"trepet-control-{control}"))

    return _nothing if control == "no" else deed


def _wasting(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    wastes = yield from _agrees(request, "waste")
    return lambda play: wounds.wound(play, play.world.creatures[request.creature], "torso", int(wastes))


def _route(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    return (yield from travel.go_on(sight)) if (yield from _agrees(request)) else travel.halt


def _camp(sight: GameSight, request: GmRequest) -> Asking[Deed]:
    if not (yield from _agrees(request)):
        return lambda play: play.tell("trepet-request-declined", request=request.prompt)
    supplies = yield from ask_camp(sight)
    return lambda play: care.camp(play, supplies)


_JUDGES: Mapping[str, Callable[[GameSight, GmRequest], Asking[Deed]]] = {
    "form": form.judge,
    "flaw": _flaw,
    "control": _control,
    "wasting": _wasting,
    "route": _route,
    "camp": _camp,
    "deed": awards.judge,
    "talk": talks.judge,
    "purchase": grants.judge,
    "voice": voices.judge,
}


class Decide(Decision, GmSecret, TraitChoice):
    """Decide something that waits for the GM. Its steps say which of the other fields it needs."""

    type: Literal["decide"] = "decide"
    matter: str
    verdict: str
    text: str | None = Field(None, description="An answer, or why a questionnaire is returned.")
    item: str | None = None
    recipe: str | None = None
    stretch: Stretch | None = None
    supplies: Literal["eat", "fast"] = "eat"
    sure: Literal[True] = True

    label = "trepet-action-decide"
    icon = "inbox"
    menu: ClassVar[Menu] = "gm"
    shelf = "story"
    commands = ("decide",)
    named_by = "matter"

    @classmethod
    def plan_for(cls, sight: GameSight, request: GmRequest) -> Asking[Deed]:
        verdict = yield from _JUDGES[request.topic](sight, request)

        def deed(play: GamePlay) -> None:
            verdict(play)
            if not play.events:
                with play.secretly():
                    play.tell("trepet-matter-closed", matter=request.prompt)

        return deed


def _taken_over(sight: GameSight) -> list[Row]:
    back = {"type": "set", "field": "control", "value": "player"}
    return [
        Row(
            hero.name,
            say(f"trepet-control-{hero.control}"),
            buttons=[Button(say("trepet-give-back"), {**back, "creature": hero.id})],
        )
        for hero in sight.creatures
        if hero.control != "player" and sight.viewer.knows_secrets
    ]


def _topic(key: str, **traits: Any) -> Topic:
    return Topic(key, say(f"trepet-topic-{key}"), (Decide,), **traits)


TOPICS: tuple[Topic | Watchlist, ...] = (
    _topic("form", page="form/{creature}"),
    *map(_topic, ("flaw", "control", "wasting", "route", "camp", "talk")),
    _topic("deed", has_usual_answer=False),
    _topic("purchase", readers="asker"),
    _topic("voice", readers="asker"),
    Watchlist("", _taken_over),
)
