"""What is in the hands, what is within reach, and what lies on the ground."""

from typing import NamedTuple, cast

from rules.engine.gear import heaps
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.state.grid import Cell
from rules.engine.state.items import MOST_ITEMS, Place, replaced, with_item
from rules.farlands.character.profile import Profile
from rules.farlands.gear.items import BACKPACK, FISTS, Gear, Weapon
from rules.farlands.state import Fighter, GamePlay, GameSight, Pile

_TRAITS = ("food", "sleeps", "burns", "fuel", "trade", "materials")


class Arm(NamedTuple):
    """A weapon as it is being used. Bare hands have no item."""

    weapon: Weapon
    item: Gear | None = None

    @property
    def name(self) -> Value:
        return self.item.name if self.item else say("farlands-fists")

    @property
    def id(self) -> str:
        return self.item.id if self.item else ""

    @property
    def in_main_hand(self) -> bool:
        return bool(self.item and not self.item.off_hand)


BARE = Arm(FISTS)


def main_arm_works(profile: Profile) -> bool:
    return "no_main_arm" not in profile.flags and profile.fighter.turn.braced.get("broken_arm", True)


def usable(profile: Profile) -> list[Gear]:
    """Held weapons that a working hand can use, the main one first."""
    works, held = main_arm_works(profile), profile.fighter.held
    wielded = (item for item in held if item.weapon and not (item.two_handed and len(held) > 1))
    return [item for item in wielded if works or item.off_hand]


def melee_arm(profile: Profile) -> Arm | None:
    """None while the hands hold only something to shoot with."""
    weapons = usable(profile)
    if not weapons:
        return BARE
    return next((Arm(weapon, item) for item in weapons if (weapon := item.in_melee)), None)


def ranged_arm(profile: Profile) -> Arm | None:
    for item in usable(profile):
        if item.weapon and item.weapon.shoots and not (item.regripped and item.two_handed):
            return Arm(item.weapon, item)
    return None


def second_arm(profile: Profile) -> Arm | None:
    """The off-hand weapon of a pair."""
    arms = [Arm(weapon, item) for item in usable(profile) if (weapon := item.in_melee)]
    return arms[1] if len(arms) > 1 else None


def parrying_arm(profile: Profile) -> Arm | None:
    """A broken arm parries only in the stance, for which its save has been made."""
    arm = melee_arm(profile)
    if arm and arm.in_main_hand and profile.has("broken_arm") and not profile.has("parrying"):
        return second_arm(profile) or BARE
    return arm


def holding_arm(profile: Profile) -> Arm:
    """What may strike a held enemy: the weapon that holds it, fangs, or else a bare hand."""
    grip = profile.fighter.status("grappling")
    fit = (item for item in usable(profile) if item.natural or (grip and item.id == grip.means))
    return next((Arm(weapon, item) for item in fit if (weapon := item.in_melee)), BARE)


def reach(profile: Profile) -> int:
    """The length of the fighter's melee weapon."""
    return (melee_arm(profile) or BARE).weapon.length


def ammunition(fighter: Fighter, weapon: Weapon) -> Gear | None:
    """The most piercing ammunition within reach. None if the GM has waived the need for any."""
    fitting = [
        (item.ammunition.pierce, item)
        for item in fighter.items
        if item.ammunition and item.ammunition.kind == weapon.shoots and item.place != "packed"
    ]
    if not fitting and is_waived(fighter, "supply"):
        return None
    if not fitting:
        raise Refusal("farlands-no-ammunition", who=fighter.name).waivable("supply")
    return max(fitting, key=lambda pair: pair[0])[1]


def need_shot(fighter: Fighter, arm: Arm) -> None:
    ammunition(fighter, arm.weapon)
    if arm.item and arm.item.unloaded and not is_waived(fighter, "supply"):
        raise Refusal("farlands-unloaded", item=arm.name).waivable("supply")


def load_all(play: GamePlay, fighter: Fighter, quietly: bool = False) -> None:
    """Ammunition is used up as it is shot, so loading takes none."""
    for item in play.fresh(fighter).items:
        if item.fired:
            update(play, fighter, item.but(fired=0))
            if not quietly:
                play.tell("farlands-reloaded", who=fighter, item=fighter.guard(item.name, say("something")))


def free_slots(fighter: Fighter) -> int:
    slotted = (item for item in fighter.items if not (item.natural or (item.attire and item.place == "worn")))
    return fighter.slots - sum(
        1 if item.is_bundle else item.count for item in slotted if item.place != "packed"
    )


def room_for(fighter: Fighter, item: Gear) -> int:
    """How many of a stack that the fighter does not have within reach would fit there."""
    free = max(0, free_slots(fighter))
    if not item.is_bundle:
        return min(item.count, free)
    joins = len(with_item(fighter.items, placed(item, "ready"))) == len(fighter.items)
    return item.count if free or joins else 0


def free_hand(profile: Profile, item: Gear) -> bool | None:
    """Whether the item would go into the off hand; None if there is no hand for it."""
    held = [other for other in profile.fighter.held if other.id != item.id]
    if item.two_handed or any(other.two_handed for other in held):
        return None if held else False
    taken = {other.off_hand for other in held}
    prefers_off = not item.weapon or item.light or not main_arm_works(profile)
    return next((hand for hand in (prefers_off, not prefers_off) if hand not in taken), None)


