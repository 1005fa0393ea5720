"""A standing order: what a character does when its player is away or late."""

from contextlib import nullcontext
from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.combat import sides, turns
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Question
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step, creature_option
from rules.engine.steps.offers import perform
from rules.features.fight.actions import Reply
from rules.features.story.posted_scenes import asked, posted_scene_of
from rules.features.story.scenes import let_pass

_DECLINING = ("no", "pass")


class PlayOrder(GmAction, type="play_order"):
    """Answer for an absent player in the most cautious way: decline a reaction, spend the turn on defence
    or on nothing, or let a scene pass."""

    creature: str
    order: Literal["defend", "hold"] = "hold"
    only: str = Field("", description="The id of the one turn, question or scene to answer.")

    icon = "shield-check"
    menu = "page"
    shelf = "story"

    def steps(self, sight: AnySight) -> Steps:
        if self.is_request:
            # The change checks a request, since what is awaited may be hidden from the group chat.
            return partial(self._follow, sight.creature(self.creature), self.order)
        late = [c for c in sight.creatures if _question(sight, c) or _is_up(sight, c) or _is_asked(sight, c)]
        if not late:
            raise Irrelevant("nobody-is-awaited")
        options = [creature_option(creature) for creature in late]
        creature = sight.creature((yield Step("creature", say("ask-whom"), options)))
        orders = ("defend", "hold") if _is_up(sight, creature) else ("hold",)
        options = [Option(order, say(f"own-order-{order}")) for order in orders]
        order = yield Step("order", say("ask-answer"), options, obvious=True)
        return partial(self._follow, creature, order)

    def _follow(self, creature: Creature, order: str, play: AnyPlay) -> None:
        if found := _question(play, creature, self.only):
            question, answer = found
            with play.privately(creature) if question.private else nullcontext():
                play.tell("order-answered", who=creature)
            perform(play, Reply(question=question.id, answer=answer))
        elif _is_up(play, creature) and self.only in ("", play.fight.turn):
            sides.take_turn(play, creature)
            if play.current and play.current.id == creature.id:
                _spend_turn(play, play.current, order)
        elif (
            (posted := posted_scene_of(play))
            and _is_asked(play, creature)
            and self.only in ("", posted.token)
        ):
            play.tell("order-passed", who=creature)
            let_pass(play, posted, creature)
        else:
            raise Stale("nobody-is-awaited")


def _spend_turn(play: AnyPlay, creature: Creature, order: str) -> None:
    with play.secretly(creature.hidden):
        play.tell("order-played", who=creature, order=order)
        if order == "defend":
            play.hooks(TurnHooks).defend(play, creature)
        turns.end_turn(play)


def _cautious_answer(question: Question) -> str | None:
    """The only answer, or the one that declines. A real choice is left to a person."""
    values = [answer.value for answer in question.answers]
    return values[0] if len(values) == 1 else next((value for value in values if value in _DECLINING), None)


def _question(sight: AnySight, creature: Creature, only: str = "") -> tuple[Question, str] | None:
    own = [
        q for q in sight.scene.questions if q.creature == creature.id and not q.for_gm and only in ("", q.id)
    ]
    own.sort(key=lambda question: not question.blocking)
    return next(((question, answer) for question in own if (answer := _cautious_answer(question))), None)


def _is_up(sight: AnySight, creature: Creature) -> bool:
    up = sight.current
    if up is None or sight.blocking_question:
        return False
    return creature.id in (up.id, *(able.id for able in sides.may_act(sight)))


def _is_asked(sight: AnySight, creature: Creature) -> bool:
    posted = posted_scene_of(sight)
    return posted is not None and creature in asked(sight) and not posted.is_answered_by(creature.id)
