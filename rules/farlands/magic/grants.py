"""How a creature comes by abilities, spells and skills: the GM deals them, makes them up or allows them."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Phrase, Refusal, Text, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import ask_number, keyed_options, which_creature
from rules.farlands.book import NOTHING, PARAMETERS, Card, Check, Cost, Parameter, modifiers_of
from rules.farlands.character.actions.effect_steps import CHANGES, OFF, Amount, ask_effect, own_key
from rules.farlands.character.conditions import LivingAction
from rules.farlands.character.profile import short
from rules.farlands.character.statuses import MOST_ROUNDS
from rules.farlands.character.targets import in_plain_view
from rules.farlands.combat import budget
from rules.farlands.display import tokens
from rules.farlands.experience.points import HIGHEST_RANK
from rules.farlands.requests import propose
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest

_MOST_CARDS, _MOST_SKILLS = 40, 20


def deal(play: GamePlay, fighter: Fighter, card: Card) -> None:
    if len(fighter.cards) >= _MOST_CARDS:
        raise Refusal("farlands-too-many", who=fighter.name, limit=_MOST_CARDS)
    play.change(fighter, cards=(*(other for other in fighter.cards if other.key != card.key), card))
    play.tell("farlands-card-given", who=fighter, card=fighter.guard(card.name, say("something")))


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
        fighter = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        known = {**{card.key: card for c in in_plain_view(sight) for card in c.cards}, **sight.book.cards}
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
        fighter = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        name = clean_name((yield Step("name", say("farlands-ask-card-name"), accepts="text")))
        kinds = keyed_options("farlands-kind", get_args(CardKind))
        kind = yield Step("kind", say("farlands-ask-kind"), kinds)
        costs = (*get_args(Cost), "passive") if kind == "ability" else get_args(Cost)
        actions = [Option(cost, budget.cost_name(cost), names=(cost,)) for cost in costs]
        action = yield Step("action", say("farlands-ask-action"), actions, default="main")
        # A request may set what this kind of card is not asked about.
        level, rounds, metres = self.level, self.rounds, self.metres
        changes, amount = self.changes, self.amount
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
        fighter = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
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


def which_spell(sight: GameSight, fighter: Fighter) -> Step:
    known = {card.key for card in fighter.cards}
    asked = {request.detail for request in gm_requests.waiting(sight, "spell", fighter)}

    def why_not(card: Card) -> Phrase | None:
        if card.level > fighter.skills.get("magic", 0) and not is_waived(fighter, "skill"):
            return say("farlands-magic-too-low", level=card.level).waivable("skill")
        return say("farlands-asked-already") if card.key in asked else None

    cards = [card for card in sight.book.cards.values() if card.is_spell and card.key not in known]
    options = [Option(card.key, card.name, refusal=why_not(card)) for card in cards]
    return Step("card", say("farlands-ask-spell"), options, if_unlisted=Refusal("farlands-card-unknown"))


class Study(LivingAction, type="study"):
    """Ask the GM to let a character write a listed spell into its book."""

    card: str

    icon = "book-open"
    menu = "page"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        if not actor.hero or not (actor.skills.get("magic") or is_waived(actor, "skill")):
            raise Irrelevant("farlands-magic-too-low", level=1).waivable("skill")
        gm_requests.need_room(sight, actor)
        card = sight.book.cards[(yield which_spell(sight, actor))]
        return lambda play: propose(play, "spell", actor, card.name, detail=card.key)


class Teach(Decision, type="teach"):
    """Let a character have the spell that it asked for."""

    request: str

    icon = "book-plus"
    button = "gm-request-allow"

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        yield from ()
        return lambda play: deal(play, play.creature(request.creature), play.book.cards[request.detail])
