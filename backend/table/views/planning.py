"""The app's buttons for making a plan. They walk no steps, since every phone gets them with each turn."""

from backend.table.campaign import Campaign
from backend.view_types.offers import PlanButtonView
from content.wording import Reader
from rules.engine.sight import AnySight, Viewer
from rules.engine.steps.choices import Option
from rules.features.plans import pages, steps
from rules.features.plans.actions import MakePlan, able_to_plan, planners
from rules.features.plans.hooks import PlanHooks
from rules.features.plans.records import Plan, turn_of


def buttons(campaign: Campaign, viewer: Viewer, read: Reader) -> list[PlanButtonView]:
    """A player's are for their own next turn. The GM's lack an actor: a creature's card adds that."""
    sight = campaign.sight(viewer)
    if not (sight.in_fight and campaign.has_action(MakePlan)):
        return []
    if viewer.gm:
        intents = steps.foremost(sight, None) if any(able_to_plan(sight)) else []
        return [_intent(sight, read, option) for option in intents]
    if not (own := planners(sight)):
        return []
    plan = sight.record(Plan, own[0].id)
    is_made = plan and (plan.intents or plan.stopped)
    label = read.say("app-plan", what=pages.summary(plan)) if is_made else read.say("app-no-plan")
    head = PlanButtonView(menu="plan", draft={}, label=label, icon=MakePlan.icon, page=pages.KEY)
    if turn_of(sight, own[0]):
        return [head] if plan and plan.stopped else []
    more = PlanButtonView(menu="plan", draft=MakePlan.draft(), label=read.say("button-more"), icon="ellipsis")
    return [head, *(_intent(sight, read, option) for option in steps.foremost(sight, own[0])), more]


def _intent(sight: AnySight, read: Reader, option: Option) -> PlanButtonView:
    draft, icon = MakePlan.draft(intent=option.value), steps.icon_of(sight, str(option.value))
    view = PlanButtonView(menu="plan", draft=draft, label=read(option.label), icon=icon)
    if (own := sight.hooks(PlanHooks).own_intents().get(str(option.value))) and own.aims_last:
        view["aims_last"] = True
    return view
