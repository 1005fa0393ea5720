"""«Трепет»: pools of lucky dice, ordered combinations, and wounds by body part."""

from rules.trepet.ruleset import Trepet

__all__ = ["Trepet"]
