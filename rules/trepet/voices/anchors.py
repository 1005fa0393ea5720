"""What a prepared line can wait at: a place of the world map, a pin or room, or a person."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.engine.language.phrases import Value, joined, say
from rules.features.things.pins import Pin
from rules.features.travel.world_map import Realm
from rules.trepet.book import GameSight
from rules.trepet.people import cards
from rules.trepet.state import Fighter


class Anchor(NamedTuple):
    key: str
    #: The message id of its list's heading.
    sort: str
    #: What a hero may be told of it. A pin that only calls the GM has no name to give.
    name: Value
    #: What the GM knows it by.
    label: Value
    is_reached: Callable[[Fighter], bool]
    #: A person has been introduced to the whole party, which reaches everyone at once.
    is_introduced: bool = False


def of_person(person_id: str) -> str:
    return f"person-{person_id}"


def listed(sight: GameSight) -> dict[str, Anchor]:
    return {anchor.key: anchor for anchor in (*_places(sight), *_pins(sight), *_people(sight))}


def _places(sight: GameSight) -> Iterator[Anchor]:
    if land := sight.record(Realm):
        for place in land.places:
            reached = _everyone if place.cell == land.party else _nobody
            label = joined(place.cell.label, place.name)
            yield Anchor(f"place-{place.cell.label}", "trepet-lines-places", place.name, label, reached)


def _everyone(hero: Fighter) -> bool:
    return True


def _nobody(hero: Fighter) -> bool:
    return False


def _pins(sight: GameSight) -> Iterator[Anchor]:
    for pin in sight.records(Pin):

        def is_reached(hero: Fighter, pin: Pin = pin) -> bool:
            return hero.cell in pin.area or (not pin.cells and sight.map.is_beside(hero.cell, pin.cell))

        if not pin.gone:
            label = joined(pin.cell.label, say("room" if pin.cells else "pin"))
            yield Anchor(f"pin-{pin.id}", "trepet-lines-pins", "", label, is_reached)


def _people(sight: GameSight) -> Iterator[Anchor]:
    for person in cards.everyone(sight):

        def is_talking(hero: Fighter, person: cards.Person = person) -> bool:
            return hero.id in person.talks

        yield Anchor(
            of_person(person.id), "trepet-page-people", person.name, person.name, is_talking, person.met
        )
