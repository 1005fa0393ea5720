"""What the chapter on camps brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.engine.language.phrases import say
from rules.farlands.camp import pages
from rules.farlands.camp.chores import DoChore, KeepWatch, Pitch, TurnIn
from rules.farlands.camp.gm_actions import (
    AdjustCamp,
    BreakCamp,
    MakeCamp,
    PassNight,
    RaiseAlarm,
    Report,
    SetRoof,
)
from rules.farlands.camp.sites import Camp, Site
from rules.features.requests.actions import Decline
from rules.features.requests.topics import Topic

CAMP = Feature(
    actions=(
        MakeCamp,
        AdjustCamp,
        Report,
        RaiseAlarm,
        PassNight,
        BreakCamp,
        SetRoof,
        Pitch,
        DoChore,
        KeepWatch,
        TurnIn,
    ),
    records=(Camp, Site),
    pages=(
        PageRoute("camp", pages.page, pages.links),
        PageRoute("surroundings", pages.surroundings, access="gm_in_private"),
    ),
    extensions=(
        Topic("report", say("farlands-topic-report"), (Report, Decline), "everyone", needs_life=True),
    ),
)
