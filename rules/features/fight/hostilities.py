"""A hostile act outside a fight starts one, or waits for the GM. The act itself then takes a turn."""

from dataclasses import replace
from typing import Any, Literal

from rules.engine.action import CreatureAction, Mutation, Steps
from rules.engine.combat import turns
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee import permits
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Side
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure, creature_option
from rules.engine.steps.conditions import on_stage
from rules.engine.steps.fight_prompts import ask_if_outside, no_fight_yet
from rules.features.requests import gm_requests
from rules.features.requests.actions import REFUSE, TurnDecision
from rules.features.requests.gm_requests import GmRequest
from rules.features.requests.topics import Topic

#: The `subject` of a request whose act needs no turn, so that the GM may let it be done in peace.
_NEEDS_NO_TURN = "needs-no-turn"


class HostilityHooks(Hooks):
    def check_attacker(self, sight: AnySight, creature: Any) -> None:
        """Refuse a creature that is in no state to attack."""
        if self.ruleset.is_out(creature):
            raise Refusal("cannot-act-now", who=creature.name)

    def is_in_ambush(self, sight: AnySight, creature: Any) -> bool:
        """Whether the dice have already settled whom this creature's attack would surprise."""
        return False

    def spring_ambush(self, play: AnyPlay, side: Side) -> Side | None:
        """Called just before a fight that this side's hiders start. Gives the side that is surprised."""
        return None


def _standing_foes(sight: AnySight, actor: Creature) -> list[Creature]:
    return [c for c in sight.creatures if c.side != actor.side and not sight.ruleset.is_out(c)]


def guarded(sight: AnySight, actor: Creature, target: Creature, means: Value, change: Mutation) -> Mutation:
    """Wraps the change of any spell or item that harms another side, and that can be used outside a turn.

    The change is made as it is in a fight, by the GM's leave, or when nobody in view could answer it.
    """
    if sight.in_fight or permits.is_waived(actor, "moment"):
        return change
    on_stage(sight)
    if any(not foe.hidden for foe in _standing_foes(sight, actor)) or not sight.ruleset.is_out(target):
        return lambda play: _provoke(play, actor, target, means)

    def change_and_face_the_woken(play: AnyPlay) -> None:
        change(play)
        if any(not foe.hidden for foe in _standing_foes(play, actor)):
            _start(play, actor, None)

    return change_and_face_the_woken


def _provoke(play: AnyPlay, actor: Creature, target: Creature, means: Value = "") -> None:
    """`actor` is as it was before the action, which may have brought it into view."""
    hooks, what = play.hooks(HostilityHooks), joined(means, target.name, separator=" → ")
    if hooks.is_in_ambush(play, actor) and (play.viewer.gm or not play.scene.hold):
        play.tell("hostility-began", who=actor, what=what)
        _start(play, actor, hooks.spring_ambush(play, actor.side))
    elif play.viewer.gm:
        with play.secretly(play.is_secret or target.hidden):
            play.tell("hostility-began", who=actor, what=what)
        _start(play, actor, target.side if actor.hidden else None)
    else:
        # Both books leave it to the GM whether an open attack comes as a surprise.
        with play.secretly(False):
            play.tell("hostility-declared", who=play.reveal(actor), what=what)
        prompt = say("hostility-waits", who=actor.name, what=what)
        gm_requests.file(play, TOPIC.key, actor, prompt, subject=_NEEDS_NO_TURN if means else "")


def _start(play: AnyPlay, actor: Creature, surprised: Side | None) -> None:
    near = {creature.id for creature in turns.at_hand(play)}
    with play.secretly(False):
        turns.start_fight(play, surprised, [c for c in play.creatures if c.id in near or c.id == actor.id])


class FirstBlow(CreatureAction, type="first_blow"):
    """Start a fight, or ask the GM to. An `attack` sent outside a fight means this. No blow is struck yet."""

    target: str

    icon = "swords"
    stands_for = "attack"
    in_play = False
    by_the_book = False
    conditions = (on_stage, no_fight_yet)

    def probe(self, sight: AnySight, actor: Creature) -> None:
        if not _standing_foes(sight, actor):
            raise Irrelevant("no-fight").because(say("nobody-to-attack"))
        sight.hooks(HostilityHooks).check_attacker(sight, actor)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        self.probe(sight, actor)
        allies = [
            replace(creature_option(ally, refusal=say("first-blow-at-ally", who=ally.name)), unlisted=True)
            for ally in sight.creatures
            if ally.side == actor.side and ally.id != actor.id
        ]
        options = [*map(creature_option, _standing_foes(sight, actor)), *allies]
        target = sight.creature((yield Step("target", say("ask-first-blow"), options)))
        return lambda play: _provoke(play, actor, target)


class AnswerHostility(TurnDecision, type="answer_hostility"):
    """Start the fight that a player has asked for, let a spell be cast without one, or turn it down."""

    answer: Literal["fight", "surprise", "allow", "no"]
    sure: Sure = True

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        actor, hooks = sight.creature(request.creature), sight.hooks(HostilityHooks)
        answers = ["fight", "surprise", *(["allow"] if request.subject == _NEEDS_NO_TURN else [])]
        options = [Option(answer, say(f"hostility-{answer}")) for answer in answers]
        answer = yield Step("answer", request.prompt, [*options, REFUSE])
        if answer in ("fight", "surprise"):
            yield from ask_if_outside(sight)

        def change(play: AnyPlay) -> None:
            if answer == REFUSE.value:
                play.tell("plea-declined", who=actor)
            elif answer == "allow":
                permits.grant(play, actor, ["moment"])
                play.tell("hostility-allowed", who=actor)
            elif answer == "surprise":
                _start(play, actor, "enemy" if actor.side == "party" else "party")
            else:
                is_hiding = hooks.is_in_ambush(play, actor)
                _start(play, actor, hooks.spring_ambush(play, actor.side) if is_hiding else None)

        return change


TOPIC = Topic("hostility", say("topic-hostility"), (AnswerHostility,), lapses=True)
