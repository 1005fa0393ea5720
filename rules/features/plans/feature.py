"""What the feature brings to a game, which must also list `FIGHT`."""

from rules.engine.combat.due import Chain, Halt
from rules.engine.feature import Feature, PageRoute
from rules.features.plans import pages
from rules.features.plans.actions import DropPlan, GoOn, MakePlan, PlanPost, ResumePlan, SetFallback
from rules.features.plans.autoplay import AUTOPLAYED, Autoplay, SetAutoplay, end_with_fight
from rules.features.plans.playing import PLANNED_TURNS, PlayPlan, keep_up
from rules.features.plans.records import Plan

PLANS = Feature(
    actions=(MakePlan, DropPlan, ResumePlan, SetFallback, PlanPost, PlayPlan, GoOn),
    records=(Plan, Chain, Halt),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, rank=-5),),
    extensions=(PLANNED_TURNS,),
    after_action=keep_up,
)
AUTOPLAY = Feature(
    actions=(SetAutoplay,), records=(Autoplay,), extensions=(AUTOPLAYED,), after_action=end_with_fight
)
