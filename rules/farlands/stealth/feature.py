"""What the chapter on stealth brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.engine.scene.footsteps import StepTrigger
from rules.farlands.stealth import pages
from rules.farlands.stealth.actions import (
    Ambush,
    ComeOut,
    FarlandsHostilityHooks,
    RuleOnSighting,
    SetNoise,
    Sneak,
)
from rules.farlands.stealth.guesses import Guess
from rules.farlands.stealth.sneaks import Prowl, Trail, keep_trails
from rules.farlands.stealth.walks import FarlandsWalkHooks, notice_hiders

STEALTH = Feature(
    actions=(Guess, Sneak, ComeOut, RuleOnSighting, SetNoise, Ambush),
    records=(Prowl, Trail),
    after_action=keep_trails,
    hooks=(FarlandsWalkHooks, FarlandsHostilityHooks),
    extensions=(StepTrigger(notice_hiders),),
    pages=(PageRoute("stealth", pages.page, pages.links, rank=1),),
)
