"""Nothing that people send gives a 500 or a hang. Some tries must get through, or little was tried."""

import pytest

from backend.table.games import GAMES
from tests.backend.guards import fuzzing
from tests.backend.process.arranging import rehearsal
from tests.seeds import SEEDS

pytestmark = [
    pytest.mark.parametrize("seed", SEEDS),
    pytest.mark.asyncio(loop_scope="module"),
    # The fuzzing is faster than any person may be.
    pytest.mark.arranged(steps=[rehearsal], lowered={"backend.table.input.throttle.BURST": 10**6}),
]
each_game = pytest.mark.parametrize("game", GAMES)


async def test_the_dice_grammar(shared_hall, seed):
    await fuzzing.set_table(shared_hall, "farlands", seed)
    assert await fuzzing.dice(shared_hall, seed, 1000) > 100


@each_game
async def test_typed_commands(shared_hall, game, seed):
    await fuzzing.set_table(shared_hall, game, seed)
    assert await fuzzing.typed_commands(shared_hall, seed, 130) > 0


@each_game
async def test_requests_made_from_the_description(shared_hall, game, seed):
    await fuzzing.set_table(shared_hall, game, seed)
    assert await fuzzing.described_requests(shared_hall, seed, 150) > 8


@each_game
async def test_packs_and_lists(shared_hall, game, seed):
    await fuzzing.set_table(shared_hall, game, seed)
    assert await fuzzing.packs(shared_hall, seed, 25) > 0


@each_game
async def test_campaign_files(shared_hall, game, seed):
    await fuzzing.set_table(shared_hall, game, seed)
    answers = await fuzzing.campaign_files(shared_hall, seed, 15)
    taken = ["/newgame import" in answer for answer in answers]
    assert (all(answers), taken[0], all(taken)) == (True, True, False)
