"""Every action of the game, in the order in which they are offered."""

from rules.core.action import Action
from rules.farlands.actions import attacking, checks, moving

ACTIONS: tuple[type[Action], ...] = (
    attacking.Attack,
    moving.Move,
    moving.StandUp,
    checks.MakeCheck,
)
