"""Cards, scrolls, potions and first aid, in a turn and outside one."""

from functools import partial
from typing import ClassVar, Literal

from pydantic import Field

from rules.core.action import Menu
from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.phrases import Refusal, Value, joined, say
from rules.farlands import budget, ground, hands, rolls, sequence, showing, spells, statuses
from rules.farlands.actions.attacking import odds_hint
from rules.farlands.actions.choosing import (
    Deed,
    Errand,
    Hostile,
    need_a_choice,
    out_of_fight,
    owned,
    tried,
    which,
    whom,
)
from rules.farlands.blows import Exchange
from rules.farlands.book import Card, Cost
from rules.farlands.gear import Gear
from rules.farlands.profile import Condition, Profile
from rules.farlands.state import USUAL_DIFFICULTY, Casting, Fighter, Table, Turn, View

_TARGET = Field(None, description="A creature's id; by default the actor.")
_GRAVE = 18


def _card(fighter: Fighter, key: str) -> Card:
    for card in fighter.cards:
        if card.key == key:
            return card
    raise Refusal("farlands-card-unknown")


def _targets(profile: Profile, card: Card) -> Step:
    me = profile.fighter

    def hint(target: Fighter) -> Value:
        spells.check_target(profile, card, target)
        if card.attack:
            return odds_hint(Exchange(profile.sight, spells.spell_blow(me, card, target), profile))
        if card.save is None:
            return ""
        difficulty = say("farlands-difficulty-of", difficulty=spells.save_difficulty(profile, card).total)
        return joined(profile.sight.book.checks[card.save].name, me.guard(difficulty))

    return whom(spells.targets(profile, card), hint, obvious=card.target == "self")


def _target(profile: Profile, card: Card, target_id: str | None) -> Fighter:
    target = profile.sight.creature(target_id or profile.fighter.id)
    spells.check_target(profile, card, target)
    return target


def _check_card(profile: Profile, card: Card, cost: Cost | None, scroll: bool = False) -> Value:
    """Gives the card's price. `cost` is None outside a turn."""
    spells.check_caster(profile, card, scroll)
    if cost:
        _turn_after(profile, card, cost)
    need_a_choice(_targets(profile, card))
    return budget.cost_name(cost) if scroll and cost else "" if scroll else showing.card_price(card)


def _cost(card: Card, scroll: bool = False) -> Cost:
    return "main" if card.action == "passive" or (scroll and card.action != "full") else card.action


def _turn_after(profile: Profile, card: Card, cost: Cost) -> Turn:
    turn = budget.after(profile, cost)
    if card.attack and (turn.attacks or turn.spell_attack):
        raise Refusal("farlands-attacks-spent")
    return turn


def _begin(
    play: Table, profile: Profile, card: Card, target: Fighter, cost: Cost, *first: sequence.Task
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


def _spend_mana(play: Table, fighter: Fighter, card: Card, target: Fighter) -> None:
    me = play.change(fighter, mana=fighter.mana - card.mana)
    left = say("farlands-mana-left", mana=me.mana, most=Profile(play, me).max_mana)
    who = joined(me.name, "" if target.id == me.id else target.called, separator=" → ")
    play.tell("farlands-card-used", who=who, card=joined(card.name, me.guard(left), separator=" · "))


class Cast(Hostile):
    """Use an ability or cast a spell, for the action and the mana on its card."""

    type: Literal["cast"] = "cast"
    card: str
    target: str | None = _TARGET

    label = "farlands-action-cast"
    while_bound = True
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

    def do(self, play: Table, profile: Profile) -> None:
        me, card = profile.fighter, _card(profile.fighter, self.card)
        _check_card(profile, card, _cost(card))
        target = _target(profile, card, self.target)
        _spend_mana(play, me, card, target)
        _begin(play, profile, card, target, _cost(card), *sequence.awaited(profile, "act"))


class Invoke(Errand):
    """Use a card outside one's turn: an instant one in a fight, or any out of a fight."""

    type: Literal["invoke"] = "invoke"
    card: str
    target: str | None = _TARGET

    label = "farlands-action-invoke"
    reveals = True
    commands = ("invoke",)

    @classmethod
    def _cards(cls, sight: View, actor: Fighter) -> list[Card]:
        if sight.in_fight:
            return [card for card in actor.cards if card.action == "instant"]
        return [card for card in actor.cards if card.action != "passive"]

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        if not cls._cards(sight, actor):
            raise Irrelevant("farlands-card-unknown")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)
        options = [
            tried(Option(c.key, c.name), partial(_check_card, profile, c, None))
            for c in cls._cards(sight, actor)
        ]
        yield _targets(profile, _card(actor, (yield Step("card", say("farlands-ask-card"), options))))

    def do(self, play: Table, profile: Profile) -> None:
        me, card = profile.fighter, _card(profile.fighter, self.card)
        if card not in self._cards(play, me):
            raise Refusal("farlands-card-needs-turn", card=card.name)
        _check_card(profile, card, None)
        target = _target(profile, card, self.target)
        _spend_mana(play, me, card, target)
        spells.take_effect(play, me, card, target.id)


