"""Cards and scrolls, in a turn and outside one."""

from functools import partial
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import Menu
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import holds
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.engine.steps.prompts import Hint, Prospect, need_any, tried
from rules.farlands.book import Card, Cost
from rules.farlands.character.conditions import out_of_fight
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import companions, which_target
from rules.farlands.combat import budget, sequence
from rules.farlands.combat.actions.attacks import odds_hint, prospect
from rules.farlands.combat.blows import Exchange
from rules.farlands.combat.paid_action import Hostile, provoking
from rules.farlands.display import item_labels, tokens
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import owned, which_item, within_reach
from rules.farlands.gear.items import Gear
from rules.farlands.magic import spells
from rules.farlands.prompts import AnytimeAction
from rules.farlands.state import Casting, Fighter, GamePlay, GameSight, Turn

_TARGET = Field(None, description="A creature's id; by default the actor.")


def _card(fighter: Fighter, key: str) -> Card:
    for card in fighter.cards:
        if card.key == key:
            return card
    raise Refusal("farlands-card-unknown")


def _targets(profile: Profile, card: Card) -> Step:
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

    return which_target(spells.targets(profile, card), hint, obvious=card.target == "self")


def _target(profile: Profile, card: Card, target_id: str | None) -> Fighter:
    target = profile.sight.creature(target_id or profile.fighter.id)
    spells.check_target(profile, card, target)
    return target


def _check_card(profile: Profile, card: Card, cost: Cost | None, scroll: bool = False) -> Value:
    """Gives the card's price. `cost` is None outside a turn."""
    spells.check_caster(profile, card, scroll)
    if cost:
        _turn_after(profile, card, cost)
    if not (targets := spells.targets(profile, card)):
        raise Irrelevant("farlands-no-targets")
    need_any(targets, partial(spells.check_target, profile, card))
    if scroll:
        return budget.cost_name(cost) if cost else ""
    return profile.fighter.guard(tokens.card_price(card))


def _cost(card: Card, scroll: bool = False) -> Cost:
    return "main" if card.action == "passive" or (scroll and card.action != "full") else card.action


def _turn_after(profile: Profile, card: Card, cost: Cost) -> Turn:
    turn = budget.after(profile, cost)
    if card.attack and (turn.attacks or turn.spell_attack):
        raise Refusal("farlands-attacks-spent").waivable("budget")
    return turn


def _begin(
    play: GamePlay, profile: Profile, card: Card, target: Fighter, cost: Cost, *first: sequence.Task
) -> None:
    """A Full spell lands only as the turn ends."""
    me = budget.pay(play, profile.fighter, cost)
    turn = me.turn.but(spell_attack=me.turn.spell_attack or card.attack)
    delayed = cost == "full" and card.is_spell
    play.change(me, turn=turn.but(casting=Casting(card=card, target=target.id)) if delayed else turn)
    if delayed:
        play.tell("farlands-spell-pending", who=me)
    sequence.run(
        play, *first, *(() if delayed else [sequence.Invoke(actor=me.id, card=card, target=target.id)])
    )


def _spend_mana(play: GamePlay, fighter: Fighter, card: Card, target: Fighter) -> None:
    me = play.change(fighter, mana=max(0, fighter.mana - card.mana))
    left = say("farlands-mana-left", mana=me.mana, most=Profile(play, me).max_mana)
    who = joined(me.name, "" if target.id == me.id else target.called, separator=" → ")
    play.tell("farlands-card-used", who=who, card=joined(card.name, me.guard(left), separator=" · "))


class Cast(Hostile):
    """Use an ability or cast a spell, for the action and the mana on its card."""

    type: Literal["cast"] = "cast"
    card: str
    target: str | None = _TARGET

    label = "farlands-action-cast"
    icon = "sparkles"
    while_bound = True
    brazen = False
    menu: ClassVar[Menu] = "main"
    commands = ("cast",)

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        cards = [card for card in profile.fighter.cards if card.action != "passive"]
        if not cards:
            raise Irrelevant("farlands-card-unknown")
        options = [tried(Option(c.key, c.name), partial(_check_card, profile, c, _cost(c))) for c in cards]
        key = yield Step("card", say("farlands-ask-card"), options)
        yield _targets(profile, _card(profile.fighter, key))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, card = profile.fighter, _card(profile.fighter, self.card)
        _check_card(profile, card, _cost(card))
        target = _target(profile, card, self.target)
        _spend_mana(play, me, card, target)
        _begin(play, profile, card, target, _cost(card), *sequence.awaited(play, me, "act"))


