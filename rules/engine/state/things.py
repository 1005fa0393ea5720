"""What stands on a map and belongs to it: a container, a trap, a pin, stairs."""

from collections.abc import Iterable
from typing import ClassVar, Self, TypeVar

from rules.engine.state.grid import Cell
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Record


class Findable(Record):
    """Loot or a thing. No fog covers explored ground, so the party keeps what it last saw there."""

    scene: str = ""
    #: It has changed out of the party's sight. They learn of that when they see its cell.
    unseen: bool = False
    #: What they saw before that change. None if nothing was there.
    last_seen: Self | None = None
    #: Removed out of sight: only `last_seen` is left of it.
    gone: bool = False

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        if not self.unseen:
            return self.as_seen()
        if self.last_seen is None:
            return None
        return self.last_seen.but(id=self.id, scene=self.scene, group=self.group).as_seen()

    def as_seen(self) -> Self | None:
        """As much of it as those who look at it know."""
        return self

    def once_seen(self) -> Self | None:
        """The record when the party has seen its cell. None if nothing is left there."""
        return None if self.gone else self.but(unseen=False, last_seen=None)

    def replacing_unseen(self, old: Self | None) -> Self:
        """The record as a change that is made out of the party's sight."""
        return self.but(unseen=True, last_seen=old.last_seen if old and old.unseen else old)


class Thing(Findable):
    """Saved, entered, copied and resized together with its map, always under one id."""

    sharing = "own"
    #: The fields that stay equal in every group on the map, even a hidden one: a chest is emptied only once.
    conserved: ClassVar[tuple[str, ...]] = ()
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
        shared = {name: getattr(after, name) for name in changed if openly or name in self.conserved}
        if shared and not openly:
            return self.but(**shared).replacing_unseen(self)
        return self.but(**shared)


T = TypeVar("T", bound=Thing)


def standing(things: Iterable[T]) -> list[T]:
    """Those that are really there, by cell."""
    return sorted((thing for thing in things if not thing.gone), key=lambda thing: thing.cell)
