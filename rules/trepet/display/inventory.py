"""Gear as the chat and the app show it."""

from collections.abc import Iterator

from rules.engine.display.inventory import Container, Gauge, Inventory
from rules.engine.language.fractions import show_fraction
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.scene import clock
from rules.trepet.book import Book, GameSight, signed, with_level
from rules.trepet.character import traits
from rules.trepet.combat import pool
from rules.trepet.gear import containers
from rules.trepet.gear.items import Gear
from rules.trepet.state import Fighter

_ICONS = {
    "sword": "sword",
    "axe": "axe",
    "dagger": "slice",
    "spear": "move-up-right",
    "glassware": "flask-conical",
    "coins": "coins",
    "carrier": "caravan",
    "storage": "warehouse",
    "weapon": "swords",
    "armour": "shirt",
    "shield": "shield",
    "tool": "wrench",
    "component": "boxes",
    "modification": "puzzle",
    "artefact": "gem",
    "ammunition": "target",
    "container": "briefcase",
    "provisions": "utensils",
    "medicine": "cross",
    "writing": "scroll",
    "potion": "flask-round",
    "ingredient": "leaf",
    "other": "package",
}


def icon(item: Gear) -> str:
    if item.floats:
        return "sailboat"
    if item.routines == ("drink",):
        return "droplet"
    return _ICONS.get(item.depot or item.form or "") or _ICONS[item.category]


def inventory(sight: GameSight, fighter: Fighter) -> Inventory:
    kg, comfortable, greatest = say("trepet-kg"), *containers.limits(sight, fighter)
    ready, weight = containers.loose(fighter, "ready"), containers.load(fighter)
    boxes = [item for item in fighter.items if item.holds]
    depots = [item for item in fighter.items if item.depot]
    litres, room = containers.packed_litres(fighter), containers.backpack_litres(sight, fighter)
    volume = Gauge(say("trepet-volume"), litres, room, say("trepet-litres"))
    slots = Gauge(say("trepet-slots"), len(ready), sight.options.quick_slots)
    shown = [
        Container(say("place-held"), containers.loose(fighter, "held")),
        Container(say("place-worn"), containers.loose(fighter, "worn")),
        Container(say("place-ready"), ready, [slots], _access(0)),
        *(_box(fighter, box) for box in boxes if box.place != "packed"),
        Container(say("trepet-backpack"), containers.loose(fighter, "packed"), [volume], _access(1)),
        *(_box(fighter, box) for box in boxes if box.place == "packed"),
        Container(say("trepet-depots"), depots),
        *(_box(fighter, depot) for depot in depots),
    ]
    gauges = [
        Gauge(say("trepet-comfortable"), weight, comfortable, kg),
        Gauge(say("trepet-greatest"), weight, greatest, kg),
    ]
    return Inventory([c for c in shown if c.items or c.gauges], gauges, _burden(sight, fighter))


def _box(fighter: Fighter, box: Gear) -> Container:
    within, depot = containers.contents(fighter, box), containers.depot_of(fighter, box)
    if box.depot:
        gauge = Gauge(
            say("trepet-weight"), containers.weight_of(fighter, box), box.capacity, say("trepet-kg")
        )
    else:
        gauge = Gauge(say("trepet-slots"), sum(item.count for item in within), box.slots)
    note = _access(len(containers.layers(fighter, box)) + (not containers.is_quick(fighter, box)))
    if depot and depot.away:
        note = joined(say("trepet-far-away"), depot.site.label if depot.site else "", separator=": ")
    return Container(box.name, within, [gauge], note)


def _access(turns: int) -> Value:
    return say("trepet-access", turns=turns)


def _burden(sight: GameSight, fighter: Fighter) -> Value:
    return say("trepet-overloaded") if containers.is_hampered(sight, fighter) else ""


def describe_load(sight: GameSight, fighter: Fighter) -> Value:
    line = say(
        "trepet-load",
        weight=show_fraction(containers.load(fighter)),
        comfortable=containers.limits(sight, fighter)[0],
        litres=show_fraction(containers.packed_litres(fighter)),
        room=containers.backpack_litres(sight, fighter),
        quick=len(containers.loose(fighter, "ready")),
        slots=sight.options.quick_slots,
    )
    return dotted(line, _burden(sight, fighter))


