"""What stands on a map and belongs to it: a container, a trap, a pin, stairs."""

from typing import ClassVar, Self

from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Record


class Thing(Record):
    """Saved, entered, copied and resized together with its map. `sight.records(Thing)` lists them all.

    Its id lasts through all that. A kind with a field `creature` goes where that creature goes.
    """

    sharing = "own"
    #: The fields that stay equal in every group on the map, even a hidden one: a chest is emptied only once.
    conserved: ClassVar[tuple[str, ...]] = ()
    scene: str = ""
    cell: Cell

    def lies_on(self) -> tuple[str, Cell] | None:
        return self.scene, self.cell

    def cut_to(self, ground: BattleMap) -> Self:
        """The thing on a map of a new size. Its `cell` is seen to; a kind with more cells trims those."""
        return self
