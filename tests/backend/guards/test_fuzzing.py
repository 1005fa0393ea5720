"""Nothing that people send gives a 500 or a hang. Some tries must get through, or little was tried."""

import pytest

from backend.table.games import GAMES
from tests.backend.guards import fuzzing
from tests.seeds import SEEDS

pytestmark = pytest.mark.parametrize("seed", SEEDS)
each_game = pytest.mark.parametrize("game", GAMES)


def test_the_dice_grammar(seed):
    assert fuzzing.dice(seed, 1000) > 100


@each_game
async def test_typed_commands(club, game, seed):
    await fuzzing.set_table(club, game)
    assert await fuzzing.typed_commands(club, seed, 80) > 0


@each_game
async def test_requests_made_from_the_description(club, game, seed):
    await fuzzing.set_table(club, game)
    assert await fuzzing.described_requests(club, seed, 150) > 8


@each_game
def test_packs_and_lists(game, seed):
    assert fuzzing.packs(game, seed, 25) > 0


@each_game
async def test_campaign_files(club, game, seed):
    await fuzzing.set_table(club, game)
    assert fuzzing.campaign_files(club, seed, 15) < 15
