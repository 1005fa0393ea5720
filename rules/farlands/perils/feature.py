"""What the chapter on hazards brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.farlands.perils import pages
from rules.farlands.perils.actions import ApplyHazard, Douse, PassRounds, Smother
from rules.farlands.perils.traps import FarlandsTrapHooks

PERILS = Feature(
    actions=(Douse, Smother, ApplyHazard, PassRounds),
    pages=(PageRoute("hazards", pages.page, pages.links, access="gm_in_private", rank=2),),
    hooks=(FarlandsTrapHooks,),
)
