from rules.engine.feature import Feature
from rules.features.creatures.actions import AddNpc, Hide, Place, Remove
from rules.features.creatures.bands import Disband, FormBand
from rules.features.creatures.each import Each
from rules.features.creatures.fields import Set
from rules.features.creatures.naming import NameHero
from rules.features.creatures.portraits import Portrait

CREATURES = Feature(
    actions=(Portrait, NameHero, Set, Each, AddNpc, FormBand, Disband, Place, Hide, Remove),
)
