"""Moving things: to the hands, the body, the quick inventory, the backpack, containers and depots."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.engine.gear import heaps
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.engine.state.items import MOST_ITEMS, Item, Place, replaced, with_item
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import body, wounds
from rules.trepet.combat import ground
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter

#: A quick slot takes one thing of any size, or a stack of up to so many litres or potions.
_SLOT_LITRES, _SLOT_POTIONS = 2, 2
#: How many containers of one name can be worn.
_WORN_ALIKE = 2


@dataclass(frozen=True)
class Spot:
    """Somewhere that an item could go."""

    key: str
    label: Value
    place: Place
    arm: str | None = None
    inside: str | None = None
    refusal: Phrase | None = None
    #: How many of a stack fit, if not all of it does.
    room: int | None = None


def spots(sight: GameSight, fighter: Fighter, item: Gear) -> Iterator[Spot]:
    """Every place for the item but the one where it is."""
    if item.depot:
        return
    weight = containers.weight_of(fighter, item)
    others = fighter.but(items=tuple(i for i in fighter.items if item.id not in (i.id, i.inside)))
    borne = item in fighter.items and not containers.depot_of(fighter, item)
    here = (item.place, item.inside, item.arm if item.place == "held" and item.hands == 1 else None)
    for spot in (*_on_the_body(sight, others, item), *_put_away(sight, others, item)):
        if (spot.place, spot.inside, spot.arm) == here and item in fighter.items:
            continue
        depot = containers.depot_of(others, item.but(inside=spot.inside))
        heavy = None if borne and not depot else _too_heavy(sight, others, depot, weight)
        yield replace(spot, refusal=spot.refusal or heavy)


def _too_heavy(sight: GameSight, fighter: Fighter, depot: Gear | None, weight: float) -> Phrase | None:
    if depot:
        name, most, borne = depot.name, depot.capacity, containers.weight_of(fighter, depot)
    else:
        name, most, borne = fighter.name, containers.limits(sight, fighter)[1], containers.load(fighter)
    excess = round(borne + weight - most, 3)
    if excess > 0 and weight and not is_waived_now(sight, fighter, "load"):
        return say("trepet-too-heavy", who=name, most=most, excess=show_fraction(excess)).waivable("load")
    return None


def _on_the_body(sight: GameSight, fighter: Fighter, item: Gear) -> Iterator[Spot]:
    parts, arms = body.body_of(sight, fighter).parts, body.parts_of(sight, fighter, "arm")

    def hindrance(needed: list[str]) -> Phrase | None:
        hurt = [arm for arm in needed if not body.is_arm_usable(sight, fighter, arm)]
        return say("trepet-arm-useless", arm=parts[hurt[0]].name).waivable("status") if hurt else None

    if item.hands == 0:
        alike = sum(other.place == "worn" and other.name == item.name for other in fighter.items)
        is_full = item.holds and alike >= _WORN_ALIKE and not is_waived(fighter, "load")
        full = say("trepet-worn-enough", item=item.name, most=_WORN_ALIKE).waivable("load")
        yield Spot("worn", say("place-worn"), "worn", refusal=full if is_full else None)
    elif item.hands == 1:
        yield from (Spot(arm, parts[arm].name, "held", arm, refusal=hindrance([arm])) for arm in arms)
    elif len(arms) >= 2:
        yield Spot("held", say("place-held"), "held", refusal=hindrance(arms))


def _quick_slot(sight: GameSight, fighter: Fighter, item: Gear) -> Spot:
    spot, slots = Spot("ready", say("place-ready"), "ready"), sight.options.quick_slots
    if is_waived(fighter, "load"):
        return spot
    ready = containers.loose(fighter, "ready")
    if sum(not _stacks(other, item) for other in ready) >= slots:
        return replace(spot, refusal=say("trepet-quick-full", slots=slots).waivable("load"))
    if item.category == "potion":
        most = _SLOT_POTIONS
    elif item.volume:
        most = max(1, int(round(_SLOT_LITRES / item.volume, 3)))
    else:
        return spot
    room = most - sum(other.count for other in ready if _stacks(other, item))
    if room <= 0:
        return replace(spot, refusal=say("trepet-slot-full", item=item.name, most=most).waivable("load"))
    return replace(spot, room=room) if room < item.count else spot


def _put_away(sight: GameSight, fighter: Fighter, item: Gear) -> Iterator[Spot]:
    litres, crammed = containers.backpack_litres(sight, fighter), is_waived(fighter, "load")
    yield _quick_slot(sight, fighter, item)
    known = containers.known_items(sight, fighter)
    for box in (box for box in known if box.takes(item)):
        free = box.slots - sum(other.count for other in containers.contents(fighter, box))
        full = say(
            "trepet-container-full", item=box.name, slots=box.slots, free=free, need=item.count
        ).waivable("load")
        place: Place = "packed" if box.place == "packed" else "ready"
        yield Spot(box.id, box.name, place, None, box.id, full if item.count > free and not crammed else None)
    excess = round(containers.packed_litres(fighter) + item.volume * item.count - litres, 3)
    full = say("trepet-backpack-full", litres=litres, excess=show_fraction(excess)).waivable("load")
    fits = excess <= 0 or not item.volume or crammed
    yield Spot("packed", say("place-packed"), "packed", refusal=None if fits else full)
    yield from (Spot(depot.id, depot.name, "packed", inside=depot.id) for depot in known if depot.depot)


def _stacks(first: Gear, second: Gear) -> bool:
    """Whether the second would join the first in its slot. A namesake of another make takes its own."""
    where = {key: getattr(first, key) for key in ("id", "count", "place", "inside")}
    return not first.holds and second.but(**where) == first


def displaced(sight: GameSight, fighter: Fighter, item: Gear, spot: Spot) -> list[Gear]:
    """The items now in the hands that this one needs, or worn where it would be."""
    if spot.place == "worn":
        worn = (other for other in fighter.items if other.place == "worn" and other.id != item.id)
        return [other for other in worn if not other.innate and _rivals(other, item)]
    needed = set(body.arms_holding(sight, fighter, item.but(place=spot.place, arm=spot.arm or item.arm)))
    others = (other for other in fighter.items if other.id != item.id)
    return [other for other in others if needed.intersection(body.arms_holding(sight, fighter, other))]


def _rivals(first: Gear, second: Gear) -> bool:
    """A body part takes one piece of armour, and of like artefacts or backpacks only one is worn."""
    if first.litres and second.litres:
        return True
    return bool(set(first.covers) & set(second.covers)) or (first.name == second.name and not first.holds)


def put(play: GamePlay, fighter: Fighter, item: Gear, spot: Spot) -> None:
    """Move an item, with its contents. Only one of a stack is taken in hand or put on."""
    items = play.fresh(fighter).items
    moved = item.but(place=spot.place, inside=spot.inside, arm=spot.arm or item.arm)
    in_use = spot.place in ("held", "worn")
    if in_use and item.count > 1:
        rest = replaced(items, item.but(count=item.count - 1))
        items = (*rest, moved.but(id=play.chance.new_id(), count=1))
    elif in_use or item.holds:
        within = "packed" if spot.place == "packed" else "ready"
        items = tuple(i.but(place=within) if i.inside == item.id else i for i in replaced(items, moved))
    elif spot.room:
        rest = replaced(items, item.but(count=item.count - spot.room))
        items = with_item(rest, moved.but(id=play.chance.new_id(), count=spot.room))
    else:
        items = with_item(replaced(items, item.but(count=0)), moved)
    play.change(fighter, items=items)


def hindrance(sight: GameSight, fighter: Fighter, item: Gear, spot: Spot | None = None) -> Phrase | None:
    """Why the item cannot be taken from where it is, or put in the spot."""
    if spot:
        return spot.refusal or hindrance(sight, fighter, item.but(place=spot.place, inside=spot.inside))
    is_armour = item.place == "worn" and item.category == "armour"
    if is_armour and ground.is_fighting(sight, fighter) and not is_waived(fighter, "moment"):
        return say("trepet-armour-in-fight").waivable("moment")
    if item.litres and item.place == "worn" and not is_waived(fighter, "load"):
        plain = sight.options.backpack_litres
        if containers.packed_litres(fighter) > plain:
            return say("trepet-backpack-not-emptied", item=item.name, litres=plain).waivable("load")
    return containers.out_of_reach(sight, fighter, item)


def update(play: GamePlay, fighter: Fighter, item: Gear) -> None:
    """Replace the fighter's item of the same id. At a count of 0 it is gone."""
    play.change(fighter, items=replaced(play.fresh(fighter).items, item))


