"""What «Трепет» lets a player do in the chat when no fight is on."""

from tests.backend.bot.test_trepet_in_chat import gather, roll
from tests.backend.club import ANYA, BORIS, GM


async def test_an_attack_outside_a_fight_asks_the_gm_and_strikes_no_blow(club):
    await gather(club)
    assert "решит мастер" in await club.say(ANYA, "/attack Разбойник")
    assert club.creature("Разбойник").wounds == {}


async def test_a_bandage_that_fails_is_rerolled_for_xp(club):
    await gather(club)
    for line in ("/give Глеб бинт", "/set Глеб ОО 1", "/set Глеб торс 9"):
        await club.say(GM, line)
    roll(club, "6 5")
    await club.say(BORIS, "/use бинт")
    assert club.creature("Глеб").wounds == {"torso": 1}
    await club.say(BORIS, "/xp переброс куба")
    assert club.creature("Глеб").wounds == {}
