"""What waits for the GM's word. Unlike a question, it holds nothing up and the table does not see it."""

from typing import Literal, Self

from rules.core.phrases import Refusal, Value
from rules.core.world import Record
from rules.trepet.book import Act, View
from rules.trepet.state import Fighter

Topic = Literal["form", "flaw", "control", "wasting", "route", "camp", "deed", "talk", "purchase", "voice"]
MOST_REQUESTS = 10


class Matter(Record):
    kind = "matter"
    topic: Topic
    prompt: Value
    #: Empty when it concerns the whole party.
    creature: str = ""
    #: For one of the whole party: its group, if that was not the main one.
    scene: str = ""
    #: What it is about and in what words, as its topic reads them.
    subject: str = ""
    detail: str = ""
    #: The ОО set aside for a purchase, or the change of attitude that a talk suggests.
    amount: int = 0
    #: The creature's player asked, and so knows of it.
    requested: bool = False
    order: int = 0

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.requested and self.creature in creatures else None


def waiting(sight: View, topic: Topic | None = None, fighter: Fighter | None = None) -> list[Matter]:
    found = (m for m in sight.records(Matter) if topic in (None, m.topic) and _is_here(sight, m))
    return sorted((m for m in found if not fighter or m.creature == fighter.id), key=lambda m: m.order)


def _is_here(sight: View, matter: Matter) -> bool:
    if not sight.is_split:
        return True
    creature = sight.find(matter.creature)
    return sight.scene_id == (creature.scene if creature else matter.scene or sight.world.settings.scene)


def bring(play: Act, matter: Matter) -> None:
    """The same matter never waits twice: the newer takes the older one's place."""
    queue, matter = waiting(play), matter if matter.creature else matter.but(scene=play.group)

    def gist(one: Matter) -> tuple[str, ...]:
        return one.topic, one.creature, one.subject, one.detail

    if same := next((other for other in queue if gist(other) == gist(matter)), None):
        play.keep(matter.but(id=same.id, order=same.order))
        return
    if (
        matter.requested
        and sum(m.requested and m.creature == matter.creature for m in queue) >= MOST_REQUESTS
    ):
        raise Refusal("trepet-too-many-requests", limit=MOST_REQUESTS)
    play.keep(matter.but(id=play.chance.new_id(), order=queue[-1].order + 1 if queue else 0))


def alert(play: Act, topic: Topic, fighter: Fighter, prompt: Value) -> None:
    """The rules have something for the GM to decide about a hero."""
    bring(play, Matter(topic=topic, creature=fighter.id, prompt=prompt))
    with play.secretly():
        play.tell("trepet-matter-raised", matter=prompt)


def close(play: Act, topic: Topic, fighter: Fighter | None = None) -> None:
    for matter in waiting(play, topic, fighter):
        play.discard(matter)


def suggest_award(play: Act, deed: str, prompt: Value, detail: str = "") -> None:
    bring(play, Matter(topic="deed", subject=deed, detail=detail, prompt=prompt))
