"""An attack typed outside a fight."""

import pytest

from tests.backend.club import ANYA, GM


@pytest.mark.parametrize("game", ["farlands", "trepet"])
async def test_an_attack_outside_a_fight_asks_the_gm_who_starts_it_with_a_button(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Страж")
    assert "хочет напасть" in await club.say(ANYA, "/attack Страж")
    await club.press(GM, "Застать врасплох")
    sight = club.campaign.sight(club.campaign.viewer(GM.id))
    assert (sight.fight.surprised, sight.current.side) == ("enemy", "party")
