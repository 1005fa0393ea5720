"""The action that an intent comes to now: at its target, on the way there, or at the nearest enemy."""

from collections.abc import Iterator
from typing import Any

from rules.engine.action import Action
from rules.engine.gear import secret_items
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.sight import AnySight
from rules.engine.standard import Move
from rules.engine.state.world import Creature
from rules.engine.steps.choices import insist
from rules.features.plans import bands
from rules.features.plans.hooks import PlanHooks
from rules.features.plans.records import Intent, Plan
from rules.features.tactics.targets import TARGET, enemies_of, standing_enemies
from rules.features.tactics.wishes import first_open, walk_wish

_MOST_TRIED = 4


def informed(sight: AnySight, creature: Creature, plan: Plan) -> Plan:
    """The plan with what its planner knows now, and no longer stopped."""
    return plan.but(
        enemies=tuple(enemy.id for enemy in enemies_of(sight, creature)),
        was_hurt=sight.hooks(PlanHooks).is_badly_hurt(sight, creature),
        stopped="",
    )


def next_action(sight: AnySight, plan: Plan) -> Action | None:
    """The next action for the plan's first intent. None once it is met, and a refusal if it cannot be."""
    hooks, creature, plan = sight.hooks(PlanHooks), sight.creature(plan.id), bands.spread(sight, plan)
    intent, done = plan.intents[0], plan.done or ()
    if intent.draft.get("cell") == creature.cell.label and TARGET not in intent.draft:
        return None
    aimed, is_met = list(_aimed(sight, creature, plan)), hooks.is_met(intent, done)
    has_moved = Move.type_name() in done
    for each, target in aimed:
        if action := first_open(sight, hooks.wishes(sight, creature, each, done)):
            _refuse_new_risk(sight, each)
            return action
        ways = hooks.approach(sight, creature, each, target) if target and not (is_met or has_moved) else ()
        if action := first_open(sight, ways):
            return action
    if is_met:
        return None
    if not aimed:
        raise Refusal("plan-target-gone")
    (first, target), *_ = aimed
    if first.type in hooks.own_intents():
        if target and not done:
            hooks.check_way(sight, plan, target)
        return first_open(sight, hooks.advance(sight, creature, first, target)) if target else None
    if plan.if_gone == "nearest" and intent.at_enemy:
        if has_moved:
            # The creature has come as near as it could.
            return None
        if action := first_open(sight, hooks.advance(sight, creature, first, target)):
            return action
    insist(target and hooks.held_back(sight, creature, first, target))
    if first.type in hooks.actions():
        walk_wish(sight, first.wish)
    raise Refusal("plan-cannot", what=intent.label)


def _aimed(sight: AnySight, creature: Creature, plan: Plan) -> Iterator[tuple[Intent, Any]]:
    """The first intent with its target, and then with each enemy that may stand in for that."""
    intent = plan.intents[0]
    name = intent.draft.get(TARGET)
    target = next((other for other in sight.creatures if other.id == name), None)
    if not intent.at_enemy:
        yield intent, target
        return
    standing = standing_enemies(sight, creature)
    if target in standing:
        yield intent, target
    if plan.if_gone == "nearest":
        for enemy in [enemy for enemy in standing if enemy.id != name][:_MOST_TRIED]:
            yield intent.but(draft={**intent.draft, TARGET: enemy.id}), enemy


def _refuse_new_risk(sight: AnySight, intent: Intent) -> None:
    """A way that was safe when it was planned may lead past an enemy by now."""
    if "cell" in intent.draft and not intent.is_warned and intent.type in sight.hooks(PlanHooks).actions():
        warnings = [option.warning for _, option in walk_wish(sight, intent.wish).made if option.warning]
        if warnings:
            raise Refusal.of(say("plan-new-risk", warning=warnings[0]))


def in_public(sight: AnySight, words: Value) -> Value:
    """The words without the name of any secret item, since the whole party reads a plan."""
    concealed = (item for creature in sight.creatures for item in creature.items if item.is_concealed)
    return secret_items.without(words, secret_items.names_of(concealed))
