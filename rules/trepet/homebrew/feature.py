"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.features.homebrew.kinds import Terrains
from rules.features.random_tables.kind import RandomTables
from rules.trepet.homebrew.combinations import Combinations
from rules.trepet.homebrew.creatures import Bestiary
from rules.trepet.homebrew.facts import FactEntries
from rules.trepet.homebrew.items import Things
from rules.trepet.homebrew.kinds import Effects, Traits
from rules.trepet.homebrew.recipes import Recipes

#: An entry may name entries of the kinds before its own.
_KINDS = (Effects, Traits, Things, FactEntries, Bestiary, Combinations, Recipes, Terrains, RandomTables)
HOMEBREW_KINDS = Feature(extensions=tuple(kind("trepet") for kind in _KINDS))
