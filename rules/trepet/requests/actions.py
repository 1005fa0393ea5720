"""The action that decides a request to the GM, and the game's topics of requests."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, cast

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import say
from rules.engine.places import Ranks
from rules.engine.steps.choices import Asking, Step
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import keyed_options
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest
from rules.features.requests.topics import Topic, topic_of
from rules.features.travel.journey import Stretch
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.origin.library import TraitChoice

#: The steps of the GM's decision on a request. The first asks for the `verdict`.
Judge: TypeAlias = Callable[[GameSight, GmRequest], Steps]


@dataclass(frozen=True, kw_only=True)
class _JudgedTopic(Topic):
    judge: Judge


def topic(key: str, judge: Judge, **settings: Any) -> Topic:
    """A topic that `Decide` answers, for a chapter's `extensions`. `settings` are fields of `Topic`."""
    return _JudgedTopic(key, say(f"trepet-topic-{key}"), (Decide,), judge=judge, **settings)


def agrees(request: GmRequest, verdict: str = "yes") -> Asking[bool]:
    options = keyed_options("trepet-verdict", (verdict, "no"))
    return bool((yield Step("verdict", request.prompt, options)) != "no")


def no_change(play: GamePlay) -> None:
    return


class Decide(Decision, GmAction, TraitChoice, type="decide"):
    """Decide something that waits for the GM. Its steps say which of the other fields it needs."""

    matter: str
    verdict: str
    text: str | None = Field(None, description="An answer, or why a questionnaire is returned.")
    item: str | None = None
    recipe: str | None = None
    stretch: Stretch | None = None
    supplies: Literal["eat", "fast"] = "eat"
    sure: Literal[True] = True

    icon = "inbox"
    takes_long = True
    menu = "gm"
    shelf = "story"
    commands = ("decide",)
    listed = Ranks(gm_rare=10)
    named_by = "matter"
    conditions = (in_private,)

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        verdict = yield from cast("_JudgedTopic", topic_of(sight, request.topic)).judge(sight, request)

        def change(play: GamePlay) -> None:
            verdict(play)
            if not play.events:
                with play.secretly():
                    play.tell("trepet-matter-closed", matter=request.prompt)

        return change
