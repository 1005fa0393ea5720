"""A player asks the GM to allow what the rules refuse, and the GM lets it through."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, cast

from pydantic import Field

from rules.engine.action import Action, CreatureAction, GmAction, Steps, TurnAction
from rules.engine.combat import owed_turns
from rules.engine.combat.turn_hooks import TurnHooks
from rules.engine.language.phrases import Limit, Phrase, Refusal, Value, dotted, joined, say
from rules.engine.play import AnyPlay, Play, Rehearsal
from rules.engine.referee import permits
from rules.engine.referee.referee import Referee
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.world import Creature, World
from rules.engine.steps.choices import Asking, Draft, Option, Step
from rules.engine.steps.offers import Progress, perform, walk
from rules.engine.steps.prompts import which_creature
from rules.features.requests import gm_requests
from rules.features.requests.actions import REFUSE, TurnDecision
from rules.features.requests.gm_requests import GmRequest

#: A key in an attempt that was typed as a command, so the steps that it leaves open take their defaults.
AS_TYPED = "as_typed"
_LONGEST = 2000
_IN_A_FIGHT = ("ground", "dice", "moment")
_ATTEMPT = Field("", max_length=_LONGEST, description="The refused draft, with its `type`, as JSON.")
_LIMIT = Field(None, description="Without an `attempt`: the limit to lift from the next action.")


def waiver_for(ruleset: AnyRuleset, world: World[Any, Any], viewer: Viewer, refused: Draft) -> Draft | None:
    """The action that takes a refused draft to the GM, or with which the GM lets it through, if any would."""
    play = Play(ruleset, world, viewer, Rehearsal())
    if viewer.knows_secrets and "actor" not in refused:
        owed_turns.step_in(play)
    known, written = play.known(), json.dumps(dict(refused), ensure_ascii=False)
    named = known.find(str(refused["actor"])) if "actor" in refused else known.current
    own = (creature for creature in known.creatures if creature.id in viewer.creatures)
    actor = named if named and viewer.controls(named.id) else next(own, None)
    if actor is None or len(written) > _LONGEST:
        return None
    try:
        _try(play, actor, _Attempt.read(play, actor, written))
    except Refusal:
        return None
    if viewer.gm:
        return Allow.draft(creature=actor.id, attempt=written)
    return Plead.draft(actor=actor.id, attempt=written)


def can_be_allowed(action: type[Action]) -> bool:
    return action.by_the_book and action.in_play


def may_be_waived(action: type[Action], refusal: Phrase | None) -> bool:
    """A cheap guess for a menu. `waiver_for` gives the sure answer."""
    return bool(refusal and can_be_allowed(action) and refusal.limits)


def barred(sight: AnySight, actions: Iterable[type[Action]]) -> Iterator[tuple[type[Action], Draft]]:
    """The actions that a menu greys out or leaves out, and that a waiver would let through."""
    for action in filter(can_be_allowed, actions):
        with suppress(Refusal):
            for draft in action.drafts(sight):
                try:
                    walk(sight, action, draft)
                except Refusal as refusal:
                    attempt = {"type": action.type_name(), **draft}
                    # Tried on the known world, so that the list is the same whatever is hidden.
                    if may_be_waived(action, refusal.phrase) and waiver_for(
                        sight.ruleset, sight.world, replace(sight.viewer, scene=sight.scene_id), attempt
                    ):
                        yield action, draft


@dataclass(frozen=True)
class _Attempt:
    """A refused draft, read back from the JSON that a plea carries."""

    action_type: type[Action]
    draft: Draft
    as_typed: bool

    def choose(self, step: Step) -> Option | None:
        if not self.as_typed or step.default is None:
            return None
        return next(iter(step.options_for(step.default)), None)

    @classmethod
    def read(cls, sight: AnySight, actor: Creature, written: str) -> "_Attempt":
        try:
            draft = dict(json.loads(written))
            action_type = sight.ruleset.actions[draft.pop("type")]
        except (ValueError, TypeError, KeyError, RecursionError):
            raise Refusal("attempt-unreadable") from None
        if not can_be_allowed(action_type) or not all(isinstance(v, str | int) for v in draft.values()):
            raise Refusal("attempt-unreadable")
        draft.pop("turn", None)
        as_typed = bool(draft.pop(AS_TYPED, False))
        own = {"actor": actor.id} if "actor" in action_type.model_fields else {}
        return cls(action_type, draft | own, as_typed)


@dataclass(frozen=True)
class _Trial:
    """What it takes to let an attempt through."""

    limits: list[Limit]
    refusals: list[Phrase]
    about: Value
    #: None if the player still has choices to make.
    action: Action | None


def _try(play: AnyPlay, actor: Creature, attempt: _Attempt) -> _Trial:
    """Lift one limit after another until the attempt passes. Any other refusal stands."""
    met: dict[Limit, Phrase] = {}
    while True:
        try:
            progress = _rehearse(play, actor, attempt, [*met])
            break
        except Refusal as refusal:
            why = refusal.phrase
            if refusal.code == "not-an-option" and (
                target := play.known().find(str(attempt.draft.get("target")))
            ):
                why = say("not-a-target", who=target.name).waivable("target")
            limit = next((each for each in why.limits if each not in met), None)
            if limit is None:
                raise Refusal("cannot-waive", why=refusal.phrase) from None
            met[limit] = why
    if not met:
        raise Refusal("nothing-to-waive")
    # A refusal may have several causes, and only those that were to blame are lifted.
    for limit in [*met]:
        with suppress(Refusal):
            rest = [other for other in met if other != limit]
            if rest and _rehearse(play, actor, attempt, rest).draft.keys() == progress.draft.keys():
                del met[limit]
    progress = _rehearse(play, actor, attempt, [*met])
    chosen = (option.label for step, option in progress.made if step.field != "actor")
    about = dotted(say(attempt.action_type.label), *chosen)
    reasons = [*met.values()]
    action = None if progress.step else attempt.action_type.read(progress.action)
    return _Trial([*met], [why for at, why in enumerate(reasons) if why not in reasons[:at]], about, action)


def _rehearse(play: AnyPlay, actor: Creature, attempt: _Attempt, limits: list[Limit]) -> Progress:
    trial = Play(play.ruleset, play.world, play.viewer, Rehearsal())
    trial.scene_id = play.scene_id
    _lift(trial, actor, limits, attempt, whole=True)
    trial.viewer = _viewer_for(play, actor)
    known = trial.known()
    if issubclass(attempt.action_type, TurnAction) and known.current and known.current.id != actor.id:
        raise Refusal("not-your-turn", who=known.current.name).waivable("turn")
    # Otherwise leave to buy one thing on credit would be leave to empty the shop.
    choose = replace(attempt, as_typed=attempt.as_typed or "price" in limits).choose
    progress = walk(known, attempt.action_type, attempt.draft, choose)
    if progress.step is None:
        with known.discreetly():
            perform(trial, attempt.action_type.read(progress.action))
    return progress


def _viewer_for(play: AnyPlay, actor: Creature) -> Viewer:
    """A character acts on what its player knows, even when the GM plays the allowed action."""
    if actor.side == "party" and not actor.hidden:
        return Viewer(False, frozenset({actor.id}), play.viewer.in_public, play.scene_id)
    return play.viewer


def _lift(
    play: AnyPlay, actor: Creature, limits: list[Limit], attempt: _Attempt | None, *, whole: bool
) -> None:
    if "turn" in limits:
        if not play.in_fight or actor.id not in play.fight.order:
            raise Refusal("cannot-take-turn", who=actor.name)
        if not play.hooks(TurnHooks).can_act(play, actor):
            if attempt and "status" not in limits:
                raise Refusal("cannot-act-now", who=actor.name).waivable("status")
            permits.grant(play, actor, ["status"])
        if question := play.blocking_question:
            raise Refusal("question-first", question=question.prompt)
        if play.fight.current == actor.id or not play.fight.current or play.fight.lender:
            raise Refusal("cannot-take-turn", who=actor.name)
        permits.lend_turn(play, actor)
    if limits:
        anytime = attempt is not None and not issubclass(attempt.action_type, TurnAction)
        permits.grant(play, actor, limits, anytime=anytime, whole=whole)
    # What is handed over must find room with the one who gets it.
    taker = play.find(str(attempt.draft.get("to"))) if attempt else None
    if taker and (shared := [limit for limit in limits if limit in ("load", "moment")]):
        permits.grant(play, taker, shared)


def _names(limits: list[Limit]) -> Value:
    return joined(*(say(f"limit-{limit}") for limit in limits))


def _allow(actor: Creature, written: str, limits: list[Limit], play: AnyPlay) -> None:
    """Plays the written attempt, or without one lifts `limits` from the next action."""
    actor = play.fresh(actor)
    attempt = _Attempt.read(play, actor, written) if written else None
    trial = _try(play, actor, attempt) if attempt else None
    if trial:
        limits = trial.limits
    before = play.world.creatures
    if trial and trial.action:
        play.tell("allowed", who=actor, what=trial.about, limits=_names(limits))
    else:
        play.tell("permitted", who=actor, limits=_names(limits))
    _lift(play, actor, limits, attempt, whole=bool(trial and trial.action))
    if trial and trial.action:
        gm, play.viewer = play.viewer, _viewer_for(play, actor)
        perform(play, trial.action)
        play.viewer = gm
        for other in play.creatures:
            if other.permit and other.id in before and other.permit != before[other.id].permit:
                play.use_permit(other)


def _ask_waiver(
    action: Action, sight: AnySight, actor: Creature, prompt: Value
) -> Asking[tuple[str, list[Limit]]]:
    """Gives a written attempt, or else the one limit to lift."""
    if attempt := (yield Step("attempt", "", [Option("", "")], "text", default="", typed_only=True)):
        return attempt, []
    idle = [] if sight.in_fight else [*_IN_A_FIGHT]
    if not sight.in_fight or sight.fight.current == actor.id:
        idle.append("turn")
    limits = [limit for limit in sight.hooks(Referee).limits if limit not in idle]
    options = [Option(each, say(f"limit-{each}"), say(f"limit-{each}-about"), (each,)) for each in limits]
    # A request may name any limit, even one that is of no use yet.
    return "", [(yield Step("limit", prompt, options, "text" if action.is_request else "option"))]


def _not_the_gm(sight: AnySight) -> None:
    if sight.viewer.gm:
        raise Refusal("gm-need-not-ask")


class Plead(CreatureAction, type="plead"):
    """Ask the GM to allow a refused attempt, or to lift a limit from one's next action."""

    attempt: str = _ATTEMPT
    limit: Limit | None = _LIMIT

    icon = "hand-helping"
    shortcut = "last_resort"
    by_the_book = False
    conditions = (_not_the_gm,)
    takes_long = True

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        attempt, limits = yield from _ask_waiver(self, sight, actor, say("ask-plea"))
        return partial(_plead, actor, attempt, limits)


