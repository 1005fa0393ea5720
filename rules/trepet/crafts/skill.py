"""What a hero knows of the crafts: levels and recipes."""

from rules.trepet.book import GameSight
from rules.trepet.state import Fighter
from rules.trepet.tables import Recipe

#: The free die of each level.
DICE = (20, 12, 8, 6, 4)
TOP_LEVEL = len(DICE) - 1


def level(sight: GameSight, hero: Fighter, craft: str) -> int:
    trained = sight.book.classes[hero.calling].crafts.get(craft, 0) if hero.calling else 0
    return hero.crafts.get(craft, trained)


def die(sight: GameSight, hero: Fighter, craft: str) -> int:
    return DICE[level(sight, hero, craft)]


def known(sight: GameSight, hero: Fighter) -> dict[str, Recipe]:
    """A recipe that has been taught stays known, though the GM keeps it secret or has deleted it."""
    recipes, trained = sight.book.recipes, sight.book.classes[hero.calling].recipes if hero.calling else ()
    usual = {key: r for key, r in recipes.items() if r.common or key in hero.recipes or key in trained}
    return usual | {key: recipes[key] for key in hero.recipes if key in recipes}
