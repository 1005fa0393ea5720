"""The GM gives a creature an item or money."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.counts import MONEY
from rules.engine.language.phrases import say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.scene.belongings import counted_item, need_room
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.scene.market import show_money
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY, with_item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Step
from rules.engine.steps.item_prompts import ask_count, listed_items, money_option
from rules.engine.steps.prompts import which_creature


class Give(GmAction):
    """Give an item from the game's list, a plain one under any other name, or money."""

    type: Literal["give"] = "give"
    creature: str
    item: str = Field(description=f"A key of the game's list, any other name, or `{MONEY}`.")
    count: int | None = Field(
        None, ge=1, le=MOST_MONEY, description="Pieces; by default one, or one listed bundle."
    )

    label = "action-give"
    icon = "gift"
    subject = "creature"
    commands = ("give",)
    listed = Ranks(desk_bar=40, gm_everyday=110)
    meant_for_party = True

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight)))
        options = [] if self.is_request else [money_option(sight), *listed_items(sight)]
        name = yield Step("item", say("ask-item"), options, "text", noun="item")
        # A request that has no count means one coin or one listed bundle.
        count = self.count if self.is_request else (yield ask_count(sight, name))
        if name == MONEY:
            return partial(_give_money, creature, count or 1)
        return partial(_give_item, creature, name, count)


def _give_money(creature: Creature, amount: int, play: AnyPlay) -> None:
    creature = play.fresh(creature)
    need_room(creature, money=amount)
    money = creature.guard(show_money(play, amount), say("something"))
    play.tell("item-given", who=play.change(creature, money=creature.money + amount), item=money)


def _give_item(creature: Creature, name: str, count: int | None, play: AnyPlay) -> None:
    creature = play.fresh(creature)
    need_room(creature, items=1)
    item = counted_item(play, name, count)
    play.tell("item-given", who=creature, item=creature.guard(item.counted, say("something")))
    # What an enemy carries is unknown to the party anyway.
    if play.is_private and creature.side == "party":
        # Into the pack: the game might put the item in a hand, for all to see.
        play.change(creature, items=with_item(creature.items, item.concealed().but(place="packed")))
    else:
        play.hooks(ItemHooks).grant_item(play, creature, item)
