"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.features.travel import journey
from rules.features.travel.actions import judge
from rules.trepet.requests.actions import topic
from rules.trepet.travel.hooks import TrepetTravelHooks
from rules.trepet.travel.people import TrepetPeopleHooks

ROAD = Feature(hooks=(TrepetTravelHooks, TrepetPeopleHooks), extensions=(topic(journey.TOPIC, judge),))
