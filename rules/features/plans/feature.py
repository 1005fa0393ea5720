"""What the feature brings to a game, which must also list `FIGHT`."""

from rules.engine.combat.due import Chain, Halt
from rules.engine.feature import Feature
from rules.features.plans.actions import DropPlan, GoOn, MakePlan, PlanPost, ResumePlan, SetFallback
from rules.features.plans.playing import PLANNED_TURNS, PlayPlan, keep_up
from rules.features.plans.records import Plan

PLANS = Feature(
    actions=(MakePlan, DropPlan, ResumePlan, SetFallback, PlanPost, PlayPlan, GoOn),
    records=(Plan, Chain, Halt),
    extensions=(PLANNED_TURNS,),
    after_action=keep_up,
)
