"""What the plain actions keep on a creature, and the numbers that they ask a game for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.sheet import SheetField, TokenSummary
from rules.engine.feature import Hooks
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature


class PlainCreature(Creature):
    """A game that keeps the plain `move` or `status` derives its creature from this."""

    #: Words that the GM has put on the creature. No rule reads them.
    statuses: tuple[str, ...] = ()
    #: The id of the turn in which it last moved.
    moved_in: str = ""


class StandardHooks(Hooks):
    def checks(self, sight: AnySight, creature: Any) -> Sequence[SheetField]:
        """The numbers that a check can add to its d20. By default, every field but health."""
        return [field for field in self.ruleset.fields(sight, creature)[1:] if not field.choices]

    def speed(self, sight: AnySight, creature: Any) -> int:
        """In cells a turn."""
        return 6

    def attack_bonus(self, sight: AnySight, creature: Any) -> int:
        return 0

    def defence(self, sight: AnySight, creature: Any) -> int:
        """What an attack's d20 and bonus must reach."""
        return 10

    def damage_die(self, sight: AnySight, creature: Any) -> int:
        return 6


class PlainDisplay(DisplayHooks):
    def token_summary(self, sight: AnySight, creature: Any) -> TokenSummary:
        return replace(super().token_summary(sight, creature), statuses=getattr(creature, "statuses", ()))
