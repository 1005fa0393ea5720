"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.display.gist import TrepetGistHooks
from rules.trepet.display.sheets import TrepetDisplayHooks

DISPLAY = Feature(hooks=(TrepetDisplayHooks, TrepetGistHooks))