class Invoke(AnytimeAction):
    """Use a card outside one's turn: an instant one in a fight, or any out of a fight."""

    type: Literal["invoke"] = "invoke"
    card: str
    target: str | None = _TARGET

    label = "farlands-action-invoke"
    icon = "sparkles"
    reveals = True
    commands = ("invoke",)

    @classmethod
    def _cards(cls, sight: GameSight, actor: Fighter) -> list[Card]:
        if sight.in_fight and not holds(actor, "moment"):
            return [card for card in actor.cards if card.action == "instant"]
        return [card for card in actor.cards if card.action != "passive"]

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        if cls._cards(sight, actor):
            return
        if held := next((card for card in actor.cards if card.action != "passive"), None):
            raise Irrelevant("farlands-card-needs-turn", card=held.name).waivable("moment")
        raise Irrelevant("farlands-card-unknown")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        options = [
            tried(Option(c.key, c.name), partial(_check_card, profile, c, None))
            for c in cls._cards(sight, actor)
        ]
        yield _targets(profile, _card(actor, (yield Step("card", say("farlands-ask-card"), options))))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, card = profile.fighter, _card(profile.fighter, self.card)
        if card not in self._cards(play, me):
            raise Refusal("farlands-card-needs-turn", card=card.name).waivable("moment")
        _check_card(profile, card, None)
        target = _target(profile, card, self.target)
        _spend_mana(play, me, card, target)
        spells.take_effect(play, me, card, target.id)


class Read(Hostile):
    """Read a scroll that is within reach. Adjacent enemies may strike first, at a lowered Defence."""

    type: Literal["read"] = "read"
    item: str
    target: str | None = _TARGET

    label = "farlands-action-read"
    icon = "scroll"
    commands = ("read",)
    brazen = False

    @classmethod
    def _spell(cls, profile: Profile, item: Gear) -> tuple[Card, Prospect]:
        card = within_reach(profile.fighter, item.id).scroll
        if card is None:
            raise Refusal("not-an-option")
        price = _check_card(profile, card, _cost(card, scroll=True), scroll=True)
        return card, provoking(profile, Prospect(price))

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        item = owned(
            me, (yield which_item((i for i in me.items if i.scroll), lambda i: cls._spell(profile, i)[1]))
        )
        yield _targets(profile, cls._spell(profile, item)[0])

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        card, _ = self._spell(profile, item)
        target = _target(profile, card, self.target)
        play.tell("farlands-reads", who=me, item=hands.take(play, me, item).name)
        _begin(
            play,
            profile,
            card,
            target,
            _cost(card, scroll=True),
            *sequence.openings(play, profile, exposed=True),
        )


class Use(AnytimeAction):
    """Out of a fight, drink a potion, give it to a companion, or read a scroll."""

    type: Literal["use"] = "use"
    item: str
    target: str | None = _TARGET

    label = "farlands-action-use"
    icon = "flask-round"
    reveals = True
    commands = ("use",)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)
        Profile(sight, actor).forbid("no_actions", "paralysed")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            return (
                _check_card(profile, item.scroll, None, scroll=True)
                if item.scroll
                else item_labels.describe(sight.book, item)
            )

        item = owned(
            actor, (yield which_item((item for item in actor.items if item.potion or item.scroll), hint))
        )
        if item.scroll:
            yield _targets(profile, item.scroll)
        else:
            anyone = which_target(companions(profile), lambda _: None)
            yield Step("target", anyone.prompt, anyone.options, default=actor.id, obvious=True)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        if item.scroll:
            _check_card(profile, item.scroll, None, scroll=True)
            target = _target(profile, item.scroll, self.target)
            play.tell("farlands-reads", who=me, item=hands.take(play, me, item).name)
            spells.take_effect(play, me, item.scroll, target.id)
            return
        target = profile.sight.creature(self.target or me.id)
        if item.potion is None or target not in companions(profile):
            raise Refusal("not-an-option")
        play.tell("farlands-drank", who=target, item=hands.take(play, me, item).name)
        if item.potion.health:
            spells.raise_up(play, profile, target)
        spells.swallow(play, target, item.potion)
