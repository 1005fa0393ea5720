"""A place's people are those of the cards."""

from collections.abc import Mapping
from typing import Any

from rules.engine.language.phrases import Refusal, Text, say
from rules.features.travel.people import PeopleHooks
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.people import cards
from rules.trepet.people.cards import MOST_PEOPLE, Person


class TrepetPeopleHooks(PeopleHooks):
    def names(self, sight: GameSight) -> Mapping[str, Text]:
        return {person.id: person.name for person in cards.everyone(sight)}

    def page(self, person_id: str) -> str:
        return f"people/{person_id}"

    def add(self, play: GamePlay, name: Text) -> str:
        if len(play.records(Person)) >= MOST_PEOPLE:
            raise Refusal("trepet-list-full", limit=MOST_PEOPLE)
        return play.keep(Person(id=play.chance.new_id(), name=name)).id

    def add_written(self, play: GamePlay, key: str, entry: Mapping[str, Any]) -> str:
        return play.keep(Person.model_validate({**entry, "id": key})).id

    def introduce(self, play: GamePlay, person_id: str) -> bool:
        person = play.record(Person, person_id)
        if person is None or person.met:
            return False
        play.keep(person.but(met=True))
        play.tell("note-shown", topic=say("note-person"), title=person.name, text=person.about)
        return True
