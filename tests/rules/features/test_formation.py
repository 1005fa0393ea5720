"""The GM places several creatures at once, and they keep their formation."""

import pytest

from backend.table import games
from rules.engine.language.phrases import Refusal
from tests.rules.harness import Game


@pytest.fixture(params=games.GAMES)
def game(request):
    ruleset = games.ruleset(request.param)
    game = Game(ruleset, ["....#", ".....", "....."], seed=1)
    game.ids = [game.add(ruleset.bestiary["bandit"], cell) for cell in ("A1", "B1", "C3")]
    return game


def cells(game):
    return [game[name].cell.label for name in game.ids]


def test_one_may_take_the_cell_that_another_leaves(game):
    first, second, _ = game.ids
    game.act("place", creature=first, cell="B1", along=f"{second} {first} {second}")
    assert cells(game) == ["B1", "C1", "C3"]


@pytest.mark.parametrize("cell", ["D1", "B3", "E2"], ids=["a wall", "a stranger", "the edge"])
def test_nobody_moves_if_one_has_no_footing(game, cell):
    first, second, _ = game.ids
    with pytest.raises(Refusal) as caught:
        game.act("place", creature=first, cell=cell, along=second)
    assert (caught.value.code == "place-off-map") == (cell == "E2")
    assert cells(game) == ["A1", "B1", "C3"]
