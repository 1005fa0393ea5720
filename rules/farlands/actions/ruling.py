"""The GM's rulings on what players have asked for."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Literal

from rules.core.action import Action, GmAction, Menu
from rules.core.choices import Forbidden, Irrelevant, Option, Stale, Step, Steps
from rules.core.phrases import joined, say
from rules.farlands import requests
from rules.farlands.actions.choosing import tried
from rules.farlands.requests import Request, Topic
from rules.farlands.state import Fighter, Table, View


def _which_request(sight: View, open_ones: list[Request]) -> Step:
    if not open_ones:
        raise Irrelevant("question-passed")
    options = [
        Option(
            r.id,
            joined(sight.creature(r.creature).name, say(f"farlands-topic-{r.topic}"), separator=": "),
            r.about,
        )
        for r in open_ones
    ]
    return Step("request", say("farlands-ask-request"), options, obvious=True)


def _open(sight: View, topic: Topic | None, request_id: str) -> Request:
    found = next((r for r in requests.waiting(sight, topic) if r.id == request_id), None)
    if found is None:
        raise Stale("question-passed")
    return found


class Ruling(GmAction):
    """The answer to one kind of request, which it closes."""

    request: str

    menu: ClassVar[Menu] = "page"
    topic: ClassVar[Topic]

    @classmethod
    def ask(cls, sight: View, request: Request) -> Steps:
        yield from ()

    def rule(self, play: Table, request: Request, asker: Fighter) -> None:
        raise NotImplementedError

    @classmethod
    def steps(cls, sight: View) -> Steps:
        def still_stands(request: Request) -> None:
            next(cls.ask(sight, request), None)

        open_ones = requests.waiting(sight, cls.topic)
        step = _which_request(sight, open_ones)
        options = [tried(o, partial(still_stands, r)) for o, r in zip(step.options, open_ones, strict=True)]
        chosen = yield replace(step, options=options)
        yield from cls.ask(sight, _open(sight, cls.topic, chosen))

    def perform(self, play: Table) -> None:
        request = _open(play.known(), self.topic, self.request)
        play.discard(request)
        self.rule(play, request, play.creature(request.creature))


class Decline(Action):
    """Close a request with nothing done: the GM turns it down, or its player takes it back."""

    type: Literal["decline"] = "decline"
    request: str

    label = "farlands-action-decline"
    icon = "x"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def steps(cls, sight: View) -> Steps:
        yield _which_request(sight, [r for r in requests.waiting(sight) if sight.viewer.controls(r.creature)])

    def perform(self, play: Table) -> None:
        request = _open(play.known(), None, self.request)
        asker = play.creature(request.creature)
        if not play.viewer.controls(asker.id):
            raise Forbidden("not-your-creature", who=asker.name)
        play.discard(request)
        code = "farlands-request-declined" if play.viewer.gm else "farlands-request-withdrawn"
        with play.privately(*[asker] * (request.known_to(frozenset()) is None)):
            play.tell(code, who=asker, topic=say(f"farlands-topic-{request.topic}"))
