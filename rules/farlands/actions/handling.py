"""Drawing, stowing, dropping, picking up and reloading."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.items import PLACES, Place
from rules.core.phrases import Refusal, Value, joined, say
from rules.farlands import budget, ground, hands, showing, statuses
from rules.farlands.actions.choosing import Deed, Errand, need_a_choice, out_of_fight, owned, tried, which
from rules.farlands.book import Cost
from rules.farlands.gear import Gear
from rules.farlands.profile import HEAVY, LIGHTEST, Profile, weight_of
from rules.farlands.state import Fighter, Pile, Table, Turn, View

CAPTIVE = "captive"


def _slowed(turn: Turn, metres: int) -> Turn:
    return turn.but(metres=turn.metres + metres)


def _price(cost: Cost, fighter: Fighter, metres: int) -> Value:
    lost = fighter.guard(say("farlands-metres-lost", metres=metres)) if metres else ""
    return joined(budget.cost_name(cost), lost)


def _displaced(profile: Profile, item: Gear, swap: bool) -> list[Gear]:
    """What leaves the hands so that this item can be held."""
    if not swap and hands.free_hand(profile, item) is not None:
        return []
    displaced = hands.in_the_way(profile, item)
    if any(other.natural for other in displaced):
        raise Refusal("farlands-no-free-hand")
    return displaced


def _need_slot(fighter: Fighter, freed: int = 0) -> None:
    if hands.free_slots(fighter) + freed < 1:
        raise Refusal("farlands-no-free-slot", slots=fighter.slots)


def _move_to(play: Table, fighter: Fighter, item: Gear, place: Place, displaced: list[Gear]) -> None:
    """The displaced are put away last, so that they are packed if the slots have run out."""
    aside = [hands.take(play, fighter, other, other.count) for other in displaced]
    taken = hands.take(play, fighter, item, 1 if place in ("held", "worn") else item.count)
    off_hand = place == "held" and bool(hands.free_hand(Profile(play, play.fresh(fighter)), item))
    hands.add(play, fighter, hands.placed(taken, place, off_hand))
    for other in aside:
        hands.stow(play, fighter, other)


class Draw(Deed):
    """Take an item in hand, or out of the pack: on the move if it is within reach, or as a Full action."""

    type: Literal["draw"] = "draw"
    item: str
    swap: bool = Field(False, description="Put away what the hand holds, even if the other hand is free.")

    label = "farlands-action-draw"
    commands = ("draw",)

    @classmethod
    def plan(cls, profile: Profile, item: Gear, swap: bool) -> tuple[Cost, int, list[Gear]]:
        me = profile.fighter
        if item.natural or not (item.place == "packed" or (item.place == "ready" and item.holdable)):
            raise Refusal("not-an-option")
        displaced = _displaced(profile, item, swap) if item.holdable else []
        if item.place == "packed":
            budget.after(profile, "full")
            _need_slot(me, len(displaced))
            return "full", 0, displaced
        budget.after(profile, "free")
        if item.count > 1:
            _need_slot(me, len(displaced))
        return (
            "free",
            profile.speed.total // 2 if any(other.sheathes for other in displaced) else 1,
            displaced,
        )

    @classmethod
    def _hint(cls, profile: Profile, item: Gear, swap: bool = False) -> Value:
        cost, metres, displaced = cls.plan(profile, item, swap)
        instead = (
            say("farlands-instead-of", items=joined(*(other.name for other in displaced)))
            if displaced
            else ""
        )
        return joined(_price(cost, profile.fighter, metres), instead)

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        ready = [item for item in me.items if item.place == "ready" and item.holdable]
        packed = [item for item in me.items if item.place == "packed" and not item.natural]
        item = owned(me, (yield which([*ready, *packed], partial(cls._hint, profile))))
        if item.holdable and hands.free_hand(profile, item) is not None and hands.in_the_way(profile, item):
            options = [
                tried(Option(swap, say(f"farlands-{label}")), partial(cls._hint, profile, item, swap))
                for swap, label in ((False, "into-free-hand"), (True, "swap"))
            ]
            yield Step("swap", say("farlands-ask-how"), options, default=False)

    def do(self, play: Table, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        cost, metres, displaced = self.plan(profile, item, self.swap)
        budget.commit(play, me, _slowed(budget.after(profile, cost), metres))
        hands.drop(play, me, *(other for other in displaced if not other.sheathes))
        _move_to(
            play,
            me,
            item,
            "held" if item.holdable else "ready",
            [other for other in displaced if other.sheathes],
        )
        play.tell("farlands-drew", who=me, item=item.name)


class Stow(Deed):
    """Put away what a hand holds, on the move, for half of one's speed."""

    type: Literal["stow"] = "stow"
    item: str

    label = "farlands-action-stow"
    cost = "free"

    @classmethod
    def _stowable(cls, profile: Profile) -> list[Gear]:
        return [item for item in profile.fighter.held if item.sheathes and not item.natural]

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which(
            cls._stowable(profile), lambda _: _price("free", profile.fighter, profile.speed.total // 2)
        )

    def do(self, play: Table, profile: Profile) -> None:
        me, item = play.fresh(profile.fighter), owned(profile.fighter, self.item)
        if item not in self._stowable(profile):
            raise Refusal("not-an-option")
        budget.commit(play, me, _slowed(me.turn, profile.speed.total // 2))
        hands.add(play, me, hands.placed(hands.take(play, me, item, item.count), "ready"))
        play.tell("farlands-stowed", who=me, item=item.name)


class Drop(Errand):
    """Let go of a held item or a held enemy, at any moment of a fight."""

    type: Literal["drop"] = "drop"
    item: str = Field(description="A held item's id, or `captive`.")

    label = "farlands-action-drop"
    commands = ("drop",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        if not sight.in_fight or actor.id not in sight.fight.order:
            raise Irrelevant("no-fight")
        Profile(sight, actor).forbid("no_actions")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        options = [Option(item.id, item.name) for item in actor.held if not item.natural]
        if (grip := actor.status("grappling")) and (held := sight.find(grip.other)):
            options.append(Option(CAPTIVE, held.name))
        if not options:
            raise Irrelevant("farlands-item-unknown")
        yield Step("item", say("ask-item"), options)

    def do(self, play: Table, profile: Profile) -> None:
        me = profile.fighter
        if self.item == CAPTIVE and me.status("grappling"):
            statuses.lift(play, me, "grappling", "hostage")
        elif (item := owned(me, self.item)).place != "held" or item.natural:
            raise Refusal("not-an-option")
        else:
            hands.drop(play, me, item)


class DropBag(Deed):
    """Drop the bag with everything packed in it, to shed its weight."""

    type: Literal["drop_bag"] = "drop_bag"

    label = "farlands-action-drop-bag"
    cost = "free"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if all(item.place != "packed" for item in profile.fighter.items):
            raise Irrelevant("farlands-item-unknown")

    def do(self, play: Table, profile: Profile) -> None:
        me = profile.fighter
        hands.leave(play, me, me.cell, *(item for item in me.items if item.place == "packed"), bag=True)
        play.change(me, items=tuple(item for item in me.items if item.place != "packed"))
        play.tell("farlands-dropped", who=me, items=say("farlands-bag"))


class PickUp(Deed):
    """Pick up something within a cell, with a free hand."""

    type: Literal["pick_up"] = "pick_up"
    pile: str

    label = "farlands-action-pick-up"
    reveals = True
    commands = ("pickup",)

    @classmethod
    def _near(cls, profile: Profile) -> list[Pile]:
        return [pile for pile in ground.piles(profile.sight) if pile.cell.distance(profile.fighter.cell) <= 1]

    @classmethod
    def price(cls, profile: Profile, pile: Pile) -> Cost:
        me, item = profile.fighter, pile.items[0]
        # A two-handed weapon can be carried in one hand for a moment.
        if len(me.held) > 1 or any(other.natural for other in me.held):
            raise Refusal("farlands-no-free-hand")
        if not pile.bag:
            _need_slot(me)
        handy = not pile.bag and item.weight >= LIGHTEST and weight_of(pile.items) <= HEAVY
        cost: Cost = "free" if handy and budget.free_left(profile, me.turn) else "extra"
        budget.after(profile, cost)
        return cost

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        def hint(pile: Pile) -> Value:
            return joined(pile.cell.label, budget.cost_name(cls.price(profile, pile)))

        options = [tried(Option(p.id, showing.pile_name(p)), partial(hint, p)) for p in cls._near(profile)]
        if not options:
            raise Irrelevant("farlands-nothing-near")
        yield Step("pile", say("ask-item"), options)

    def do(self, play: Table, profile: Profile) -> None:
        pile = next((pile for pile in self._near(profile) if pile.id == self.pile), None)
        if pile is None:
            raise Refusal("farlands-nothing-near")
        me = budget.pay(play, profile.fighter, self.price(profile, pile))
        taken = pile.items if pile.bag else tuple(item.but(place="held") for item in pile.items)
        hands.recover(play, me, pile.but(items=taken))
        play.tell("farlands-picked-up", who=me, item=showing.pile_name(pile))


class Regrip(Deed):
    """Turn the ranged weapon in hand into a club, or back."""

    type: Literal["regrip"] = "regrip"

    label = "farlands-action-regrip"
    cost = "free"

    @classmethod
    def weapon(cls, profile: Profile) -> Gear:
        for item in profile.fighter.held:
            if item.weapon and item.weapon.shoots and (item.two_handed or not item.regripped):
                return item
        raise Irrelevant("farlands-nothing-to-shoot")

    @classmethod
    def check(cls, profile: Profile) -> None:
        cls.weapon(profile)

    def do(self, play: Table, profile: Profile) -> None:
        me, item = profile.fighter, self.weapon(profile)
        hands.update(play, me, item.but(regripped=not item.regripped))
        play.tell("farlands-regripped", who=me, item=item.name, grip="shoot" if item.regripped else "strike")


class Reload(Deed):
    """Put one action into reloading. Any other action in between starts it afresh."""

    type: Literal["reload"] = "reload"

    label = "farlands-action-reload"
    commands = ("reload",)
    cost = "extra"

    @classmethod
    def weapon(cls, profile: Profile) -> tuple[Gear, int]:
        """With the number of actions that it takes."""
        for item in profile.fighter.held:
            if item.weapon and item.fired:
                hands.ammunition(profile.fighter, item.weapon)
                return item, item.weapon.reload_actions
        raise Irrelevant("farlands-nothing-to-reload")

    @classmethod
    def check(cls, profile: Profile) -> None:
        cls.weapon(profile)

    def do(self, play: Table, profile: Profile) -> None:
        me, (item, needed) = profile.fighter, self.weapon(profile)
        if (done := me.reloading + 1) < needed:
            play.tell(
                "farlands-reloading",
                who=play.change(me, reloading=done),
                item=item.name,
                done=done,
                needed=needed,
            )
        else:
            play.tell("farlands-reloaded", who=hands.update(play, me, item.but(fired=0)), item=item.name)


class Equip(Errand):
    """Out of a fight, take an item in hand, put it on, keep it within reach or pack it."""

    type: Literal["equip"] = "equip"
    item: str
    place: Place

    label = "farlands-action-equip"
    commands = ("equip",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        out_of_fight(sight)

    @classmethod
    def displaced(cls, profile: Profile, item: Gear, place: Place) -> list[Gear]:
        me = profile.fighter
        fits = {"held": item.holdable, "worn": bool(item.armour), "ready": item.sheathes and not item.armour}
        if place == item.place or item.natural or not fits.get(place, True):
            raise Refusal("farlands-wrong-place", item=item.name, place=say(f"place-{place}"))
        displaced = _displaced(profile, item, False) if place == "held" else []
        displaced += [other for other in me.items if other.place == place == "worn"]
        if place != "packed" and (item.place == "packed" or item.count > 1):
            _need_slot(me, len(displaced))
        return displaced

    @classmethod
    def _places(cls, profile: Profile, item: Gear) -> Step:
        def hint(place: Place) -> Value:
            displaced = joined(*(other.name for other in cls.displaced(profile, item, place)))
            return say("farlands-instead-of", items=displaced) if displaced.parts else ""

        options = [
            tried(Option(p, say(f"place-{p}"), names=(p,)), partial(hint, p))
            for p in PLACES
            if p != item.place
        ]
        # With every place closed, a lack of slots or hands says more than a place that never fits.
        options.sort(key=lambda option: option.refusal is not None and "place" in option.refusal.values)
        first = next((option.value for option in options if not option.refusal), None)
        return Step("place", say("farlands-ask-place"), options, default=first, obvious=True)

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            need_a_choice(cls._places(profile, item))
            return say(f"place-{item.place}")

        yield cls._places(
            profile, owned(actor, (yield which((i for i in actor.items if not i.natural), hint)))
        )

    def do(self, play: Table, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        _move_to(play, me, item, self.place, self.displaced(profile, item, self.place))
        play.tell(
            "farlands-equipped",
            who=me,
            item=me.guard(item.name, say("something")),
            place=say(f"place-{self.place}"),
        )
