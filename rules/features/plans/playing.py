"""The rules play a plan when its turn comes, or stop it and call its player."""

from collections.abc import Set
from functools import partial
from typing import Any

from pydantic import Field

from rules.engine import decision
from rules.engine.action import Action, Steps
from rules.engine.combat import owed_turns
from rules.engine.combat.due import Due, DueRule
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import Phrase, Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight, Sight
from rules.engine.state.world import Creature, World
from rules.engine.steps.choices import Irrelevant, Stale, Step, creature_option
from rules.engine.steps.conditions import in_a_fight
from rules.engine.steps.offers import perform
from rules.features.fight.actions import EndTurn
from rules.features.plans import aims
from rules.features.plans.hooks import DEFENCE, PlanHooks
from rules.features.plans.records import Plan, is_gms, turn_of, viewer_for
from rules.features.plans.rehearsal import rehearse
from rules.features.story.posts import Say
from rules.features.tactics.suggestion import MOST_ACTIONS
from rules.features.tactics.targets import standing_enemies


class PlayPlan(Action, type="play_plan"):
    """Play the plan of whoever is up, and end the turn. The server does this by itself."""

    actor: str = Field(description="A creature's id.")

    icon = "play"
    menu = "page"
    shelf = "fight"
    plays_turn = True
    conditions = (in_a_fight,)

    def steps(self, sight: AnySight) -> Steps:
        if self.is_request:
            sight.controlled(self.actor)
        up = sight.current
        if up is None or not sight.record(Plan, up.id):
            raise Irrelevant("plan-not-due")
        creature = sight.controlled((yield Step("actor", say("ask-actor"), [creature_option(up)])))
        return partial(_play, creature)


def _play(creature: Creature, play: AnyPlay) -> None:
    plan, turn = play.record(Plan, creature.id), play.fight.turn
    if plan is None or not plan.is_ready or play.blocking_question or play.fight.lender:
        raise Stale("plan-not-due")
    if plan.done is None:
        if why := _why_stale(play, creature, plan):
            _stop(play, plan, why)
            return
        play.keep(plan.but(done=(), post=None if play.viewer.by_itself else plan.post))
        with play.secretly(plan.secret):
            play.tell("plan-played", who=creature)
    for left in range(MOST_ACTIONS, -1, -1):
        owed_turns.step_in_again(play, turn)
        plan = play.record(Plan, creature.id)
        if (
            not (plan and plan.is_ready and play.in_fight and play.fight.turn == turn)
            or play.blocking_question
        ):
            break
        _go_on(play, plan if left else plan.but(intents=()))
    decision.join_actions(play)


def _go_on(play: AnyPlay, plan: Plan) -> None:
    """Plays one action of the plan, passes to its next intent, or stops it."""
    creature = play.creature(plan.id)
    known = (
        play.known() if is_gms(creature) else Sight.of(play.ruleset, play.world, viewer_for(play, creature))
    )
    rest = plan.but(intents=plan.intents[1:], done=())
    if not plan.intents:
        decision.conclude(play, partial(perform, action=EndTurn()))
    elif why := _alarm(known, creature, plan):
        _stop(play, plan, why)
    elif plan.intents[0].type == DEFENCE:
        play.keep(rest)
        with play.secretly(creature.hidden):
            decision.conclude(play, lambda play: play.hooks(TurnHooks).defend(play, creature))
    else:
        try:
            with known.discreetly():
                action = aims.next_action(known, plan)
        except Refusal as refusal:
            _stop(play, plan, refusal.phrase)
            return
        if action is None:
            play.keep(rest.but(intents=play.hooks(PlanHooks).after(play, plan)))
            return
        play.keep(plan.but(done=(*(plan.done or ()), action.type)))
        decision.conclude(play, partial(perform, action=action))


