from rules.engine.feature import Feature
from rules.features.travel.actions import Detour, Halt, March, Travel
from rules.features.travel.atlas_editor import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas
from rules.features.travel.world_map import Realm, look_around

TRAVEL = Feature(actions=(Travel, March, Detour, Halt), records=(Realm,), after_action=look_around)
ATLAS_EDITOR = Feature(actions=(SizeAtlas, PaintAtlas, MarkPlace, RevealAtlas, PlaceParty))
