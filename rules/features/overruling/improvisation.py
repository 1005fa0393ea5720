"""An action that no list foresees: the player describes it, and the GM sets its cost, roll and outcome."""

from collections.abc import Mapping

from pydantic import Field

from rules.engine.action import Action, Steps, TurnAction
from rules.engine.combat import turns
from rules.engine.language.names import visible
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Option, Scalar, Step
from rules.features.overruling import outcomes
from rules.features.requests import gm_requests
from rules.features.requests.actions import REFUSE, TurnDecision
from rules.features.requests.gm_requests import GmRequest

_FREE, _WHOLE_TURN, _NO_ROLL = "free", "turn", "none"
_LONGEST = 300


class _Ruling(Action):
    """The fields in which the GM gives the terms."""

    cost: str | None = Field(None, description="`free`, `turn`, or one of the game's that the step offers.")
    check: str = Field(_NO_ROLL, description="What the game's `check` action rolls, or `none`.")
    difficulty: int | None = Field(None, ge=1, le=99)
    outcome: Mapping[str, Scalar] = Field(
        default_factory=dict,
        max_length=150,
        description='As the steps name them: {"1": "hurt", "1.target": ID, "1.amount": 3, "2": "done"}.',
    )

    by_the_book = False


def _costs(sight: AnySight, actor: Creature) -> list[Option]:
    own = sight.hooks(Referee).costs(sight, actor)
    return [Option(_FREE, say("cost-free")), *own, Option(_WHOLE_TURN, say("cost-turn"))]


def _ask_terms(sight: AnySight, actor: Creature, words: str, costs: list[Option], cost: str) -> Steps:
    asking = sight.hooks(Referee).ask_check(sight, actor, Option(_NO_ROLL, say("check-none")))
    roll = yield from outcomes.answers_to("", asking)
    check, difficulty = str(roll["check"]), int(roll.get("difficulty", 0)) or None
    chosen = yield from outcomes.ask(sight, actor, rolls=check != _NO_ROLL)
    paid = next(option for option in costs if option.value == cost)

    def resolve(play: AnyPlay) -> None:
        referee, doer = play.hooks(Referee), play.fresh(actor)
        play.tell("improvised", who=doer, words=words, cost=paid.label)
        referee.pay(play, doer, cost)
        passed = check == _NO_ROLL or referee.roll_check(play, doer, check, difficulty)
        # What a hidden actor does to those in view is no secret.
        with play.secretly(False):
            outcomes.apply(play, doer, [each for each in chosen if each.on_failure != passed])
        if cost == _WHOLE_TURN:
            play.ruleset.settle(play)
            turns.end_turn(play)

    return resolve


def _cleaned(typed: str) -> str:
    words = visible(typed)
    if not words:
        raise Refusal("improvise-empty")
    if len(words) > _LONGEST:
        raise Refusal("improvise-too-long", limit=_LONGEST)
    gm_notes.refuse_in(typed)
    return words


class Improvise(_Ruling, TurnAction, type="improvise"):
    """Describe an action that no list has, for the GM to rule on. The GM adds the ruling's fields at once."""

    words: str

    icon = "lightbulb"
    commands = ("try",)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        who = readers.of_action(sight, actor)
        words = _cleaned((yield Step("words", say("ask-improvise"), (), "text", long=True, readers=who)))
        if sight.viewer.gm:
            costs = _costs(sight, actor)
            cost = yield Step("cost", say("ask-cost"), costs)
            return (yield from _ask_terms(sight, actor, words, costs, cost))
        if self.cost or self.outcome or self.check != _NO_ROLL:
            raise Refusal("gm-only")

        def ask_the_gm(play: AnyPlay) -> None:
            play.tell("improvise-asked", who=actor, words=words)
            prompt = say("improvise-waits", who=actor.name, words=words)
            gm_requests.file(play, "improvised", actor, prompt, detail=words)

        return ask_the_gm


class RuleOnIt(_Ruling, TurnDecision, type="rule_on"):
    """Rule on a player's improvised action, or with the cost `no` turn it down. The log gets one entry."""

    label = button = "action-rule-on"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        actor, words = sight.creature(request.creature), request.detail
        costs = _costs(sight, actor)
        cost = yield Step("cost", say("ask-cost-of", words=words), [*costs, REFUSE])
        if cost == REFUSE.value:
            return lambda play: play.tell("improvise-declined", who=actor, words=words)
        return (yield from _ask_terms(sight, actor, words, costs, cost))
