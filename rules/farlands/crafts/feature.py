"""What the chapter on crafts brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.engine.language.phrases import say
from rules.farlands.crafts import pages
from rules.farlands.crafts.inventions import AllowInvention, Invent
from rules.farlands.crafts.production import Craft, DrawBlueprint, GiveBlueprint
from rules.farlands.crafts.remedies import AllowPoisoning, Dose
from rules.farlands.crafts.repairs import Repair, Salvage
from rules.farlands.crafts.upgrades import ProposeUpgrade, SetTerms, Upgrade
from rules.features.requests.actions import Decline
from rules.features.requests.topics import Topic

CRAFTS = Feature(
    actions=(
        Repair,
        Salvage,
        Craft,
        DrawBlueprint,
        GiveBlueprint,
        Invent,
        AllowInvention,
        ProposeUpgrade,
        SetTerms,
        Upgrade,
        Dose,
        AllowPoisoning,
    ),
    pages=(PageRoute("workshop", pages.page, pages.links),),
    extensions=(
        Topic("upgrade", say("farlands-topic-upgrade"), (SetTerms, Decline), "everyone", needs_life=True),
        Topic(
            "invention",
            say("farlands-topic-invention"),
            (AllowInvention, Decline),
            "everyone",
            needs_life=True,
        ),
        Topic(
            "poisoning", say("farlands-topic-poisoning"), (AllowPoisoning, Decline), "asker", needs_life=True
        ),
    ),
)
