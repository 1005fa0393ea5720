"""A person's card as it is stored. The party sees only what it has learned."""

from collections.abc import Mapping
from typing import Literal, Self, get_args

from pydantic import Field

from rules.engine.language.phrases import Text, Value, say
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step
from rules.trepet.book import GamePlay, GameSight, signed
from rules.trepet.character import numbers
from rules.trepet.character.personal_state import Tone
from rules.trepet.state import Fighter

Folk = Literal["settler", "native"]
FactKind = Literal["trait", "lever", "note"]
TONES: tuple[Tone, ...] = get_args(Tone)
WARMEST = 3
MOST_PEOPLE, MOST_FACTS = 200, 40


class Fact(Frozen):
    id: str
    kind: FactKind
    text: Text
    known: bool = False


class Person(Record):
    kind = "person"
    sharing = "learned"
    name: Text
    folk: Folk = "settler"
    about: Text = Text.of("")
    #: What the class that knows this folk would expect. It need not be true.
    stereotype: Text = Text.of("")
    met: bool = False
    attitude: int = Field(0, ge=-WARMEST, le=WARMEST)
    facts: tuple[Fact, ...] = ()
    #: What each intonation does to the attitude. Only the GM knows.
    reactions: Mapping[Tone, int] = Field(default_factory=dict)
    #: The intonation of each hero who is talking to them now.
    talks: Mapping[str, Tone] = Field(default_factory=dict)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        # Traits stay, since Гигиена lets a hero read some unasked: show facts through `facts_for`.
        facts = tuple(fact for fact in self.facts if fact.known or fact.kind == "trait")
        return self.but(facts=facts, reactions={}) if self.met else None

    def joined(self, other: Self) -> Self:
        """Neither group forgets anything."""
        facts = {fact.id: fact for fact in self.facts}
        facts |= {fact.id: fact for fact in other.facts if fact.known or fact.id not in facts}
        return other.but(
            met=self.met or other.met, facts=tuple(facts.values()), talks={**self.talks, **other.talks}
        )


def everyone(sight: GameSight) -> list[Person]:
    return sorted(sight.records(Person), key=lambda person: (not person.talks, person.name.ru, person.id))


def ask(sight: GameSight, prompt: Value) -> Asking[Person]:
    if not (people := {person.id: person for person in everyone(sight)}):
        raise Irrelevant("trepet-no-people")
    options = [Option(key, person.name, attitude(person.attitude)) for key, person in people.items()]
    return people[(yield Step("person", prompt, options))]


def readers_of(sight: GameSight, person: Person) -> Value:
    return readers.here(sight) if person.met else readers.THE_GM_FOR_NOW


def afresh(play: GamePlay, person: Person) -> Person:
    return play.record(Person, person.id) or person


def attitude(level: int) -> Value:
    return say(f"trepet-attitude-{level + WARMEST}")


def glimpsed(sight: GameSight, person: Person, hero: Fighter) -> list[Fact]:
    """The traits that Гигиена lets a hero read before a word is said."""
    count = max(0, numbers.granted(sight, hero, "insight").total)
    return [fact for fact in person.facts if fact.kind == "trait"][:count]


def facts_for(sight: GameSight, person: Person, hero: Fighter | None) -> list[Fact]:
    read = glimpsed(sight, person, hero) if hero else []
    return [fact for fact in person.facts if fact.known or fact in read or sight.viewer.knows_secrets]


def stereotype_for(sight: GameSight, person: Person, hero: Fighter | None) -> Value:
    knows = hero and hero.calling and sight.book.classes[hero.calling].knows == person.folk
    return person.stereotype if knows and person.stereotype.ru else ""


def warm(play: GamePlay, person: Person, change: int) -> None:
    person = afresh(play, person)
    level = min(WARMEST, max(-WARMEST, person.attitude + change))
    play.keep(person.but(attitude=level))
    moved = signed(level - person.attitude)
    with play.secretly(not person.met):
        play.tell("trepet-attitude-changed", person=person.name, attitude=attitude(level), change=moved)


def end_talks(play: GamePlay) -> None:
    """End the conversations of this group's heroes."""
    elsewhere = {c.id for c in play.world.creatures.values() if c.scene != play.scene_id}
    for person in play.records(Person):
        kept = {name: tone for name, tone in person.talks.items() if name in elsewhere}
        if kept != person.talks:
            play.keep(person.but(talks=kept))
