import pytest

from tests.rules.engine.party import GAMES, Party


@pytest.fixture(params=GAMES)
def game(request):
    return Party(request.param)
