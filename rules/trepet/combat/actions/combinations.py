"""Spending the pool: attacks, any other combination, and rerolls."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from rules.engine import standard
from rules.engine.action import Menu, Steps, TurnAction
from rules.engine.language.phrases import Phrase, joined, say
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character.conditions import need_control
from rules.trepet.combat import plans, pool, previews, resolution
from rules.trepet.combat.attempts import arsenal_of
from rules.trepet.combat.pool import Rolled
from rules.trepet.state import Fighter

_MOST_PICKS = 100


class _Aimed(TurnAction):
    place: str | None = Field(None, description="A hit location, such as `face`; by default the best one.")
    places: Mapping[str, str] = Field(
        default_factory=dict,
        max_length=_MOST_PICKS,
        description="For other targets, by id. A Sweep's second location is `ID+2`.",
    )
    weapon: str | None = Field(None, description="An item's id or `unarmed`, when there is a choice.")
    retreat: int | None = Field(None, ge=0, le=99, description="How many cells to fall back.")

    menu: ClassVar[Menu] = "main"
    actor_conditions = (need_control,)


class Attack(standard.Attack, _Aimed):
    """Strike an enemy with a combination that deals damage; by default the strongest."""

    combination: str | None = Field(None, description="Its dice in order, such as `attack+physical`.")

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        plan = yield from plans.attack(arsenal_of(sight, actor))
        return lambda play: resolution.play_from_pool(play, play.fresh(actor), plan)


class Combo(_Aimed, type="combo"):
    """Play any combination that the lucky dice make."""

    combination: str = Field(description="Its dice in order: `attack+physical`. `&` joins a group's halves.")
    target: str | None = Field(None, description="An enemy's id, or `none` when no enemy is in reach.")
    ally: str | None = Field(None, description="Who gets the boons of a combination with Aid.")
    partner: str | None = Field(None, description="Whose saved dice make the other half.")
    half: str | None = Field(None, description="The half of a group combination that the actor supplies.")
    steal: Mapping[str, str] = Field(
        default_factory=dict, max_length=_MOST_PICKS, description='Dice to steal: {"1": "attack"}.'
    )
    heal: Mapping[str, str] = Field(
        default_factory=dict, max_length=_MOST_PICKS, description='Parts to heal: {"1": "ID:torso"}.'
    )
    shield: Mapping[str, str] = Field(
        default_factory=dict, max_length=_MOST_PICKS, description='A shield\'s cells: {"1": "C5", "2": "C6"}.'
    )

    icon = "sparkles"
    commands = ("combo",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        plan = yield from plans.any_combination(arsenal_of(sight, actor))

        def change(play: GamePlay) -> None:
            # A hidden creature stays hidden if the combination touches nobody else.
            unseen = actor.hidden and plan.touches_only(actor)
            with play.secretly(unseen):
                resolution.play_from_pool(play, play.fresh(actor) if unseen else play.reveal(actor), plan)

        return change


class Reroll(TurnAction, type="reroll"):
    """Roll one unspent die of the pool again."""

    die: str = Field(description="A personal die such as `physical`, or an item's id.")

    icon = "dices"
    commands = ("reroll",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        rolled = yield from _which_die(sight, actor)
        return lambda play: pool.reroll(play, play.fresh(actor), rolled)


def _which_die(sight: GameSight, actor: Fighter) -> Asking[Rolled]:
    arsenal, left = arsenal_of(sight, actor), pool.rerolls_left(sight, actor)
    if not arsenal.hand:
        raise Irrelevant("trepet-no-dice").waivable("budget")
    options = []
    for rolled in sorted(arsenal.hand, key=lambda r: (r.spent, r.lucky)):
        die = rolled.die
        refusal: Phrase | None = None
        if rolled.spent:
            refusal = say("trepet-die-spent", die=die.name).waivable("budget")
        elif not left.allow(die):
            sort = "item" if die.item else "personal"
            refusal = say("trepet-no-rerolls", sort=sort).waivable("budget", "repeat")
        opened = [] if refusal else arsenal.opened_by(rolled)
        gain = previews.prospect(arsenal, opened[0]) if opened else ""
        hint = joined(actor.guard(pool.odds(die.faces)), gain, separator=" → ")
        if rolled.lucky:
            hint = joined(say("trepet-already-lucky"))
        options.append(Option(die.id, die.name, hint, (die.short, die.id), refusal, risky=rolled.lucky))
    name = yield Step("die", say("trepet-ask-which-die"), options)
    return next(rolled for rolled in arsenal.hand if rolled.die.id == name)
