"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.atlas_editor.actions import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas

ATLAS_EDITOR = Feature(actions=(SizeAtlas, PaintAtlas, MarkPlace, RevealAtlas, PlaceParty))
