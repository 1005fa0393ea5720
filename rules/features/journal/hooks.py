"""What the journal asks a game."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.engine.display.pages import Block
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight


class JournalHooks(Hooks):
    #: The key of the game's own page of people, if it has one. The journal then keeps none.
    people_page: ClassVar[str] = ""

    def quest_rewards(self) -> Mapping[int, Value]:
        """The amounts that the GM chooses from, with their labels; none if every quest counts alike."""
        return {}

    def reward_quest(self, play: AnyPlay, heroes: Sequence[Any], amount: int) -> None:
        """Give these heroes whatever the game gives for a finished quest."""

    def quest_progress(self, sight: AnySight) -> Block:
        """What the finished quests add up to."""
        return Block()
