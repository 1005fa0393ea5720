"""The spellbook's page: a character's cards, its deity, and the spells that it may ask to learn."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, Page, PageLink, Row, filled
from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.steps.buttons import button, checked
from rules.farlands.book import Card
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.farlands.display import tokens
from rules.farlands.experience.actions import origin_field
from rules.farlands.magic import miracles, spells
from rules.farlands.magic.card_actions import Cast, Invoke
from rules.farlands.magic.grants import Study, which_spell
from rules.farlands.state import Fighter, GameSight
from rules.features.requests import gm_requests

_TITLE = say("farlands-page-spellbook")


def links(sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    if me := sites.in_party(creature):
        summary = joined(*(card.name for card in me.cards)) if me.cards else say("farlands-spellbook-about")
        yield PageLink("spellbook", _TITLE, "book-open", summary)


def _about(profile: Profile, card: Card) -> Value:
    level = say("farlands-spell-rank", level=card.level) if card.is_spell else ""
    about = tokens.about_card(profile.sight.book, card)
    return joined(dotted(level, tokens.card_price(card)), about, separator="\n")


def _cast_buttons(sight: GameSight, me: Fighter, card: Card) -> list[Button]:
    label = say("farlands-button-cast")
    if card.action == "passive":
        return []
    if not sight.in_fight or card.action == "instant":
        return [checked(sight, button(Invoke, label, actor=me.id, card=card.key))]
    if sight.fight.current == me.id:
        return [checked(sight, button(Cast, label, turn=sight.fight.turn, card=card.key))]
    return []


def _known(profile: Profile) -> Iterator[Row]:
    sight, me = profile.sight, profile.fighter
    for card in sorted(me.cards, key=lambda card: card.level):
        number: Value = ""
        if card.attack:
            number = signed(profile.attack(profile.magic, {"ranged", "spell"}).total)
        elif card.save:
            number = say("farlands-difficulty-of", difficulty=spells.save_difficulty(profile, card).total)
        yield Row(card.name, number, _about(profile, card), _cast_buttons(sight, me, card))


def _faith(sight: GameSight, me: Fighter) -> Block:
    deity = origin_field(me, "deity")
    prayers = [
        Row(request.prompt, note=say("farlands-awaits-gm"))
        for request in gm_requests.waiting(sight, "miracle", me)
    ]
    pray = button(miracles.Pray, say("farlands-button-pray"), actor=me.id)
    buttons = [] if prayers else [checked(sight, pray)]
    return Block(say("farlands-miracles"), [deity, *prayers], miracles.last_granted(sight, me), buttons)


def page(sight: GameSight, creature: Fighter | None, path: str) -> Page | None:
    if (me := sites.in_party(creature)) is None:
        return None
    study = say("farlands-button-study")
    profile, step = Profile(sight, me), which_spell(sight, me)
    learnable = [
        Row(
            option.label,
            note=_about(profile, sight.book.cards[str(option.value)]),
            buttons=[button(Study, study, refusal=option.refusal, actor=me.id, card=option.value)],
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
    lead = say("farlands-armour-forbids-magic").waivable("skill") if hindered else ""
    return Page(dotted(me.name, _TITLE), blocks, lead, pinned)
