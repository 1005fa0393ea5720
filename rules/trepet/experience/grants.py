"""The GM's word on a purchase, and what each of them gives."""

from typing import cast

from rules.engine.action import Steps
from rules.engine.language.phrases import Phrase, say
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import ask_text
from rules.features.bestiary import knowledge
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import mishaps
from rules.trepet.crafts import skill, work
from rules.trepet.crafts.actions import learn
from rules.trepet.experience import purchases
from rules.trepet.gear import transfers
from rules.trepet.origin import library, periods
from rules.trepet.people import cards
from rules.trepet.people.cards import Person
from rules.trepet.state import Fighter
from rules.trepet.voices import journal


def judge(sight: GameSight, request: GmRequest) -> Steps:
    hero = sight.world.creatures[request.creature]
    options = [
        Option("yes", say("trepet-verdict-yes"), refusal=_obstacle(sight, hero, request)),
        Option("no", say("trepet-verdict-no")),
    ]
    granted = (yield Step("verdict", request.prompt, options)) == "yes"
    benefit = (yield from _benefit(sight, hero, request)) if granted else None

    def change(play: GamePlay) -> None:
        if benefit:
            purchases.pay(play, hero, request.subject, request.amount)
            benefit(play)
        else:
            with play.privately(hero):
                play.tell("trepet-request-declined", request=request.prompt)

    return change


def _obstacle(sight: GameSight, hero: Fighter, request: GmRequest) -> Phrase | None:
    if short := purchases.shortage(request.amount, hero.experience):
        return short
    way, detail, person = request.subject, request.detail, sight.record(Person, request.detail)
    passed = (
        (way == "stage" and not (hero.work and detail == f"{hero.work.id}:{hero.work.stage}"))
        or (way == "check" and detail and not (hero.mishap and hero.mishap.kind == detail))
        or (way == "check" and detail == "remedy" and not mishaps.open_to(sight, hero))
        or (way == "craft" and skill.level(sight, hero, detail) == skill.TOP_LEVEL)
        or (way == "relations" and not (person and person.attitude < cards.WARMEST))
        or (way == "untrait" and all(trait.name.en != detail for trait in hero.traits))
        or (way == "trait" and sight.book.traits.get(detail) in hero.traits)
        or (way == "recipe" and detail in skill.known(sight, hero))
    )
    return say("trepet-request-passed") if passed else None


def _benefit(sight: GameSight, hero: Fighter, request: GmRequest) -> Steps:
    way, detail = request.subject, request.detail
    if way == "craft":
        return lambda play: _train(play, hero, detail)
    if way == "relations":
        return lambda play: cards.warm(play, cast("Person", play.record(Person, detail)), 1)
    if way == "stage" and (job := hero.work):
        return lambda play: work.close_stage(play, hero, job, passed=True)
    if way == "check" and detail and (mishap := hero.mishap):
        return lambda play: purchases.undo_mishap(play, hero, mishap)
    if way == "check":
        return lambda play: play.tell("trepet-check-bought", who=play.change(hero, failed_check=()))
    if way == "untrait":
        return lambda play: library.remove(
            play, hero, next(t.name for t in hero.traits if t.name.en == detail)
        )
    if way == "trait":
        trait = sight.book.traits.get(detail) or (yield from library.ask(sight))
        return lambda play: library.bestow(play, hero, trait)
    if way == "recipe":
        key = detail
        if key not in sight.book.recipes:
            key = yield Step("recipe", say("trepet-ask-recipe"), purchases.new_recipes(sight, hero))
        return lambda play: learn(play, hero, key)
    if way == "find":
        item = yield from periods.ask_item(sight)
        return lambda play: transfers.hand_over(play, hero, item)
    if way == "identify" and knowledge.unidentified(sight, detail):
        return lambda play: _identify(play, detail)
    answer = yield from ask_text("text", say("trepet-ask-answer", question=detail), readers.only(hero))
    return lambda play: journal.write(play, hero, say(f"trepet-buy-{way}"), detail, answer)


def _identify(play: GamePlay, name: str) -> None:
    for creature in knowledge.unidentified(play, name):
        knowledge.learn(play, creature, knowledge.unknown(play, creature))


def _train(play: GamePlay, hero: Fighter, craft: str) -> None:
    level = skill.level(play, hero, craft) + 1
    play.change(hero, crafts={**hero.crafts, craft: level})
    reached = say("trepet-craft-level", level=level, faces=skill.DICE[level])
    play.tell("trepet-trained", who=hero, craft=play.book.crafts[craft], level=reached)
