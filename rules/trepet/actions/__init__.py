"""The actions of «Трепет», in the order in which they are offered."""

from rules.core.action import Action
from rules.trepet.actions.checks import Check
from rules.trepet.actions.combinations import Attack, Combo, Reroll
from rules.trepet.actions.moves import Face, Move

ACTIONS: tuple[type[Action], ...] = (Attack, Combo, Move, Reroll, Face, Check)
