"""A creature's strengths and weaknesses, as data. `rules/features/bestiary` plays them."""

from collections.abc import Set
from typing import Literal, get_args

from pydantic import Field

from rules.engine.language.phrases import Text
from rules.engine.state.frozen import Frozen
from rules.engine.state.modifiers import Modifier

#: What a weapon is made of or a spell carries. Only facts read it.
Element = Literal["fire", "cold", "lightning", "acid", "silver", "holy"]
ELEMENTS: tuple[Element, ...] = get_args(Element)


class Fact(Frozen):
    """A trigger, all of whose filled fields must hold, and an effect."""

    name: Text
    about: Text = Text.of("")

    #: The blow has any tag of `by` or is made with any of `weapons`, and has no tag of `besides`.
    by: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    besides: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    #: The light on the bearer's cell. Dim light counts as dark.
    light: Literal["bright", "dark"] | None = None
    #: A status that the bearer has.
    under: str | None = None

    damage: Literal["double", "half", "none"] | None = None
    extra: int = Field(0, ge=-99, le=99)
    #: The status that the blow leaves, and for how long.
    status: str | None = None
    rounds: int = Field(1, ge=1, le=20)
    #: These two hold for as long as the light and the status do.
    immune: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()

    @property
    def needs_blow(self) -> bool:
        return bool(self.by or self.weapons or self.besides or self.parts)

    @property
    def changes_blow(self) -> bool:
        return bool(self.damage or self.extra or self.status)

    def answers(self, tags: Set[str], weapon: str, part: str) -> bool:
        """Whether such a blow sets the fact off. `weapon` is an item's key."""
        is_named = weapon in self.weapons or not tags.isdisjoint(self.by)
        if (self.by or self.weapons) and not is_named:
            return False
        return self.changes_blow and tags.isdisjoint(self.besides) and (not self.parts or part in self.parts)
