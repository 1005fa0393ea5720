"""Taking things in hand and putting them away, in a fight and out of one."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.core.choices import Option, Step, Steps
from rules.core.items import PLACES, Place
from rules.core.phrases import Refusal, Value, joined, say
from rules.farlands import budget, hands
from rules.farlands.actions.choosing import (
    Deed,
    Errand,
    need_a_choice,
    need_slot,
    out_of_fight,
    owned,
    tried,
    which,
)
from rules.farlands.book import Cost
from rules.farlands.gear import Gear
from rules.farlands.profile import Profile
from rules.farlands.state import Fighter, Table, Turn, View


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
            need_slot(me, len(displaced))
            return "full", 0, displaced
        budget.after(profile, "on_move")
        if item.count > 1:
            need_slot(me, len(displaced))
        return (
            "on_move",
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
    cost = "on_move"

    @classmethod
    def _stowable(cls, profile: Profile) -> list[Gear]:
        return [item for item in profile.fighter.held if item.sheathes and not item.natural]

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which(
            cls._stowable(profile), lambda _: _price("on_move", profile.fighter, profile.speed.total // 2)
        )

    def do(self, play: Table, profile: Profile) -> None:
        me, item = play.fresh(profile.fighter), owned(profile.fighter, self.item)
        if item not in self._stowable(profile):
            raise Refusal("not-an-option")
        budget.commit(play, me, _slowed(me.turn, profile.speed.total // 2))
        hands.add(play, me, hands.placed(hands.take(play, me, item, item.count), "ready"))
        play.tell("farlands-stowed", who=me, item=item.name)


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
            need_slot(me, len(displaced))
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
