"""The GM deals and makes up abilities, spells and skills."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.steps.choices import Option, Step
from rules.engine.steps.prompts import ask_number, keyed_options, which_creature
from rules.farlands.book import NOTHING, PARAMETERS, Card, Check, Cost, Parameter, modifiers_of
from rules.farlands.character.actions.effect_steps import (
    CHANGES,
    MOST_ROUNDS,
    OFF,
    Amount,
    ask_effect,
    own_key,
)
from rules.farlands.character.profile import short
from rules.farlands.combat import budget
from rules.farlands.display import tokens
from rules.farlands.experience.points import HIGHEST_RANK
from rules.farlands.state import Fighter, GamePlay, GameSight

_MOST_CARDS, _MOST_SKILLS = 40, 20


def deal(play: GamePlay, fighter: Fighter, card: Card) -> None:
    if len(fighter.cards) >= _MOST_CARDS:
        raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_CARDS)
    play.change(fighter, cards=(*(other for other in fighter.cards if other.key != card.key), card))
    play.tell("farlands-card-given", who=fighter, card=fighter.guard(card.name, say("something")))


def _known_cards(sight: GameSight) -> dict[str, Card]:
    dealt = (
        card for c in sight.creatures if c.side == "party" or sight.viewer.knows_secrets for card in c.cards
    )
    return {**{card.key: card for card in dealt}, **sight.book.cards}


class GiveCard(GmAction, type="card"):
    """Give a creature an ability or a spell, or take one away."""

    creature: str
    card: str
    give: bool = True

    icon = "book-plus"
    drawer = "sheet"
    subject = "creature"
    commands = ("card",)
    meant_for_party = True

    def steps(self, sight: GameSight) -> Steps:
        fighter, known = sight.creature((yield which_creature(sight))), _known_cards(sight)
        cards = [Option(key, card.name, tokens.card_price(card)) for key, card in known.items()]
        card = known[(yield Step("card", say("farlands-ask-card"), cards))]
        kept = tuple(other for other in fighter.cards if other.key != card.key)
        absent = say("farlands-card-unknown") if kept == fighter.cards else None
        ways = [
            Option(True, say("farlands-card-give")),
            Option(False, say("farlands-card-take"), names=(OFF,), refusal=absent),
        ]
        if (yield Step("give", say("farlands-ask-how"), ways, default=True, obvious=True)):
            return lambda play: deal(play, fighter, card)

        def change(play: GamePlay) -> None:
            play.change(fighter, cards=kept)
            play.tell("farlands-card-taken", who=fighter, card=fighter.guard(card.name, say("something")))

        return change


CardKind = Literal["ability", "blessing", "curse", "attack", "blast", "healing"]
Save = Literal["fortitude", "reflex", "will", "notice"]
_TARGETS: dict[str, Literal["self", "ally"]] = {"ability": "self", "blessing": "ally", "healing": "ally"}


class NewCard(GmAction, type="new_card"):
    """Make up an ability, or a spell that blesses, curses, attacks, blasts past a save or heals."""

    creature: str
    name: str
    kind: CardKind
    action: Cost | Literal["passive"] = "main"
    level: int = Field(1, ge=1, le=20, description="A spell's level.")
    mana: int | None = Field(None, ge=0, le=99, description="By default 2 for each level.")
    save: Save = "reflex"
    changes: str | None = Field(None, description=CHANGES)
    amount: Amount = 0
    rounds: int = Field(1, ge=1, le=MOST_ROUNDS)
    metres: int = Field(30, ge=2, le=200)

    icon = "wand-sparkles"
    shelf = "table"
    commands = ("newcard",)

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight)))
        name = clean_name((yield Step("name", say("farlands-ask-card-name"), accepts="text")))
        kind = yield Step(
            "kind", say("farlands-ask-kind"), keyed_options("farlands-kind", get_args(CardKind))
        )
        costs = (*get_args(Cost), "passive") if kind == "ability" else get_args(Cost)
        actions = [Option(cost, budget.cost_name(cost), names=(cost,)) for cost in costs]
        action = yield Step("action", say("farlands-ask-action"), actions, default="main")
        # A request may set what this kind of card is not asked about.
        level, rounds, metres, changes, amount = (
            self.level,
            self.rounds,
            self.metres,
            self.changes,
            self.amount,
        )
        mana, save = 0, None
        if kind != "ability":
            level = yield from ask_number("level", say("farlands-ask-spell-level"), range(1, 6), 1, 20, 1)
        if action != "passive":
            usual = (0, level, 2 * level, 3 * level)
            mana = yield from ask_number("mana", say("farlands-ask-mana"), usual, 0, 99, 2 * level)
        if kind in ("curse", "blast"):
            saves = [Option(key, sight.book.checks[key].name) for key in get_args(Save)]
            save = yield Step("save", say("farlands-ask-check"), saves)
        if kind in ("ability", "blessing", "curse"):
            # A typed command is asked for the effect, but a whole request may leave it out.
            changes, amount = yield from ask_effect("changes", NOTHING if self.is_request else None)
            if action != "passive":
                prompt = say("farlands-ask-rounds")
                rounds = yield from ask_number("rounds", prompt, (1, 2, 3, 5, 10), 1, MOST_ROUNDS, 1)
        if kind != "ability":
            metres = yield from ask_number("metres", say("farlands-ask-range"), (2, 10, 30, 60), 2, 200, 30)
        card = Card(
            key=own_key(name),
            name=Text.of(name),
            level=0 if kind == "ability" else level,
            mana=mana,
            action=action,
            target=_TARGETS.get(kind, "enemy"),
            metres=metres,
            attack=kind == "attack",
            save=save,
            damage=6 if kind in ("attack", "blast") else 0,
            healing=4 if kind == "healing" else 0,
            modifiers=modifiers_of(changes, amount),
            rounds=rounds,
        )
        return lambda play: deal(play, fighter, card)


class NewSkill(GmAction, type="new_skill"):
    """Make up a skill and give it to a creature. Once a hero has it, anyone can roll it."""

    creature: str
    name: str
    parameter: Parameter
    rank: int = Field(1, ge=0, le=HIGHEST_RANK)

    icon = "graduation-cap"
    shelf = "table"
    commands = ("newskill",)

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight)))
        name = clean_name((yield Step("name", say("farlands-ask-card-name"), accepts="text")))
        if exactly(name, [(check, (check.name.ru, check.name.en)) for check in sight.book.checks.values()]):
            raise Refusal("farlands-skill-exists", skill=name)
        options = [Option(key, say(f"farlands-{key}"), names=(key, short(key))) for key in PARAMETERS]
        parameter = yield Step("parameter", say("farlands-ask-parameter"), options)
        rank = yield from ask_number("rank", say("farlands-ask-rank"), (0, 1, 2, 3), 0, HIGHEST_RANK, 1)
        key = own_key(name)
        own = {**fighter.own_skills, key: Check(name=Text.of(name), parameters=(parameter,))}
        if len(own) > _MOST_SKILLS:
            raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_SKILLS)

        def change(play: GamePlay) -> None:
            play.change(fighter, own_skills=own, skills={**fighter.skills, key: rank})
            play.tell("farlands-card-given", who=fighter, card=fighter.guard(name, say("something")))

        return change
