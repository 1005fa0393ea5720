"""No offered action ends in a 500. The `club` fixture also fails on a fault that was only logged."""

import pytest

from backend.table.games import GAMES
from tests.backend.random_play import RandomPlay
from tests.seeds import SEEDS


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
async def test_whatever_is_offered_is_done_or_refused_in_words(club, game, seed):
    play = RandomPlay(club, seed)
    await play.open(game)
    for _ in range(300):
        await play.step()
    assert len(+play.done) > 40
