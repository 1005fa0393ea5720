"""A container on the map. Its contents are hidden until it is opened, and are taken from beside it."""

from typing import Any, Generic, Self

from pydantic import SerializeAsAny

from rules.engine.display.sheet import Mark
from rules.engine.display.things import MarkedThing
from rules.engine.language.phrases import Text, Value, dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.doors import Lock
from rules.engine.state.items import AnItem
from rules.engine.state.things import standing


class Container(MarkedThing, Generic[AnItem]):
    kind = "container"
    conserved = ("items", "money")
    #: None for a plain chest.
    name: Text | None = None
    items: tuple[SerializeAsAny[AnItem], ...] = ()
    money: int = 0
    lock: Lock | None = None
    opened: bool = False

    @property
    def title(self) -> Value:
        return say("container-at", name=self.name or say("container-usual"), cell=self.cell.label)

    @property
    def state(self) -> Value:
        if self.opened:
            return say("container-open" if self.items or self.money else "container-empty")
        return say("container-locked" if self.lock else "container-closed")

    def as_seen(self) -> Self:
        if self.opened:
            return self
        return self.but(
            items=(), money=0, lock=self.lock.as_known() if self.lock and self.lock.tried else None
        )

    def joined(self, other: Self) -> Self:
        """The contents are the same in both, and a lock that either has opened stays open."""
        return other.but(scene=self.scene, group=self.group) if other.opened and not self.opened else self

    def mark(self, sight: AnySight) -> Mark:
        return Mark(
            self.cell, "container", dotted(self.name or say("container-usual"), self.state), self.page
        )


def listed(sight: AnySight) -> list[Container[Any]]:
    return standing(sight.records(Container))


def on(sight: AnySight, cell: object) -> Container[Any] | None:
    return next((container for container in listed(sight) if container.cell == cell), None)
