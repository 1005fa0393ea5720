"""The GM's decisions on what states and the party's camp call for."""

from rules.engine.action import Steps
from rules.engine.display.pages import Row
from rules.engine.language.phrases import say
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Step
from rules.engine.steps.prompts import keyed_options
from rules.features.creatures.fields import Set
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import wounds
from rules.trepet.origin import library
from rules.trepet.requests.actions import agrees, no_change
from rules.trepet.survival import care, will
from rules.trepet.survival.actions import ask_camp


def judge_flaw(sight: GameSight, request: GmRequest) -> Steps:
    if not (yield from agrees(request, "trait")):
        return no_change
    trait = yield from library.ask(sight, first="bad")
    return lambda play: library.bestow(play, play.world.creatures[request.creature], trait)


def judge_control(sight: GameSight, request: GmRequest) -> Steps:
    control = yield Step("verdict", request.prompt, keyed_options("trepet-verdict", ("gm", "shared", "no")))

    def change(play: GamePlay) -> None:
        before = play.world.creatures[request.creature]
        hero = play.change(before, control=control)
        if request.amount:
            will.note_faltering(play, before, request.amount)
        play.tell("trepet-control-taken", who=hero, control=say(f"trepet-control-{control}"))

    return no_change if control == "no" else change


def judge_wasting(sight: GameSight, request: GmRequest) -> Steps:
    wastes = yield from agrees(request, "waste")
    return lambda play: wounds.wound(play, play.world.creatures[request.creature], "torso", int(wastes))


def judge_camp(sight: GameSight, request: GmRequest) -> Steps:
    if not (yield from agrees(request)):
        return lambda play: play.tell("trepet-request-declined", request=request.prompt)
    supplies = yield from ask_camp(sight)
    return lambda play: care.camp(play, supplies)


def taken_over(sight: GameSight) -> list[Row]:
    """The heroes whom the GM controls, each with a button that gives it back."""
    rows = []
    for hero in sight.creatures:
        if hero.control != "player" and sight.viewer.knows_secrets:
            back = button(Set, say("trepet-give-back"), creature=hero.id, field="control", value="player")
            rows.append(Row(hero.name, say(f"trepet-control-{hero.control}"), buttons=[back]))
    return rows
