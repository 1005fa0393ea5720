"""What journeys bring to the game."""

from rules.engine.feature import Feature
from rules.engine.language.phrases import say
from rules.farlands.travel.hooks import FarlandsTravelHooks
from rules.features.requests.topics import Topic
from rules.features.travel import journey
from rules.features.travel.actions import AllowRoute

ROAD = Feature(
    actions=(AllowRoute,),
    hooks=(FarlandsTravelHooks,),
    extensions=(Topic(journey.TOPIC, say("travel-topic"), (AllowRoute,)),),
)
