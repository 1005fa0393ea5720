"""What the page of house rules asks a game."""

from collections.abc import Mapping, Sequence

from rules.engine.display.pages import Block
from rules.engine.feature import Hooks
from rules.engine.sight import AnySight


class HouseRuleHooks(Hooks):
    def house_numbers(self, sight: AnySight) -> Sequence[Block]:
        """The numbers that a GM can change besides the options."""
        return ()

    def amend_options(
        self, changed: Mapping[str, bool | int | str], key: str
    ) -> Mapping[str, bool | int | str]:
        """Bring the other options into line with the one that has just been set, or refuse."""
        return changed
