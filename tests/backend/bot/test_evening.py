"""A whole evening in the chat stays quiet and short."""

import pytest

from tests.backend import evening

#: The bot's visible lines when commit 490a54a played the same script, with every sum in the open.
LINES_UNFOLDED = {"trepet": 388, "farlands": 363}


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_an_evening_rings_less_than_the_table_writes_and_shows_a_quarter_of_the_lines(club, game):
    live = await evening.play(club, game)
    counts = evening.counts(club)
    assert counts.with_sound <= counts.own
    assert counts.lines <= LINES_UNFOLDED[game] / 4
    assert len(live) > 20
    assert max(live, key=len)[8:] == []
