"""The five life periods: the GM offers five endings, and the one chosen brings a trait and an item."""

from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.steps import readers
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import ask_text, clean_text, keyed_options
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_hero, need_privacy
from rules.trepet.character.heroes import which_hero
from rules.trepet.crafts import bench
from rules.trepet.gear import transfers
from rules.trepet.gear.items import Gear
from rules.trepet.origin import library, questionnaire
from rules.trepet.origin.library import TraitChoice
from rules.trepet.origin.questionnaire import ENDINGS, Ending, Period
from rules.trepet.state import Fighter


def moves(period: Period) -> list[str]:
    """What the GM can now do with the period."""
    if period.offered:
        return ["withdraw"] if period.is_open else []
    growing = ["offer"] if len(period.endings) == ENDINGS else ["add", "fill"]
    return [*growing, "scene", *(["remove"] if period.endings else [])]


def ask_item(sight: GameSight) -> Asking[Gear]:
    listed = [Option(key, item.name) for key, item in sight.ruleset.items.items() if not item.natural]
    return bench.thing(sight, clean_name((yield Step("item", say("ask-item"), listed, "text", noun="item"))))


class Prepare(GmAction, TraitChoice, type="period"):
    """Prepare a life period: tell its scene, add, fill up or remove endings, then offer the five."""

    creature: str
    period: int = Field(description="From 1 to 5.")
    move: Literal["scene", "add", "fill", "remove", "offer", "withdraw"]
    text: str | None = Field(None, description="The scene, or the new ending.")
    item: str | None = None
    ending: int | None = Field(None, description="The one to remove, from 1.")
    sure: Sure = True

    icon = "milestone"
    shelf = "story"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: GameSight) -> Steps:
        hero = yield from which_hero(sight, say("ask-for-whom"))
        form = questionnaire.of(sight, hero)
        if form.status != "approved":
            raise Refusal("trepet-form-not-approved", who=hero.name)
        lived = say("trepet-period-lived")
        options = [
            Option(n, say("trepet-period", number=n), refusal=None if moves(p) else lived)
            for n, p in enumerate(form.periods, 1)
        ]
        number = yield Step("period", say("trepet-ask-period"), options)
        period = form.periods[number - 1]
        options = keyed_options("trepet-period", moves(period))
        if not period.offered and len(period.endings) < ENDINGS:
            short = say("trepet-endings-short", have=len(period.endings), need=ENDINGS)
            options.append(Option("offer", "", refusal=short, unlisted=True))
        move = yield Step("move", say("trepet-ask-mana"), options)
        changed = yield from _changed(sight, hero, period, move)

        def change(play: GamePlay) -> None:
            play.keep(questionnaire.of(play, hero).with_period(number, **dict(changed)))
            if move == "add" and (trait := changed.endings[-1].trait):
                library.remember(play, trait)
            code = "trepet-period-offered" if move == "offer" else "trepet-period-changed"
            with play.privately(hero), play.secretly(move not in ("offer", "withdraw")):
                play.tell(code, who=hero, number=number)

        return change


def _changed(sight: GameSight, hero: Fighter, period: Period, move: str) -> Asking[Period]:
    endings = period.endings
    if move == "scene":
        prompt = say("trepet-period-scene")
        typed = yield Step("text", prompt, accepts="text", long=True, readers=readers.only(hero))
        return period.but(scene=clean_text(typed))
    if move == "add":
        text = yield from ask_text("text", say("trepet-ask-ending"), readers.only(hero))
        trait = yield from library.ask(sight)
        item = yield from ask_item(sight)
        return period.but(
            endings=(*endings, Ending(text=Text.of(text), trait=trait, item=item.key or item.name.ru))
        )
    if move == "fill":
        if not (new := _stock(sight, hero)):
            raise Refusal("trepet-no-stock-endings")
        return period.but(endings=(*endings, *new)[:ENDINGS])
    if move == "remove":
        gone = yield Step("ending", say("trepet-period-remove"), _as_options(period))
        yield confirmation(say("ask-sure-remove", name=endings[gone - 1].text))
        return period.but(endings=endings[: gone - 1] + endings[gone:])
    return period.but(offered=move == "offer")


def _stock(sight: GameSight, hero: Fighter) -> list[Ending]:
    """The ready-made endings whose traits this hero neither has nor finds in any period."""
    book = sight.book
    shown = (ending.trait for period in questionnaire.of(sight, hero).periods for ending in period.endings)
    used = {trait.name for trait in (*shown, *(held for held in hero.traits if not held.lasts)) if trait}
    stock = (Ending(text=e.text, trait=book.traits[e.trait], item=e.item) for e in book.endings)
    return [ending for ending in stock if ending.trait and ending.trait.name not in used]


def offer_ready_made(play: GamePlay, hero: Fighter) -> None:
    """Offer every period with ready-made endings, as far as those last."""
    for number in range(1, questionnaire.PERIODS + 1):
        endings = tuple(_stock(play, hero)[:ENDINGS])
        if len(endings) == ENDINGS:
            play.keep(questionnaire.of(play, hero).with_period(number, endings=endings, offered=True))


def _as_options(period: Period) -> list[Option]:
    return [Option(n, n, ending.text) for n, ending in enumerate(period.endings, 1)]


class Choose(CreatureAction, type="ending"):
    """Choose how a life period ended."""

    period: int
    ending: int = Field(description="From 1 to 5.")
    sure: Sure = True

    icon = "signpost"
    menu = "page"
    actor_conditions = (need_hero, need_privacy)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        waiting = {
            n: period for n, period in enumerate(questionnaire.of(sight, hero).periods, 1) if period.is_open
        }
        if not waiting:
            raise Irrelevant("trepet-no-endings")
        options = [Option(n, say("trepet-period", number=n)) for n in waiting]
        number = yield Step("period", say("trepet-ask-period"), options, obvious=True)
        chosen = (yield Step("ending", say("trepet-ask-ending"), _as_options(waiting[number]))) - 1
        yield confirmation(say("trepet-ask-sure-ending", ending=waiting[number].endings[chosen].text))

        def change(play: GamePlay) -> None:
            form = play.keep(questionnaire.of(play, hero).with_period(number, chosen=chosen))
            ending = form.periods[number - 1].endings[chosen]
            # A trait never counts twice, so this period would give none.
            if ending.trait and ending.trait.name in (held.name for held in hero.traits if not held.lasts):
                raise Refusal("trepet-ending-repeats")
            with play.privately(hero):
                play.tell("trepet-ending-chosen", who=hero, number=number, ending=ending.text)
            if ending.trait:
                library.give(play, hero, ending.trait)
            transfers.hand_over(play, hero, bench.thing(play, ending.item))

        return change
