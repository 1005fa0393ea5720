"""Actions that take items in hand, put them away, and reload or regrip a weapon."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.gear import secret_items
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.state.items import PLACES, Place
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step
from rules.engine.steps.prompts import keyed_options, need_a_choice, tried
from rules.farlands.book import Cost
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item, need_packable, need_slot, owned, which_item
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter, GamePlay, GameSight, Turn


def _slowed(turn: Turn, metres: int) -> Turn:
    return turn.but(metres=turn.metres + metres)


def _price(cost: Cost, fighter: Fighter, metres: int) -> Value:
    lost = fighter.guard(say("farlands-metres-lost", metres=metres)) if metres else ""
    return joined(budget.cost_name(cost), lost)


#: For a request, whose place is checked once its hand is known.
_ANY_PLACE = Step("place", "", keyed_options("place", PLACES))
_OFF_HAND = Field(False, description="Take a one-handed weapon in the off hand, beside the main one.")


def _hand(profile: Profile, item: Gear, off_hand: bool) -> bool:
    return (off_hand and not item.two_handed) or hands.usual_hand(profile, item)


def _displaced(profile: Profile, item: Gear, off_hand: bool) -> list[Gear]:
    """The items that leave the hands so that this one can be held."""
    hand, held = _hand(profile, item, off_hand), [i for i in profile.fighter.held if i.id != item.id]
    both = [other for other in held if item.two_handed or (other.two_handed and not other.unwieldy)]
    displaced = [other for other in held if other in both or other.off_hand == hand]
    if any(other.natural for other in displaced) and not profile.waives("load"):
        raise Refusal("farlands-no-free-hand").waivable("load")
    return [other for other in displaced if not other.natural]


def _instead_of(displaced: list[Gear]) -> Value:
    return say("farlands-instead-of", items=joined(*(item.name for item in displaced))) if displaced else ""


def _ask_hand(profile: Profile, item: Gear, hint: Callable[[bool], Value], unasked: bool) -> Asking[bool]:
    """Whether to use the off hand. Only a second one-handed weapon is asked about."""
    armed = any(i.weapon and not i.two_handed and not i.off_hand for i in profile.fighter.held)
    if not armed or not item.weapon or item.two_handed or hands.usual_hand(profile, item):
        return unasked
    options = [
        tried(Option(off, say(f"farlands-hand-{name}"), names=(name,)), partial(hint, off))
        for off, name in ((False, "main"), (True, "off"))
    ]
    return bool((yield Step("off_hand", say("farlands-ask-hand"), options, default=False)))


def _move_to(
    play: GamePlay, fighter: Fighter, item: Gear, place: Place, off_hand: bool, displaced: list[Gear]
) -> None:
    """Displaced items are put away last, so that they are packed if the slots have run out."""
    aside = [hands.take(play, fighter, other, other.count) for other in displaced]
    count = 1 if place in ("held", "worn") else item.count
    if place == "ready" and item.place == "packed" and not is_waived(fighter, "load"):
        count = hands.room_for(play.fresh(fighter), item)
    taken = hands.take(play, fighter, item, count)
    hands.add(play, fighter, hands.placed(taken, place, off_hand and place == "held"))
    for other in aside:
        hands.stow(play, fighter, other)


def _tell_shouldered(play: GamePlay, fighter: Fighter) -> None:
    held = play.fresh(fighter).held
    if len(held) > 1 and (long := next((item for item in held if item.unwieldy), None)):
        play.tell("farlands-shouldered", who=fighter, item=long.name)


def _draw(profile: Profile, item: Gear, off_hand: bool) -> tuple[Cost, int, list[Gear]]:
    """What drawing the item takes: an action, metres of movement, and the items that make way for it."""
    if item.natural or not (item.place == "packed" or (item.place == "ready" and item.holdable)):
        raise Refusal("not-an-option")
    displaced = _displaced(profile, item, off_hand) if item.holdable else []
    cost: Cost = "full" if item.place == "packed" else "on_move"
    budget.after(profile, cost)
    if item.place == "packed":
        need_slot(profile.fighter, len(displaced))
    if cost == "full":
        return cost, 0, displaced
    return cost, profile.speed.total // 2 if any(other.sheathes for other in displaced) else 1, displaced


class Draw(PaidAction, type="draw"):
    """Take an item in hand, or out of the pack: on the move if it is within reach, or as a Full action."""

    item: str
    off_hand: bool = _OFF_HAND

    icon = "sword"
    commands = ("draw",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear, off_hand: bool = False) -> Value:
            cost, metres, displaced = _draw(profile, item, off_hand)
            return joined(_price(cost, actor, metres), _instead_of(displaced))

        if self.is_request:
            item = yield from ask_item(self, actor, (), hint)
        else:
            items = [item for item in actor.items if item.place == "ready" and item.holdable]
            items += [item for item in actor.items if item.place == "packed" and not item.natural]

            def warned(option: Option) -> Option:
                # What cannot be held only comes within reach, where it stays a secret.
                drawn = owned(actor, str(option.value))
                return secret_items.exposing(option, drawn) if drawn.holdable else option

            item = owned(actor, (yield which_item(items, hint).with_each(warned)))
        off_hand = yield from _ask_hand(profile, item, partial(hint, item), self.off_hand)
        cost, metres, displaced = _draw(profile, item, off_hand)

        def change(play: GamePlay) -> None:
            budget.commit(play, actor, _slowed(budget.after(profile, cost), metres))
            hands.drop(play, actor, *(other for other in displaced if not other.sheathes))
            sheathed = [other for other in displaced if other.sheathes]
            place: Place = "held" if item.holdable else "ready"
            _move_to(play, actor, item, place, _hand(profile, item, off_hand), sheathed)
            play.tell("farlands-drew", who=actor, item=item.name)
            if item.holdable:
                _tell_shouldered(play, actor)

        return change


class Stow(PaidAction, type="stow"):
    """Put away what a hand holds, on the move, for half of one's speed."""

    item: str

    icon = "archive"
    cost = "on_move"

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        metres = Profile(sight, actor).speed.total // 2
        stowable = [item for item in actor.held if item.sheathes and not item.natural]
        item = owned(actor, (yield which_item(stowable, lambda _: _price("on_move", actor, metres))))

        def change(play: GamePlay) -> None:
            budget.commit(play, actor, _slowed(play.fresh(actor).turn, metres))
            hands.add(play, actor, hands.placed(hands.take(play, actor, item, item.count), "ready"))
            play.tell("farlands-stowed", who=actor, item=item.name)

        return change


