"""A request to the GM, and the queue in which it waits."""

from typing import Any, Self

from rules.engine.language.phrases import Refusal, Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Question, Record
from rules.features.requests.topics import Readers, topic_of

#: How many requests one creature may have waiting. Those that only the GM knows of are not counted.
MOST_REQUESTS = 10


class GmRequest(Record):
    kind = "request"
    #: The key of a `Topic`.
    topic: str
    prompt: Value
    #: Empty when the request concerns the whole party.
    creature: str = ""
    #: For a request of the whole party: its group, if that was not the main one.
    scene: str = ""
    #: What is asked for, in what words and for how much. Each topic reads these in its own way.
    subject: str = ""
    detail: str = ""
    amount: int = 0
    readers: Readers = "nobody"
    order: int = 0

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        is_known = self.readers == "everyone" or (self.readers == "asker" and self.creature in creatures)
        return self if is_known else None


def waiting(sight: AnySight, topic: str | None = None, asker: Creature | None = None) -> list[GmRequest]:
    """This group's requests: those that lapse with the turn, and then the rest, the oldest first."""
    found = (request for request in sight.derived(_in_order) if topic in (None, request.topic))
    return [request for request in found if asker is None or request.creature == asker.id]


def _in_order(sight: AnySight) -> list[GmRequest]:
    kept = sorted((r for r in sight.records(GmRequest) if _is_here(sight, r)), key=lambda r: r.order)
    return [*of_the_turn(sight), *kept]


def of_the_turn(sight: AnySight) -> list[GmRequest]:
    """The requests that lapse. The scene keeps them as questions with no answers, for the turn's card."""
    return [_held_in(question) for question in sight.scene.questions if not question.answers]


def _held_in(asked: Question) -> GmRequest:
    request = GmRequest(id=asked.id, topic=asked.kind, creature=asked.creature, prompt=asked.prompt)
    return request.but(readers="everyone", subject=asked.data["subject"], detail=asked.data["detail"])


def _is_here(sight: AnySight, request: GmRequest) -> bool:
    if not request.creature:
        return not sight.has_other_scenes or sight.scene_id == (request.scene or sight.world.settings.scene)
    asker = sight.find(request.creature)
    if asker is None or asker.scene != sight.scene_id:
        return False
    return not (topic_of(sight, request.topic).needs_life and sight.ruleset.is_dead(asker))


def need_room(sight: AnySight, asker: Creature) -> None:
    if sum(request.readers != "nobody" for request in waiting(sight, asker=asker)) >= MOST_REQUESTS:
        raise Refusal("too-many-gm-requests", limit=MOST_REQUESTS)


def file(play: AnyPlay, key: str, asker: Creature | None, prompt: Value, **about: Any) -> None:
    """`about` gives `subject`, `detail` and `amount`. A request replaces one that asks the same."""
    topic, alike = topic_of(play, key), waiting(play, key, asker)
    request = GmRequest(topic=key, prompt=prompt, readers=topic.readers, **about)
    request = request.but(creature=asker.id) if asker else request.but(scene=play.group)
    if topic.lapses:
        close(play, *alike)
        data = {"subject": request.subject, "detail": request.detail, "turn": _turn(play)}
        asked = Question(kind=key, data=data, creature=request.creature, prompt=prompt, answers=())
        play.ask(asked.but(for_gm=True, blocking=topic.holds_the_turn))
    elif same := next((r for r in alike if (r.subject, r.detail) == (request.subject, request.detail)), None):
        play.keep(request.but(id=same.id, order=same.order))
    else:
        if asker and topic.readers != "nobody":
            # An open request is not refused for private ones that the viewer cannot see.
            need_room(play.known() if topic.readers == "everyone" else play, asker)
        order = 1 + max((other.order for other in play.records(GmRequest)), default=-1)
        play.keep(request.but(id=play.chance.new_id(), order=order))


def close(play: AnyPlay, *requests: GmRequest) -> None:
    for request in requests:
        if topic_of(play, request.topic).lapses:
            play.withdraw(*(question for question in play.scene.questions if question.id == request.id))
        else:
            play.discard(request)


def close_lapsed(play: AnyPlay) -> None:
    if questions := play.scene.questions:
        play.withdraw(*(q for q in questions if not q.answers and q.data["turn"] != _turn(play)))


def _turn(sight: AnySight) -> str:
    return str(sight.fight.turn) if sight.in_fight else ""
