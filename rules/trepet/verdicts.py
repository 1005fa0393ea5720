"""The GM decides what waits. Each topic's steps start with its verdicts."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Literal

from pydantic import Field

from rules.core.action import Menu
from rules.core.choices import Irrelevant, Option, Step
from rules.core.pages import Block, Button, Page, Row
from rules.core.phrases import Value, joined, say
from rules.trepet import matters, voices, wounds
from rules.trepet.book import Act, View
from rules.trepet.experience import awards, granting
from rules.trepet.guided import Deed, GmSecret, worded
from rules.trepet.matters import Matter, Topic
from rules.trepet.origin import form, library
from rules.trepet.origin.library import TraitChoice
from rules.trepet.people import talking
from rules.trepet.planning import Asking
from rules.trepet.survival import care
from rules.trepet.survival.actions import ask_camp
from rules.trepet.travel import actions as travel
from rules.trepet.travel.journey import Stretch


def _agrees(matter: Matter, verdict: str = "yes") -> Asking[bool]:
    return bool((yield Step("verdict", matter.prompt, worded("verdict", (verdict, "no")))) != "no")


def _nothing(play: Act) -> None:
    return


def _flaw(sight: View, matter: Matter) -> Asking[Deed]:
    if not (yield from _agrees(matter, "trait")):
        return _nothing
    trait = yield from library.ask(sight, first="bad")
    return lambda play: library.bestow(play, play.world.creatures[matter.creature], trait)


def _control(sight: View, matter: Matter) -> Asking[Deed]:
    control = yield Step("verdict", matter.prompt, worded("verdict", ("gm", "shared", "no")))

    def deed(play: Act) -> None:
        hero = play.change(play.world.creatures[matter.creature], control=control)
        play.tell("trepet-control-taken", who=hero, control=say(f"trepet-control-{control}"))

    return _nothing if control == "no" else deed


def _wasting(sight: View, matter: Matter) -> Asking[Deed]:
    wastes = yield from _agrees(matter, "waste")
    return lambda play: wounds.wound(play, play.world.creatures[matter.creature], "torso", int(wastes))


def _route(sight: View, matter: Matter) -> Asking[Deed]:
    return (yield from travel.go_on(sight)) if (yield from _agrees(matter)) else travel.halt


def _camp(sight: View, matter: Matter) -> Asking[Deed]:
    if not (yield from _agrees(matter)):
        return lambda play: play.tell("trepet-request-declined", request=matter.prompt)
    supplies = yield from ask_camp(sight)
    return lambda play: care.camp(play, supplies)


_JUDGES: Mapping[Topic, Callable[[View, Matter], Asking[Deed]]] = {
    "form": form.judge,
    "flaw": _flaw,
    "control": _control,
    "wasting": _wasting,
    "route": _route,
    "camp": _camp,
    "deed": awards.judge,
    "talk": talking.judge,
    "purchase": granting.judge,
    "voice": voices.judge,
}


class Decide(GmSecret, TraitChoice):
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

    @classmethod
    def plan(cls, sight: View) -> Asking[Deed]:
        if not (queue := {matter.id: matter for matter in matters.waiting(sight)}):
            raise Irrelevant("trepet-nothing-waits")
        options = [Option(key, _title(sight, matter), matter.prompt) for key, matter in queue.items()]
        matter = queue[(yield Step("matter", say("trepet-ask-matter"), options, obvious=True))]
        verdict = yield from _JUDGES[matter.topic](sight, matter)

        def deed(play: Act) -> None:
            play.discard(matter)
            verdict(play)
            if not play.events:
                with play.secretly():
                    play.tell("trepet-matter-closed", matter=matter.prompt)

        return deed


def _title(sight: View, matter: Matter) -> Value:
    hero = sight.find(matter.creature)
    return joined(say(f"trepet-topic-{matter.topic}"), hero.name if hero else "", separator=" · ")


def page(sight: View) -> Page:
    rows = []
    for matter in matters.waiting(sight):
        verdicts = next(_JUDGES[matter.topic](sight, matter)).options
        buttons = [
            Button(
                v.label,
                {"type": "decide", "matter": matter.id, "verdict": v.value},
                refusal=v.refusal,
                primary=not at and matter.topic != "deed",
            )
            for at, v in enumerate(verdicts)
        ]
        opens = f"form/{matter.creature}" if matter.topic == "form" else ""
        rows.append(Row(say(f"trepet-topic-{matter.topic}"), note=matter.prompt, buttons=buttons, page=opens))
    for hero in (creature for creature in sight.creatures if creature.control != "player"):
        back = Button(
            say("trepet-give-back"),
            {"type": "set", "creature": hero.id, "field": "control", "value": "player"},
        )
        rows.append(Row(hero.name, say(f"trepet-control-{hero.control}"), buttons=[back]))
    return Page(
        say("trepet-page-waiting"), [Block(parts=rows, note="" if rows else say("trepet-nothing-waits"))]
    )
