"""Emptying an optional field of a page in the chat, where no message can be empty."""

import pytest

from backend.table import games
from rules.engine.display import router
from rules.engine.display.pages import FormField
from rules.engine.gear import market
from tests.backend.club import GM
from tests.rules.harness import Game


async def go(club, *buttons):
    for button in buttons:
        await club.press(GM, button, club.keyboard(GM.id))
    return [button.text for button in club.buttons(GM.id)]


async def test_a_weapons_number_of_dice_is_emptied_again(club):
    await club.gather()
    await club.act(GM, "brew", kind="item", name="Коса", like="new:weapon")
    (brew,) = club.campaign.ruleset.own_entries.values()
    await club.act(GM, "brew_set", entry=brew.id, field="weapon.dice", value="2")
    await club.whisper(GM, "/pages")
    assert "Очистить" not in await go(club, "Самоделки", "Предметы", "Коса ›", "✏️ Название")
    await go(club, "Назад", "✏️ Число костей", "Очистить")
    assert club.campaign.ruleset.items[brew.entry].weapon.dice is None
    assert "Очистить" not in await go(club, "✏️ Число костей")


@pytest.mark.parametrize("name", games.GAMES)
def test_the_currency_and_a_price_go_back_to_the_games_own(name):
    game = Game(games.ruleset(name))
    game.act("currency", value="зм").act("price", name="sword", value=77).act("price", name="Ведро", value=2)
    pages = [router.page(game.sight(), None, key) for key in ("trade", "prices")]
    parts = [part for page in pages for block in page.blocks for part in block.parts]
    for blank in (part for part in parts if isinstance(part, FormField) and part.optional):
        fields = {**blank.draft, blank.field: ""}
        game.act(fields.pop("type"), **fields)
    assert market.of(game.sight()) == market.Market()
