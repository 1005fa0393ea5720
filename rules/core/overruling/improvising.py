"""An action that no list foresees: the player describes it, and the GM sets its cost, roll and outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rules.core import readers, turns
from rules.core.action import Action, TurnAction
from rules.core.choices import Option, Scalar, Step, Steps
from rules.core.names import visible
from rules.core.offers import answered
from rules.core.overruling import outcomes, petitions
from rules.core.overruling.outcomes import Asking, Outcome
from rules.core.phrases import Refusal, Value, say
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.story import notes
from rules.core.world import Creature, Question

KIND = "improvised"
_FREE, _WHOLE_TURN, _NO_ROLL = "free", "turn", "none"
_LONGEST = 300


@dataclass(frozen=True)
class _Terms:
    cost: Option
    check: str
    difficulty: int | None
    outcomes: list[Outcome]


class _Ruled(Action):
    cost: str | None = Field(None, description="`free`, `turn`, or one of the game's that the step offers.")
    check: str = Field(_NO_ROLL, description="What the game's `check` action rolls, or `none`.")
    difficulty: int | None = Field(None, ge=1, le=99)
    outcome: Mapping[str, Scalar] = Field(
        default_factory=dict,
        max_length=150,
        description='As the steps name them: {"1": "hurt", "1.target": ID, "1.amount": 3, "2": "done"}.',
    )

    by_the_book = False

    def _land(self, play: AnyPlay, actor: Creature, words: str) -> None:
        known, referee = play.known(), play.ruleset.referee
        given = {**dict(self), **{f"outcome.{name}": value for name, value in self.outcome.items()}}
        terms = answered(_terms(known, known.creature(actor.id), _ask_cost(known, actor)), given)
        play.tell("improvised", who=actor, words=words, cost=terms.cost.label)
        referee.pay(play, actor, str(terms.cost.value))
        passed = terms.check == _NO_ROLL or referee.roll_check(play, actor, terms.check, terms.difficulty)
        # What a hidden actor does to those in view is no secret.
        with play.secretly(False):
            outcomes.apply(play, actor, [each for each in terms.outcomes if each.on_failure != passed])
        if terms.cost.value == _WHOLE_TURN:
            play.ruleset.settle(play)
            turns.end_turn(play)


def _ask_cost(sight: AnySight, actor: Creature, *more: Option, prompt: Value = "") -> Step:
    own = sight.ruleset.referee.costs(sight, actor)
    options = [Option(_FREE, say("cost-free")), *own, Option(_WHOLE_TURN, say("cost-turn")), *more]
    return Step("cost", prompt or say("ask-cost"), options)


def _terms(sight: AnySight, actor: Creature, costs: Step) -> Asking[_Terms]:
    cost = yield costs
    return (yield from _beyond_cost(sight, actor, next(o for o in costs.options if o.value == cost)))


def _beyond_cost(sight: AnySight, actor: Creature, cost: Option) -> Asking[_Terms]:
    asking = sight.ruleset.referee.ask_check(sight, actor, Option(_NO_ROLL, say("check-none")))
    roll = yield from outcomes.under("", asking)
    chosen = yield from outcomes.ask(sight, actor, rolls=roll["check"] != _NO_ROLL)
    return _Terms(cost, str(roll["check"]), int(roll.get("difficulty", 0)) or None, chosen)


def _cleaned(typed: str) -> str:
    words = visible(typed)
    if not words:
        raise Refusal("improvise-empty")
    if len(words) > _LONGEST:
        raise Refusal("improvise-too-long", limit=_LONGEST)
    notes.refuse_in(typed)
    return words


class Improvise(_Ruled, TurnAction):
    """Describe an action that no list has, for the GM to rule on. The GM adds the ruling's fields at once."""

    type: Literal["improvise"] = "improvise"
    words: str

    label = "action-improvise"
    icon = "lightbulb"
    commands = ("try",)

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        who = readers.of_deed(sight, actor)
        _cleaned((yield Step("words", say("ask-improvise"), (), "text", long=True, readers=who)))
        if sight.viewer.gm:
            yield from _terms(sight, actor, _ask_cost(sight, actor))

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        words = _cleaned(self.words)
        if play.viewer.gm:
            self._land(play, actor, words)
            return
        if self.cost or self.outcome or self.check != _NO_ROLL:
            raise Refusal("gm-only")
        play.tell("improvise-asked", who=actor, words=words)
        prompt = say("improvise-waits", who=actor.name, words=words)
        petitions.file(play, actor, KIND, prompt, {"words": words}, blocking=True)


class RuleOnIt(_Ruled, petitions.Ruling):
    """Rule on a player's improvised action, or with the cost `no` turn it down. It lands as one entry."""

    type: Literal["rule_on"] = "rule_on"

    label = "action-rule-on"
    kind = KIND

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        question = yield from petitions.which(sight, KIND)
        actor = sight.creature(question.creature)
        prompt = say("ask-cost-of", words=_words(question))
        costs = _ask_cost(sight, actor, petitions.DECLINE, prompt=prompt)
        if (cost := (yield costs)) != petitions.DECLINE.value:
            yield from _beyond_cost(sight, actor, next(o for o in costs.options if o.value == cost))

    def perform(self, play: AnyPlay) -> None:
        question = petitions.find(play.known(), self.question, KIND)
        actor = play.creature(question.creature)
        play.withdraw(question)
        if self.cost == petitions.DECLINE.value:
            play.tell("improvise-declined", who=actor, words=_words(question))
        else:
            self._land(play, actor, _words(question))


def _words(question: Question) -> str:
    return str(question.data["words"])
