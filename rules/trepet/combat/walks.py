"""Walking outside a fight."""

from rules.engine.scene.footsteps import WalkHooks
from rules.trepet.book import GameSight
from rules.trepet.character import numbers
from rules.trepet.character.conditions import need_able
from rules.trepet.state import Fighter


class TrepetWalkHooks(WalkHooks):
    def check_walker(self, sight: GameSight, creature: Fighter) -> None:
        need_able(sight, creature)

    def cells_a_minute(self, sight: GameSight, creature: Fighter) -> int:
        return numbers.mp(sight, creature).total

    def allows_diagonals(self, sight: GameSight) -> bool:
        return sight.options.diagonal_steps
