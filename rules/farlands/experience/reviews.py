"""The GM approves a new character and hands out its kit, or sends the build back."""

from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.gear.belongings import give_purse, make_own
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import clean_text, keyed_options
from rules.farlands.character.targets import which_living
from rules.farlands.experience import points
from rules.farlands.experience.points import Build
from rules.farlands.gear import hands
from rules.farlands.homebrew import lookups
from rules.farlands.state import LONGEST_WORDS, Fighter, GamePlay, GameSight
from rules.features.character_import import forms


def _hand_out_kit(play: GamePlay, hero: Fighter) -> None:
    if not (kit := lookups.calling(play, hero.calling).kit):
        return
    _take_back(play, hero, [key for key in hero.starting_gear if key not in kit])
    had = {item.key for item in hero.items}
    new = [hands.listed(play, key, play.ruleset.items[key].count) for key in kit if key not in had]
    if given := [hands.gain(play, hero, item) for item in new]:
        play.tell("item-given", who=hero, item=joined(*given))
    hero = play.fresh(hero)
    weapons = (item for key in kit for item in hero.items if item.key == key and item.weapon)
    if not hero.held and (weapon := next(weapons, None)):
        hands.add(play, hero, hands.placed(hands.take(play, hero, weapon), "held"))


def _take_back(play: GamePlay, hero: Fighter, keys: list[str]) -> None:
    """Take back one piece of each starting item, unless it has been upgraded, renamed or made secret."""
    taken = []
    for key in keys:
        plain = (i for i in hero.items if i.key == key and not (i.upgrades or i.project or i.secret))
        if item := next((i for i in plain if i.name == play.ruleset.items[key].name), None):
            taken.append(hands.take(play, hero, item).name)
    if taken:
        play.tell("farlands-gear-replaced", who=hero, items=joined(*taken))


def _approve(hero: Fighter, with_kit: bool, play: GamePlay) -> None:
    # The GM may approve more than the budget allows.
    build = Build(play, hero)
    left = {pool: max(0, left) for pool, left in build.left.items()}
    play.tell("farlands-build-accepted", who=hero, calling=build.calling.name)
    points.carry_out(play, build)
    levelled = hero.levelled and any(left.values())
    hero = play.change(hero, stage="approved", remark="", points=left, levelled=levelled)
    if with_kit:
        _hand_out_kit(play, hero)
    # Only the first approval finds starting gear, so a reopened sheet brings no second purse.
    if with_kit and hero.starting_gear:
        give_purse(play, hero, build.calling.purse)
    make_own(play, hero)
    play.change(hero, starting_gear=(), health_owed=0, mana_owed=0)


class ReviewBuild(GmAction, type="review_build"):
    """Approve a character's build, with its class's kit or without, or open it for changes again."""

    creature: str
    verdict: Literal["equip", "approve", "return"]
    remark: str = Field("", description="What the player should change.")

    icon = "stamp"
    menu = "page"

    def steps(self, sight: GameSight) -> Steps:
        hero = sight.creature((yield which_living(sight, say("ask-character"), only_heroes=True)))
        verdicts = keyed_options("farlands-button", ("equip", "approve"))
        if hero.stage == "approved":
            # An imported character's ranks are copied on its form, and not bought with points.
            if forms.is_open(sight, hero):
                raise Refusal("farlands-form-first", who=hero.name)
            verdicts = [replace(o, refusal=say("farlands-build-approved"), unlisted=True) for o in verdicts]
        verdicts += keyed_options("farlands-button", ["return"])
        verdict = yield Step("verdict", say("farlands-ask-how"), verdicts)
        if verdict != "return":
            return partial(_approve, hero, verdict == "equip")
        none = [Option("", say("farlands-no-remark"))]
        typed = yield Step("remark", say("farlands-ask-remark"), none, "text", readers=readers.here(sight))
        remark = clean_text(typed, LONGEST_WORDS)

        def change(play: GamePlay) -> None:
            play.change(hero, stage="draft", remark=remark)
            play.tell("farlands-build-returned", who=hero, remark=remark)

        return change