def spend(play: GamePlay, fighter: Fighter, item: Gear) -> None:
    update(play, fighter, item.but(count=item.count - 1))


class TrepetItemHooks(ItemHooks):
    def grant_item(self, play: GamePlay, fighter: Fighter, item: Item) -> None:
        """What there is no room or strength for stays on the ground, so that nothing is lost."""
        before = play.fresh(fighter)
        try:
            _stow(play, before, Gear.model_validate(item), gift=True)
        except Refusal as refusal:
            # A heap is in plain view, and would betray a secret.
            if item.secret or before.hidden:
                raise
            heaps.leave(play, play.put(before).cell, item)
            play.tell("trepet-left-on-ground", item=item.counted, reason=before.guard(refusal.phrase))

    def remove_item(self, play: GamePlay, fighter: Fighter, item: Gear, count: int) -> Gear:
        """A container leaves its contents behind, and a depot must be empty."""
        fighter = play.fresh(fighter)
        # Whoever searches the fallen does not wait for them to open their backpack.
        if reason := hindrance(play, fighter, item) if fighter.awake else containers.far_away(fighter, item):
            raise Refusal.of(reason)
        if item.depot and containers.contents(fighter, item):
            raise Refusal("trepet-depot-not-empty", depot=item.name)
        kept = replaced(fighter.items, item.but(count=item.count - count))
        if count == item.count:
            kept = tuple(
                i.but(inside=item.inside, place="packed") if i.inside == item.id else i for i in kept
            )
        play.change(fighter, items=kept)
        return item.but(id=play.chance.new_id(), count=count, place="packed", inside=None, arm="right_arm")

    def spare_load(self, sight: GameSight, fighter: Fighter) -> float:
        carriers = (
            item for item in fighter.items if item.depot == "carrier" and not (item.away or item.site)
        )
        drawn = sum(max(0, each.capacity - containers.weight_of(fighter, each)) for each in carriers)
        own = containers.limits(sight, fighter)[0] - containers.load(fighter) if fighter.awake else 0
        return drawn + max(0, own)

    def pick_up_item(self, play: GamePlay, fighter: Fighter, item: Item) -> None:
        _stow(play, fighter, Gear.model_validate(item), gift=False)

    def money_out_of_reach(self, sight: GameSight, fighter: Fighter) -> Phrase | None:
        return containers.coins_out_of_reach(sight, fighter)

    def pay_for_handling(self, play: GamePlay, fighter: Fighter, item: Gear) -> None:
        """Handling is free, since the two methods above refuse what needs the backpack opened first."""
        wounds.need_awake(fighter)


