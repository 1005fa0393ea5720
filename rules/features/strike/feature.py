"""What the feature brings to a game, which must also list `FIGHT`."""

from rules.engine.feature import Feature
from rules.features.strike.actions import Strike

STRIKE = Feature(actions=(Strike,))
