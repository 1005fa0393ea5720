"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.homebrew.kinds import TrepetHomebrewHooks

HOMEBREW_KINDS = Feature(hooks=(TrepetHomebrewHooks,))