def _stow(play: GamePlay, fighter: Fighter, item: Gear, gift: bool) -> None:
    """Stow the item where it is of use at once, else wherever there is room. A gift needs nothing opened."""
    fighter, item = play.fresh(fighter), item.but(place="packed", inside=None)
    if item.count > 1 and (item.holds or item.depot):
        # Each container has contents of its own, so containers never stack.
        if len(fighter.items) + item.count > MOST_ITEMS:
            raise Refusal("too-many-items", who=fighter.name, limit=MOST_ITEMS)
        for _ in range(item.count):
            _stow(play, fighter, item.but(id=play.chance.new_id(), count=1), gift)
        return
    if item.depot:
        play.change(fighter, items=(*fighter.items, item))
        return
    rank = partial(_rank, play, fighter, item)
    reasons = {}
    for spot in sorted(filter(rank, spots(play, fighter, item)), key=rank):
        lacking = spot.refusal or containers.far_away(fighter, item.but(inside=spot.inside))
        reason = lacking if gift else hindrance(play, fighter, item, spot)
        if reason is None:
            put(play, play.change(fighter, items=(*fighter.items, item)), item, spot)
            return
        reasons[spot.key] = reason
    raise Refusal.of(reasons["packed"])


def _rank(sight: GameSight, fighter: Fighter, item: Gear, spot: Spot) -> int:
    """How well a spot suits a new item: 1 is the best, and 0 is none at all."""
    if spot.place in ("held", "worn") and item.secret:
        return 0
    if spot.place == "held":
        free = not displaced(sight, fighter, item, spot)
        if free and item.die:
            return 1
        return 6 if free and item.count == 1 else 0
    if spot.place == "worn":
        worn = (other for other in fighter.items if other.place == "worn")
        return int(not any(other.name == item.name or _rivals(other, item) for other in worn))
    if spot.inside:
        return 4 if containers.depot_of(fighter, item.but(inside=spot.inside)) else 1
    if spot.place == "ready":
        if spot.room:
            return 0
        return 2 if item.use or item.die or item.category == "ammunition" else 5
    return 3


def hand_over(play: GamePlay, hero: Fighter, item: Gear) -> None:
    """Give the hero a new item like this one, and tell the table."""
    play.tell("item-given", who=hero, item=item.counted)
    play.hooks(ItemHooks).grant_item(play, hero, item.but(id=play.chance.new_id()))
