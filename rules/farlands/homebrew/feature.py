"""The game's lists that a GM can add to."""

from rules.engine.feature import Feature
from rules.farlands.homebrew.kinds import FarlandsHomebrewHooks

HOMEBREW_KINDS = Feature(hooks=(FarlandsHomebrewHooks,))
