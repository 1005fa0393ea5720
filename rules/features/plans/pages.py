"""The page of plans: one's own with its buttons, and a line for each of the others that one may read."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, Page, PageLink, Row, filled
from rules.engine.language.phrases import Refusal, Value, dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button, checked
from rules.engine.steps.choices import Option
from rules.engine.steps.offers import walk
from rules.features.plans import autoplay, steps
from rules.features.plans.actions import DropPlan, MakePlan, PlanPost, ResumePlan, SetFallback, planners
from rules.features.plans.hooks import PlanHooks
from rules.features.plans.records import Plan, is_gms, turn_of
from rules.features.tactics.targets import standing_enemies

KEY = "plans"
#: The intents that the GM's list offers beside each creature.
_IN_A_ROW = ("attack", "move")


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if sight.in_fight:
        yield PageLink(KEY, say("page-plans"), "list-todo")


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    """With no path: a player's own plan, or the GM's list. A path names another creature of the viewer's."""
    if not sight.in_fight:
        return None
    own = [c for c in planners(sight) if sight.viewer.knows_secrets or not is_gms(c)]
    shown = next((c for c in own if (c.id == path if path else not sight.viewer.gm)), None)
    if path:
        return Page(say("page-plans"), _in_full(sight, shown)) if shown else None
    others = [c for c in sight.combatants if c != shown and not sight.ruleset.is_out(c)]
    gms = [_row(sight, c, is_own=True) for c in others if c in own and is_gms(c)]
    party = [_row(sight, c, is_own=c in own) for c in others if not is_gms(c)]
    lists = filled(Block(say("plans-of-gm"), gms), Block(say("plans-of-party"), party))
    lead = say("plan-in-private") if sight.viewer.gm and sight.viewer.in_public else ""
    return Page(say("page-plans"), [*(_in_full(sight, shown) if shown else ()), *lists], lead)


def summary(plan: Plan | None) -> Value:
    if plan and plan.stopped:
        return say("plan-is-stopped", why=plan.stopped)
    return plan.label if plan and plan.intents else say("plan-is-empty")


def _row(sight: AnySight, creature: Creature, *, is_own: bool) -> Row:
    plan, buttons = sight.record(Plan, creature.id), []
    is_ready, note = bool(plan and plan.is_ready), summary(plan)
    if not is_ready and autoplay.is_on(sight, creature):
        is_ready, note = True, autoplay.label(sight, creature)
    if is_gms(creature) and not is_ready:
        buttons = [
            button(MakePlan, intent.label, actor=creature.id, intent=intent.value)
            for intent in steps.foremost(sight, creature)
            if intent.value in _IN_A_ROW
        ]
    opens = f"{KEY}/{creature.id}" if is_own else ""
    return Row(creature.name, note=note, buttons=buttons, done=is_ready, page=opens)


def _in_full(sight: AnySight, creature: Creature) -> list[Block]:
    plan, actor = sight.record(Plan, creature.id), creature.id
    rows = [Row(intent.label) for intent in plan.intents] if plan else []
    changes = [button(PlanPost, actor=actor)]
    if plan and any(intent.at_enemy for intent in plan.intents):
        other = "wait" if plan.if_gone == "nearest" else "nearest"
        rows.append(Row(say("action-plan-fallback"), say(f"plan-if-gone-{plan.if_gone}")))
        changes.append(button(SetFallback, say(f"plan-switch-to-{other}"), actor=actor, if_gone=other))
    if plan and plan.post:
        rows.append(Row(say("action-plan-post"), note=plan.post))
        changes.append(button(PlanPost, say("plan-post-remove"), actor=actor, text=""))
    if plan and plan.stopped:
        changes.insert(0, checked(sight, button(ResumePlan, primary=True, actor=actor)))
    if plan:
        changes.append(button(DropPlan, actor=actor))
    note = say("plan-plays-at-once" if turn_of(sight, creature) else "plan-plays-later")
    if sight.ruleset.is_out(creature):
        note = say("plan-plays-once-up")
    if plan and plan.stopped:
        note = say("plan-has-stopped", why=plan.stopped)
    additions = _additions(sight, creature, is_first=not (plan and plan.is_ready))
    return [
        Block(creature.name, rows, note, additions),
        Block(buttons=changes),
    ]


def _additions(sight: AnySight, creature: Creature, *, is_first: bool) -> list[Button]:
    """The foremost intents that are open, and a way to the rest."""
    more = say("plan-other" if is_first else "plan-then")
    try:
        step = walk(sight, MakePlan, {"actor": creature.id}).step
    except Refusal as refusal:
        return [button(MakePlan, more, refusal=refusal.phrase, actor=creature.id)] if is_first else []
    options = [o for o in (step.open_options if step else ()) if o.value in sight.hooks(PlanHooks).foremost]
    cut_short = {option.value for option in options if option.featured}
    buttons = [
        Button(o.label, MakePlan.draft(**o.also, actor=creature.id, intent=o.value), primary=is_first)
        for o in options
        if o.featured or o.value not in cut_short
    ]
    aimed = [each for option in options for each in _at_each_enemy(sight, creature, option)]
    return [*buttons, *aimed, button(MakePlan, more, actor=creature.id)]


def _at_each_enemy(sight: AnySight, creature: Creature, intent: Option) -> list[Button]:
    own = sight.hooks(PlanHooks).own_intents().get(str(intent.value))
    standing = standing_enemies(sight, creature)
    # A lone enemy is never asked for.
    if not (own and own.aims_last) or intent.featured or len(standing) < 2:
        return []
    return [
        button(
            MakePlan, dotted(own.label, enemy.name), actor=creature.id, intent=intent.value, target=enemy.id
        )
        for enemy in standing[: steps.MOST_SHORT_CUTS]
    ]
