"""What the chapter on crafts brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.farlands.crafts import pages
from rules.farlands.crafts.carcasses import Skin
from rules.farlands.crafts.inventions import AllowInvention, Invent
from rules.farlands.crafts.production import Craft, DrawBlueprint, GiveBlueprint
from rules.farlands.crafts.remedies import AllowPoisoning, Dose
from rules.farlands.crafts.repairs import Repair, Salvage
from rules.farlands.crafts.upgrades import ProposeUpgrade, SetTerms, Upgrade
from rules.farlands.requests import topic

CRAFTS = Feature(
    actions=(
        Repair,
        Salvage,
        Skin,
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
        topic("upgrade", SetTerms),
        topic("invention", AllowInvention),
        topic("poisoning", AllowPoisoning, "asker"),
    ),
)
