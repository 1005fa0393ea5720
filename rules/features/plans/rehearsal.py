"""A creature's turn tried out on the planner's own sight, so that a plan is made of the ordinary steps."""

from typing import Any

from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight, Sight
from rules.engine.state.world import Creature
from rules.features.fight.actions import EndTurn
from rules.features.plans import aims
from rules.features.plans.hooks import DEFENCE, PlanHooks
from rules.features.plans.records import Plan, turn_of, viewer_for
from rules.features.tactics import trials
from rules.features.tactics.suggestion import MOST_ACTIONS

_TURN = "rehearsed"


def rehearse(sight: AnySight, creature: Creature, plan: Plan) -> AnySight:
    """The sight once the creature's next turn has begun and the plan is played. Refuses a plan that fails.

    Nobody is up in it if the plan ends the turn.
    """
    known = Sight.of(sight.ruleset, sight.world, viewer := viewer_for(sight, creature))
    play = trials.begin(known)
    _begin_turn(play, known.creature(creature.id))
    own = play.hooks(PlanHooks).own_intents()
    for place, intent in enumerate(plan.intents):
        if intent.type in (DEFENCE, EndTurn.type_name()):
            play.change_fight(current=None)
        elif play.current:
            rest = plan.but(intents=plan.intents[place:], done=None if place else plan.done)
            if intent.type in own:
                # What it comes to depends on the dice, so it is only asked for its refusal.
                aims.next_action(Sight(play.ruleset, play.world, viewer), rest)
            else:
                _play_intent(play, rest)
    return Sight(play.ruleset, play.world, viewer)


def _begin_turn(play: AnyPlay, creature: Any) -> None:
    fight, hooks, has_begun = play.fight, play.hooks(TurnHooks), turn_of(play, creature)
    if play.ruleset.is_out(creature):
        creature = play.put(play.hooks(PlanHooks).brought_round(creature))
    play.change_scene(questions=())
    play.change_fight(current=creature.id, turn=_TURN, lender=None, owed=(), interrupted=None)
    if not has_begun:
        if creature.id not in fight.queue:
            play.change_fight(round=fight.round + 1, waited=())
            hooks.start_round(play)
        begin = (
            hooks.resume_turn if creature.id in (*play.fight.waited, *play.fight.aside) else hooks.start_turn
        )
        begin(play, play.fresh(creature))
        play.change_scene(questions=())
    if not hooks.can_act(play, play.fresh(creature)):
        raise Refusal("plan-cannot-act", who=creature.name)


def _play_intent(play: AnyPlay, plan: Plan) -> None:
    for _ in range(MOST_ACTIONS):
        action = (
            aims.next_action(Sight(play.ruleset, play.world, play.viewer), plan) if play.current else None
        )
        if action is None:
            return
        trials.play_action(play, action)
        plan = plan.but(done=(*(plan.done or ()), action.type))