def _alarm(known: AnySight, creature: Creature, plan: Plan) -> Phrase | None:
    """What has happened since the plan was made that its player would want to hear of first."""
    if plan.secret:
        return None
    if not plan.was_hurt and known.hooks(PlanHooks).is_badly_hurt(known, creature):
        return say("plan-badly-hurt")
    if new := [enemy.name for enemy in standing_enemies(known, creature) if enemy.id not in plan.enemies]:
        return say("plan-new-enemy", who=joined(*new))
    return None


def _why_stale(whole: AnySight, creature: Creature, plan: Plan) -> Phrase | None:
    """The whole plan is tried first, so that one which would stop half way spends nothing."""
    known = Sight.of(whole.ruleset, whole.world, viewer_for(whole, creature))
    if why := _alarm(known, creature, plan):
        return why
    try:
        with known.discreetly():
            rehearse(known, creature, plan)
    except Refusal as refusal:
        return refusal.phrase
    return None


def _stop(play: AnyPlay, plan: Plan, why: Phrase) -> None:
    play.keep(plan.but(stopped=aims.in_public(play, why)))
    with play.secretly(plan.secret):
        play.tell("plan-stopped", who=play.creature(plan.id), why=aims.in_public(play, why))


def post_of(plan: Plan, round_number: int) -> Say | None:
    if plan.post is None:
        return None
    text, spans = plan.post.text, plan.post.spans
    return Say(speaker=plan.id, text=text, spans=spans, turn_of=plan.id, turn_round=round_number)


def _due(whole: AnySight, creature: Creature) -> Due | None:
    plan = whole.record(Plan, creature.id)
    if plan is None or not plan.is_ready:
        return None
    speaks = plan.post and plan.done is None and not _why_stale(whole, creature, plan)
    post = post_of(plan, whole.fight.round) if speaks else None
    return Due(PlayPlan(actor=plan.id), viewer_for(whole, creature), post, "" if plan.post_by_gm else plan.id)


def _stop_undone(play: AnyPlay, before: World[Any, Any], actions: Set[str]) -> None:
    if PlayPlan.type_name() not in actions:
        return
    for key, plan in play.world.records.items():
        was = before.records.get(key)
        if isinstance(plan, Plan) and plan != was:
            # A post that has been published stays in the story.
            is_unread = isinstance(was, Plan) and was.post
            play.keep(plan.but(stopped=say("plan-undone"), post=plan.post if is_unread else None))


PLANNED_TURNS = DueRule(turn=_due, undone=_stop_undone)


def keep_up(play: AnyPlay) -> None:
    """Ties each plan to its turn when that begins, and drops it when that has passed."""
    for plan in play.records(Plan):
        creature = play.find(plan.id)
        if creature and creature.scene != play.scene_id:
            continue
        fights = creature and play.in_fight and creature.id in play.fight.order
        if (
            not (creature and fights)
            or not play.hooks(PlanHooks).can_plan(creature)
            or (is_gms(creature) and not plan.secret)
        ):
            drop(play, plan)
        elif (turn := turn_of(play, creature)) == plan.turn:
            continue
        elif not plan.turn:
            play.keep(plan.but(turn=turn))
        elif _will_resume(play, plan):
            play.keep(plan.but(turn=""))
        else:
            drop(play, plan)


def _will_resume(sight: AnySight, plan: Plan) -> bool:
    fight = sight.fight
    is_put_off = plan.id in fight.waited and plan.id in fight.queue
    return plan.id in fight.aside or (is_put_off and _is_cut_short(plan))


def _is_cut_short(plan: Plan) -> bool:
    """Whether someone has cut in, as opposed to the plan's putting off its own turn."""
    return not (len(plan.intents) == 1 and plan.intents[0].type in ("wait", "hold"))


def drop(play: AnyPlay, plan: Plan) -> None:
    """A post that was never published goes back to its writer."""
    play.discard(plan)
    if plan.post and (creature := play.find(plan.id)):
        with play.secretly(plan.post_by_gm), play.privately(creature):
            play.tell("plan-post-returned", who=creature, text=plan.post)
