"""What the chapter on time and needs brings to the game."""

from rules.engine.feature import Feature
from rules.farlands.survival.actions import Eat
from rules.farlands.survival.time_hooks import FarlandsTimeHooks

SURVIVAL = Feature(actions=(Eat,), hooks=(FarlandsTimeHooks,))
