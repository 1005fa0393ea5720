"""What facts and the bestiary ask a game."""

from typing import Any

from rules.engine.feature import Hooks
from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight


class BestiaryHooks(Hooks):
    def has_status(self, creature: Any, status: str) -> bool:
        return False

    def inflict(self, play: AnyPlay, creature: Any, status: str, rounds: int) -> None:
        """Give the status that a fact's blow leaves."""

    def examination(self, sight: AnySight, actor: Any) -> Value:
        """The check and the price of examining a creature. Refuses an actor who cannot."""
        return ""

    def examine(self, play: AnyPlay, actor: Any, target: Any) -> bool:
        """Pay for the check and roll it. Gives whether it has passed."""
        return True
