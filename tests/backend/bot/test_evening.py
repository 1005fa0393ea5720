"""A whole evening in the chat stays quiet and short, and its book reads as a story."""

import re

import pytest

from tests.backend import evening
from tests.backend.club import ANYA
from tests.backend.web.test_reading import story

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
    if game == "trepet":
        assert max(len(re.findall(r"МЭ \d+/", "\n".join(card))) for card in live) == 1
    await _its_book_is_a_story(club)


async def _its_book_is_a_story(club):
    book, bare = [await story(club, ANYA, form) for form in ("md", "md&dice=false")]
    assert re.findall(r"</a>(.+)", bare) == ["Пролог", "Глава 1", "Глава 2", "Глава 3"]
    assert all(words in bare for words in (*evening.CRIES[:3], *evening.ANSWERS[2], "получает рану"))
    assert re.findall(r"🎲|−\d|/pages|теперь играет|Порядок ходов|бережёт силы", bare) == []
    assert re.search("🎲 .*инициатива", book)
    assert not re.search(r"КЗ \d+ =", book)
    missed = (await club.get(ANYA, "/catchup"))["passages"]
    assert "передаёт ход" not in repr([passage.get("gist") for passage in missed])
