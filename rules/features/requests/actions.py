"""The GM decides a request, as its topic provides, and its player withdraws it."""

from typing import ClassVar

from rules.engine.action import Action, GmAction, Menu, Steps
from rules.engine.language.phrases import Phrase, Refusal, Value, dotted, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Draft, Forbidden, Irrelevant, Option, Stale, Step
from rules.features.requests import gm_requests
from rules.features.requests.gm_requests import GmRequest
from rules.features.requests.topics import topic_of

REFUSE = Option("no", say("gm-request-refuse"), risky=True)


def title(sight: AnySight, request: GmRequest) -> Value:
    asker = sight.find(request.creature)
    return dotted(asker.name if asker else "", topic_of(sight, request.topic).title)


def _named(queue: list[GmRequest], request_id: str) -> GmRequest:
    found = next((request for request in queue if request.id == request_id), None)
    if found is None:
        raise Stale("question-passed")
    return found


class Decision(GmAction):
    """The GM's answer to a request, which it closes. A `Topic` lists the decisions that answer it."""

    menu: ClassVar[Menu] = "page"
    #: The field that holds the request's id.
    named_by: ClassVar[str] = "request"
    #: The message id of the button on the waiting page. Without one, the first step gives the buttons.
    button: ClassVar[str] = ""

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        """As `steps`, once it is known which request is decided."""
        raise NotImplementedError

    @classmethod
    def queue(cls, sight: AnySight) -> list[GmRequest]:
        return [r for r in gm_requests.waiting(sight) if cls in topic_of(sight, r.topic).decisions]

    @classmethod
    def obstacle(cls, sight: AnySight, request: GmRequest) -> Phrase | None:
        try:
            next(cls.blank().ask(sight, request), None)
        except Refusal as refusal:
            return refusal.phrase
        return None

    @classmethod
    def which(cls, sight: AnySight) -> Step:
        options = [
            Option(r.id, title(sight, r), r.prompt, refusal=cls.obstacle(sight, r)) for r in cls.queue(sight)
        ]
        if not options:
            raise Irrelevant("gm-requests-elsewhere" if gm_requests.waiting(sight) else "no-gm-requests")
        return Step(cls.named_by, say("ask-gm-request"), options, obvious=True)

    def steps(self, sight: AnySight) -> Steps:
        # A finished action has named its request, so the others in the queue need no trial.
        request_id = getattr(self, self.named_by) if self.is_request else (yield self.which(sight))
        request = _named(self.queue(sight), request_id)
        change = yield from self.ask(sight, request)

        def decide(play: AnyPlay) -> None:
            gm_requests.close(play, request)
            change(play)

        return decide


class TurnDecision(Decision):
    """For a topic that lapses: each request has an offer of its own on the turn's card."""

    question: str

    icon = "gavel"
    menu: ClassVar[Menu] = "question"
    by_the_book = False
    named_by = "question"

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not sight.viewer.gm:
            raise Forbidden("not-your-question")

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"question": request.id} for request in cls.queue(sight)]

    @classmethod
    def which(cls, sight: AnySight) -> Step:
        return Step("question", "", accepts="text", typed_only=True)


class Decline(Decision, type="decline"):
    """Turn a request down, with nothing done."""

    request: str

    icon = "x"
    button = "gm-request-refuse"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        yield from ()
        return lambda play: _tell(play, "gm-request-declined", request)


class DropRequest(Action, type="drop_request"):
    """Take back one's own request to the GM. `question` is the request's id."""

    question: str
    sure: bool = True

    label = "action-withdraw"
    icon = "undo-2"
    menu: ClassVar[Menu] = "question"
    emphasis = "quiet"
    by_the_book = False

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        # The group's card is drawn as for a GM in public, and holds everyone's buttons.
        viewer, asked = sight.viewer, gm_requests.of_the_turn(sight)
        return [{"question": r.id} for r in asked if r.creature in viewer.creatures or viewer.in_public]

    def steps(self, sight: AnySight) -> Steps:
        asked = [request for request in gm_requests.waiting(sight) if request.readers != "nobody"]
        request = _named(asked, (yield Step("question", "", accepts="text", typed_only=True)))
        asker = sight.controlled(request.creature)
        yield Step("sure", request.prompt, [Option(True, say("gm-request-withdraw-of", who=asker.name))])

        def withdraw(play: AnyPlay) -> None:
            gm_requests.close(play, request)
            _tell(play, "gm-request-withdrawn", request)

        return withdraw


def _tell(play: AnyPlay, code: str, request: GmRequest) -> None:
    asker = play.creature(request.creature)
    with play.privately(*([] if request.readers == "everyone" else [asker])):
        play.tell(code, who=asker, topic=topic_of(play, request.topic).title)
