"""What the chapter on time and needs brings to the game."""

from rules.engine.feature import Feature
from rules.farlands.survival.actions import Eat, PassTime

SURVIVAL = Feature(actions=(Eat, PassTime))
