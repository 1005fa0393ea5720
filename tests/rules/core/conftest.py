import pytest

from tests.rules.core.party import GAMES, Party


@pytest.fixture(params=GAMES)
def game(request):
    return Party(request.param)
