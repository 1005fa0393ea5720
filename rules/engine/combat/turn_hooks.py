"""What the turn order asks a game."""

from typing import Any

from rules.engine.feature import Hooks
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.sight import AnySight


class TurnHooks(Hooks):
    def enter_fight(self, play: AnyPlay, creature: Any) -> None:
        """Prepare a creature that joins a fight."""

    def initiative_round(self, sight: AnySight) -> int:
        """The round that opens with the roll. Until then, creatures act in order of arrival."""
        return 1

    def roll_initiative(self, play: AnyPlay, creature: Any) -> tuple[int, ...]:
        """The score, then whatever breaks ties before a roll-off."""
        return (rolls.amount(play, creature, "initiative", 20),)

    def turn_order(self, sight: AnySight) -> tuple[str, ...]:
        """Rearrange `fight.order`, which arrives sorted by initiative."""
        order: tuple[str, ...] = sight.fight.order
        return order

    def start_round(self, play: AnyPlay) -> None:
        """Runs before the round's initiative is rolled."""

    def end_round(self, play: AnyPlay) -> None:
        """Runs after the round's last turn."""

    def start_turn(self, play: AnyPlay, creature: Any) -> None:
        """Runs for everyone alive, even if they cannot act. So does `end_turn`."""

    def resume_turn(self, play: AnyPlay, creature: Any) -> None:
        """Runs instead of `start_turn` when a turn that was postponed or set aside comes round."""

    def plays_by_sides(self, sight: AnySight) -> bool:
        """Whether allies who are next to each other in the order may act in any order."""
        return False

    def has_acted(self, sight: AnySight, creature: Any) -> bool:
        """Whether whoever is up has spent any of the turn. Until then, an ally may go first."""
        return True

    def set_turn_aside(self, play: AnyPlay, creature: Any) -> None:
        """An ally goes first. `resume_turn` will follow."""

    def end_turn(self, play: AnyPlay, creature: Any) -> None:
        """Runs before the turn passes."""

    def defend(self, play: AnyPlay, creature: Any) -> None:
        """Spend an absent player's turn on defence. This never refuses, asks or ends the turn."""

    def can_act(self, sight: AnySight, creature: Any) -> bool:
        """Asked of whoever is up, after `start_turn` and after each action. False passes the turn."""
        return not self.ruleset.is_out(creature)

    def leave_fight(self, play: AnyPlay, creature: Any) -> None:
        """Clear what lasts only as long as a fight."""
