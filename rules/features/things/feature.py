from rules.engine.display.things import THINGS
from rules.engine.feature import Feature, PageRoute
from rules.engine.gear.containers import Container
from rules.engine.scene.footsteps import StepTrigger
from rules.engine.scene.searches import Hiding
from rules.features.things import pages, pins, traps
from rules.features.things.gm_actions import (
    EditThing,
    PlaceCall,
    PlaceContainer,
    PlacePin,
    PlaceRoom,
    PlaceTrap,
    RemoveThing,
)

MAP_THINGS = Feature(
    actions=(traps.Disarm, PlaceRoom, PlacePin, PlaceCall, PlaceTrap, PlaceContainer, EditThing, RemoveThing),
    records=(pins.Pin, traps.Trap, Container),
    pages=(PageRoute(THINGS, pages.page, pages.links, rank=3, shelf="things"),),
    extensions=(StepTrigger(pins.on_step), StepTrigger(traps.on_step, traps.shunned), Hiding(traps.find)),
    after_action=pins.read_aloud,
)
