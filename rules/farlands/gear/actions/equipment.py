"""Taking things in hand and putting them away, in a fight and out of one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.scene import secret_items
from rules.engine.state.items import PLACES, Place
from rules.engine.steps.choices import Option, Step, Steps
from rules.engine.steps.prompts import need_a_choice, tried
from rules.farlands.book import Cost
from rules.farlands.character.conditions import out_of_fight
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import need_slot, owned, which_item
from rules.farlands.gear.items import Gear
from rules.farlands.prompts import AnytimeAction
from rules.farlands.state import Fighter, GamePlay, GameSight, Turn


def _slowed(turn: Turn, metres: int) -> Turn:
    return turn.but(metres=turn.metres + metres)


def _price(cost: Cost, fighter: Fighter, metres: int) -> Value:
    lost = fighter.guard(say("farlands-metres-lost", metres=metres)) if metres else ""
    return joined(budget.cost_name(cost), lost)


_OFF_HAND = Field(False, description="Take a one-handed weapon in the off hand, beside the main one.")


def _hand(profile: Profile, item: Gear, off_hand: bool) -> bool:
    return (off_hand and not item.two_handed) or hands.usual_hand(profile, item)


def _displaced(profile: Profile, item: Gear, off_hand: bool) -> list[Gear]:
    """What leaves the hands so that this item can be held."""
    displaced = hands.in_the_way(profile, item, _hand(profile, item, off_hand))
    if any(other.natural for other in displaced) and not profile.waives("load"):
        raise Refusal("farlands-no-free-hand").waivable("load")
    return [other for other in displaced if not other.natural]


def _instead_of(displaced: list[Gear]) -> Value:
    return say("farlands-instead-of", items=joined(*(item.name for item in displaced))) if displaced else ""


def _which_hand(profile: Profile, item: Gear, hint: Callable[[bool], Value]) -> Steps:
    """Only a second one-handed weapon leaves a choice."""
    armed = any(
        other.weapon and not other.two_handed and not other.off_hand for other in profile.fighter.held
    )
    if armed and item.weapon and not item.two_handed and not hands.usual_hand(profile, item):
        options = [
            tried(Option(off, say(f"farlands-hand-{name}"), names=(name,)), partial(hint, off))
            for off, name in ((False, "main"), (True, "off"))
        ]
        yield Step("off_hand", say("farlands-ask-hand"), options, default=False)


def _move_to(
    play: GamePlay, fighter: Fighter, item: Gear, place: Place, off_hand: bool, displaced: list[Gear]
) -> None:
    """The displaced are put away last, so that they are packed if the slots have run out."""
    aside = [hands.take(play, fighter, other, other.count) for other in displaced]
    taken = hands.take(play, fighter, item, 1 if place in ("held", "worn") else item.count)
    hands.add(play, fighter, hands.placed(taken, place, off_hand and place == "held"))
    for other in aside:
        hands.stow(play, fighter, other)


class Draw(PaidAction):
    """Take an item in hand, or out of the pack: on the move if it is within reach, or as a Full action."""

    type: Literal["draw"] = "draw"
    item: str
    off_hand: bool = _OFF_HAND

    label = "farlands-action-draw"
    icon = "sword"
    commands = ("draw",)

    @classmethod
    def plan(cls, profile: Profile, item: Gear, off_hand: bool) -> tuple[Cost, int, list[Gear]]:
        me = profile.fighter
        if item.natural or not (item.place == "packed" or (item.place == "ready" and item.holdable)):
            raise Refusal("not-an-option")
        displaced = _displaced(profile, item, off_hand) if item.holdable else []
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
    def _hint(cls, profile: Profile, item: Gear, off_hand: bool = False) -> Value:
        cost, metres, displaced = cls.plan(profile, item, off_hand)
        return joined(_price(cost, profile.fighter, metres), _instead_of(displaced))

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        ready = [item for item in me.items if item.place == "ready" and item.holdable]
        packed = [item for item in me.items if item.place == "packed" and not item.natural]
        step = which_item(items := [*ready, *packed], partial(cls._hint, profile))
        # What cannot be held only comes within reach, where it stays a secret.
        options = [
            secret_items.exposing(option, item) if item.holdable else option
            for option, item in zip(step.options, items, strict=True)
        ]
        item = owned(me, (yield replace(step, options=options)))
        yield from _which_hand(profile, item, partial(cls._hint, profile, item))

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        cost, metres, displaced = self.plan(profile, item, self.off_hand)
        budget.commit(play, me, _slowed(budget.after(profile, cost), metres))
        hands.drop(play, me, *(other for other in displaced if not other.sheathes))
        _move_to(
            play,
            me,
            item,
            "held" if item.holdable else "ready",
            _hand(profile, item, self.off_hand),
            [other for other in displaced if other.sheathes],
        )
        play.tell("farlands-drew", who=me, item=item.name)


class Stow(PaidAction):
    """Put away what a hand holds, on the move, for half of one's speed."""

    type: Literal["stow"] = "stow"
    item: str

    label = "farlands-action-stow"
    icon = "archive"
    cost = "on_move"

    @classmethod
    def _stowable(cls, profile: Profile) -> list[Gear]:
        return [item for item in profile.fighter.held if item.sheathes and not item.natural]

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        yield which_item(
            cls._stowable(profile), lambda _: _price("on_move", profile.fighter, profile.speed.total // 2)
        )

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = play.fresh(profile.fighter), owned(profile.fighter, self.item)
        if item not in self._stowable(profile):
            raise Refusal("not-an-option")
        budget.commit(play, me, _slowed(me.turn, profile.speed.total // 2))
        hands.add(play, me, hands.placed(hands.take(play, me, item, item.count), "ready"))
        play.tell("farlands-stowed", who=me, item=item.name)


class Equip(AnytimeAction):
    """Out of a fight, take an item in hand, put it on, keep it within reach or pack it."""

    type: Literal["equip"] = "equip"
    item: str
    place: Place
    off_hand: bool = _OFF_HAND

    label = "farlands-action-equip"
    icon = "shirt"
    commands = ("equip",)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)

    @classmethod
    def displaced(cls, profile: Profile, item: Gear, place: Place, off_hand: bool = False) -> list[Gear]:
        me = profile.fighter
        fits = {
            "held": item.holdable,
            "worn": bool(item.worn_on),
            "ready": item.sheathes and not item.worn_on,
        }
        if place == item.place or item.natural or not fits.get(place, True):
            raise Refusal("farlands-wrong-place", item=item.name, place=say(f"place-{place}"))
        displaced = _displaced(profile, item, off_hand) if place == "held" else []
        displaced += [
            other for other in me.items if other.place == place == "worn" and other.worn_on == item.worn_on
        ]
        if place != "packed" and not item.attire and (item.place == "packed" or item.count > 1):
            need_slot(me, len(displaced))
        return displaced

    @classmethod
    def _places(cls, profile: Profile, item: Gear) -> Step:
        def hint(place: Place) -> Value:
            return _instead_of(cls.displaced(profile, item, place))

        options = [
            tried(Option(p, say(f"place-{p}"), names=(p,)), partial(hint, p))
            for p in PLACES
            if p != item.place
        ]
        options = [secret_items.exposing(o, item) if o.value in ("held", "worn") else o for o in options]
        # With every place closed, a lack of slots or hands says more than a place that never fits.
        options.sort(key=lambda option: option.refusal is not None and "place" in option.refusal.values)
        first = next((option.value for option in options if not option.refusal), None)
        return Step("place", say("farlands-ask-place"), options, default=first, obvious=True)

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        # Whatever is out can be packed.
        if all(item.natural or item.place == "packed" for item in actor.items):
            super().probe(sight, actor)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            need_a_choice(cls._places(profile, item))
            return say(f"place-{item.place}")

        # Of two things with one name, a typed command means the one that is not yet in use.
        loose = sorted((i for i in actor.items if not i.natural), key=lambda i: i.place in ("held", "worn"))
        item = owned(actor, (yield which_item(loose, hint)))
        if (yield cls._places(profile, item)) == "held":
            yield from _which_hand(
                profile, item, lambda off: _instead_of(cls.displaced(profile, item, "held", off))
            )

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item = profile.fighter, owned(profile.fighter, self.item)
        displaced = self.displaced(profile, item, self.place, self.off_hand)
        _move_to(play, me, item, self.place, _hand(profile, item, self.off_hand), displaced)
        play.tell(
            "farlands-equipped",
            who=me,
            item=me.guard(item.name, say("something")),
            place=say(f"place-{self.place}"),
        )
