"""Things that creatures carry. Each game extends `Item` with its own numbers."""

from fractions import Fraction
from typing import Any, Literal, Self, TypeVar

from pydantic import ModelWrapValidatorHandler, ValidationInfo, model_validator

from rules.engine.language.phrases import Phrase, SecretName, Text, Value, say
from rules.engine.state.facts import Element
from rules.engine.state.frozen import Frozen

#: In the hands, on the body, within instant reach, or packed away.
Place = Literal["held", "worn", "ready", "packed"]
PLACES: tuple[Place, ...] = ("held", "worn", "ready", "packed")
MOST_ITEMS = 200
LONGEST_STACK = 9999
MOST_MONEY = 999_999
ItemGroup = Literal["weapons", "armour", "remedies", "food", "tools", "materials", "other"]


class Item(Frozen):
    """A stack of things: a whole copy of its list entry, so that a change to the list never reaches it."""

    id: str = ""
    #: The key of the list entry that the item came from; empty for a plain item.
    key: str = ""
    name: Text
    count: int = 1
    weight: float = 0
    place: Place = "packed"
    #: What a weapon's blows count as, for the facts of whoever it strikes.
    elements: tuple[Element, ...] = ()
    #: Given in secret: only its owner and the GM know of it, until it is held or worn.
    secret: bool = False
    #: A new character's starting gear, which stays with them until the GM approves the character.
    lent: bool = False

    @property
    def is_concealed(self) -> bool:
        return self.secret and self.place in ("ready", "packed")

    @property
    def group(self) -> ItemGroup:
        """Where the item stands in a long list."""
        return "other"

    @property
    def natural(self) -> bool:
        """Whether the item is part of its owner, like fangs, and so is never handed over or looted."""
        return False

    @property
    def soundness(self) -> Fraction:
        """The share of its price that wear has left."""
        return Fraction(1)

    @property
    def most_worth(self) -> int | None:
        """What a shop values one piece at, at the most, if its maker paid less than its price."""
        return None

    @property
    def why_kept(self) -> Phrase | None:
        """Why the item cannot be given away, sold or taken apart, if so."""
        return say("item-is-lent") if self.lent else None

    @property
    def counted(self) -> Value:
        return say("item-counted", name=self.name, count=self.count)

    @model_validator(mode="wrap")
    @classmethod
    def _by_reader(cls, given: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Any:
        """Items are most of a campaign, so whoever reads one may pass a quicker reader as the context."""
        return info.context(cls, given) if info.context else validate(given)

    def model_post_init(self, context: Any) -> None:
        """A secret item's name, and no other, is a `SecretName`. That is how it is found in a phrase."""
        name = self.name
        if self.secret and type(name) is not SecretName:
            vars(self)["name"] = SecretName.for_item(name, self.id)
        elif not self.secret and type(name) is SecretName:
            vars(self)["name"] = Text(ru=name.ru, en=name.en)

    def but(self, **changes: Any) -> Self:
        changed = super().but(**changes)
        changed.model_post_init(None)
        return changed

    def concealed(self) -> Self:
        return self.but(secret=True)

    def shown(self) -> Self:
        return self.but(secret=False) if self.secret else self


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
