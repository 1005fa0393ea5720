"""What importing a finished character asks a game."""

from collections.abc import Sequence
from typing import Any

from rules.engine.display.pages import Button
from rules.engine.feature import Hooks
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.features.character_import.forms import Form


class ImportHooks(Hooks):
    def skip_creation(self, play: AnyPlay, hero: Any, *, is_new: bool) -> None:
        """Let a character that is copied from an old sheet skip the game's way of making one."""

    def form(self, sight: AnySight, hero: Any) -> Form:
        return Form([("", [field.key for field in self.ruleset.fields(sight, hero)])])

    def explored_map_buttons(self, sight: AnySight) -> Sequence[Button]:
        """The buttons with which the GM marks what an imported party has explored."""
        return ()
