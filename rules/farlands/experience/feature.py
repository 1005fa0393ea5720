"""What the chapter on builds and levels brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.farlands.experience import pages
from rules.farlands.experience.actions import ChooseCalling, ConfirmBuild, QuickStart, SetOrigin, Train
from rules.farlands.experience.character_import import FarlandsImportHooks
from rules.farlands.experience.class_points import FarlandsHouseRuleHooks, SetClassPoints
from rules.farlands.experience.points import FarlandsJournalHooks
from rules.farlands.experience.reviews import ReviewBuild

EXPERIENCE = Feature(
    actions=(Train, ChooseCalling, SetOrigin, ConfirmBuild, QuickStart, ReviewBuild, SetClassPoints),
    pages=(PageRoute("build", pages.page, pages.links),),
    hooks=(FarlandsJournalHooks, FarlandsImportHooks, FarlandsHouseRuleHooks),
    extensions=(pages.NEW_CHARACTERS, pages.APPROVALS),
)
