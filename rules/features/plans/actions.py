"""Making, changing and dropping a plan, and lifting the pause of a chain."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar, get_args

from pydantic import ConfigDict, Field

from rules.engine.action import Action, Menu, Steps
from rules.engine.combat import due
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay, Play, Rehearsal
from rules.engine.sight import AnySight, Sight
from rules.engine.state.world import Creature, EnteredDice
from rules.engine.steps import readers
from rules.engine.steps.choices import Asking, Forbidden, Irrelevant, Option, Step, creature_option
from rules.engine.steps.conditions import in_a_fight
from rules.engine.steps.gm_notes import LONGEST_POST
from rules.engine.steps.offers import perform
from rules.features.plans import aims, bands, playing, steps
from rules.features.plans.hooks import PlanHooks
from rules.features.plans.records import MOST_INTENTS, IfGone, Intent, Plan, is_gms, turn_of, viewer_for
from rules.features.plans.rehearsal import rehearse
from rules.features.story.attached import Writing
from rules.features.story.post_text import formatted


def planners(sight: AnySight) -> list[Creature]:
    """The creatures in the fight that the viewer may plan for: a player's hero first, the GM's own first."""
    return sorted(able_to_plan(sight), key=lambda c: (sight.ruleset.is_out(c), c.hero == sight.viewer.gm))


def able_to_plan(sight: AnySight) -> Iterator[Creature]:
    """As `planners`, but in the order of turns and one at a time."""
    own = (sight.world.creatures[name] for name in sight.fight.order if sight.viewer.controls(name))
    return filter(sight.hooks(PlanHooks).can_plan, own)


class _Planning(Action):
    actor: str | None = Field(None, description="A creature's id; by default the caller's character.")

    menu: ClassVar[Menu] = "page"
    shelf = "fight"
    preparation = "always"
    alters_pace = True
    conditions = (in_a_fight,)

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        if not (sight.viewer.gm or sight.viewer.creatures):
            raise Forbidden("no-character")

    def steps(self, sight: AnySight) -> Steps:
        if self.actor:
            sight.controlled(self.actor)
        if not (own := planners(sight)):
            raise Irrelevant("plan-nobody")
        in_private = None if sight.viewer.knows_secrets else say("plan-in-private")
        options = [creature_option(c, refusal=in_private if is_gms(c) else None) for c in own]
        if sight.viewer.gm:
            name = yield Step("actor", say("ask-planner"), options, obvious=True)
        else:
            name = yield Step("actor", say("ask-planner"), options, default=own[0].id, typed_only=True)
        return (yield from self.ask(sight, sight.creature(name)))

    def ask(self, sight: AnySight, creature: Creature) -> Steps:
        raise NotImplementedError


def _plan_of(sight: AnySight, creature: Creature) -> Plan:
    return sight.record(Plan, creature.id) or Plan(id=creature.id, secret=is_gms(creature))


def _need_plan(sight: AnySight, creature: Creature) -> Plan:
    if (plan := sight.record(Plan, creature.id)) is None:
        raise Irrelevant("plan-none", who=creature.name)
    return plan


def _arm(play: AnyPlay, creature: Creature, plan: Plan) -> None:
    known = Sight.of(play.ruleset, play.world, viewer_for(play, creature))
    play.keep(aims.informed(known, creature, plan))
    due.release(play, turn_of(play, creature) or due.turn_ahead(play, creature))


def _set_going(play: AnyPlay, creature: Creature, plan: Plan) -> None:
    _arm(play, creature, plan)
    with play.secretly(plan.secret):
        play.tell("plan-made", who=creature, what=plan.label)
        if plan.post:
            play.tell("plan-post-kept", who=creature)


class MakePlan(_Planning, type="plan"):
    """Add an intent to what a creature will do on its next turn. Add the fields of that intent's action.

    It replaces a plan that has stopped. If the creature is up, the plan is played at once.
    """

    model_config = ConfigDict(extra="allow")

    intent: str = Field(description="The type of a turn's action, such as `attack`, or a game's own intent.")
    anew: bool = Field(False, description="Replace the plan's intents. Its post and `if_gone` stay.")

    icon = "list-todo"
    commands = ("plan",)
    listed = Ranks(everyday=45)
    takes_long = True

    def ask(self, sight: AnySight, creature: Creature) -> Steps:
        anew = False
        if _so_far(sight, creature, anew=False).intents:
            ways = [Option(False, say("plan-then")), Option(True, say("plan-anew"))]
            anew = yield Step("anew", say("ask-intent"), ways, default=False, typed_only=True)
        plan = _so_far(sight, creature, anew=anew)
        stage = sight.once(("rehearsal", creature.id, anew), lambda: _stage(sight, creature, plan))
        kinds = steps.kinds(stage)
        options = list(kinds.values())
        if not self.is_request:
            options = sight.once(("intents", creature.id, anew), lambda: [*steps.tried(stage, kinds)])
        prompt = say("ask-next-intent", what=plan.label) if plan.intents else say("ask-intent")
        if plan.intents:
            options = [_after(plan, option) for option in options]
        key = yield Step("intent", prompt, options)
        intent = yield from steps.ask(stage, kinds[key])
        return partial(_add, creature, intent, anew)


def _so_far(sight: AnySight, creature: Creature, *, anew: bool) -> Plan:
    plan = _plan_of(sight, creature)
    return plan.but(intents=(), done=None) if anew or plan.stopped else plan


def _stage(sight: AnySight, creature: Creature, plan: Plan) -> AnySight:
    if len(plan.intents) >= MOST_INTENTS:
        raise Refusal("plan-too-long", limit=MOST_INTENTS)
    try:
        stage = rehearse(sight, creature, plan)
    except Refusal as refusal:
        if not plan.intents:
            raise
        raise Refusal("plan-after", what=plan.label, why=refusal.phrase) from None
    if stage.current is None:
        raise Refusal("plan-ends-turn", what=plan.label)
    return stage


def _after(plan: Plan, option: Option) -> Option:
    """A refusal may be due to the earlier intents, so it names them."""
    return replace(option, refusal=option.refusal and say("plan-after", what=plan.label, why=option.refusal))


def _add(creature: Creature, intent: Intent, anew: bool, play: AnyPlay) -> None:
    plan = _so_far(play, creature, anew=anew)
    plan = plan.but(intents=(*plan.intents, intent))
    _set_going(play, creature, plan)
    mates = bands.mates(play, creature)
    for mate in mates:
        intents = bands.fitted(plan.intents, creature, mate)
        _arm(play, mate, _plan_of(play, mate).but(intents=intents, if_gone=plan.if_gone, done=None))
    if mates:
        with play.secretly(plan.secret):
            play.tell("plan-shared", who=joined(*(mate.name for mate in mates)))


class DropPlan(_Planning, type="plan_off"):
    """Drop a creature's plan."""

    icon = "x"

    def ask(self, sight: AnySight, creature: Creature) -> Steps:
        yield from ()
        _need_plan(sight, creature)

        def change(play: AnyPlay) -> None:
            plan = _need_plan(play, creature)
            with play.secretly(plan.secret):
                play.tell("plan-dropped", who=creature)
            for each in (creature, *bands.mates(play, creature)):
                if own := play.record(Plan, each.id):
                    playing.drop(play, own)

        return change


