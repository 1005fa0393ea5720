"""Formulas that a character, or the GM, keeps under short names."""

from collections.abc import Mapping
from typing import Self

from pydantic import Field

from rules.engine.language.names import exactly
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Record

MOST_SAVED = 24
GM = "gm"


class SavedRolls(Record):
    """The record's id is its character's, or `GM`."""

    kind = "rolls"
    formulas: Mapping[str, str] = Field(default_factory=dict)

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return None if self.id == GM else self

    def named(self, typed: str) -> str | None:
        return next(iter(exactly(typed, [(name, [name]) for name in self.formulas])), None)

    def spelt_out(self, typed: str) -> str:
        """The formula saved under this name, or else the text as it is."""
        return self.formulas.get(self.named(typed) or "", typed)


def own_character(sight: AnySight) -> Creature | None:
    return next((creature for creature in sight.creatures if creature.id in sight.viewer.creatures), None)


def kept_for(sight: AnySight, actor: Creature | None) -> SavedRolls | None:
    """The actor's saved rolls. The GM's creatures share the GM's. A player with no character has none."""
    if actor and actor.side == "party" and not actor.hidden:
        return sight.record(SavedRolls, actor.id) or SavedRolls(id=actor.id)
    return (sight.record(SavedRolls, GM) or SavedRolls(id=GM)) if sight.viewer.gm else None


def own_rolls(sight: AnySight) -> SavedRolls | None:
    return kept_for(sight, own_character(sight))
