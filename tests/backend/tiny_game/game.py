"""«Щепка»: a whole game in one file. It lists a few features, and keeps the plain standard actions."""

from rules.engine.action import CreatureAction
from rules.engine.display.sheet import SheetField
from rules.engine.feature import Feature
from rules.engine.language.phrases import Refusal, say
from rules.engine.ruleset import Ruleset
from rules.engine.state.frozen import Frozen
from rules.engine.state.items import Item
from rules.engine.state.world import Fight
from rules.engine.steps.conditions import between_fights
from rules.engine.steps.prompts import ask_number
from rules.features.creatures.feature import CREATURES
from rules.features.fight.feature import FIGHT
from rules.features.rolls.feature import ROLLS
from rules.features.standard.feature import STANDARD
from rules.features.standard.hooks import PlainCreature, StandardHooks
from rules.features.story.feature import STORY

MOST_HEALTH = 8


class Fighter(PlainCreature):
    health: int = MOST_HEALTH
    might: int = 2


class Rest(CreatureAction, type="rest"):
    """Rest between fights, for a point of health an hour."""

    hours: int

    label = "splinter-rest"
    commands = ("rest",)
    conditions = (between_fights,)

    def ask(self, sight, actor):
        if actor.health == MOST_HEALTH:
            raise Refusal("splinter-unhurt", who=actor.name)
        hours = yield from ask_number("hours", say("splinter-ask-hours"), (1, 4, 8), 1, 8)

        def rest(play):
            play.ruleset.shift_field(play, actor, "health", hours)
            play.tell("splinter-rested", who=actor, hours=hours)

        return rest


class Attacks(StandardHooks):
    def attack_bonus(self, sight, creature):
        return creature.might


class Splinter(Ruleset):
    name = "splinter"
    features = (ROLLS, FIGHT, CREATURES, STORY, STANDARD, Feature(actions=(Rest,), hooks=(Attacks,)))
    creature_type, fight_type, item_type, options_type = Fighter, Fight, Item, Frozen

    def plain_creature(self, name, hero):
        return Fighter(name=name)

    def is_dead(self, creature):
        return creature.health == 0

    def fields(self, sight, creature):
        return [
            SheetField("health", say("splinter-health"), creature.health, maximum=MOST_HEALTH),
            SheetField("might", say("splinter-might"), creature.might, names=("мощь", "might")),
        ]
