"""Looking after a companion, and skinning a beast, by typed commands in «Дальние края»."""

from tests.backend.club import ANYA, GM


async def test_a_sleeper_is_roused_and_the_helpless_fed(club):
    await club.gather()
    await club.act(GM, "status", creature=club.creature("Глеб").id, status="asleep")
    assert "расталкивает" in await club.say(ANYA, "/rouse Глеба")
    assert not club.creature("Глеб").status("asleep")
    await club.say(GM, "/status Глеб голод")
    await club.say(GM, "/status Глеб паралич")
    assert "Ира → Глеб: Паёк" in await club.say(ANYA, "/feed Глеба пайком")
    assert not club.creature("Глеб").status("hunger")


async def test_a_dead_wolf_is_skinned(club):
    await club.gather()
    await club.say(GM, "/npc Волк")
    await club.say(GM, "/hurt Волк 99")
    await club.fix_dice(15)
    assert "Кожа ×2" in await club.say(ANYA, "/skin волка")
