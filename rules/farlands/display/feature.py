"""How the game shows its creatures, items and rules."""

from rules.engine.feature import Feature
from rules.farlands.display.gist import FarlandsGistHooks
from rules.farlands.display.sheets import FarlandsDisplayHooks

DISPLAY = Feature(hooks=(FarlandsDisplayHooks, FarlandsGistHooks))
