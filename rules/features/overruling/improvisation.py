"""An action that no list foresees: the player describes it, and the GM sets its cost, roll and outcome."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rules.engine.action import Action, TurnAction
from rules.engine.combat import turns
from rules.engine.language.names import visible
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Scalar, Step, Steps
from rules.engine.steps.offers import answered
from rules.features.overruling import outcomes
from rules.features.overruling.outcomes import Asking, Outcome
from rules.features.requests import records as requests
from rules.features.requests.actions import REFUSE, TurnDecision
from rules.features.requests.records import GmRequest
from rules.features.story import gm_notes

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


def _terms(sight: AnySight, actor: Creature) -> Asking[_Terms]:
    costs = _costs(sight, actor)
    return (yield from _beyond_cost(sight, actor, costs, (yield Step("cost", say("ask-cost"), costs))))


def _costs(sight: AnySight, actor: Creature) -> list[Option]:
    own = sight.hooks(Referee).costs(sight, actor)
    return [Option(_FREE, say("cost-free")), *own, Option(_WHOLE_TURN, say("cost-turn"))]


def _beyond_cost(sight: AnySight, actor: Creature, costs: list[Option], cost: str) -> Asking[_Terms]:
    asking = sight.hooks(Referee).ask_check(sight, actor, Option(_NO_ROLL, say("check-none")))
    roll = yield from outcomes.under("", asking)
    chosen = yield from outcomes.ask(sight, actor, rolls=roll["check"] != _NO_ROLL)
    paid = next(option for option in costs if option.value == cost)
    return _Terms(paid, str(roll["check"]), int(roll.get("difficulty", 0)) or None, chosen)


def _land(play: AnyPlay, actor: Creature, words: str, terms: _Terms) -> None:
    referee = play.hooks(Referee)
    play.tell("improvised", who=actor, words=words, cost=terms.cost.label)
    referee.pay(play, actor, str(terms.cost.value))
    passed = terms.check == _NO_ROLL or referee.roll_check(play, actor, terms.check, terms.difficulty)
    # What a hidden actor does to those in view is no secret.
    with play.secretly(False):
        outcomes.apply(play, actor, [each for each in terms.outcomes if each.on_failure != passed])
    if terms.cost.value == _WHOLE_TURN:
        play.ruleset.settle(play)
        turns.end_turn(play)


def _cleaned(typed: str) -> str:
    words = visible(typed)
    if not words:
        raise Refusal("improvise-empty")
    if len(words) > _LONGEST:
        raise Refusal("improvise-too-long", limit=_LONGEST)
    gm_notes.refuse_in(typed)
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
            yield from _terms(sight, actor)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        words = _cleaned(self.words)
        if play.viewer.gm:
            known = play.known()
            _land(play, actor, words, answered(known, _terms(known, known.creature(actor.id)), dict(self)))
            return
        if self.cost or self.outcome or self.check != _NO_ROLL:
            raise Refusal("gm-only")
        play.tell("improvise-asked", who=actor, words=words)
        prompt = say("improvise-waits", who=actor.name, words=words)
        requests.file(play, "improvised", actor, prompt, detail=words)


class RuleOnIt(_Ruled, TurnDecision):
    """Rule on a player's improvised action, or with the cost `no` turn it down. It lands as one entry."""

    type: Literal["rule_on"] = "rule_on"

    label = button = "action-rule-on"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        actor, words = sight.creature(request.creature), request.detail
        costs = _costs(sight, actor)
        cost = yield Step("cost", say("ask-cost-of", words=words), [*costs, REFUSE])
        if cost == REFUSE.value:
            return lambda play: play.tell("improvise-declined", who=actor, words=words)
        terms = yield from _beyond_cost(sight, actor, costs, cost)
        return lambda play: _land(play, play.fresh(actor), words, terms)
