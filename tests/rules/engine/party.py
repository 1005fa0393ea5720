"""Two heroes and an enemy, in either game."""

from functools import cache

from backend.table import games
from content.wording import Reader
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from tests.rules.harness import Game

GAMES = tuple(games.GAMES)


class Party(Game):
    def __init__(self, name, rows=None):
        super().__init__(games.ruleset(name), rows, seed=1)
        self.ira, self.bob = self._hero("Ира", "B2"), self._hero("Боб", "C2")
        self.orc = self.add(self.ruleset.plain_creature(Text.of("Орк"), hero=False), "H8")

    def _hero(self, name, cell):
        return self.add(self.ruleset.plain_creature(Text.of(name), hero=True), cell, hero=True, side="party")

    def item(self, creature, name):
        return next(item for item in self[creature].items if item.name.ru == name)

    def count(self, creature, name):
        return sum(item.count for item in self[creature].items if item.name.ru == name)

    def fight_until(self, creature):
        self.act("fight")
        while self.sight().current.id != creature:
            self.act("end")

    def fell(self, creature):
        self.change(creature, **({"dead": True} if self.ruleset.name == "farlands" else {"life": "dead"}))

    def heard_by(self, creature):
        """The last action's events that reach this creature's player."""
        return [event for event in self.events if event.is_heard_by(frozenset({creature}))]


@cache
def player(creature):
    return Viewer(creatures=frozenset({creature}))


def heard(game, creature):
    return "\n".join(Reader("ru")(event.phrase) for event in game.heard_by(creature))