class ResumePlan(_Planning, type="resume_plan"):
    """Play a plan that has stopped, although the creature is badly hurt or has a new enemy."""

    icon = "play"

    def ask(self, sight: AnySight, creature: Creature) -> Steps:
        yield from ()
        if not (plan := _need_plan(sight, creature)).stopped:
            raise Irrelevant("nothing-changes")
        rehearse(sight, creature, plan)
        return lambda play: _set_going(play, creature, _need_plan(play, creature))


class SetFallback(_Planning, type="plan_fallback"):
    """Say what a plan does if its target is gone: turn to the nearest enemy, or wait for the player."""

    if_gone: IfGone

    icon = "crosshair"

    def ask(self, sight: AnySight, creature: Creature) -> Steps:
        ways = [
            Option(way, say(f"plan-if-gone-{way}"), names=(way, say(f"plan-{way}-name")))
            for way in get_args(IfGone)
        ]
        way = yield Step("if_gone", say("ask-if-gone"), ways)

        def change(play: AnyPlay) -> None:
            plan = play.keep(_plan_of(play, creature).but(if_gone=way))
            play.keep_all([_plan_of(play, mate).but(if_gone=way) for mate in bands.mates(play, creature)])
            with play.secretly(plan.secret):
                play.tell("plan-fallback-set", who=creature, way=say(f"plan-if-gone-{way}"))

        return change


class PlanPost(_Planning, Writing, type="plan_post"):
    """Write the post that is published when the plan is played. Empty text takes it away."""

    text: str = Field("", max_length=LONGEST_POST)

    icon = "message-square-quote"
    takes_media = False

    def ask(self, sight: AnySight, creature: Creature) -> Asking[partial[None]]:
        prompt = say("ask-plan-post")
        text = yield Step("text", prompt, accepts="text", long=True, readers=readers.here(sight))
        if self.has_media:
            raise Refusal("plan-post-words-only")
        return partial(self._keep, creature, text)

    def _keep(self, creature: Creature, text: str, play: AnyPlay) -> None:
        post = formatted(text, self.spans) if text.strip() else None
        plan = _plan_of(play, creature).but(post=post, post_by_gm=play.viewer.gm)
        if saying := playing.post_of(plan, play.fight.round):
            # A faulty formula is refused now, while its writer is here.
            perform(
                Play(play.ruleset, play.world.but(entered=EnteredDice()), play.viewer, Rehearsal()), saying
            )
        play.keep(plan)
        with play.secretly(plan.secret):
            play.tell("plan-post-kept" if post else "plan-post-dropped", who=creature)


def _is_paused(sight: AnySight) -> None:
    if not due.is_paused(sight):
        raise Irrelevant("chain-not-paused")


class GoOn(Action, type="go_on"):
    """Lift the pause that follows a round in which nobody was waited for."""

    icon = "play"
    menu = "main"
    menu_rank = -1
    emphasis = "primary"
    plays_turn = True
    conditions = (in_a_fight, _is_paused)

    @classmethod
    def check_viewer(cls, sight: AnySight) -> None:
        _Planning.check_viewer(sight)

    def steps(self, sight: AnySight) -> Steps:
        yield from ()

        def change(play: AnyPlay) -> None:
            due.go_on(play)
            play.tell("chain-resumed")

        return change
