"""A trap on the map does one of the game's hazards."""

from collections.abc import Sequence

from rules.engine.language.phrases import Secret
from rules.engine.steps.choices import Option
from rules.farlands.perils import hazards
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.features.things.traps import TrapHooks

_USUAL = "trap"
#: In metres, for a hazard that is a fall.
_PIT = 6


class FarlandsTrapHooks(TrapHooks):
    def hazards(self, sight: GameSight) -> Sequence[Option]:
        listed = sorted(sight.book.hazards.items(), key=lambda pair: pair[0] != _USUAL)
        return [Option(key, h.name, Secret(secret=hazards.describe(sight, h)), (key,)) for key, h in listed]

    def spring(self, play: GamePlay, victim: Fighter, hazard: str) -> None:
        # The GM may have deleted a hazard of their own since.
        if found := play.book.hazards.get(hazard) or play.book.hazards.get(_USUAL):
            hazards.apply(play, victim, found, _PIT)
