"""A character eats or drinks."""

from functools import partial

from rules.engine.action import Steps
from rules.engine.language.phrases import Refusal
from rules.farlands.camp import sites
from rules.farlands.character.conditions import PeacetimeAction
from rules.farlands.display import item_labels
from rules.farlands.gear import hands
from rules.farlands.gear.belongings import ask_item
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.survival import care


class Eat(PeacetimeAction, type="eat"):
    """Out of a fight, eat or drink. A cooked dish also adds to the next night's recovery."""

    item: str

    icon = "utensils"
    commands = ("eat",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        edible = (item for item in actor.items if care.food_of(sight, item) and not item.remedy)
        item = yield from ask_item(self, actor, edible, partial(item_labels.describe, sight.book))
        food = care.food_of(sight, item)
        if food is None or item.remedy:
            raise Refusal("farlands-not-food", item=item.name)

        def change(play: GamePlay) -> None:
            hands.take(play, actor, item)
            play.tell("farlands-ate", who=actor, item=item.name, eaten="yes" if food.feeds else "no")
            care.satisfy(play, actor, *care.needs_met_by(food), meal=food.rest)
            sites.note_meal(play, actor, *care.needs_met_by(food))

        return change
