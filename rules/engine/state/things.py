"""What stands on a map and belongs to it: a container, a trap, a pin, stairs."""

from typing import ClassVar, Self

from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Record


class Findable(Record):
    """Loot, a container or stairs. On explored ground, no fog hides one that is put there out of sight."""

    #: The party does not know of it until they see its cell.
    unseen: bool = False

    def once_seen(self) -> Self | None:
        """The record when the party has seen its cell. None if nothing is left there."""
        return self.but(unseen=False)


class Thing(Record):
    """Saved, entered, copied and resized together with its map, always under one id."""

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

    def joined(self, other: Self) -> Self:
        """Two groups meet on one map. What either has done to the thing stays done."""
        fields = type(self).model_fields
        untouched = (name for name, value in self if name != "group" and value == fields[name].default)
        return self.but(**{name: getattr(other, name) for name in untouched})

    def following(self, before: Self, after: Self, *, openly: bool) -> Self:
        """This copy after another group on the map has changed its own."""
        changed = {name for name, value in after if value != getattr(before, name)} - {"scene", "group"}
        return self.but(
            **{name: getattr(after, name) for name in changed if openly or name in self.conserved}
        )