def _plead(actor: Creature, attempt: str, limits: list[Limit], play: AnyPlay) -> None:
    what = _names(limits)
    if attempt:
        # The whole table reads the plea, so it is worded from what the party knows.
        openly = replace(play.viewer, in_public=not play.scene.hidden, scene=play.scene_id)
        open_play = Play(play.ruleset, play.world, openly, play.chance)
        trial = _try(open_play, actor, _Attempt.read(play, actor, attempt))
        what = say("plea-attempt", what=trial.about, why=joined(*trial.refusals, separator=" "))
    prompt = say("plea-waits", who=actor.name, what=what)
    play.tell("pleaded", who=actor, what=what)
    gm_requests.file(play, "plea", actor, prompt, subject=limits[0] if limits else "", detail=attempt)


class AnswerPlea(TurnDecision, type="answer_plea"):
    """Allow what a player has asked for, or turn it down."""

    answer: Literal["yes", "no"]

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        actor = sight.creature(request.creature)
        allow = Option("yes", say("plea-allow", who=actor.name))
        if (yield Step("answer", request.prompt, [allow, REFUSE])) == REFUSE.value:
            return lambda play: play.tell("plea-declined", who=actor)
        return partial(_allow, actor, request.detail, [cast("Limit", request.subject)])


class Allow(GmAction, type="allow"):
    """Play a refused attempt anyway, or lift a limit from a creature's next action."""

    creature: str
    attempt: str = _ATTEMPT
    limit: Limit | None = _LIMIT

    icon = "lock-open"
    moments = ("fight",)
    shelf = "fight"
    shortcut = "last_resort"
    takes_long = True
    by_the_book = False

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        attempt, limits = yield from _ask_waiver(self, sight, creature, say("ask-permit"))
        return partial(_allow, creature, attempt, limits)
