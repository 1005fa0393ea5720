"""What the feature brings to a game, which must also list `FIGHT`."""

from rules.engine.feature import Feature
from rules.features.tactics.suggestion import SuggestedTurn

TACTICS = Feature(actions=(SuggestedTurn,))
