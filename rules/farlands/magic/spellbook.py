"""A character's spellbook: what it knows, what it asks to learn, and its deity."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from rules.engine.action import Menu
from rules.engine.display.pages import Block, FormField, Page, PageLink, Row
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.referee.permits import holds
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, insist
from rules.farlands.book import Card
from rules.farlands.character.checks import signed
from rules.farlands.character.profile import Profile
from rules.farlands.display import tokens
from rules.farlands.display.buttons import button, choosing, filled
from rules.farlands.display.tokens import dotted
from rules.farlands.magic import grants, miracles, spells
from rules.farlands.prompts import AnytimeAction
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.requests import records as requests
from rules.features.requests.actions import Decision, Plan
from rules.features.requests.records import GmRequest


def _unlearned(sight: GameSight, fighter: Fighter) -> Step:
    known, asked = (
        {card.key for card in fighter.cards},
        {r.detail for r in requests.waiting(sight, "spell", fighter)},
    )

    def why_not(card: Card) -> Phrase | None:
        if card.level > fighter.skills.get("magic", 0) and not holds(fighter, "skill"):
            return say("farlands-magic-too-low", level=card.level).waivable("skill")
        return say("farlands-asked-already") if card.key in asked else None

    cards = [card for card in sight.book.cards.values() if card.is_spell and card.key not in known]
    return Step("card", say("farlands-ask-card"), [Option(c.key, c.name, refusal=why_not(c)) for c in cards])


class Study(AnytimeAction):
    """Ask the GM to let a character write a listed spell into its book."""

    type: Literal["study"] = "study"
    card: str

    label = "farlands-action-study"
    icon = "book-open"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if not actor.hero or not (actor.skills.get("magic") or holds(actor, "skill")):
            raise Irrelevant("farlands-magic-too-low", level=1).waivable("skill")
        requests.need_room(sight, actor)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield _unlearned(sight, actor)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me = profile.fighter
        option = next((o for o in _unlearned(play, me).options if o.value == self.card), None)
        if option is None:
            raise Refusal("farlands-card-unknown")
        insist(option.refusal)
        requests.file(play, "spell", me, option.label, detail=self.card)
        play.tell("farlands-requested", who=me, topic=say("farlands-topic-spell"), about=option.label)


class Teach(Decision):
    """Let a character have the spell that it asked for."""

    type: Literal["teach"] = "teach"
    request: str

    label = "farlands-action-teach"
    icon = "book-plus"
    button = "gm-request-allow"

    @classmethod
    def plan_for(cls, sight: GameSight, request: GmRequest) -> Plan:
        yield from ()
        return lambda play: grants.deal(
            play, play.creature(request.creature), play.book.cards[request.detail]
        )


def link(sight: GameSight, me: Fighter) -> PageLink:
    names = [card.name for card in me.cards]
    return PageLink(
        "spellbook",
        say("farlands-page-spellbook"),
        "book-open",
        joined(*names) if names else say("farlands-spellbook-about"),
    )


def _about(profile: Profile, card: Card) -> Value:
    level = say("farlands-spell-rank", level=card.level) if card.is_spell else ""
    return joined(
        dotted(level, tokens.card_price(card)), tokens.about_card(profile.sight.book, card), separator="\n"
    )


def _known(profile: Profile) -> Iterator[Row]:
    sight, me = profile.sight, profile.fighter
    for card in sorted(me.cards, key=lambda card: card.level):
        number: Value = ""
        if card.attack:
            number = signed(profile.attack(profile.magic, {"ranged", "spell"}).total)
        elif card.save:
            number = say("farlands-difficulty-of", difficulty=spells.save_difficulty(profile, card).total)
        if not sight.in_fight or card.action == "instant":
            buttons = [button(sight, "cast", "invoke", actor=me.id, card=card.key)]
        else:
            buttons = [button(sight, "cast", "cast", turn=sight.fight.turn, card=card.key)] * (
                sight.fight.current == me.id
            )
        yield Row(card.name, number, _about(profile, card), buttons * (card.action != "passive"))


def _faith(sight: GameSight, me: Fighter) -> Block:
    draft = {"type": "origin", "actor": me.id, "field": "deity"}
    deity = FormField(say("farlands-field-deity"), draft, me.deity, optional=True)
    prayers = [
        Row(request.prompt, note=say("farlands-awaits-gm"))
        for request in requests.waiting(sight, "miracle", me)
    ]
    pray = [] if prayers else [button(sight, "pray", "pray", actor=me.id)]
    return Block(say("farlands-miracles"), [deity, *prayers], miracles.last_granted(sight, me), pray)


def page(sight: GameSight, me: Fighter) -> Page:
    profile, step = Profile(sight, me), _unlearned(sight, me)
    learnable = [
        Row(
            option.label,
            note=_about(profile, sight.book.cards[str(option.value)]),
            buttons=[choosing("study", "study", step, option, actor=me.id)],
        )
        for option in step.options
        if me.hero and me.skills.get("magic")
    ]
    blocks = filled(
        Block(parts=list(_known(profile))),
        _faith(sight, me) if me.hero else Block(),
        Block(say("farlands-learnable"), learnable),
    )
    pinned = [
        Stat(say("farlands-mana-short"), f"{me.mana}/{profile.max_mana}"),
        Stat(profile.checks["magic"].name, me.skills.get("magic", 0)),
    ]
    hindered = profile.armour_penalty and any(card.is_spell for card in me.cards)
    return Page(
        dotted(me.name, say("farlands-page-spellbook")),
        blocks,
        say("farlands-armour-forbids-magic").waivable("skill") if hindered else "",
        pinned,
    )
