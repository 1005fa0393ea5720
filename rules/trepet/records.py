"""The records of «Трепет»: which kinds there are, those of the starter adventure, and tidying up."""

from collections.abc import Mapping
from typing import Any

from rules.engine.state.grid import Cell
from rules.engine.state.world import Record
from rules.features.requests.records import GmRequest
from rules.trepet.book import GamePlay
from rules.trepet.character.voices import Journal
from rules.trepet.house_rules.house_numbers import HouseRules
from rules.trepet.origin.questionnaire import Profile
from rules.trepet.people.cards import Person
from rules.trepet.travel import world_map
from rules.trepet.travel.world_map import Place, Realm

RECORDS: tuple[type[Record], ...] = (HouseRules, Journal, Person, Profile, Realm)


def of_the_demo(world: Mapping[str, Any]) -> list[Record]:
    land = world_map.blank(tuple(world["map"]), Cell.parse(world["party"]))
    places = (
        Place.model_validate({**place, "cell": Cell.parse(cell)}) for cell, place in world["places"].items()
    )
    people = (Person.model_validate({**person, "id": key}) for key, person in world["people"].items())
    return [land.but(places=tuple(places)), *people]


def drop_orphans(play: GamePlay) -> None:
    """What belonged to a creature goes with it, in the same entry, so that one undo brings back both."""
    for record in tuple(play.world.records.values()):
        owner = (
            record.creature
            if isinstance(record, GmRequest)
            else record.id
            if isinstance(record, Profile | Journal)
            else ""
        )
        if owner and not play.find(owner):
            play.discard(record)