def usual_hand(profile: Profile, item: Gear) -> bool:
    """Whether the item goes into the off hand. A weapon takes the main one, anything else a free one."""
    if item.weapon and not item.light:
        is_shouldered = not profile.sight.in_fight and any(held.unwieldy for held in profile.fighter.held)
        if is_shouldered and not item.two_handed:
            return True
        return not item.two_handed and not main_arm_works(profile)
    return free_hand(profile, item) is not False


def placed(item: Gear, place: Place, off_hand: bool = False) -> Gear:
    container = item.container if place == "packed" else BACKPACK
    return item.but(place=place, off_hand=off_hand, regripped=False, container=container)


def update(play: GamePlay, fighter: Fighter, item: Gear) -> Fighter:
    return play.change(fighter, items=replaced(play.fresh(fighter).items, item))


def take(play: GamePlay, fighter: Fighter, item: Gear, count: int = 1) -> Gear:
    """Take some of a stack out of the inventory."""
    update(play, fighter, item.but(count=item.count - count))
    return item.but(count=count, id=item.id if count == item.count else play.chance.new_id())


def add(play: GamePlay, fighter: Fighter, item: Gear) -> Fighter:
    return play.change(fighter, items=with_item(play.fresh(fighter).items, item))


def stow(play: GamePlay, fighter: Fighter, item: Gear) -> Fighter:
    """Add an item. What is of use in a fight goes within reach while slots last, and the rest is packed."""
    fighter = play.fresh(fighter)
    handy = item.holdable or item.ammunition or item.potion or item.scroll or item.first_aid
    at_hand = room_for(fighter, item) if (handy or item.burst) and item.sheathes else 0
    if at_hand == item.count:
        return add(play, fighter, placed(item, "ready"))
    # A stack is split only if the inventory has room for both parts.
    if at_hand and len(fighter.items) + 2 <= MOST_ITEMS:
        add(play, fighter, placed(item.but(id=play.chance.new_id(), count=at_hand), "ready"))
        item = item.but(count=item.count - at_hand)
    return add(play, fighter, placed(item, "packed"))


def alter(play: GamePlay, fighter: Fighter, item: Gear, changed: Gear) -> None:
    """Change one piece of an item. A piece of a stack leaves the stack, and gets an id of its own."""
    if item.count == 1:
        update(play, fighter, changed)
    else:
        stow(play, fighter, changed.but(id=take(play, fighter, item).id, count=1))


def listed(sight: GameSight, key: str, count: int = 1) -> Gear:
    """A copy of an entry of the item list, as yet without an id."""
    return cast("Gear", sight.ruleset.items[key]).but(count=count)


def with_traits(sight: GameSight, item: Gear) -> Gear:
    """Fill in from the item list the materials and uses that an item from an old campaign lacks."""
    if (entry := sight.ruleset.items.get(item.key)) is None:
        return item
    lacking = {
        name: getattr(entry, name) for name in _TRAITS if getattr(entry, name) and not getattr(item, name)
    }
    return item.but(**lacking) if lacking else item


def gain(play: GamePlay, fighter: Fighter, item: Gear) -> Value:
    """Stow something newly made or found, or leave it on the ground if there is no room. Gives its name."""
    item = item.but(id=play.chance.new_id())
    if len(play.fresh(fighter).items) < MOST_ITEMS:
        stow(play, fighter, item)
    else:
        heaps.leave(play, fighter.cell, item)
    return item.counted


def leave(play: GamePlay, owner: Fighter, cell: Cell, *items: Gear, bag: bool = False) -> None:
    pile = Pile(id=play.chance.new_id(), cell=cell, owner=owner.id, items=items, bag=bag)
    play.change_fight(piles=(*play.fight.piles, pile))


def drop(play: GamePlay, fighter: Fighter, *items: Gear) -> None:
    """Let things fall. Out of the fight, nothing stops their owner from gathering them up."""
    loose = [item for item in items if not item.natural]
    for item in loose:
        taken = take(play, fighter, item, item.count)
        if play.in_fight and fighter.id in play.fight.order:
            leave(play, fighter, play.fresh(fighter).cell, taken)
        else:
            stow(play, fighter, taken)
    if loose:
        play.tell("farlands-dropped", who=fighter, items=joined(*(item.name for item in loose)))


def recover(play: GamePlay, fighter: Fighter, pile: Pile) -> None:
    """Take a pile from the ground, each thing back where it was carried if there is room."""
    play.change_fight(piles=tuple(other for other in play.fight.piles if other.id != pile.id))
    for item in pile.items:
        profile = Profile(play, play.fresh(fighter))
        hand = free_hand(profile, item)
        if pile.bag:
            add(play, fighter, item)
        elif item.place == "held" and item.holdable and hand is not None and free_slots(profile.fighter) > 0:
            add(play, fighter, placed(item, "held", hand))
        else:
            stow(play, fighter, item)
