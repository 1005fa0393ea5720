"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.house_rules.house_numbers import HouseRules
from rules.trepet.house_rules.pages import TrepetHouseRuleHooks, Tune

HOUSE_NUMBERS = Feature(actions=(Tune,), records=(HouseRules,), hooks=(TrepetHouseRuleHooks,))
