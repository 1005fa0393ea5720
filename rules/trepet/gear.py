"""Where things are kept: hands, the body, the quick inventory, the backpack and containers."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.items import Place, replaced, with_item
from rules.core.phrases import Phrase, Text, Value, joined, say
from rules.trepet import body, pool, rounds
from rules.trepet.book import Act, Book, View
from rules.trepet.state import Fighter, Gear

QUICK_SLOTS = 4
BACKPACK_LITRES = 30
BACKPACK = "backpack"


@dataclass(frozen=True)
class Spot:
    """Somewhere that an item could go."""

    key: str
    label: Value
    place: Place
    arm: str | None = None
    inside: str | None = None
    refusal: Phrase | None = None


def known_items(sight: View, fighter: Fighter) -> tuple[Gear, ...]:
    """The group sees only what an enemy holds in its hands."""
    if fighter.side == "party" or sight.viewer.knows_secrets:
        return fighter.items
    return tuple(item for item in fighter.items if item.place == "held")


def closed_layers(sight: View, fighter: Fighter, item: Gear) -> list[str]:
    """What must be opened, a turn each, to get at the item in a fight."""
    if item.place != "packed" or not rounds.is_fighting(sight, fighter):
        return []
    return [layer for layer in (BACKPACK, item.inside) if layer and layer not in fighter.bout.opened]


def _loose(fighter: Fighter, place: Place) -> list[Gear]:
    return [item for item in fighter.items if item.place == place and not item.inside]


def packed_litres(fighter: Fighter) -> float:
    return sum(item.volume * item.count for item in _loose(fighter, "packed"))


def spots(sight: View, fighter: Fighter, item: Gear) -> Iterator[Spot]:
    """Every place for it but the one where it is."""
    others = fighter.but(items=tuple(other for other in fighter.items if other.id != item.id))
    here = (item.place, item.inside, item.arm if item.place == "held" and item.hands == 1 else None)
    for spot in (*_on_the_body(sight, others, item), *_put_away(others, item)):
        if (spot.place, spot.inside, spot.arm) != here:
            yield spot


def _on_the_body(sight: View, fighter: Fighter, item: Gear) -> Iterator[Spot]:
    parts, arms = body.body_of(sight, fighter).parts, body.parts_of(sight, fighter, "arm")

    def hindrance(needed: list[str]) -> Phrase | None:
        hurt = [arm for arm in needed if not body.is_arm_usable(sight, fighter, arm)]
        return say("trepet-arm-useless", arm=parts[hurt[0]].name) if hurt else None

    if item.hands == 0:
        yield Spot("worn", say("place-worn"), "worn")
    elif item.hands == 1:
        yield from (Spot(arm, parts[arm].name, "held", arm, refusal=hindrance([arm])) for arm in arms)
    elif len(arms) >= 2:
        yield Spot("held", say("place-held"), "held", refusal=hindrance(arms))


def _put_away(fighter: Fighter, item: Gear) -> Iterator[Spot]:
    quick = [other for other in _loose(fighter, "ready") if not _stacks(other, item)]
    full = say("trepet-quick-full", slots=QUICK_SLOTS) if len(quick) >= QUICK_SLOTS else None
    yield Spot("ready", say("place-ready"), "ready", refusal=full)
    for box in fighter.items:
        if box.holds == item.category and not item.holds:
            filled = sum(other.count for other in fighter.items if other.inside == box.id)
            full = say("trepet-container-full", item=box.name, slots=box.slots)
            place: Place = "packed" if box.place == "packed" else "ready"
            yield Spot(
                box.id, box.name, place, None, box.id, full if filled + item.count > box.slots else None
            )
    fits = packed_litres(fighter) + item.volume * item.count <= BACKPACK_LITRES
    full = None if fits else say("trepet-backpack-full", litres=BACKPACK_LITRES)
    yield Spot("packed", say("place-packed"), "packed", refusal=full)


def _stacks(first: Gear, second: Gear) -> bool:
    return first.name == second.name and not first.holds


def displaced(sight: View, fighter: Fighter, item: Gear, spot: Spot) -> list[Gear]:
    """What is in the hands that the item needs."""
    needed = set(body.arms_holding(sight, fighter, item.but(place=spot.place, arm=spot.arm or item.arm)))
    others = (other for other in fighter.items if other.id != item.id)
    return [other for other in others if needed.intersection(body.arms_holding(sight, fighter, other))]


def put(play: Act, fighter: Fighter, item: Gear, spot: Spot) -> None:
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
    else:
        items = with_item(replaced(items, item.but(count=0)), moved)
    play.change(fighter, items=items)


def receive(play: Act, fighter: Fighter, item: Gear) -> None:
    """A gift goes where it is of use at once: a free hand, the body or a quick slot, else the backpack."""

    def suits(spot: Spot) -> bool:
        if spot.place == "held":
            return bool(item.die) and not displaced(play, fighter, item, spot)
        if spot.place == "worn":
            worn = (other for other in fighter.items if other.place == "worn")
            return not any(other.name == item.name or set(other.covers) & set(item.covers) for other in worn)
        return spot.place == "ready" and bool(item.use or item.die)

    item = item.but(place="packed")
    spot = next((spot for spot in spots(play, fighter, item) if not spot.refusal and suits(spot)), None)
    if spot:
        put(play, play.change(fighter, items=(*fighter.items, item)), item, spot)
    else:
        play.change(fighter, items=(*fighter.items, item) if item.holds else with_item(fighter.items, item))


def describe(book: Book, item: Gear) -> Value:
    die = book.dice[item.die].name if item.die else say("trepet-die")
    parts = {
        key: part.name for shape in reversed(list(book.bodies.values())) for key, part in shape.parts.items()
    }
    extras = (say("trepet-against", type=say(f"trepet-type-{k}"), amount=n) for k, n in item.against.items())
    covered = joined(*(parts.get(part, part) for part in item.covers))
    changes = (
        say("trepet-modifier", number=number, amount=f"{modifier.add:+}".replace("-", "−"))
        for modifier in item.modifiers
        for number in modifier.of
    )
    return joined(
        say("trepet-item-die", die=die, faces=pool.show_faces(pool.item_faces(item))),
        joined(*(say(f"trepet-type-{kind}") for kind in item.damage), separator="/"),
        book.listed((*item.tags, *item.use)),
        say("trepet-item-armour", armour=joined(item.armour, *extras), parts=covered) if item.covers else "",
        joined(*changes),
        say("trepet-item-tags", heft=item.heft, quality=item.quality, wear=item.wear) if item.die else "",
        say("trepet-two-handed") if item.hands == 2 else "",
        say("trepet-item-slots", slots=item.slots, category=item.holds) if item.holds else "",
        item.note or "",
        separator=" · ",
    )


def _decimal(amount: float) -> Text:
    written = f"{amount:g}"
    return Text(ru=written.replace(".", ","), en=written)


def describe_load(fighter: Fighter) -> Value:
    weight = pool.load(fighter)
    line = say(
        "trepet-load",
        weight=_decimal(weight),
        comfortable=pool.COMFORTABLE_LOAD,
        litres=_decimal(packed_litres(fighter)),
        room=BACKPACK_LITRES,
        quick=len(_loose(fighter, "ready")),
        slots=QUICK_SLOTS,
    )
    return joined(line, say("trepet-overloaded") if weight > pool.COMFORTABLE_LOAD else "", separator=" · ")
