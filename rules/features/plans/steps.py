"""The steps that add an intent to a plan: the ordinary ones of its action, walked over a rehearsal."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.engine.action import CreatureAction
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Forbidden, Irrelevant, Option, Scalar, Step
from rules.engine.steps.offers import steps_for
from rules.features.plans import aims
from rules.features.plans.hooks import PlanHooks
from rules.features.plans.records import Intent
from rules.features.tactics.targets import TARGET
from rules.features.tactics.wishes import first_open

MOST_SHORT_CUTS = 8


def kinds(sight: AnySight) -> Mapping[str, Option]:
    return sight.hooks(PlanHooks).intents


def foremost(sight: AnySight, creature: Creature | None) -> list[Option]:
    """The intents that get a button of their own. Nothing is rehearsed, so one may yet be refused."""
    hooks = sight.hooks(PlanHooks)
    listed = (hooks.intents[key] for key in hooks.foremost if key in hooks.intents)
    return [option for option in listed if creature is None or hooks.suits(creature, str(option.value))]


def icon_of(sight: AnySight, key: str) -> str:
    own = sight.hooks(PlanHooks).own_intents().get(key)
    return own.icon if own else sight.ruleset.actions[key].icon


def tried(stage: AnySight, options: Mapping[str, Option]) -> Iterator[Option]:
    """The intents, each refused if its first step has nothing open.

    A foremost one whose first choice is no target, but such as a spell, gets a short cut to each option.
    """
    for key, option in options.items():
        try:
            first = next(ask(stage, option), None)
        except Refusal as refusal:
            yield replace(
                option, refusal=refusal.phrase, unlisted=isinstance(refusal, Irrelevant | Forbidden)
            )
            continue
        if first is None or first.accepts != "option" or not first.options:
            yield option
        elif not first.open_options:
            yield replace(option, refusal=first.options[0].refusal)
        else:
            yield option
            if key in stage.hooks(PlanHooks).foremost and first.field != TARGET:
                cuts = first.open_options if len(first.open_options) <= MOST_SHORT_CUTS else ()
                yield from (Option(key, o.label, also={first.field: o.value}, featured=True) for o in cuts)


def ask(stage: AnySight, kind: Option) -> Asking[Intent]:
    """Walks the intent's steps for whoever is up. A step that has a default is only typed, to save a tap."""
    intent = Intent(type=str(kind.value))
    steps, labels = _steps_of(stage, intent.type), [kind.label]
    answer: Scalar | None = None
    while True:
        try:
            step = steps.send(answer)
        except StopIteration:
            break
        near = _near(stage, intent, step)
        if near:
            step = replace(step, options=[near.get(option.value, option) for option in step.options])
        answer = yield replace(step, typed_only=step.typed_only or step.default is not None)
        if step.accepts != "option" and type(answer) is not (int if step.accepts == "number" else str):
            raise Refusal("not-an-option").at(step.field)
        option = _chosen(step, answer)
        draft = {**intent.draft, **option.also, step.field: option.value}
        intent = intent.but(draft=draft, is_warned=intent.is_warned or bool(option.warning))
        if answer != step.default:
            labels.append(option.label)
        if answer in near:
            break
    target = stage.find(str(intent.draft.get(TARGET)))
    at_enemy = bool(
        target and stage.current and target.side != stage.current.side and not stage.ruleset.is_out(target)
    )
    return intent.but(label=aims.in_public(stage, dotted(*labels)), at_enemy=at_enemy)


def _steps_of(stage: AnySight, key: str) -> Asking[Any]:
    creature: Creature = stage.creature(stage.fight.current)
    if own := stage.hooks(PlanHooks).own_intents().get(key):
        if own.ask:
            yield from own.ask(stage, creature)
        return
    action = stage.ruleset.actions[key]
    action.authorise(stage)
    if issubclass(action, CreatureAction):
        yield from steps_for(stage, action, creature.id)
    else:
        yield from action.blank().steps(stage)


def _near(stage: AnySight, intent: Intent, step: Step) -> dict[Scalar, Option]:
    """A press walks the steps several times, and each far target takes a trial of the way there."""
    if step.field != TARGET:
        return {}
    key = (_near, intent.type, *intent.draft.items())
    return stage.once(key, lambda: dict(_within_a_move(stage, intent, step)))


def _within_a_move(stage: AnySight, intent: Intent, step: Step) -> Iterator[tuple[Scalar, Option]]:
    """The targets that are refused only for their distance, opened, or with why the plan cannot walk up."""
    hooks, creature = stage.hooks(PlanHooks), stage.current
    for option in step.options:
        if option.refusal and (target := stage.find(str(option.value))):
            if why := hooks.held_back(stage, creature, intent, target):
                yield option.value, replace(option, refusal=why)
            with suppress(Refusal):
                if first_open(stage, hooks.approach(stage, creature, intent, target)):
                    hint: Value = say("plan-will-approach")
                    yield option.value, replace(option, refusal=None, unlisted=False, hint=hint)


def _chosen(step: Step, value: Any) -> Option:
    plain = (option for option in step.options_for(value) if not option.featured)
    return next(plain, Option(value, str(value)))
