"""What Strike asks a game."""

from collections.abc import Iterable, Sequence
from typing import Any

from rules.engine.feature import Hooks
from rules.engine.language.phrases import Value, dotted
from rules.engine.sight import AnySight
from rules.engine.steps.offers import Progress
from rules.features.tactics.wishes import Wish


class StrikeHooks(Hooks):
    def has_blows(self, sight: AnySight, creature: Any) -> bool:
        """Whether Strike is still worth its button. Every frame of the turn asks, so it must be cheap."""
        return True

    def readying(self, sight: AnySight, creature: Any) -> Iterable[Wish]:
        """What comes before anything else, such as getting up. Each is played if it is on offer."""
        return ()

    def openings(self, sight: AnySight, creature: Any, target: Any) -> Iterable[Sequence[Wish]]:
        """The ways to come at the target, best first. The first that leads to a blow is taken.

        An empty one strikes from where the creature stands.
        """
        return [()]

    def spells(self, sight: AnySight, creature: Any, target: Any) -> Iterable[Sequence[Wish]]:
        """The ways that spend something scarce, best first. Each ends with its blow."""
        return ()

    def worth(self, sight: AnySight, creature: Any, blow: Progress) -> float:
        """The damage to expect, by what the viewer knows. A spell is offered only if it beats the blows."""
        return 0

    def price(self, sight: AnySight, creature: Any, spell: Progress) -> Value:
        """What the spell spends, in words."""
        return ""

    def nearer(self, sight: AnySight, creature: Any, target: Any) -> Iterable[Wish]:
        """The moves towards the target, best first, for a turn that cannot strike it."""
        return ()

    def improvements(self, sight: AnySight, creature: Any, target: Any) -> Iterable[Wish]:
        """What may make the blow better at no cost, such as a reroll, best first."""
        return ()

    def foretell(self, sight: AnySight, creature: Any, blow: Progress) -> Value:
        """What a whole action that is aimed at the target would do, in a line."""
        return dotted(*(option.hint for _, option in blow.made))
