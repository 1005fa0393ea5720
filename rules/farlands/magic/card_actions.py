"""Cards and scrolls, in a turn and outside one."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import Mutation, Steps
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Tried
from rules.engine.steps.prompts import Hint, Prospect, need_any, tried
from rules.farlands.book import Card, Cost
from rules.farlands.character.conditions import (
    LivingAction,
    PeacetimeAction,
    alive,
    free_to_act,
)
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import companions, which_target
from rules.farlands.combat import budget, sequence
from rules.farlands.combat.actions.attacks import odds_hint, prospect
from rules.farlands.combat.blows import Exchange
from rules.farlands.combat.paid_action import Hostile, provoking
from rules.farlands.display import item_labels, tokens
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item, owned, which_item, within_reach
from rules.farlands.gear.items import Gear
from rules.farlands.magic import spells
from rules.farlands.state import Casting, Fighter, GamePlay, GameSight
from rules.features.fight import hostilities

_TARGET = Field(None, description="A creature's id; by default the actor.")


def _cards(action: "Cast | Invoke", fighter: Fighter) -> list[Card]:
    """The cards to choose from: in a request, only the one that it names."""
    if not action.is_request:
        return [card for card in fighter.cards if card.action != "passive"]
    if named := [card for card in fighter.cards if card.key == action.card]:
        return named[:1]
    raise Refusal("farlands-card-unknown")


def _ask_card(profile: Profile, cards: list[Card], *, in_turn: bool) -> Asking[Card]:
    if not (by_key := {card.key: card for card in cards}):
        raise Irrelevant("farlands-card-unknown")

    def option(key: str) -> Option:
        card = by_key[key]
        cost = _cost(card) if in_turn else None
        return tried(Option(key, card.name), partial(_check_card, profile, card, cost))

    return by_key[(yield Step("card", say("farlands-ask-card"), Tried(by_key, option)))]


def _ask_target(action: "Cast | Invoke | Read | Use", profile: Profile, card: Card) -> Asking[Fighter]:
    me = profile.fighter

    def hint(target: Fighter) -> Hint:
        spells.check_target(profile, card, target)
        if card.attack:
            exchange = Exchange(profile.sight, spells.spell_blow(me, card, target), profile)
            return prospect(exchange, odds_hint(exchange))
        if card.save is None:
            return ""
        difficulty = say("farlands-difficulty-of", difficulty=spells.save_difficulty(profile, card).total)
        return joined(profile.sight.book.checks[card.save].name, me.guard(difficulty))

    if action.is_request:
        named = profile.sight.creature(action.target or me.id)
        step = which_target([named], partial(spells.check_target, profile, card), obvious=True)
    else:
        step = which_target(spells.targets(profile, card), hint, obvious=card.target == "self")
    return profile.sight.creature((yield step))


def _check_card(profile: Profile, card: Card, cost: Cost | None, scroll: bool = False) -> Value:
    """Refuse a card that cannot be used on anyone, or give its price. `cost` is None outside a turn."""
    spells.check_caster(profile, card, scroll)
    if cost:
        turn = budget.after(profile, cost)
        if card.attack and (turn.attacks or turn.spell_attack):
            raise Refusal("farlands-attacks-spent").waivable("budget")
    if not (targets := spells.targets(profile, card)):
        raise Irrelevant("farlands-no-targets")
    need_any(targets, partial(spells.check_target, profile, card))
    if scroll:
        return budget.cost_name(cost) if cost else ""
    return profile.fighter.guard(tokens.card_price(card))


def _cost(card: Card, scroll: bool = False) -> Cost:
    return "main" if card.action == "passive" or (scroll and card.action != "full") else card.action


def _begin(
    play: GamePlay, profile: Profile, card: Card, target: Fighter, cost: Cost, *first: sequence.Task
) -> None:
    """A Full spell lands only as the turn ends."""
    me = budget.pay(play, profile.fighter, cost)
    turn = me.turn.but(spell_attack=me.turn.spell_attack or card.attack)
    if cost == "full" and card.is_spell:
        play.change(me, turn=turn.but(casting=Casting(card=card, target=target.id)))
        play.tell("farlands-spell-pending", who=me)
        sequence.run(play, *first)
    else:
        play.change(me, turn=turn)
        sequence.run(play, *first, sequence.Invoke(actor=me.id, card=card, target=target.id))


def _outside_a_turn(profile: Profile, card: Card, target: Fighter, change: Mutation) -> Mutation:
    """A card that would harm another side starts a fight instead, if none is on."""
    me = profile.fighter
    harmed = spells.caught(profile.sight, card, target) if card.target == "enemy" or card.damage else []
    if foe := next((other for other in (target, *harmed) if other in harmed and other.side != me.side), None):
        return hostilities.guarded(profile.sight, me, foe, card.name, change)
    return change


class Cast(Hostile, type="cast"):
    """Use an ability or cast a spell, for the action and the mana on its card."""

    card: str
    target: str | None = _TARGET

    icon = "sparkles"
    while_bound = True
    ends_stealth = False
    menu = "main"
    commands = ("cast",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        card = yield from _ask_card(profile, _cards(self, actor), in_turn=True)
        target = yield from _ask_target(self, profile, card)

        def change(play: GamePlay) -> None:
            spells.spend_mana(play, actor, card, target)
            _begin(play, profile, card, target, _cost(card), *sequence.awaited(play, actor, "act"))

        return change


class Invoke(LivingAction, type="invoke"):
    """Use a card outside one's turn: an instant one in a fight, or any out of a fight.

    Out of a fight, a card that harms an enemy starts one instead, or asks the GM to.
    """

    card: str
    target: str | None = _TARGET

    icon = "sparkles"
    reveals = True
    commands = ("invoke",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        cards = _cards(self, actor)
        if cards and sight.in_fight and not is_waived(actor, "moment"):
            if all(card.action != "instant" for card in cards):
                raise Irrelevant("farlands-card-needs-turn", card=cards[0].name).waivable("moment")
            cards = [card for card in cards if card.action == "instant"]
        card = yield from _ask_card(profile, cards, in_turn=False)
        target = yield from _ask_target(self, profile, card)

        def change(play: GamePlay) -> None:
            spells.spend_mana(play, actor, card, target)
            spells.take_effect(play, play.fresh(actor), card, target.id)

        return _outside_a_turn(profile, card, target, change)


class Read(Hostile, type="read"):
    """Read a scroll that is within reach. Adjacent enemies may strike first, at a lowered Defence."""

    item: str
    target: str | None = _TARGET

    icon = "scroll"
    commands = ("read",)
    ends_stealth = False

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def spell_of(item: Gear) -> tuple[Card, Value]:
            card = within_reach(actor, item.id).scroll
            if card is None:
                raise Refusal("not-an-option")
            return card, _check_card(profile, card, _cost(card, scroll=True), scroll=True)

        scrolls = (item for item in actor.items if item.scroll)
        item = yield from ask_item(
            self, actor, scrolls, lambda i: provoking(profile, Prospect(spell_of(i)[1]))
        )
        card, _ = spell_of(item)
        target = yield from _ask_target(self, profile, card)

        def change(play: GamePlay) -> None:
            play.tell("farlands-reads", who=actor, item=hands.take(play, actor, item).name)
            openings = sequence.openings(play, profile, exposed=True)
            _begin(play, profile, card, target, _cost(card, scroll=True), *openings)

        return change


class Use(PeacetimeAction, type="use"):
    """Out of a fight, drink a potion, give it to a companion, or read a scroll."""

    item: str
    target: str | None = _TARGET

    icon = "flask-round"
    reveals = True
    commands = ("use",)
    actor_conditions = (alive, free_to_act)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            if item.scroll:
                return _check_card(profile, item.scroll, None, scroll=True)
            return item_labels.describe(sight.book, item)

        item = owned(actor, (yield which_item((i for i in actor.items if i.potion or i.scroll), hint)))
        if item.scroll:
            target = yield from _ask_target(self, profile, item.scroll)
        else:
            step = replace(
                which_target(companions(profile), obvious=True, prompt=say("ask-to-whom")), default=actor.id
            )
            target = sight.creature((yield step))

        def change(play: GamePlay) -> None:
            hands.take(play, actor, item)
            if item.scroll:
                play.tell("farlands-reads", who=actor, item=item.name)
                spells.take_effect(play, play.fresh(actor), item.scroll, target.id)
            elif item.potion:
                play.tell("farlands-drank", who=target, item=item.name)
                if item.potion.health:
                    spells.raise_up(play, profile, target)
                spells.swallow(play, play.fresh(target), item.potion)

        return _outside_a_turn(profile, item.scroll, target, change) if item.scroll else change
