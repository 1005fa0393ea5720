"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.homebrew.kinds import KINDS

HOMEBREW_KINDS = Feature(extensions=tuple(kind("trepet") for kind in KINDS))