def _making_way(profile: Profile, item: Gear, place: Place, off_hand: bool = False) -> list[Gear]:
    """The items that leave a place so that this one can take it."""
    me = profile.fighter
    fits = {"held": item.holdable, "worn": bool(item.worn_on), "ready": item.sheathes and not item.worn_on}
    if place == item.place or item.natural or not fits.get(place, True):
        raise Refusal("farlands-wrong-place", item=item.name, place=say(f"place-{place}"))
    if place == "packed":
        need_packable(me, item)
    displaced = _displaced(profile, item, off_hand) if place == "held" else []
    if place == "worn":
        displaced = [other for other in me.items if other.place == "worn" and other.worn_on == item.worn_on]
    if place != "packed" and not item.attire and item.place == "packed":
        need_slot(me, len(displaced))
    return displaced


def _places(profile: Profile, item: Gear) -> Step:
    def hint(place: Place) -> Value:
        return _instead_of(_making_way(profile, item, place))

    others = [place for place in PLACES if place != item.place]
    options = [tried(Option(p, say(f"place-{p}"), names=(p,)), partial(hint, p)) for p in others]
    options = [secret_items.exposing(o, item) if o.value in ("held", "worn") else o for o in options]
    # With every place closed, a lack of slots or hands says more than a place that never fits.
    options.sort(key=lambda option: option.refusal is not None and "place" in option.refusal.values)
    first = next((option.value for option in options if not option.refusal), None)
    return Step("place", say("farlands-ask-place"), options, default=first, obvious=True)


class Equip(PeacetimeAction, type="equip"):
    """Out of a fight, take an item in hand, put it on, keep it within reach or pack it."""

    item: str
    place: Place
    off_hand: bool = _OFF_HAND

    icon = "shirt"
    commands = ("equip",)

    def probe(self, sight: GameSight, actor: Fighter) -> None:
        # Any item that is not packed can be, so only an actor with none needs the costly trial.
        if all(item.natural or item.place == "packed" for item in actor.items):
            super().probe(sight, actor)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def hint(item: Gear) -> Value:
            need_a_choice(_places(profile, item))
            return say(f"place-{item.place}")

        def hand_hint(off_hand: bool) -> Value:
            return _instead_of(_making_way(profile, item, "held", off_hand))

        # Of two things with one name, a typed command means the one that is not yet in use.
        loose = sorted((i for i in actor.items if not i.natural), key=lambda i: i.place in ("held", "worn"))
        item = yield from ask_item(self, actor, loose, hint)
        place = yield _ANY_PLACE if self.is_request else _places(profile, item)
        off_hand = False
        if place == "held":
            off_hand = yield from _ask_hand(profile, item, hand_hint, self.off_hand)
        displaced = _making_way(profile, item, place, off_hand)

        def change(play: GamePlay) -> None:
            _move_to(play, actor, item, place, _hand(profile, item, off_hand), displaced)
            name = actor.guard(item.name, say("something"))
            play.tell("farlands-equipped", who=actor, item=name, place=say(f"place-{place}"))
            if place == "held":
                _tell_shouldered(play, actor)

        return change


def _ranged_weapon(sight: GameSight, actor: Fighter) -> Gear:
    for item in actor.held:
        if item.weapon and item.weapon.shoots and (item.two_handed or not item.regripped):
            return item
    raise Irrelevant("farlands-nothing-to-shoot")


class Regrip(PaidAction, type="regrip"):
    """Turn the ranged weapon in hand into a club, or back."""

    icon = "refresh-cw"
    cost = "on_move"
    actor_conditions = (_ranged_weapon,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        item = _ranged_weapon(sight, actor)

        def change(play: GamePlay) -> None:
            hands.update(play, actor, item.but(regripped=not item.regripped))
            grip = "shoot" if item.regripped else "strike"
            play.tell("farlands-regripped", who=actor, item=item.name, grip=grip)

        return change


def _fired_weapon(sight: GameSight, actor: Fighter) -> tuple[Gear, int]:
    """The weapon to reload, and the number of actions that reloading takes."""
    for item in actor.held:
        if item.weapon and item.fired:
            hands.ammunition(actor, item.weapon)
            return item, item.weapon.reload_actions
    raise Irrelevant("farlands-nothing-to-reload")


class Reload(PaidAction, type="reload"):
    """Put one action into reloading. Any other action in between starts it afresh."""

    icon = "rotate-cw"
    commands = ("reload",)
    cost = "extra"
    actor_conditions = (_fired_weapon,)

    def uses_arm(self, profile: Profile) -> bool:
        return True

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        (item, needed), done = _fired_weapon(sight, actor), actor.reloading + 1

        def change(play: GamePlay) -> None:
            if done < needed:
                play.change(actor, reloading=done)
                play.tell("farlands-reloading", who=actor, item=item.name, done=done, needed=needed)
            else:
                hands.update(play, actor, item.but(fired=0))
                play.tell("farlands-reloaded", who=actor, item=item.name)

        return change
