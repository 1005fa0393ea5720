from rules.engine.feature import Feature, PageRoute
from rules.engine.language.phrases import say
from rules.features.requests.topics import Topic
from rules.features.travel import place_pages, places
from rules.features.travel.actions import Detour, DropRoute, March, Travel
from rules.features.travel.atlas_editor import MarkPlace, PaintAtlas, PlaceParty, RevealAtlas, SizeAtlas
from rules.features.travel.place_actions import EditPlace, EnterPlace, OpenPlace
from rules.features.travel.world_map import Realm, look_around

TRAVEL = Feature(actions=(Travel, March, Detour, DropRoute), records=(Realm,), after_action=look_around)
ATLAS_EDITOR = Feature(
    actions=(SizeAtlas, PaintAtlas, MarkPlace, RevealAtlas, PlaceParty, EditPlace, OpenPlace, EnterPlace),
    pages=(PageRoute(places.PAGE, place_pages.page, place_pages.links, section="desk", shelf="world"),),
    extensions=(Topic(places.TOPIC, say("place-topic"), (EnterPlace,)),),
)