def describe(book: Book, item: Gear) -> Value:
    return dotted(*_in_battle(book, item), *_put_to_use(book, item), *_as_container(item), item.note or "")


def _in_battle(book: Book, item: Gear) -> Iterator[Value]:
    if item.die or item.category == "tool":
        die = book.dice[item.die].name if item.die else say("trepet-die")
        yield say("trepet-item-die", die=die, faces=pool.show_faces(pool.item_faces(item)))
    yield joined(*(say(f"trepet-type-{kind}") for kind in item.damage), separator="/")
    yield joined(*(say(f"element-{element}") for element in item.elements))
    if item.edge:
        yield with_level(say("trepet-number-damage"), signed(item.edge))
    yield book.listed((*item.tags, *item.use))
    if item.shoots:
        yield say("trepet-item-shoots", kind=say(f"trepet-holds-{item.shoots}"))
    if item.thrown:
        yield say("trepet-item-thrown", cells=item.thrown)
    if item.fitted:
        yield say("trepet-item-fitted", name=item.fitted)
    if item.category == "modification":
        yield with_level(say("trepet-armour"), signed(item.armour)) if item.armour else ""
        yield joined(*_against(item))
    if item.covers:
        shapes = reversed(list(book.bodies.values()))
        parts = {key: part.name for shape in shapes for key, part in shape.parts.items()}
        covered = joined(*(parts.get(part, part) for part in item.covers))
        yield say("trepet-item-armour", armour=joined(item.armour, *_against(item)), parts=covered)
    yield traits.describe(book, item.modifiers)
    if item.die:
        yield say("trepet-item-tags", heft=item.heft, quality=item.quality, wear=item.wear)
    elif item.wear > 1:
        yield with_level(say("trepet-tag-wear"), item.wear)
    if item.hands == 2:
        yield say("trepet-two-handed")


def _against(item: Gear) -> list[Value]:
    return [say("trepet-against", type=say(f"trepet-type-{k}"), amount=n) for k, n in item.against.items()]


def _put_to_use(book: Book, item: Gear) -> Iterator[Value]:
    yield joined(*(say(f"trepet-serves-{routine}") for routine in item.routines))
    yield joined(*(say(f"trepet-taste-{taste}") for taste in item.tastes))
    yield book.show_points(item.shifts)
    yield joined(*(say(f"trepet-cures-{kind}") for kind in item.cures))
    if trait := item.grants:
        lasts = clock.show_span(trait.lasts) if trait.lasts else ""
        yield joined(traits.describe(book, trait.modifiers), lasts)
    if item.cost is not None:
        yield say("trepet-home-made")
    if item.category == "tool" and any(item.replaces.values()):
        yield say("trepet-tool-fine" if max(item.replaces.values()) > 0 else "trepet-tool-makeshift")
    if temper := item.temper:
        changes = {"tag-quality": temper.quality, "number-damage": temper.damage, "armour": temper.armour}
        lent = [with_level(say(f"trepet-{key}"), signed(n)) for key, n in changes.items() if n]
        yield joined(say(f"trepet-family-{temper.family}"), *lent)


def _as_container(item: Gear) -> Iterator[Value]:
    if item.holds:
        kinds = joined(*(say(f"trepet-holds-{kind}") for kind in item.holds))
        yield say("trepet-item-slots", slots=item.slots, kinds=kinds)
        yield say(f"trepet-quick-{item.quick}")
    if item.litres:
        yield say("trepet-item-litres", litres=item.litres)
    if item.suits:
        yield say("trepet-item-suits", kinds=joined(*(say(f"trepet-holds-{kind}") for kind in item.suits)))
    if item.depot:
        yield say(f"trepet-depot-{item.depot}", capacity=item.capacity)
    yield from (say(f"trepet-{tag}") for tag in ("sheltered", "unwieldy", "floats") if getattr(item, tag))