def _within_reach(fighter: Fighter, item_id: str) -> Gear:
    item = owned(fighter, item_id)
    if item.place == "packed":
        raise Refusal("farlands-item-packed", item=item.name)
    return item


class Read(Hostile):
    """Read a scroll that is within reach. Adjacent enemies may strike first, at a lowered Defence."""

    type: Literal["read"] = "read"
    item: str
    target: str | None = _TARGET

    label = "farlands-action-read"
    commands = ("read",)

    @classmethod
    def _spell(cls, profile: Profile, item: Gear) -> tuple[Card, Value]:
        card = _within_reach(profile.fighter, item.id).scroll
        if card is None:
            raise Refusal("not-an-option")
        price = _check_card(profile, card, _cost(card, scroll=True), scroll=True)
        return card, joined(price, say("farlands-provokes") if profile.engaged_by else "")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        item = owned(
            me, (yield which((i for i in me.items if i.scroll), lambda i: cls._spell(profile, i)[1]))
        )
        yield _targets(profile, cls._spell(profile, item)[0])

    def do(self, play: Table, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        card, _ = self._spell(profile, item)
        target = _target(profile, card, self.target)
        play.tell("farlands-reads", who=me, item=hands.take(play, me, item).name)
        _begin(
            play, profile, card, target, _cost(card, scroll=True), *sequence.openings(profile, exposed=True)
        )


class Drink(Deed):
    """Drink a potion that is within reach. Adjacent enemies may strike first, at a lowered Defence."""

    type: Literal["drink"] = "drink"
    item: str
    cost_as: Literal["extra", "free"] = Field(
        "extra", description="`free` is on the move, and takes Acrobatics."
    )

    label = "farlands-action-drink"
    commands = ("drink",)

    @classmethod
    def _costs(cls, profile: Profile) -> Step:
        def hint(cost: Cost) -> Value:
            budget.after(profile, cost)
            return profile.sight.book.checks["acrobatics"].name if cost == "free" else ""

        costs: tuple[Cost, ...] = ("extra", "free")
        options = [tried(Option(c, budget.cost_name(c), names=(c,)), partial(hint, c)) for c in costs]
        return Step("cost_as", say("farlands-ask-how"), options, default="extra")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        def hint(item: Gear) -> Value:
            _within_reach(profile.fighter, item.id)
            need_a_choice(cls._costs(profile))
            return joined(showing.describe(item), say("farlands-provokes") if profile.engaged_by else "")

        yield which((item for item in profile.fighter.items if item.potion), hint)
        yield cls._costs(profile)

    def do(self, play: Table, profile: Profile) -> None:
        item = _within_reach(profile.fighter, self.item)
        if item.potion is None:
            raise Refusal("not-an-option")
        me = budget.pay(play, profile.fighter, self.cost_as)
        if self.cost_as == "extra" or rolls.check(play, me, "acrobatics", USUAL_DIFFICULTY, item.name):
            sequence.run(
                play, *sequence.openings(profile, exposed=True), sequence.Drink(actor=me.id, item=item.id)
            )


def _companions(profile: Profile) -> list[Fighter]:
    """Whom one can tend: in a fight, only those within reach."""
    me, sight = profile.fighter, profile.sight
    living = (other for other in sight.creatures if other.side == me.side and not other.dead)
    return [other for other in living if not sight.in_fight or ground.adjacent(me, other)]


class Use(Errand):
    """Out of a fight, drink a potion, give it to a companion, or read a scroll."""

    type: Literal["use"] = "use"
    item: str
    target: str | None = _TARGET

    label = "farlands-action-use"
    reveals = True
    commands = ("use",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        out_of_fight(sight)
        Profile(sight, actor).forbid("no_actions")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            return (
                _check_card(profile, item.scroll, None, scroll=True)
                if item.scroll
                else showing.describe(item)
            )

        item = owned(actor, (yield which((item for item in actor.items if item.potion or item.scroll), hint)))
        if item.scroll:
            yield _targets(profile, item.scroll)
        else:
            anyone = whom(_companions(profile), lambda _: None)
            yield Step("target", anyone.prompt, anyone.options, default=actor.id, obvious=True)

    def do(self, play: Table, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        if item.scroll:
            _check_card(profile, item.scroll, None, scroll=True)
            target = _target(profile, item.scroll, self.target)
            play.tell("farlands-reads", who=me, item=hands.take(play, me, item).name)
            spells.take_effect(play, me, item.scroll, target.id)
            return
        target = profile.sight.creature(self.target or me.id)
        if item.potion is None or target not in _companions(profile):
            raise Refusal("not-an-option")
        play.tell("farlands-drank", who=target, item=hands.take(play, me, item).name)
        spells.swallow(play, target, item.potion)


def _ailments(sight: View, patient: Fighter) -> list[Condition]:
    """In a fight there is time only for what is draining the patient."""
    treatable = (c for c in Profile(sight, patient).conditions.values() if c.rule.treatment)
    return [condition for condition in treatable if condition.rule.drain or not sight.in_fight]


def _treatments(profile: Profile) -> Steps:
    sight = profile.sight
    patient = yield whom((c for c in _companions(profile) if _ailments(sight, c)), lambda _: None)
    options = [Option(c.status.key, c.title) for c in _ailments(sight, sight.creature(patient))]
    yield Step("status", say("farlands-ask-ailment"), options, obvious=True)


def _treat(play: Table, profile: Profile, patient_id: str, key: str) -> None:
    me, patient = profile.fighter, profile.sight.creature(patient_id)
    ailment = next((c for c in _ailments(play, patient) if c.status.key == key), None)
    if ailment is None or patient not in _companions(profile):
        raise Refusal("farlands-nothing-to-treat")
    difficulty = ailment.status.difficulty or ailment.rule.treatment or USUAL_DIFFICULTY
    kit = next((i for i in me.items if i.first_aid and (i.place != "packed" or not play.in_fight)), None)
    if kit:
        hands.take(play, me, kit)
    rolled = rolls.roll_check(play, me, "medicine", extra=0 if kit else -4 if difficulty >= _GRAVE else -2)
    shown = rolls.secret(difficulty) if ailment.status.difficulty else difficulty
    if rolls.tell_check(play, me, rolled, difficulty, shown, ailment.rule.name):
        statuses.lift(play, patient, key)


class FirstAid(Deed):
    """Stop bleeding or draw out poison with Medicine, for oneself or an adjacent ally."""

    type: Literal["first_aid"] = "first_aid"
    target: str
    status: str

    label = "farlands-action-first-aid"
    reveals = True
    cost = "main"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not any(_ailments(profile.sight, patient) for patient in _companions(profile)):
            raise Irrelevant("farlands-nothing-to-treat")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield from _treatments(profile)

    def do(self, play: Table, profile: Profile) -> None:
        _treat(play, profile, self.target, self.status)


class Treat(Errand):
    """Out of a fight, treat bleeding, poison, a wound or a fracture with Medicine."""

    type: Literal["treat"] = "treat"
    target: str
    status: str

    label = "farlands-action-treat"
    reveals = True
    commands = ("treat",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        out_of_fight(sight)
        Profile(sight, actor).forbid("no_actions")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield from _treatments(Profile(sight, actor))

    def do(self, play: Table, profile: Profile) -> None:
        _treat(play, profile, self.target, self.status)
