"""«Дальние края. Разведка». docs/games/farlands-rules.md states the rulings that fill the book's gaps."""

from rules.farlands.ruleset import Farlands

__all__ = ["Farlands"]
