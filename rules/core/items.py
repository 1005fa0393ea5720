"""Things that creatures carry. Each game extends `Item` with its own numbers."""

from typing import Literal, TypeVar

from rules.core.frozen import Frozen
from rules.core.phrases import Text

#: In the hands, on the body, within instant reach, or packed away.
Place = Literal["held", "worn", "ready", "packed"]
PLACES: tuple[Place, ...] = ("held", "worn", "ready", "packed")


class Item(Frozen):
    """A whole copy of its list entry, so that a change to the list never reaches its holder."""

    id: str = ""
    #: The list entry that it came from; empty for a plain item.
    key: str = ""
    name: Text
    count: int = 1
    weight: float = 0
    place: Place = "packed"
    #: Given in secret: only its owner and the GM know of it, until it is held or worn.
    secret: bool = False

    @property
    def is_concealed(self) -> bool:
        return self.secret and self.place in ("ready", "packed")


AnItem = TypeVar("AnItem", bound=Item)


def with_item(items: tuple[AnItem, ...], new: AnItem) -> tuple[AnItem, ...]:
    """Add an item. It joins a stack of its like unless it is held or worn."""
    for item in items:
        if new.place in ("ready", "packed") and item.but(id=new.id, count=new.count) == new:
            return replaced(items, item.but(count=item.count + new.count))
    return (*items, new)


def replaced(items: tuple[AnItem, ...], changed: AnItem) -> tuple[AnItem, ...]:
    """Put a changed item in the place of the one with its id. At a count of 0 it is gone."""
    return tuple(kept for item in items if (kept := changed if item.id == changed.id else item).count > 0)
