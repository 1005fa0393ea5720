"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.requests.actions import Decide

DECISIONS = Feature(actions=(Decide,))
