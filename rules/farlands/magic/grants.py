"""The GM deals and makes up abilities, spells and skills."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.prompts import which_creature
from rules.farlands.book import PARAMETERS, Card, Check, Cost, Parameter, modifiers_of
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
from rules.farlands.prompts import ask_number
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


class GiveCard(GmAction):
    """Give a creature an ability or a spell, or take one away."""

    type: Literal["card"] = "card"
    creature: str
    card: str
    give: bool = True

    label = "farlands-action-card"
    icon = "book-plus"
    drawer = "sheet"
    subject = "creature"
    commands = ("card",)

    def steps(self, sight: GameSight) -> Steps:
        fighter = sight.creature((yield which_creature(sight)))
        cards = [Option(key, card.name, tokens.card_price(card)) for key, card in _known_cards(sight).items()]
        key = yield Step("card", say("farlands-ask-card"), cards)
        has = any(card.key == key for card in fighter.cards)
        absent = None if has else say("farlands-card-unknown")
        ways = [
            Option(True, say("farlands-card-give")),
            Option(False, say("farlands-card-take"), names=(OFF,), refusal=absent),
        ]
        yield Step("give", say("farlands-ask-how"), ways, default=True, obvious=True)

    def perform(self, play: GamePlay) -> None:
        known = play.known()
        fighter, card = known.creature(self.creature), _known_cards(known).get(self.card)
        kept = tuple(other for other in fighter.cards if other.key != self.card)
        if card is None or (not self.give and kept == fighter.cards):
            raise Refusal("farlands-card-unknown")
        if self.give:
            deal(play, fighter, card)
        else:
            play.change(fighter, cards=kept)
            play.tell("farlands-card-taken", who=fighter, card=fighter.guard(card.name, say("something")))


CardKind = Literal["ability", "blessing", "curse", "attack", "blast", "healing"]


class NewCard(GmAction):
    """Make up an ability, or a spell that blesses, curses, attacks, blasts past a save or heals."""

    type: Literal["new_card"] = "new_card"
    creature: str
    name: str
    kind: CardKind
    action: Cost | Literal["passive"] = "main"
    level: int = Field(1, ge=1, le=20, description="A spell's level.")
    mana: int | None = Field(None, ge=0, le=99, description="By default 2 for each level.")
    save: Literal["fortitude", "reflex", "will", "notice"] = "reflex"
    changes: str | None = Field(None, description=CHANGES)
    amount: Amount = 0
    rounds: int = Field(1, ge=1, le=MOST_ROUNDS)
    metres: int = Field(30, ge=2, le=200)

    label = "farlands-action-new-card"
    icon = "wand-sparkles"
    shelf = "table"
    commands = ("newcard",)

    def steps(self, sight: GameSight) -> Steps:
        yield which_creature(sight)
        yield Step("name", say("farlands-ask-card-name"), accepts="text")
        kinds = [Option(kind, say(f"farlands-kind-{kind}"), names=(kind,)) for kind in get_args(CardKind)]
        kind = yield Step("kind", say("farlands-ask-kind"), kinds)
        costs = (*get_args(Cost), *(["passive"] if kind == "ability" else ()))
        actions = [Option(cost, budget.cost_name(cost), names=(cost,)) for cost in costs]
        action = yield Step("action", say("farlands-ask-action"), actions, default="main")
        level = (
            1 if kind == "ability" else (yield ask_number("level", "spell-level", (1, 2, 3, 4, 5), default=1))
        )
        if action != "passive":
            yield ask_number("mana", "mana", (0, level, 2 * level, 3 * level), default=2 * level)
        if kind in ("curse", "blast"):
            saves = get_args(self.model_fields["save"].annotation)
            yield Step(
                "save", say("farlands-ask-check"), [Option(s, sight.book.checks[s].name) for s in saves]
            )
        if kind in ("ability", "blessing", "curse"):
            yield from ask_effect("changes", None)
            if action != "passive":
                yield ask_number("rounds", "rounds", (1, 2, 3, 5, 10), default=1)
        if kind != "ability":
            yield ask_number("metres", "range", (2, 10, 30, 60), default=30)

    def perform(self, play: GamePlay) -> None:
        name, kind = clean_name(self.name), self.kind
        if self.action == "passive" and kind != "ability":
            raise Refusal("not-an-option")
        card = Card(
            key=own_key(name),
            name=Text.of(name),
            level=0 if kind == "ability" else self.level,
            mana=0 if self.action == "passive" else 2 * self.level if self.mana is None else self.mana,
            action=self.action,
            target="self" if kind == "ability" else "ally" if kind in ("blessing", "healing") else "enemy",
            metres=self.metres,
            attack=kind == "attack",
            save=self.save if kind in ("curse", "blast") else None,
            damage=6 if kind in ("attack", "blast") else 0,
            healing=4 if kind == "healing" else 0,
            modifiers=modifiers_of(self.changes, self.amount),
            rounds=self.rounds,
        )
        deal(play, play.known().creature(self.creature), card)


class NewSkill(GmAction):
    """Make up a skill and give it to a creature. Once a hero has it, anyone can roll it."""

    type: Literal["new_skill"] = "new_skill"
    creature: str
    name: str
    parameter: Parameter
    rank: int = Field(1, ge=0, le=HIGHEST_RANK)

    label = "farlands-action-new-skill"
    icon = "graduation-cap"
    shelf = "table"
    commands = ("newskill",)

    def steps(self, sight: GameSight) -> Steps:
        yield which_creature(sight)
        yield Step("name", say("farlands-ask-card-name"), accepts="text")
        options = [Option(key, say(f"farlands-{key}"), names=(key, short(key))) for key in PARAMETERS]
        yield Step("parameter", say("farlands-ask-parameter"), options)
        yield ask_number("rank", "rank", (0, 1, 2, 3), default=1)

    def perform(self, play: GamePlay) -> None:
        fighter, name = play.known().creature(self.creature), clean_name(self.name)
        if exactly(
            name,
            [(check, (check.name.ru, check.name.en)) for check in play.book.checks.values()],
        ):
            raise Refusal("farlands-skill-exists", skill=name)
        key, skill = own_key(name), Check(name=Text.of(name), parameters=(self.parameter,))
        own = {**fighter.own_skills, key: skill}
        if len(own) > _MOST_SKILLS:
            raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_SKILLS)
        play.change(fighter, own_skills=own, skills={**fighter.skills, key: self.rank})
        play.tell("farlands-card-given", who=fighter, card=fighter.guard(name, say("something")))
