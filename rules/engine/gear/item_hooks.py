"""What a game is asked when an item changes hands."""

from math import inf
from typing import Any

from rules.engine.feature import Hooks
from rules.engine.language.phrases import Phrase
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import Item, replaced, with_item


class ItemHooks(Hooks):
    def grant_item(self, play: AnyPlay, creature: Any, item: Item) -> None:
        """Stow an item that the GM gives."""
        play.change(creature, items=with_item(creature.items, item))

    def remove_item(self, play: AnyPlay, creature: Any, item: Any, count: int) -> Item:
        """Take some of a stack off a creature, with no trace of where it was kept, or refuse."""
        play.change(creature, items=replaced(play.fresh(creature).items, item.but(count=item.count - count)))
        loose: Item = item.but(id=play.chance.new_id(), count=count, place="packed")
        return loose

    def pick_up_item(self, play: AnyPlay, creature: Any, item: Item) -> None:
        """Stow an item from a companion or a heap. Unlike `grant_item`, refuse what cannot be carried."""
        self.grant_item(play, creature, item)

    def pay_for_handling(self, play: AnyPlay, creature: Any, item: Any) -> None:
        """Charge, or refuse, handing an item over or picking it up in one's own turn of a fight."""

    def spare_load(self, sight: AnySight, creature: Any) -> float:
        """What a companion can carry of the stash and not be slowed. By default there is no limit."""
        return inf

    def burden(self, item: Any) -> float:
        """What one piece weighs as a load."""
        weight: float = item.weight
        return weight

    def money_out_of_reach(self, sight: AnySight, creature: Any) -> Phrase | None:
        """Why the creature cannot get at its money now."""
        return None
