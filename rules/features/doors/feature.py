from rules.engine.feature import Feature
from rules.engine.scene.searches import Hiding
from rules.features.doors.actions import Close, Open, Search, find_doors
from rules.features.doors.gm_actions import PlaceDoor, Unwall, Wall

DOORS = Feature(
    actions=(Open, Close, Search, Wall, PlaceDoor, Unwall),
    extensions=(Hiding(find_doors),),
)
