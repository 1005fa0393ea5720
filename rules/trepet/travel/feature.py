"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.requests.actions import topic
from rules.trepet.travel.actions import Halt, March, Travel, judge
from rules.trepet.travel.atlas_editor import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas
from rules.trepet.travel.world_map import Realm

TRAVEL = Feature(actions=(Travel, March, Halt), records=(Realm,), extensions=(topic("route", judge),))
ATLAS_EDITOR = Feature(actions=(SizeAtlas, PaintAtlas, MarkPlace, RevealAtlas, PlaceParty))
