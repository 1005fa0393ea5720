"""The game's lists that a GM can add to."""

from rules.engine.feature import Feature
from rules.farlands.homebrew.kinds import KINDS

HOMEBREW_KINDS = Feature(extensions=tuple(kind("farlands") for kind in KINDS))
