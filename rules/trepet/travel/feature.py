"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.features.travel.actions import judge
from rules.trepet.requests.actions import topic
from rules.trepet.travel.hooks import TrepetTravelHooks

ROAD = Feature(hooks=(TrepetTravelHooks,), extensions=(topic("route", judge),))
