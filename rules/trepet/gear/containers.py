"""Containers and their contents, a fighter's load, and what it takes to get at an item."""

from rules.engine.language.phrases import Phrase, say
from rules.engine.referee.permits import is_waived
from rules.engine.state.items import Place
from rules.trepet.book import GameSight
from rules.trepet.character import traits
from rules.trepet.combat import ground
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter

BACKPACK = "backpack"
#: The second layer of a backpack, for what its type does not suit.
DEPTHS = "depths"
_COINS_TO_A_KILOGRAM = 1000


def boxes(fighter: Fighter, item: Gear) -> list[Gear]:
    """The containers around an item, the outermost first."""
    box = next((other for other in fighter.items if other.id == item.inside), None) if item.inside else None
    return [*boxes(fighter, box), box] if box else []


def contents(fighter: Fighter, box: Gear) -> list[Gear]:
    return [item for item in fighter.items if item.inside == box.id]


def depot_of(fighter: Fighter, item: Gear) -> Gear | None:
    outermost = (*boxes(fighter, item), item)[0]
    return outermost if outermost.depot else None


def loose(fighter: Fighter, place: Place) -> list[Gear]:
    return [item for item in fighter.items if item.place == place and not item.inside and not item.depot]


def weight_of(fighter: Fighter, item: Gear) -> float:
    """The item's weight, with its contents."""
    within = contents(fighter, item) if item.holds or item.depot else ()
    return round(item.weight * item.count + sum(weight_of(fighter, inner) for inner in within), 3)


def load(fighter: Fighter) -> float:
    things = sum(item.weight * item.count for item in fighter.items if not depot_of(fighter, item))
    return round(things + fighter.money // _COINS_TO_A_KILOGRAM, 3)


def backpack(fighter: Fighter) -> Gear | None:
    """The backpack that is worn in place of the campaign's plain one."""
    return next((item for item in fighter.items if item.litres and item.place == "worn"), None)


def backpack_litres(sight: GameSight, fighter: Fighter) -> int:
    worn = backpack(fighter)
    return worn.litres if worn else sight.options.backpack_litres


def packed_litres(fighter: Fighter) -> float:
    return round(sum(item.volume * item.count for item in loose(fighter, "packed")), 3)


def limits(sight: GameSight, fighter: Fighter) -> tuple[int, int]:
    """The comfortable load and the greatest."""
    extra, comfortable = traits.bonus(sight, fighter, "load"), sight.options.comfortable_load
    if "load" in fighter.pins:
        extra = fighter.pins["load"] - comfortable
    return max(1, comfortable + extra), max(1, max(comfortable, sight.options.greatest_load) + extra)


def is_hampered(sight: GameSight, fighter: Fighter) -> bool:
    return load(fighter) > limits(sight, fighter)[0] or any(
        box.unwieldy and contents(fighter, box) and not depot_of(fighter, box) for box in fighter.items
    )


def is_quick(fighter: Fighter, box: Gear) -> bool:
    if box.place == "packed" or box.quick == "never":
        return False
    worn = (other for other in fighter.items if other.quick == "single" and other.place != "packed")
    if box.quick == "single" and next(worn).id != box.id:
        return False
    return box.quick == "always" or len({item.name for item in contents(fighter, box)}) < 2


def layers(fighter: Fighter, item: Gear) -> list[str]:
    """What must be opened, a turn each, to get at the item in a fight."""
    packed = [BACKPACK] if item.place == "packed" and not depot_of(fighter, item) else []
    if packed and (worn := backpack(fighter)) and worn.suits and item.category not in worn.suits:
        packed.append(DEPTHS)
    return packed + [box.id for box in boxes(fighter, item) if not is_quick(fighter, box)]


def closed_layers(sight: GameSight, fighter: Fighter, item: Gear) -> list[str]:
    if not ground.is_fighting(sight, fighter):
        return []
    return [layer for layer in layers(fighter, item) if layer not in fighter.bout.opened]


def far_away(fighter: Fighter, item: Gear) -> Phrase | None:
    depot = depot_of(fighter, item)
    if depot and depot.away and not is_waived(fighter, "range"):
        return say("trepet-depot-away", depot=depot.name).waivable("range")
    return None


def left_behind(sight: GameSight, fighter: Fighter, item: Gear) -> Phrase | None:
    """In a fight a depot stays on its cell, and is reached from there or from the next."""
    depot, cell = depot_of(fighter, item), fighter.bout.baggage
    if not (depot and cell and sight.in_fight) or is_waived(fighter, "range"):
        return None
    if sight.map.is_beside(fighter.cell, cell):
        return None
    return say("trepet-depot-left-behind", depot=depot.name, cell=cell.label).waivable("range")


def out_of_reach(sight: GameSight, fighter: Fighter, item: Gear) -> Phrase | None:
    is_shut = closed_layers(sight, fighter, item) and not is_waived(fighter, "moment")
    too_far = far_away(fighter, item) or left_behind(sight, fighter, item)
    return too_far or (say("trepet-packed-away").waivable("moment") if is_shut else None)


def coins_out_of_reach(sight: GameSight, fighter: Fighter) -> Phrase | None:
    """Money lies in the backpack, unless a coin case is at hand."""
    if (
        not ground.is_fighting(sight, fighter)
        or BACKPACK in fighter.bout.opened
        or is_waived(fighter, "moment")
    ):
        return None
    if any("coins" in box.holds and not out_of_reach(sight, fighter, box) for box in fighter.items):
        return None
    return say("trepet-coins-packed").waivable("moment")


def known_items(sight: GameSight, fighter: Fighter) -> tuple[Gear, ...]:
    """The group sees only what an enemy holds in its hands."""
    if fighter.side == "party" or sight.viewer.knows_secrets:
        privy = sight.viewer.is_privy_to(fighter.id)
        return tuple(item for item in fighter.items if privy or not item.is_concealed)
    return tuple(item for item in fighter.items if item.place == "held")


def at_hand(sight: GameSight, fighter: Fighter) -> list[Gear]:
    return [item for item in known_items(sight, fighter) if not out_of_reach(sight, fighter, item)]


def is_sheltered(fighter: Fighter, item: Gear) -> bool:
    return any(box.sheltered or box.away for box in boxes(fighter, item))
