"""What a turn that plays itself asks a game."""

from collections.abc import Iterable
from typing import Any

from rules.engine.feature import Hooks
from rules.engine.sight import AnySight
from rules.features.tactics.wishes import Wish


class TacticsHooks(Hooks):
    def wishes(self, sight: AnySight, creature: Any) -> Iterable[Wish]:
        """What whoever is up would do next, best first. With no wish on offer, the turn ends."""
        return ()
