"""What the chapter on camps brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.farlands.camp import chores, gm_actions, pages
from rules.farlands.camp.sites import Camp, Site
from rules.farlands.requests import topic

CAMP = Feature(
    actions=(
        gm_actions.MakeCamp,
        gm_actions.AdjustCamp,
        gm_actions.Report,
        gm_actions.RaiseAlarm,
        gm_actions.PassNight,
        gm_actions.BreakCamp,
        gm_actions.SetRoof,
        chores.Pitch,
        chores.DoChore,
        chores.KeepWatch,
        chores.TurnIn,
    ),
    records=(Camp, Site),
    pages=(
        PageRoute("camp", pages.page, pages.links),
        PageRoute("surroundings", pages.surroundings, access="gm_in_private"),
    ),
    extensions=(topic("report", gm_actions.Report),),
)
