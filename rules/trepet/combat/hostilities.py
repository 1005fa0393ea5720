"""Who may start a fight."""

from rules.features.fight.hostilities import HostilityHooks
from rules.trepet.book import GameSight
from rules.trepet.character.conditions import need_able
from rules.trepet.state import Fighter


class TrepetHostilityHooks(HostilityHooks):
    def check_attacker(self, sight: GameSight, creature: Fighter) -> None:
        need_able(sight, creature)
