"""What a hero knows of the crafts: levels and recipes."""

from typing import Self

from rules.core.world import Record
from rules.trepet.book import View
from rules.trepet.state import Fighter
from rules.trepet.tables import Recipe

#: The free die of each level.
DICE = (20, 12, 8, 6, 4)
TOP_LEVEL = len(DICE) - 1


class OwnRecipe(Record):
    """One that the GM has made up. It is a secret until someone is taught it."""

    kind = "own_recipe"
    recipe: Recipe
    taught: bool = False

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        return self if self.taught else None


def level(sight: View, hero: Fighter, craft: str) -> int:
    trained = sight.book.classes[hero.calling].crafts.get(craft, 0) if hero.calling else 0
    return hero.crafts.get(craft, trained)


def die(sight: View, hero: Fighter, craft: str) -> int:
    return DICE[level(sight, hero, craft)]


def listed(sight: View) -> dict[str, Recipe]:
    own = sorted(sight.records(OwnRecipe), key=lambda record: record.recipe.name.ru)
    return {record.id: record.recipe for record in own} | dict(sight.book.recipes)


def known(sight: View, hero: Fighter) -> dict[str, Recipe]:
    trained = sight.book.classes[hero.calling].recipes if hero.calling else ()
    return {key: r for key, r in listed(sight).items() if r.common or key in hero.recipes or key in trained}
