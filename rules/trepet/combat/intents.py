"""What can be planned in a game whose dice come first."""

from rules.features.plans.hooks import PlanHooks


class TrepetPlanHooks(PlanHooks):
    unplanned = ("attack", "combo", "reroll")
    planned = ("use",)
