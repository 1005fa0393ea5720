"""The bestiary from the chat: examining, the page, and the GM's word."""

import pytest

from backend.table.games import GAMES
from tests.backend.club import ANYA, GM


@pytest.mark.parametrize("game", GAMES)
async def test_a_player_examines_a_wolf_and_reads_the_bestiary(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Волк x2")
    await club.say(GM, "/dice 1" if game == "trepet" else "/dice 20")
    await club.say(ANYA, "/examine Волк 2")
    assert "В бестиарий: Волк — «Шарахается от огня»" in club.bot_messages()[-1].text
    await club.say(ANYA, "/pages")
    page = club.keyboard()
    await club.press(ANYA, "Бестиарий")
    assert ("Шарахается от огня" in page.text, "Ночной охотник" in page.text) == (True, False)


@pytest.mark.parametrize("game", GAMES)
async def test_the_gm_tells_the_party_a_fact_from_the_page(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Волк")
    await club.whisper(GM, "/pages")
    page = club.keyboard(GM.id)
    await club.press(GM, "Бестиарий", page)
    assert "отряд не знает" in page.text
    tell = next(button for button in club.buttons(GM.id) if "Рассказать" in button.text)
    await club.press(GM, tell, page)
    await club.press(GM, club.buttons(GM.id)[0], club.keyboard(GM.id))
    assert "«Шарахается от огня»" in club.bot_messages()[-1].text
