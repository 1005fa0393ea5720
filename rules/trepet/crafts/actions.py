"""Crafting a thing, and being taught how."""

from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.referee.permits import is_waived
from rules.engine.scene import clock, previews
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import keyed_options
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_hero, need_leisure
from rules.trepet.character.heroes import which_hero
from rules.trepet.character.personal_state import Work
from rules.trepet.crafts import bench, skill, work
from rules.trepet.display import inventory
from rules.trepet.gear import transfers
from rules.trepet.state import Fighter


class Craft(CreatureAction, type="craft"):
    """Start on a recipe, which spends its materials and time; or, with work in hand, roll or stop."""

    recipe: str | None = None
    stock: str | None = Field(None, description="The key of the material that sets the thing's properties.")
    move: Literal["roll", "finish", "stop", "abandon"] | None = Field(
        None, description="`finish` rolls until the range is reached or passed."
    )
    sure: Literal[True] = Field(True, description="Answers the step that asks before long work or a loss.")

    icon = "anvil"
    takes_long = True
    commands = ("craft",)
    menu = "page"
    actor_conditions = (need_hero, need_leisure)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        # The steps ask for only one of these two fields, and would pass over the other in silence.
        if self.recipe and hero.work:
            raise Refusal("trepet-work-in-hand", item=hero.work.product.name)
        if self.move and not hero.work:
            raise Refusal("trepet-no-work")
        if hero.work:
            return (yield from _go_on(sight, hero, hero.work))
        known = {**(sight.book.recipes if is_waived(hero, "skill") else {}), **skill.known(sight, hero)}
        options = [
            Option(key, r.name, bench.prospects(sight, hero, r), refusal=bench.hindrance(sight, hero, r))
            for key, r in known.items()
        ]
        for key, recipe in sight.book.recipes.items():
            if key not in known:
                unknown = say("trepet-recipe-unknown", recipe=recipe.name).waivable("skill")
                options.append(Option(key, recipe.name, refusal=unknown, unlisted=True))
        options.sort(key=lambda option: bool(option.refusal))
        recipe = known[(yield Step("recipe", say("trepet-ask-recipe"), options))]
        stocks, stock = {item.key: item for item in bench.stocks(sight, hero, recipe)}, None
        if stocks:
            choices = [
                Option(key, item.name, inventory.describe(sight.book, item)) for key, item in stocks.items()
            ]
            stock = stocks[(yield Step("stock", say("trepet-ask-stock"), choices, obvious=True))]

        def change(play: GamePlay) -> None:
            work.begin(play, play.fresh(hero), recipe, stock)

        if recipe.span >= clock.HOUR:
            yield previews.confirmation(sight, change, say("trepet-make"))
        return change


def moves(sight: GameSight, hero: Fighter, job: Work) -> list[Option]:
    """What the hero can do with the work in hand, the sensible move first."""
    (low, high), unable = work.bounds(sight, hero, job), work.hindrance(sight, hero, job)
    there = job.total >= low
    label = say("trepet-move-roll", faces=skill.die(sight, hero, job.craft))
    roll = Option("roll", label, names=("roll", say("trepet-move-roll-word")), refusal=unable, risky=there)
    cost = "" if low <= job.total <= high else say("trepet-costs-a-point")
    stop = Option("stop", say("trepet-move-stop"), cost, ("stop",), risky=not there)
    finish = Option("finish", say("trepet-move-finish"), names=("finish",), refusal=unable)
    abandon = Option("abandon", say("trepet-move-abandon"), risky=True)
    if job.total > high:
        return [stop, abandon]
    return [stop, roll, abandon] if there else [roll, finish, stop, abandon]


def _go_on(sight: GameSight, hero: Fighter, job: Work) -> Steps:
    (low, high), odds = work.bounds(sight, hero, job), work.odds(sight, hero, job)
    prompt = say("trepet-ask-move", stage=job.stage_name, total=job.total, low=low, high=high, odds=odds)
    move = yield Step("move", prompt, moves(sight, hero, job))
    if move in ("roll", "finish"):
        return lambda play: work.roll(play, hero, job, until_there=move == "finish")
    if move == "abandon" or job.total < low:
        yield Step("sure", say(f"trepet-sure-{move}"), [Option(True, say(f"trepet-move-{move}"), risky=True)])
    if move == "stop":
        return lambda play: work.stop(play, hero, job)
    return lambda play: play.tell(
        "trepet-work-abandoned", who=play.change(hero, work=None), item=job.product.name
    )


def learn(play: GamePlay, hero: Fighter, key: str) -> None:
    if key not in skill.known(play, play.fresh(hero)):
        play.change(hero, recipes=(*play.fresh(hero).recipes, key))
    play.tell("trepet-recipe-learnt", who=hero, recipe=play.book.recipes[key].name)


class Teach(GmAction, type="teach"):
    """Teach a hero a recipe, and perhaps hand over the tools that are missing and materials for one try."""

    creature: str
    recipe: str
    kit: Literal["bare", "full"] = "bare"

    icon = "book-open"
    drawer = "sheet"
    subject = "creature"

    def steps(self, sight: GameSight) -> Steps:
        hero, listed = (yield from which_hero(sight, say("ask-whom"))), sight.book.recipes
        known = skill.known(sight, hero)
        options = [
            Option(key, recipe.name, "✓" if key in known else bench.needs(sight, recipe))
            for key, recipe in listed.items()
        ]
        options.sort(key=lambda option: option.value in known)
        key = yield Step("recipe", say("trepet-ask-recipe"), options)
        kits = keyed_options("trepet-kit", ("bare", "full"))
        kit = yield Step("kit", say("trepet-ask-kit"), kits, default="bare")
        recipe = listed[key]
        things = [(name, 1) for name in recipe.all_tools if not bench.tool(sight, hero, name)]
        things += recipe.materials.items()
        if recipe.stock:
            family, count = recipe.stock
            items = (bench.thing(sight, name) for name in sight.ruleset.items)
            stock = next(item for item in items if item.temper and item.temper.family == family)
            things.append((stock.key, count))

        def change(play: GamePlay) -> None:
            learn(play, hero, key)
            if kit == "full":
                for name, count in things:
                    transfers.hand_over(play, hero, bench.thing(play, name).but(count=count))

        return change
