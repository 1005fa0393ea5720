"""The quick start: a ready-made hero's answers complete the questionnaire, and it goes to the GM."""

import re
from collections.abc import Iterator

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.display.pages import Block
from rules.engine.display.tasks import Task, TaskSource
from rules.engine.language.phrases import Text, say
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.features.requests import gm_requests
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_hero, need_privacy
from rules.trepet.origin import form, questionnaire
from rules.trepet.origin.questionnaire import FOODS
from rules.trepet.requests.actions import Decide
from rules.trepet.state import Fighter


def _is_open(sight: GameSight, hero: Fighter) -> bool:
    is_unsent = questionnaire.of(sight, hero).status in ("draft", "returned")
    return is_unsent and not hero.ready_made and bool(questionnaire.unfinished(sight, hero))


def _models(sight: GameSight, hero: Fighter) -> list[Option]:
    """The ready-made heroes, by their classes. Once the player has a class, only those of it."""
    book, chosen = sight.book, questionnaire.answer(sight, hero, "class")
    callings = {key: str(sight.ruleset.heroes[key].calling) for key in book.quick_starts}
    keys = [key for key, calling in callings.items() if calling == chosen] or callings
    return [Option(key, book.classes[callings[key]].name, book.quick_starts[key].about) for key in keys]


class QuickStart(CreatureAction, type="quick_start"):
    """Complete the questionnaire from a ready-made hero's, keeping every answer given, and send it."""

    like: str = Field(description="The key of a ready-made hero.")

    label = "task-quick-start"
    icon = "zap"
    actor_prompt = "ask-whose-sheet"
    menu = "page"
    actor_conditions = (need_hero, need_privacy)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        if not _is_open(sight, hero):
            raise Irrelevant("trepet-nothing-to-fill")
        key = yield Step("like", say("trepet-field-class"), _models(sight, hero))

        def change(play: GamePlay) -> None:
            _complete(play, hero, key)
            # An answer that lists too much is the player's to shorten, so that nothing of theirs is lost.
            if gaps := questionnaire.unfinished(play, hero):
                with play.privately(hero):
                    play.tell(
                        "trepet-quick-unfinished", who=hero, field=play.book.questionnaire[gaps[0]].label
                    )
            else:
                form.send(play, hero)

        return change


def _complete(play: GamePlay, hero: Fighter, key: str) -> None:
    model, sample, saved = play.ruleset.heroes[key], play.book.quick_starts[key], questionnaire.of(play, hero)
    own = {field: typed for field, typed in saved.answers.items() if typed}
    texts = {**sample.texts, "calming": _listed(*model.habits.calming)}
    if model.habits.irritant:
        texts["irritant"] = model.habits.irritant
    for field in own.keys() & texts.keys():
        own[field] = _topped_up(own[field], texts[field], play.book.questionnaire[field].count)
    tastes = [str(option.value) for option in questionnaire.choices(play, FOODS[0])]
    for field, usual in zip(FOODS, (*model.habits.loved, *model.habits.hated), strict=True):
        if field not in own:
            own[field] = next(food for food in (usual, *tastes) if food not in map(own.get, FOODS))
    answers = {**sample.choices, "class": str(model.calling), **own}
    play.keep(saved.but(answers=answers, borrowed={**texts, **saved.borrowed}))
    play.change(hero, habits=hero.habits.but(calming=model.habits.calming, irritant=model.habits.irritant))
    play.change(hero, wished_calling=answers["class"])
    for field in answers:
        play.change(hero, habits=questionnaire.habits(play, play.fresh(hero), field))


def _listed(*texts: Text) -> Text:
    return Text(ru=", ".join(text.ru for text in texts), en=", ".join(text.en for text in texts))


def _topped_up(typed: str, sample: Text, count: int) -> str:
    """A list that is too short, with the sample's answers after it, in the language that it was typed in."""
    for piece in questionnaire.pieces(sample.ru if re.search("[а-яё]", typed.lower()) else sample.en):
        longer = f"{typed}, {piece}"
        if len(questionnaire.pieces(typed)) < len(questionnaire.pieces(longer)) <= count:
            typed = longer
    return typed


def offer(sight: GameSight, hero: Fighter) -> list[Block]:
    if not _is_open(sight, hero):
        return []
    buttons = [
        button(QuickStart, o.label, hint=o.hint, opens=f"form/{hero.id}", actor=hero.id, like=o.value)
        for o in _models(sight, hero)
    ]
    return [Block(say("task-quick-start"), note=say("trepet-quick-about"), buttons=buttons)]


def _approvals(sight: GameSight) -> Iterator[Task]:
    for request in gm_requests.waiting(sight, "form") if sight.viewer.knows_secrets else ():
        hero = sight.world.creatures[request.creature]
        if questionnaire.of(sight, hero).borrowed:
            approve = button(Decide, say("task-approve", who=hero.name), matter=request.id, verdict="equip")
            yield Task(say("task-newcomer", who=hero.name), f"form/{hero.id}", approve)


APPROVALS = TaskSource(
    _approvals, leads_on_after=("trepet-form-approved",), calls_gm_after=("trepet-form-sent",)
)
